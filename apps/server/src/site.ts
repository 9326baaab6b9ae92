import { fileURLToPath } from 'node:url';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';

const POLICY = "default-src 'self'; object-src 'none'; base-uri 'none'; frame-ancestors 'none'";

/** The built site, which the build puts beside the bundle. Every URL but an asset's is the app. */
export function site(): Hono {
  const root = fileURLToPath(new URL('site', import.meta.url));
  return new Hono()
    .use((c, next) => {
      c.header('Content-Security-Policy', POLICY);
      return next();
    })
    .get('/assets/*', serveStatic({ root }), (c) => c.notFound())
    .get('*', serveStatic({ root, path: 'index.html' }));
}
