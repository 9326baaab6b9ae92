import { Command } from '@commander-js/extra-typings';
import { readSettings } from '@wiki/runtime';

export const DATA_OPTION = [
  '--data <dir>',
  'the data directory (default: WIKI_DATA, else your standard data folder)',
] as const;
export const TOOLS_OPTION = [
  '--tools <groups>',
  'offer only these groups of MCP tools: wiki,memory,code',
] as const;
export const READ_ONLY_OPTION = [
  '--read-only',
  'refuse writes, and offer no tool that writes',
] as const;

/** Both `wiki stdio` and `wiki-mcp`. */
export const stdioCommand = (name: string) =>
  new Command(name)
    .description('serve MCP on stdin and stdout, for an agent to start')
    .option(...DATA_OPTION)
    .option(...TOOLS_OPTION)
    .option(...READ_ONLY_OPTION)
    .option('--author <name>', "the author of writes that name none (default: the client's name)")
    .action(async (flags) => {
      const { serveStdio } = await import('./index.ts');
      await serveStdio(readSettings(flags), flags);
    });
