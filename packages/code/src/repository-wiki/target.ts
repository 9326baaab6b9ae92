import { realpath, stat } from 'node:fs/promises';
import { homedir } from 'node:os';
import { basename, dirname, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { checkoutRoot, remoteUrls } from '../git/index.ts';
import { type Address, isSameRepository, PUBLIC_HOSTS, parseAddress } from './address.ts';
import type { Source } from './api.ts';
import type { Checkout } from './options.ts';
import { Failure } from './wiki.ts';

export type Target =
  | { source: 'local'; name: string; root: string }
  | { source: Exclude<Source, 'local'>; address: Address };

/** What a caller can reach. `directory` is absent for one that is not on this machine. */
export interface Reach {
  directory: string | undefined;
  checkouts: Checkout[];
}

const LOOKS_LIKE_PATH = /^(\.{1,2}(?=$|[\\/])|[~/\\]|[a-z]:[\\/]|file:)/i;

const statusOf = (path: string) => stat(path).catch(() => undefined);
const refusal = (message: string) => new Failure('VALIDATION', message);

/** Decides who answers. What is known here stays here unless the caller names a remote source. */
export async function chooseTarget(
  given: string,
  source: Source | undefined,
  { directory, checkouts }: Reach,
): Promise<Target> {
  const visible = checkouts.filter(({ hidden }) => !hidden);
  const target = await targetWithin(given, source, { directory, checkouts: visible });
  if (target.source === 'local') return target;
  const withheld = { directory: undefined, checkouts: checkouts.filter(({ hidden }) => hidden) };
  if (!(await checkoutWithRemote(target.address, withheld))) return target;
  throw refusal(
    'This token cannot ask about that repository, and nothing was sent. Use one whose subtree covers it.',
  );
}

async function targetWithin(
  given: string,
  source: Source | undefined,
  reach: Reach,
): Promise<Target> {
  const named =
    reach.checkouts.find(({ name }) => name === given) ??
    (await checkoutAtPath(given, reach)) ??
    reach.checkouts.find(({ name }) => name.toLowerCase() === given.toLowerCase());
  const address = named ? undefined : parseAddress(given);
  if (!named && !address) {
    throw refusal(`repo_url is not a repository. Give ${accepted(reach)}.`);
  }

  if (source && source !== 'local') {
    const candidates = named ? await addressesOf(named) : [address];
    const remote = candidates.find(isPublic);
    if (remote) return { source, address: remote };
    throw refusal(
      `${source} knows only repositories on ${PUBLIC_HOSTS.join(', ')}. Give such a URL, or leave out source.`,
    );
  }

  const checkout = named ?? (address && (await checkoutWithRemote(address, reach)));
  if (checkout) return localTarget(checkout);
  if (source === 'local' || !isPublic(address)) {
    throw refusal(
      `No checkout here has that remote. Clone it and run \`wiki repo add\` in it, or give ${accepted(reach)}.`,
    );
  }
  const [owner = ''] = address.path.split('/');
  if (!address.host && reach.directory && (await statusOf(resolve(reach.directory, owner)))) {
    throw refusal(
      `The folder ${owner} is here, but ${given} is not. Correct the path or, for the repository on GitHub, give its full URL.`,
    );
  }
  if (!address.host && (await isInsideCheckout(address, reach))) {
    throw refusal(
      `${given} is part of the checkout ${owner}. Name the whole checkout or, for the repository on GitHub, give its full URL.`,
    );
  }
  return { source: 'codewiki', address };
}

/** `shop/src` has the shape of `owner/repo`, and the question that comes with it is private. */
async function isInsideCheckout({ path }: Address, reach: Reach): Promise<boolean> {
  const [owner = '', entry = ''] = path.split('/');
  for (const { name, directory } of await checkoutsWithin(reach)) {
    const isNamed = directory && name.toLowerCase() === owner.toLowerCase();
    if (isNamed && (await statusOf(resolve(directory, entry)))) return true;
  }
  return false;
}

/** What this machine alone can tell of a `repo_url`, without the service's repositories. */
export async function whereIs(given: string, reach: Reach): Promise<'here' | 'public' | 'unknown'> {
  try {
    const { source } = await chooseTarget(given, undefined, reach);
    return source === 'local' ? 'here' : 'public';
  } catch {
    return LOOKS_LIKE_PATH.test(given) ? 'here' : 'unknown';
  }
}

const isPublic = (address: Address | undefined): address is Address =>
  address !== undefined && PUBLIC_HOSTS.includes(address.host ?? 'github.com');

function accepted({ directory, checkouts }: Reach): string {
  const names = checkouts.slice(0, 20).map(({ name }) => name);
  const registered = `a registered repository's name (${names.join(', ') || 'there is none yet'})`;
  return `${directory ? "a checkout's path, " : ''}${registered}, a GitHub, GitLab or Bitbucket URL, or owner/repo`;
}

async function checkoutAtPath(given: string, reach: Reach): Promise<Checkout | undefined> {
  if (!reach.directory) {
    if (!LOOKS_LIKE_PATH.test(given)) return undefined;
    throw refusal(`Paths cannot be read over HTTP. Give ${accepted(reach)}.`);
  }
  const written = given.startsWith('file:///') ? fileURLToPath(given) : given;
  const path = resolve(reach.directory, written.replace(/^~(?=$|[\\/])/, homedir));
  const status = await statusOf(path);
  if (!status) {
    if (!LOOKS_LIKE_PATH.test(given)) return undefined;
    throw refusal(`${path} does not exist. Give ${accepted(reach)}.`);
  }
  const checkout = await checkoutAround(status.isDirectory() ? path : dirname(path), reach);
  if (checkout) return checkout;
  throw refusal(
    `${path} is not in a git checkout that git will read, and only tracked files are used. Check \`git status\` there.`,
  );
}

async function checkoutAround(
  directory: string,
  { checkouts }: Reach,
): Promise<Checkout | undefined> {
  const root = await checkoutRoot(directory);
  if (!root) return undefined;
  for (const checkout of checkouts) if ((await realFolder(checkout)) === root) return checkout;
  return { name: basename(root), directory: root };
}

const realFolder = async ({ directory }: Checkout) =>
  directory && realpath(directory).catch(() => undefined);

async function addressesOf({ directory, origin, remotes = [] }: Checkout): Promise<Address[]> {
  // A registry may record a remote as `host/owner/repo`.
  const recorded = [origin ?? [], remotes].flat().flatMap((url) => [url, `https://${url}`]);
  const urls = [...recorded, ...(directory ? await remoteUrls(directory) : [])];
  return urls.flatMap((url) => parseAddress(url) ?? []).filter(({ host }) => host);
}

/** The caller's own first, registered or not. */
async function checkoutsWithin(reach: Reach): Promise<Checkout[]> {
  const current = reach.directory ? await checkoutAround(reach.directory, reach) : undefined;
  return current ? [current, ...reach.checkouts] : reach.checkouts;
}

async function checkoutWithRemote(address: Address, reach: Reach): Promise<Checkout | undefined> {
  for (const checkout of await checkoutsWithin(reach)) {
    const remotes = await addressesOf(checkout);
    if (remotes.some((remote) => isSameRepository(address, remote))) return checkout;
  }
  return undefined;
}

async function localTarget(checkout: Checkout): Promise<Target> {
  const folder = await realFolder(checkout);
  // A folder that has lost its .git must not lead to a repository around it.
  if (folder && (await checkoutRoot(folder)) === folder) {
    return { source: 'local', name: checkout.name, root: folder };
  }
  throw new Failure(
    'NO_CONTENT',
    `${checkout.name} is registered, but has no readable checkout on this machine. Run \`wiki repo add\` in one or, if it is public, name a source.`,
  );
}
