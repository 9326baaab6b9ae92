import { randomBytes } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { compress } from 'hono/compress';

const NOTHING_ELSE = "default-src 'none'; script-src 'self'; base-uri 'none'; form-action 'none'";

/** Remote images are allowed here because the site itself holds each back until it is clicked. */
const sitePolicy = (nonce: string) =>
  [
    NOTHING_ELSE,
    `style-src 'self' 'nonce-${nonce}'`,
    "img-src 'self' data: https: http:",
    "font-src 'self'",
    "connect-src 'self'",
    "frame-src 'self'",
    "frame-ancestors 'none'",
  ].join('; ');

/** For the Markdown worker, and for Mermaid's frame, which needs inline styles but no network. */
const ASSET_POLICY = `${NOTHING_ELSE}; style-src 'self' 'unsafe-inline'; img-src data:; frame-ancestors 'self'`;

/** The built site, which the build puts beside the bundle. Every URL but an asset's is the app. */
export function site(root = fileURLToPath(new URL('site', import.meta.url))): Hono {
  return new Hono()
    .get(
      '/assets/*',
      compress(),
      async (c, next) => {
        await next();
        // Every asset but the frame has its content's hash in its name.
        const isFixed = c.res.ok && !c.req.path.endsWith('.html');
        c.header('Cache-Control', isFixed ? 'public, max-age=31536000, immutable' : 'no-cache');
        c.header('Content-Security-Policy', ASSET_POLICY);
        c.header('X-Content-Type-Options', 'nosniff');
        c.header('Vary', 'Accept-Encoding');
      },
      serveStatic({ root }),
      (c) => c.notFound(),
    )
    .get('*', async (c) => {
      const nonce = randomBytes(16).toString('base64');
      const html = await readFile(join(root, 'index.html'), 'utf8');
      return c.html(html.replaceAll('CSP_NONCE', nonce), 200, {
        'Cache-Control': 'no-cache',
        'Content-Security-Policy': sitePolicy(nonce),
        'Referrer-Policy': 'same-origin',
        'X-Content-Type-Options': 'nosniff',
      });
    });
}
