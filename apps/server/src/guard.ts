import { LIMITS, WikiError } from '@wiki/core/api';
import type { MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import type { ServerEnv } from './env.ts';
import { type Exposure, isLoopback } from './exposure.ts';

const FORWARDING = /^(forwarded|via|x-forwarded-.*|x-real-ip|cf-connecting-ip|true-client-ip)$/;

const forbidden = (message: string) => new WikiError('FORBIDDEN', message);

/**
 * Keeps out web pages, which can send requests to this machine under their own origin or, by
 * rebinding a name, under their own host; and proxies, which would make a loopback server public.
 */
export function refuseStrangers({
  host: bound,
  publicUrl,
}: Exposure): MiddlewareHandler<ServerEnv> {
  // Bound to a network with no public name, the server cannot know its names; tokens guard it.
  const anyHost = !publicUrl && !isLoopback(bound);
  return (c, next) => {
    const { headers } = c.env.incoming;
    const asked = URL.parse(`http://${headers.host}`);
    if (
      !asked ||
      !(anyHost || isLoopback(asked.hostname) || asked.hostname === publicUrl?.hostname)
    ) {
      throw forbidden(
        'This server does not answer to that host name. To serve one, start it with --public-url.',
      );
    }
    if (headers.origin !== undefined && headers.origin !== publicUrl?.origin) {
      const origin = URL.parse(headers.origin);
      const sameMachine = origin && isLoopback(origin.hostname) && isLoopback(asked.hostname);
      if (origin?.port !== asked.port || !(sameMachine || origin.hostname === asked.hostname)) {
        throw forbidden('Pages of another origin may not use this wiki.');
      }
    }
    if (!publicUrl && Object.keys(headers).some((name) => FORWARDING.test(name))) {
      throw forbidden(
        'This request came through a proxy. To serve behind one, start with --public-url, which turns tokens on.',
      );
    }
    return next();
  };
}

const limitWhileReading = bodyLimit({
  maxSize: LIMITS.httpBodyBytes,
  onError() {
    throw new WikiError(
      'TOO_LARGE',
      `A request body may be at most 32 MiB (${LIMITS.httpBodyBytes} bytes).`,
    );
  },
});

/** Looking at a body makes the Node adapter build a whole Request, so one known to be small is let by. */
export const limitBody: MiddlewareHandler<ServerEnv> = (c, next) => {
  const { headers } = c.env.incoming;
  const small =
    !headers['transfer-encoding'] && Number(headers['content-length'] ?? 0) <= LIMITS.httpBodyBytes;
  return small ? next() : limitWhileReading(c, next);
};
