import type { Wiki } from '@wiki/core';
import { asWikiError, VERSION, WikiError } from '@wiki/core/api';
import type { Selection } from '@wiki/mcp-tools';
import { API_PREFIX, problemResponse, restApi } from '@wiki/rest-api';
import type { Logger } from '@wiki/runtime/log';
import { Hono } from 'hono';
import type { ServerEnv } from './env.ts';
import type { Exposure } from './exposure.ts';
import { limitBody, refuseStrangers } from './guard.ts';
import { mcpEndpoint } from './mcp.ts';
import { observe } from './observe.ts';
import { access } from './sign-in.ts';
import { site } from './site.ts';

export function createApp(
  opened: Wiki,
  exposure: Exposure,
  selection: Selection,
  log: Logger,
  /** Lets whoever started this server tell it from another on the same port. */
  instance?: string,
): Hono<ServerEnv> {
  const { record, metrics, onCall } = observe(log);
  const { requireCaller, signIn, signOut } = access(opened, exposure, selection.readOnly);
  const guard = refuseStrangers(exposure);
  const app = new Hono<ServerEnv>();

  app.use(record, (c, next) => {
    c.env.outgoing
      .setHeader('X-Content-Type-Options', 'nosniff')
      .setHeader('Cache-Control', 'no-store');
    // Load balancers probe a deployed server by its address, not by its name.
    return exposure.needsToken && c.req.path === '/health' ? next() : guard(c, next);
  });

  app.get('/health', async (c) => {
    if (c.req.query('ready') !== undefined) {
      await opened.context.read.lastChange().catch((cause) => {
        throw new WikiError(
          'UNAVAILABLE',
          "The database does not answer. See the server's log.",
          {},
          { cause },
        );
      });
    }
    return c.json({ status: 'ok', name: 'wiki', version: VERSION, instance });
  });
  app.post(`${API_PREFIX}/session`, limitBody, signIn);
  app.delete(`${API_PREFIX}/session`, signOut);

  for (const path of ['/api/*', '/mcp', '/metrics']) app.use(path, requireCaller, limitBody);
  app.route('/', restApi());
  app.all('/mcp', mcpEndpoint({ ...selection, onCall }));
  app.get('/metrics', metrics);

  const missing = (path: string) =>
    problemResponse(new WikiError('NOT_FOUND', `Nothing is served at ${path}.`));
  // An MCP client that is refused looks here for OAuth, and must not be handed the site.
  for (const path of ['/api/*', '/.well-known/*']) app.all(path, (c) => missing(c.req.path));
  app.route('/', site());
  app.notFound((c) => missing(c.req.path));
  app.onError((error) => problemResponse(asWikiError(error)));
  return app;
}
