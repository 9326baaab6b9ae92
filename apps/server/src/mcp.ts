import { WebStandardStreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/webStandardStreamableHttp.js';
import { authorArgument, parseInput } from '@wiki/core/api';
import { createMcpServer, type McpOptions } from '@wiki/mcp-tools';
import { readJson } from '@wiki/rest-api';
import type { Handler } from 'hono';
import * as z from 'zod';
import type { ServerEnv } from './env.ts';

const PARSE_ERROR = -32700;
const SERVER_ERROR = -32000;

const defaults = z.object({ repo: z.string().optional(), author: authorArgument });

const rpcError = (code: number, message: string) => ({
  jsonrpc: '2.0',
  id: null,
  error: { code, message },
});

/** Stateless: each request stands alone, so it may reach any server, or one that has restarted. */
export function mcpEndpoint(options: Omit<McpOptions, 'caller'>): Handler<ServerEnv> {
  return async (c) => {
    if (c.req.method !== 'POST') {
      return c.json(
        rpcError(SERVER_ERROR, 'This server is stateless and has no event stream. Use POST.'),
        405,
        { Allow: 'POST' },
      );
    }
    const parsedBody = await readJson(c.req).catch(() => undefined);
    if (parsedBody === undefined)
      return c.json(rpcError(PARSE_ERROR, 'The body is not JSON in UTF-8.'), 400);
    const { repo, author } = parseInput(defaults, c.req.query());
    const { actor } = c.var.caller;
    const caller = c.var.caller.as({ via: 'mcp-http', repo, name: actor.name ?? author });
    const server = createMcpServer({
      ...options,
      readOnly: actor.role === 'reader',
      caller: async () => caller,
    });
    const transport = new WebStandardStreamableHTTPServerTransport({ enableJsonResponse: true });
    await server.connect(transport);
    return transport.handleRequest(c.req.raw, { parsedBody }).finally(() => server.close());
  };
}
