import { existsSync } from 'node:fs';
import { join, sep } from 'node:path';
import { hasRole, keyOf, type ParsedInputOf, WikiError } from '@wiki/core/api';
import {
  type Context,
  canSee,
  decodeCursor,
  implement,
  requireVisible,
  sideTable,
  sliceOf,
  type Transaction,
  transact,
  visiblePrefix,
} from '@wiki/core/extend';
import * as z from 'zod';
import { homeOf, PERSONAL } from '../api/places.ts';
import * as api from '../api/repositories.ts';
import { type Checkout, cloneId, identifyCheckout, LOCAL } from './checkout.ts';
import { isRepositoryName, repositoryNameFor } from './names.ts';
import { normaliseOrigin } from './origin.ts';

type KnownCheckout = Pick<Checkout, 'root' | 'gitDirectory' | 'clone'>;
type Claim = ParsedInputOf<typeof api.registerRepository>;

const MAX_CHECKOUTS = 20;
const MAX_REPOSITORIES = 10_000;
const NAMES_LISTED = 20;

/** By name. A removed one stays, so that no other repository inherits its records. */
const repositories = sideTable<{
  identity: string;
  remotes: string[];
  checkouts: KnownCheckout[];
  removed?: true;
}>('repositories');
/** The name of each origin, for as long as some clone has that origin. */
const identities = sideTable<{ name: string; clones: number }>('repository-identities');
/** One that is `apart` keeps its name, but its origin does not count as that repository's. */
const clones = sideTable<{ name: string; identity: string; apart?: boolean }>('repository-clones');

/** The repository that a call concerns, by its name or origin. It need not be registered. */
export async function repositoryNamed(
  context: Context,
  given: string | undefined,
): Promise<string> {
  const text = (given?.trim() || context.actor.repo) ?? '';
  if (text === '') {
    throw new WikiError(
      'VALIDATION',
      'No repository is named. Pass repo: a name, or "personal" for none.',
    );
  }
  const name = keyOf(text);
  if (isRepositoryName(name)) return name;
  const origins = [normaliseOrigin(text) ?? name, `github.com/${name}`];
  const [known] = (await identities.getMany(context.read, origins)).values();
  if (known && canSee(context, homeOf(known.name))) return known.name;
  throw new WikiError(
    'VALIDATION',
    'repo is neither a name (letters, digits, ".", "_" and "-") nor the origin of a registered repository. Give its short name, or "personal" for none.',
  );
}

async function nameFor({ read }: Context, claim: Claim): Promise<string> {
  const known =
    (await clones.get(read, claim.clone)) ?? (await identities.get(read, claim.identity));
  if (known) return known.name;
  const base = repositoryNameFor(claim.name);
  for (let count = 1; ; count++) {
    const name = count === 1 ? base : `${base}-${count}`;
    if (name !== PERSONAL && !(await repositories.get(read, name))) return name;
  }
}

const isStillThere = ({ root, gitDirectory, clone }: KnownCheckout): boolean =>
  existsSync(join(root, '.git')) && cloneId(gitDirectory) === clone;

/** A repository's checkouts on this machine, starting with the one where the caller works. */
export async function directoriesOf(context: Context, name: string): Promise<string[]> {
  if (!canSee(context, homeOf(name))) return [];
  const { directory, repo } = context.actor;
  const own = directory && repo && keyOf(repo) === name && (await identifyCheckout(directory));
  const known = (await repositories.get(context.read, name))?.checkouts ?? [];
  const roots = known.filter(isStillThere).map(({ root }) => root);
  // Longest first, since a worktree may lie inside its main checkout.
  const around = roots
    .filter((root) => `${directory}${sep}`.startsWith(root + sep))
    .sort((a, b) => b.length - a.length);
  return [...new Set([...(own ? [own.root] : []), ...around, ...roots])];
}

async function describe(context: Context, name: string): Promise<api.Repository> {
  const { identity, remotes = [] } = (await repositories.get(context.read, name)) ?? {};
  return {
    name,
    origin: identity && !identity.startsWith(LOCAL) ? identity : null,
    remotes,
    directories: await directoriesOf(context, name),
    pages: (await context.read.node(homeOf(name)))?.pages ?? 0,
  };
}

/** Folders are shown only to a caller that works on this machine. Its door is no proof: a header names that. */
async function present(context: Context, name: string): Promise<api.Repository> {
  const repository = await describe(context, name);
  return context.actor.directory ? repository : { ...repository, directories: [] };
}

/** The names of those that are registered or have pages, and that the caller may see. */
async function repositoryNames(context: Context): Promise<string[]> {
  const rows = await repositories.scan(context.read, { limit: MAX_REPOSITORIES });
  const folders = await context.read.children('repos', undefined, MAX_REPOSITORIES);
  const names = new Set([
    ...rows.filter(({ value }) => !value.removed).map(({ key }) => key),
    ...folders.map(({ key }) => key.slice('repos/'.length)),
  ]);
  return [...names]
    .filter((name) => isRepositoryName(name) && name !== PERSONAL && canSee(context, homeOf(name)))
    .sort();
}

/** A name that is neither registered nor has pages is allowed, but may be a slip for another. */
export async function newNameWarnings(context: Context, name: string): Promise<string[]> {
  const { read } = context;
  if (name === PERSONAL || (await read.node(homeOf(name))) || (await repositories.get(read, name)))
    return [];
  const known = await repositoryNames(context);
  if (known.length === 0) return [];
  const listed =
    known.slice(0, NAMES_LISTED).join(', ') + (known.length > NAMES_LISTED ? ', …' : '');
  return [`${name} is a new repository. The known ones are: ${listed}.`];
}

/** The one named, or else all that the caller can reach into, with `personal`. */
export async function repositoriesMeant(
  context: Context,
  named: string | undefined,
): Promise<string[]> {
  return named
    ? [await repositoryNamed(context, named)]
    : [...(await repositoryNames(context)), PERSONAL];
}

/** For code on the server, which may use their directories but must not show them over HTTP. */
export async function knownRepositories(context: Context): Promise<api.Repository[]> {
  return Promise.all((await repositoryNames(context)).map((name) => describe(context, name)));
}

async function countClone({ write }: Transaction, identity: string, name: string, change: 1 | -1) {
  const known = (await identities.get(write, identity)) ?? { name, clones: 0 };
  if (known.name !== name) return;
  if (known.clones + change > 0)
    await identities.put(write, identity, { name, clones: known.clones + change });
  else await identities.remove(write, identity);
}

function exactName({ actor }: Context, given: string): string {
  if (!hasRole(actor.role, 'editor'))
    throw new WikiError('FORBIDDEN', "Choosing a repository's name takes the editor role.");
  if (isRepositoryName(keyOf(given)) && keyOf(given) !== PERSONAL) return keyOf(given);
  throw new WikiError(
    'VALIDATION',
    'A repository name has up to 100 letters, digits, ".", "_" and "-", and is not "personal".',
  );
}

/**
 * A new origin is a rename or the start of another project. It becomes the repository's only if it
 * is nobody else's, and no other clone still has the repository's own.
 */
async function standsApart({ write }: Transaction, name: string, identity: string) {
  const owner = await identities.get(write, identity);
  if (owner) return owner.name !== name;
  const own = (await repositories.get(write, name))?.identity;
  if (!own || own.startsWith(LOCAL)) return false;
  return (await identities.get(write, own))?.name === name;
}

async function register(transaction: Transaction, claim: Claim, local: Checkout | undefined) {
  const { write } = transaction;
  const { identity, clone } = claim;
  const name = claim.exact ? exactName(transaction, claim.name) : await nameFor(transaction, claim);
  requireVisible(transaction, homeOf(name));
  const before = await clones.get(write, clone);
  const changed = before?.identity !== identity || before.name !== name || claim.exact;
  let apart = before?.apart;
  if (changed) {
    if (before && !apart) await countClone(transaction, before.identity, before.name, -1);
    apart = before && !claim.exact && (await standsApart(transaction, name, identity));
    if (!apart) await countClone(transaction, identity, name, 1);
    await clones.put(write, clone, { name, identity, apart });
  }
  const former = before && before.name !== name && (await repositories.get(write, before.name));
  if (former) {
    const checkouts = former.checkouts.filter((checkout) => checkout.clone !== clone);
    await repositories.put(write, before.name, { ...former, checkouts });
  }
  const known = await repositories.get(write, name);
  const others = (known?.checkouts ?? []).filter(({ root }) => root !== local?.root);
  const here = local ? [{ root: local.root, gitDirectory: local.gitDirectory, clone }] : [];
  await repositories.put(write, name, {
    identity: (changed && !apart) || !known ? identity : known.identity,
    remotes: [...new Set([...claim.remotes, ...(known?.remotes ?? [])])].slice(0, api.MAX_REMOTES),
    checkouts: [...here, ...others].slice(0, MAX_CHECKOUTS),
  });
  return name;
}

export const repositoryHandlers = [
  implement(api.findRepository, async (context, claim) => {
    const { read, actor } = context;
    const name = await nameFor(context, claim);
    visiblePrefix(context, homeOf(name));
    const known = await repositories.get(read, name);
    const seen = await clones.get(read, claim.clone);
    const sameOrigin = seen?.identity === claim.identity;
    const listed =
      !actor.directory ||
      known?.checkouts.some(({ root, clone }) => root === actor.directory && clone === claim.clone);
    const sameRemotes = claim.remotes.every((remote) => known?.remotes.includes(remote));
    return {
      name,
      registered: Boolean(known && !known.removed && sameOrigin && sameRemotes && listed),
      apart: Boolean(seen && (seen.apart || !sameOrigin) && known?.identity !== claim.identity),
    };
  }),

  implement(api.registerRepository, async (context, claim) => {
    if ([claim.identity, ...claim.remotes].some((address) => /^[^/]*@|:\/\//.test(address)))
      throw new WikiError(
        'VALIDATION',
        'identity and each of remotes is host/path, without a scheme or credentials.',
      );
    // The directory comes from the door, never from an argument.
    const { directory } = context.actor;
    const found = directory ? await identifyCheckout(directory) : undefined;
    const local = found?.clone === claim.clone ? found : undefined;
    return present(context, await transact(context, (tx) => register(tx, claim, local)));
  }),

  implement(api.listRepositories, async (context, { limit, cursor }) => {
    const offset = decodeCursor(cursor, z.int().min(0)) ?? 0;
    const { items, next_cursor } = sliceOf(
      await repositoryNames(context),
      offset,
      limit,
      (next) => next,
    );
    return { items: await Promise.all(items.map((name) => present(context, name))), next_cursor };
  }),

  implement(api.removeRepository, (context, input) =>
    transact(context, async (transaction) => {
      const name = await repositoryNamed(transaction, input.name);
      requireVisible(transaction, homeOf(name));
      const known = await repositories.get(transaction.read, name);
      if (!known || known.removed)
        throw new WikiError(
          'NOT_FOUND',
          `No repository ${name} is registered. List them to see their names.`,
        );
      await repositories.put(transaction.write, name, { ...known, checkouts: [], removed: true });
      return present(transaction, name);
    }),
  ),
];
