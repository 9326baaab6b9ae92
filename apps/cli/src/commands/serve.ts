import { readSettings } from '@wiki/runtime';
import { reportFailure } from '@wiki/runtime/failure';
import { READ_ONLY_OPTION, TOOLS_OPTION } from '@wiki/stdio/command';
import { storeCommand } from '../command.ts';
import { printLines } from '../output.ts';

export const serve = storeCommand('serve', 'serve the site, REST and MCP over HTTP')
  .option(
    '--addr <host:port>',
    'where to listen; any address but loopback turns tokens on',
    '127.0.0.1:8080',
  )
  .option('--public-url <url>', 'the address that users type, as behind a proxy; turns tokens on')
  .option(...TOOLS_OPTION)
  .option(...READ_ONLY_OPTION)
  .action(async (flags) => {
    const { startServer } = await import('@wiki/server');
    const server = await startServer(readSettings(flags), flags);
    for (const signal of ['SIGTERM', 'SIGINT'] as const)
      process.once(signal, () => server.close().catch(reportFailure));
    printLines([
      ...(server.firstToken ? [`Admin token, shown only this once: ${server.firstToken}`] : []),
      `wiki is at ${server.url} (MCP at /mcp, REST at /api/v1)`,
    ]);
  });
