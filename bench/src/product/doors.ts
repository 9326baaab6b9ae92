import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type Operation, operations } from '@wiki/core/api';
import { allOperations } from '@wiki/rest-api';
import type { OperationName } from '@wiki/rest-api/client';
import { onCleanup } from '../cleanup.ts';
import { COMMANDS, commandLine, TOOLS } from './bindings.ts';
import type { Connection } from './mcp.ts';
import { run, withArgs } from './processes.ts';
import type { RestCall } from './rest.ts';
import { ROOT, type Store } from './store.ts';

/** Makes one call, and throws unless it succeeded. */
export type Send = (input: Record<string, unknown>) => Promise<unknown>;

/** One way into the wiki. Gives nothing for an operation that it does not offer. */
export type Door = (operation: OperationName) => Send | undefined;

export async function libraryDoor({ kind, dataDir }: Store): Promise<Door> {
  if (kind !== 'SQLite') return () => undefined;
  const built: typeof import('@wiki/core') = await import(
    pathToFileURL(join(ROOT, 'packages/core/dist/index.js')).href
  );
  const wiki = await built.openWiki({ dataDir, author: 'bench' });
  onCleanup(() => wiki.close());
  return (name) =>
    name in operations ? (input) => wiki.call<Operation>(allOperations[name], input) : undefined;
}

export const mcpDoor =
  (connection: Connection): Door =>
  (name) => {
    const binding = TOOLS[name];
    return binding && ((input) => connection.call(binding[0], { ...input, ...binding[1] }));
  };

export const restDoor =
  (call: RestCall): Door =>
  (name) =>
  (input) =>
    call(name, input as never);

export const cliDoor =
  (store: Store): Door =>
  (name) => {
    const template = COMMANDS[name];
    if (!template) return undefined;
    return (input) => {
      const { args, stdin } = commandLine(template, input);
      return run(withArgs(store.wiki, ...args), stdin);
    };
  };
