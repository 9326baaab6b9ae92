import type { Wiki } from '@wiki/core';
import { type Actor, DOORS, lesserRole, parseInput, ROLES, WikiError } from '@wiki/core/api';
import { DOOR_HEADER, ROLE_HEADER, readJson } from '@wiki/rest-api';
import type { Context, Handler, MiddlewareHandler } from 'hono';
import { deleteCookie, getCookie, setCookie } from 'hono/cookie';
import * as z from 'zod';
import type { ServerEnv } from './env.ts';
import type { Exposure } from './exposure.ts';
import { signInLimit } from './sign-in-limit.ts';

const COOKIE = 'wiki_token';
const COOKIE_SECONDS = 30 * 86_400;

const signInForm = z.strictObject({ token: z.string().trim() });

/** No page of another origin can set a header, so a cookie counts for writes only beside this one. */
function requireOwnPage(c: Context<ServerEnv>): void {
  if (c.req.method === 'GET' || c.req.method === 'HEAD' || c.req.header(DOOR_HEADER)) return;
  throw new WikiError(
    'FORBIDDEN',
    `A write that relies on the sign-in cookie needs the ${DOOR_HEADER} header.`,
  );
}

export function access(wiki: Wiki, { needsToken, publicUrl }: Exposure, readOnly = false) {
  const limit = signInLimit();
  const cookie = {
    path: '/',
    httpOnly: true,
    sameSite: 'Lax',
    secure: publicUrl?.protocol === 'https:',
  } as const;

  /** Behind a proxy, the last forwarded address is the one that the proxy itself saw. */
  const clientOf = (c: Context<ServerEnv>) =>
    c.req.header('X-Forwarded-For')?.split(',').at(-1)?.trim() ??
    c.env.incoming.socket.remoteAddress ??
    '';

  /** A good token is never limited, so one broken client cannot lock out those at its address. */
  async function holderOf(c: Context<ServerEnv>, token: string) {
    const holder = await wiki.authenticate(token);
    if (holder) return holder;
    limit.check(clientOf(c));
    limit.recordFailure(clientOf(c));
    throw new WikiError(
      'UNAUTHORIZED',
      'This token is unknown or was revoked. Ask an admin for a new one.',
    );
  }

  async function identify(c: Context<ServerEnv>): Promise<Omit<Actor, 'via'>> {
    const bearer = /^Bearer +(\S+)$/i.exec(c.req.header('Authorization') ?? '')?.[1];
    if (bearer) return holderOf(c, bearer);
    // Other accounts on this machine can reach the port, so purging and tokens still need a token.
    if (!needsToken) return { role: 'editor' };
    const token = getCookie(c, COOKIE);
    if (!token)
      throw new WikiError(
        'UNAUTHORIZED',
        'This wiki needs a token. Set WIKI_TOKEN, or send `Authorization: Bearer TOKEN`.',
      );
    requireOwnPage(c);
    return holderOf(c, token).catch((error) => {
      if (error instanceof WikiError && error.code === 'UNAUTHORIZED')
        deleteCookie(c, COOKIE, cookie);
      throw error;
    });
  }

  const requireCaller: MiddlewareHandler<ServerEnv> = async (c, next) => {
    const actor = await identify(c);
    const via = DOORS.find((door) => door === c.req.header(DOOR_HEADER)) ?? 'rest';
    const ceiling = readOnly
      ? 'reader'
      : (ROLES.find((role) => role === c.req.header(ROLE_HEADER)) ?? actor.role);
    c.set('caller', wiki.as({ ...actor, via, readOnly, role: lesserRole(actor.role, ceiling) }));
    await next();
  };

  const signIn: Handler<ServerEnv> = async (c) => {
    requireOwnPage(c);
    const { token } = parseInput(signInForm, await readJson(c.req));
    const { name, role } = await holderOf(c, token);
    setCookie(c, COOKIE, token, { ...cookie, maxAge: COOKIE_SECONDS });
    return c.json({ name, role });
  };

  const signOut: Handler<ServerEnv> = (c) => {
    requireOwnPage(c);
    deleteCookie(c, COOKIE, cookie);
    return c.json({});
  };

  return { requireCaller, signIn, signOut };
}
