import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import { asWikiError, WikiError } from '@wiki/core/api';
import { type Selection, selectTools } from '@wiki/mcp-tools';
import type { Settings } from '@wiki/runtime';
import { openLocalWiki } from '@wiki/runtime/local';
import { createLogger } from '@wiki/runtime/log';
import { createApp } from './app.ts';
import { parseExposure } from './exposure.ts';

export { parseExposure };

export interface ServeOptions extends Selection {
  addr?: string;
  publicUrl?: string;
}

export interface RunningServer {
  url: string;
  /** Set the first time that this store is served with tokens on. */
  firstToken?: string;
  /** Lets requests under way finish, then closes the store. */
  close(): Promise<void>;
}

const GRACE_MS = 10_000;
/** Above the 60 s for which proxies keep a connection, so that they never reuse a closed one. */
const KEEP_ALIVE_MS = 75_000;
/** A query of 2,000 CJK characters is 18 KB once percent-encoded. */
const HEADER_BYTES = 128 * 1024;

export async function startServer(
  settings: Settings,
  options: ServeOptions,
): Promise<RunningServer> {
  const exposure = parseExposure(options.addr, options.publicUrl);
  const selection = { tools: options.tools, readOnly: options.readOnly };
  const tools = selectTools(selection).length;
  const log = createLogger(settings.env);
  const wiki = await openLocalWiki(settings, {
    onBackgroundError: (err) => log.error({ err }, 'background work failed'),
  });
  const app = createApp(wiki, exposure, selection, log, settings.env.WIKI_INSTANCE);
  const server = createServer(
    { keepAliveTimeout: KEEP_ALIVE_MS, maxHeaderSize: HEADER_BYTES },
    getRequestListener(app.fetch),
  );

  async function close(): Promise<void> {
    const closed = new Promise((resolve) => server.close(resolve));
    const sweep = setInterval(() => server.closeIdleConnections(), 20);
    const giveUp = setTimeout(() => server.closeAllConnections(), GRACE_MS);
    await closed;
    clearInterval(sweep);
    clearTimeout(giveUp);
    await wiki.close();
    log.info('stopped');
  }

  try {
    await once(server.listen(exposure.port, exposure.host), 'listening').catch((error) => {
      throw new WikiError(
        'UNAVAILABLE',
        `Cannot listen there (${asWikiError(error).message}). Choose another address with --addr.`,
      );
    });
    const firstToken = exposure.needsToken ? await wiki.issueFirstToken() : undefined;
    const { address, family, port } = server.address() as AddressInfo;
    const url = `http://${family === 'IPv6' ? `[${address}]` : address}:${port}`;
    log.info({ url, tokens: exposure.needsToken, tools, data: settings.dataDir }, 'listening');
    return { url, firstToken, close };
  } catch (error) {
    await close();
    throw error;
  }
}
