import { fileURLToPath } from 'node:url';
import type { Server } from '@modelcontextprotocol/sdk/server/index.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { type Caller, ERROR_STATUS, LIMITS } from '@wiki/core/api';
import { createMcpServer, type Selection } from '@wiki/mcp-tools';
import { connect, type Settings } from '@wiki/runtime';
import type { Logger } from '@wiki/runtime/log';

export interface StdioOptions extends Selection {
  author?: string;
}

/** JSON can spell a byte of a page in six. */
const MESSAGE_BYTES = LIMITS.pageBytes * 8;
const ROOTS_TIMEOUT_MS = 1000;
const GRACE_MS = 5000;

/** Clients may start a server in `/` or the home folder, so their own word comes first. */
async function workingDirectory(server: Server, env: NodeJS.ProcessEnv): Promise<string> {
  if (env.CLAUDE_PROJECT_DIR) return env.CLAUDE_PROJECT_DIR;
  if (!server.getClientCapabilities()?.roots) return process.cwd();
  return server
    .listRoots(undefined, { timeout: ROOTS_TIMEOUT_MS })
    .then(({ roots }) => (roots[0] ? fileURLToPath(roots[0].uri) : process.cwd()))
    .catch(() => process.cwd());
}

/** Serves MCP on stdin and stdout until the client goes away, then ends the process. */
export async function serveStdio(settings: Settings, options: StdioOptions): Promise<void> {
  // A conversation that never calls a tool pays for neither the store nor the logger.
  let logger: Promise<Logger> | undefined;
  let opening: Promise<Caller> | undefined;
  const verbose = /^(debug|trace)$/i.test(settings.env.WIKI_LOG_LEVEL ?? '');

  function log(level: 'debug' | 'error', entry: object, message: string): void {
    if (level === 'debug' && !verbose) return;
    logger ??= import('@wiki/runtime/log').then(({ createLogger }) => createLogger(settings.env));
    logger.then((sink) => sink[level](entry, message), console.error);
  }

  async function open(server: Server): Promise<Caller> {
    const name =
      options.author ?? server.getClientVersion()?.name.slice(0, LIMITS.authorCharacters);
    const directory = await workingDirectory(server, settings.env);
    return connect(
      settings,
      { via: 'mcp-stdio', name, directory },
      { onBackgroundError: (err) => log('error', { err }, 'background work failed') },
    );
  }

  const server = createMcpServer({
    ...options,
    canAsk: true,
    caller(self) {
      opening ??= open(self).catch((error) => {
        // The next call tries again: the cause may have been mended.
        opening = undefined;
        throw error;
      });
      return opening;
    },
    onCall({ tool, ms, error }) {
      if (error && ERROR_STATUS[error.code] >= 500)
        log('error', { tool, err: error }, 'tool call failed');
      else log('debug', { tool, ms, code: error?.code }, 'tool call');
    },
  });

  const transport = new StdioServerTransport(process.stdin, process.stdout, {
    maxBufferSize: MESSAGE_BYTES,
  });
  server.onerror = (err) => log('error', { err }, 'protocol error');
  await server.connect(transport);
  log('debug', { data: settings.dataDir }, 'serving on stdio');

  async function stop(): Promise<void> {
    setTimeout(() => process.exit(0), GRACE_MS).unref();
    process.stdin.destroy();
    await server.idle();
    await opening?.then(
      (wiki) => wiki.close(),
      () => {},
    );
  }
  server.onclose = stop;
  process.stdin.once('end', stop);
  process.stdout.on('error', stop);
  for (const signal of ['SIGTERM', 'SIGINT', 'SIGHUP'] as const) process.once(signal, stop);
}
