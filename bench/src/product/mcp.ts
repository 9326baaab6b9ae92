import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import type { Transport } from '@modelcontextprotocol/sdk/shared/transport.js';
import type { CallToolResult } from '@modelcontextprotocol/sdk/types.js';
import { onCleanup } from '../cleanup.ts';
import { type Program, residentMegabytes } from './processes.ts';

export interface Connection {
  /** Gives the answer's text. An `isError` answer is thrown. */
  call(tool: string, args: Record<string, unknown>): Promise<string>;
  close(): Promise<void>;
}

/** Does what a client does before a conversation starts: `initialize`, then `tools/list`. */
async function connect(transport: Transport): Promise<Connection> {
  const client = new Client({ name: 'bench', version: '1' });
  onCleanup(() => client.close());
  await client.connect(transport);
  await client.listTools();
  return {
    async call(name, args) {
      const result = (await client.callTool({ name, arguments: args })) as CallToolResult;
      const text = result.content.map((part) => (part.type === 'text' ? part.text : '')).join('');
      if (result.isError) throw new Error(`${name} failed: ${text.slice(0, 500)}`);
      return text;
    },
    close: () => client.close(),
  };
}

export type StdioConnection = Connection & { megabytes(): number };

export async function overStdio(program: Program): Promise<StdioConnection> {
  const transport = new StdioClientTransport({ ...program, stderr: 'ignore' });
  const connection = await connect(transport).catch((error: Error) => {
    throw new Error(`${program.args.join(' ')} did not start: ${error.message}`);
  });
  return { ...connection, megabytes: () => residentMegabytes(Number(transport.pid)) };
}

export const overHttp = (url: string): Promise<Connection> =>
  connect(new StreamableHTTPClientTransport(new URL('/mcp', url)));

/** Milliseconds from starting a server to holding its tool list, or the answer to `firstCall`. */
export async function timeStart(
  program: Program,
  firstCall?: (connection: Connection) => Promise<unknown>,
): Promise<number> {
  const started = performance.now();
  const connection = await overStdio(program);
  await firstCall?.(connection);
  const ms = performance.now() - started;
  await connection.close();
  return ms;
}
