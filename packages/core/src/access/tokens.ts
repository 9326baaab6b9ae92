import { randomBytes } from 'node:crypto';
import * as z from 'zod';
import {
  createToken,
  listTokens,
  revokeToken,
  type tokenSchema,
  whoami,
} from '../api/administration.ts';
import { WikiError } from '../api/errors.ts';
import type { Actor } from '../api/operation.ts';
import { keyOf, parsePrefix } from '../api/paths.ts';
import { implement } from '../context.ts';
import { decodeCursor, pageOf } from '../pages/cursor.ts';
import { isoTime } from '../pages/dates.ts';
import { sha256Of } from '../pages/digest.ts';
import { sideTable } from '../store/side-table.ts';
import type { Reader, Store, Writer } from '../store/store.ts';

type Token = z.infer<typeof tokenSchema>;

// A token is 256 random bits, so a fast hash is enough: there is nothing to guess from it.
const tokensByHash = sideTable<Token>('tokens');
const hashesByName = sideTable<string>('token-names');
const milestones = sideTable<string>('milestones');

async function issue(writer: Writer, token: Omit<Token, 'created_at'>) {
  if (await hashesByName.get(writer, keyOf(token.name))) {
    throw new WikiError(
      'ALREADY_EXISTS',
      `A token named ${token.name} exists. Revoke it first, or choose another name.`,
    );
  }
  const secret = `wiki_${randomBytes(32).toString('base64url')}`;
  const record = { ...token, created_at: isoTime(Date.now()) };
  await tokensByHash.put(writer, sha256Of(secret), record);
  await hashesByName.put(writer, keyOf(token.name), sha256Of(secret));
  return { ...record, token: secret };
}

/** Looked up on every request, so that revoking takes effect at once in every process. */
export async function authenticate(
  read: Reader,
  secret: string,
): Promise<Omit<Actor, 'via'> | undefined> {
  const token = await tokensByHash.get(read, sha256Of(secret));
  if (!token) return undefined;
  return {
    name: token.name,
    role: token.role,
    scope: token.prefix === null ? undefined : keyOf(token.prefix),
    authenticated: true,
  };
}

/** An admin token, the first time that any server on this store needs tokens. */
export function issueFirstToken(store: Store): Promise<string | undefined> {
  return store.write(async (writer) => {
    if (await milestones.get(writer, 'first-token')) return undefined;
    await milestones.put(writer, 'first-token', isoTime(Date.now()));
    const name = (await hashesByName.get(writer, 'admin'))
      ? `admin-${randomBytes(2).toString('hex')}`
      : 'admin';
    return (await issue(writer, { name, role: 'admin', prefix: null })).token;
  });
}

export const tokenHandlers = [
  implement(whoami, async ({ actor }) => ({
    name: actor.name ?? null,
    role: actor.role,
    prefix: actor.scope ?? null,
    authenticated: actor.authenticated ?? false,
  })),

  implement(createToken, ({ store }, { name, role, ...input }) => {
    const prefix = parsePrefix(input.prefix).path || null;
    if (input.prefix !== undefined && !prefix)
      throw new WikiError(
        'VALIDATION',
        'prefix is empty. Name a subtree, or leave it out for the whole wiki.',
      );
    if (prefix && role === 'admin') {
      throw new WikiError(
        'VALIDATION',
        'An admin token cannot be limited to a subtree, since it can create others. Use the editor role.',
      );
    }
    return store.write((writer) => issue(writer, { name, role, prefix }));
  }),

  implement(listTokens, async ({ read }, { limit, cursor }) => {
    const names = await hashesByName.scan(read, {
      after: decodeCursor(cursor, z.string()),
      limit: limit + 1,
    });
    const { items, next_cursor } = pageOf(names, limit, (last) => last.key);
    const tokens = await tokensByHash.getMany(
      read,
      items.map((item) => item.value),
    );
    return { items: items.flatMap((item) => tokens.get(item.value) ?? []), next_cursor };
  }),

  implement(revokeToken, ({ store }, { name }) =>
    store.write(async (writer) => {
      const hash = await hashesByName.get(writer, keyOf(name));
      const token = hash && (await tokensByHash.get(writer, hash));
      if (!token)
        throw new WikiError(
          'NOT_FOUND',
          `There is no token named ${name}. List the tokens to see their names.`,
        );
      await tokensByHash.remove(writer, hash);
      await hashesByName.remove(writer, keyOf(name));
      return token;
    }),
  ),
];
