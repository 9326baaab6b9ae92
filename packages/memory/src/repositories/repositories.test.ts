import { mkdirSync, realpathSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { temporaryFolder } from '@wiki/core/testing';
import { expect, onTestFinished, test, vi } from 'vitest';
import { checkout, git, HOUR, memory, shop, stoppedClock } from '../testing/index.ts';
import { normaliseOrigin } from './origin.ts';
import { directoriesOf } from './registry.ts';
import { addCheckout, findWorkspace, requireWorkspace, workspaceContext } from './workspace.ts';

async function registry() {
  const wiki = (await shop()).person.as({ repo: undefined });
  const at = (directory) => findWorkspace(wiki.as({ directory }));
  return { wiki, at, nameAt: async (directory) => (await at(directory))?.repo };
}

test.each([
  'https://example.test/Team/App.git',
  'https://user:p%40ss@example.test/team/app/',
  'git@example.test:team/app.git',
  'ssh://git@example.test:2222/team/app',
  'git://www.example.test/team/app.git',
])('%s is the origin example.test/team/app', (url) => {
  expect(normaliseOrigin(url)).toBe('example.test/team/app');
});

test.each(['/srv/app.git', '../app', 'C:\\code\\app', 'file:///srv/app'])(
  '%s is no network origin',
  (url) => {
    expect(normaliseOrigin(url)).toBeUndefined();
  },
);

test('clones, worktrees and subfolders are one repository, each on its own branch', async () => {
  const { at, nameAt } = await registry();
  const first = checkout('one', 'git@example.test:team/app.git');
  mkdirSync(join(first, 'src/deep'), { recursive: true });
  git(first, 'worktree', 'add', '-b', 'fix/login', '../tree');
  expect(await at(join(first, 'src/deep'))).toEqual({ repo: 'app', branch: 'main', root: first });
  expect(await at(join(first, '../tree'))).toMatchObject({ repo: 'app', branch: 'fix/login' });
  expect(await nameAt(checkout('two', 'https://example.test/team/app'))).toBe('app');
});

test('a long-lived process sees a later change of branch or origin', async () => {
  const { wiki, at } = await registry();
  const root = checkout('app');
  stoppedClock(Date.now() + HOUR);
  await at(root);
  git(root, 'switch', '-c', 'next');
  expect(await at(root)).toMatchObject({ branch: 'next' });
  git(root, 'remote', 'add', 'origin', 'https://example.test/team/app');
  await at(root);
  expect((await wiki.call(memory.listRepositories, {})).items[0].origin).toBe(
    'example.test/team/app',
  );
});

test('a clone of a folder is the repository that the folder is', async () => {
  const { nameAt } = await registry();
  const source = checkout('notes');
  git(dirname(source), 'clone', 'notes', 'copy');
  expect(await nameAt(join(source, '../copy'))).toBe('notes');
  expect(await nameAt(source)).toBe('notes');
});

test('clashing names get a suffix, and personal is never taken', async () => {
  const { nameAt } = await registry();
  expect(await nameAt(checkout('x', 'https://example.test/a/app'))).toBe('app');
  expect(await nameAt(checkout('x', 'https://example.test/b/app'))).toBe('app-2');
  expect(await nameAt(checkout('app'))).toBe('app-3');
  expect(await nameAt(checkout('personal'))).toBe('personal-2');
  expect(await nameAt(checkout('My App'))).toBe('my-app');
});

test('a repository keeps its name when it gains or changes an origin, and lets go of the old one', async () => {
  const { nameAt } = await registry();
  const root = checkout('draft');
  await nameAt(root);
  git(root, 'remote', 'add', 'origin', 'https://example.test/team/template');
  expect(await nameAt(root)).toBe('draft');
  git(root, 'remote', 'set-url', 'origin', 'https://example.test/team/product');
  expect(await nameAt(root)).toBe('draft');
  expect(await nameAt(checkout('x', 'git@example.test:team/product'))).toBe('draft');
  expect(await nameAt(checkout('x', 'git@example.test:team/template'))).toBe('template');
});

test('a new repository in the folder of a deleted one inherits nothing', async () => {
  const { wiki, nameAt } = await registry();
  const root = checkout('app');
  await nameAt(root);
  rmSync(root, { recursive: true });
  expect(await nameAt(checkout('app', undefined, dirname(root)))).toBe('app-2');
  expect(await directoriesOf(wiki.context, 'app')).toEqual([]);
});

test('a removed repository keeps its name from others, and gets it back', async () => {
  const { wiki, nameAt } = await registry();
  const root = checkout('app');
  await nameAt(root);
  await wiki.call(memory.removeRepository, { name: 'app' });
  expect((await wiki.call(memory.listRepositories, {})).items).toEqual([]);
  expect(await nameAt(checkout('app'))).toBe('app-2');
  expect(await nameAt(root)).toBe('app');
});

test('a person can join a checkout to a repository by name, and an agent cannot', async () => {
  const { wiki, nameAt } = await registry();
  await nameAt(checkout('app'));
  const moved = checkout('elsewhere');
  await expect(addCheckout(wiki.as({ role: 'agent' }), moved, 'app')).rejects.toMatchObject({
    code: 'FORBIDDEN',
  });
  await addCheckout(wiki, moved, 'app');
  expect(await nameAt(moved)).toBe('app');
});

test('no repository is guessed in the home folder, even one kept in git, or outside a checkout', async () => {
  const { wiki } = await registry();
  const home = checkout('home');
  vi.stubEnv('HOME', home);
  vi.stubEnv('USERPROFILE', home);
  onTestFinished(() => void vi.unstubAllEnvs());
  for (const directory of [home, realpathSync(temporaryFolder())])
    await expect(requireWorkspace(wiki.as({ directory }))).rejects.toThrow(/Pass repo.*WIKI_REPO/);
  await expect(wiki.call(memory.getContext, {})).rejects.toThrow(/No repository is named/);
});

test("another repository's calls do not get this checkout's branch", async () => {
  const { wiki } = await registry();
  const caller = wiki.as({ directory: checkout('app') });
  expect(await findWorkspace(caller, 'personal')).toEqual({ repo: 'personal' });
  expect(await findWorkspace(caller.as({ repo: 'preset' }))).toMatchObject({
    repo: 'preset',
    branch: 'main',
  });
});

test('over HTTP no directory is recorded or shown, and no credential is kept', async () => {
  const { wiki, nameAt } = await registry();
  const root = checkout('app', 'https://user:hunter2@example.test/team/app');
  await nameAt(root);
  const remote = wiki.as({ via: 'cli', directory: undefined });
  const claim = { identity: 'example.test/team/other', clone: 'c1', name: 'other' };
  await expect(
    remote.call(memory.registerRepository, { ...claim, directory: root }),
  ).rejects.toThrow(/Unknown argument/);
  await remote.call(memory.registerRepository, claim);
  expect(await directoriesOf(wiki.context, 'other')).toEqual([]);
  expect(await directoriesOf(wiki.context, 'app')).toEqual([root]);
  expect((await remote.call(memory.listRepositories, {})).items[0]).toEqual({
    name: 'app',
    origin: 'example.test/team/app',
    remotes: [],
    directories: [],
    pages: 0,
  });
});

test('a reader learns the name without registering it, and a scoped token sees only its own', async () => {
  const { wiki, nameAt } = await registry();
  const directory = checkout('app');
  expect(await findWorkspace(wiki.as({ directory, role: 'reader' }))).toMatchObject({
    repo: 'app',
  });
  expect((await wiki.call(memory.listRepositories, {})).items).toEqual([]);
  await nameAt(directory);
  await nameAt(checkout('secret'));
  const { items } = await wiki.as({ scope: 'repos/app' }).call(memory.listRepositories, {});
  expect(items.map(({ name }) => name)).toEqual(['app']);
});

test("one clone's new origin does not become the repository's while another has the old", async () => {
  const { wiki, at, nameAt } = await registry();
  const [first, second] = ['a', 'b'].map((name) =>
    checkout(name, 'https://example.test/acme/shop'),
  );
  for (const root of [first, second]) await at(root);
  git(second, 'remote', 'set-url', 'origin', 'https://example.test/acme/product');
  const { text } = await workspaceContext(wiki.as({ directory: second }), { budget: 500 });
  expect(text).toMatch(
    /^This checkout's origin differs from that of shop.*\nProject memory of shop/,
  );
  expect((await at(first)).warning).toBeUndefined();
  expect((await wiki.call(memory.listRepositories, {})).items[0].origin).toBe(
    'example.test/acme/shop',
  );
  expect(await nameAt(checkout('c', 'https://example.test/acme/product'))).toBe('product');
  await addCheckout(wiki, second, 'product');
  expect(await at(second)).toEqual({ repo: 'product', branch: 'main', root: second });
});

test('a rename is complete when the last clone has the new origin', async () => {
  const { at, nameAt } = await registry();
  const roots = ['a', 'b'].map((name) => checkout(name, 'https://example.test/acme/shop'));
  for (const root of roots) await at(root);
  for (const root of roots) {
    git(root, 'remote', 'set-url', 'origin', 'https://example.test/acme/store');
    await at(root);
  }
  expect((await at(roots[0])).warning).toBeUndefined();
  expect(await nameAt(checkout('c', 'https://example.test/acme/store'))).toBe('shop');
});

test("a checkout's folder or origin means that checkout, whatever suffix it got", async () => {
  const { wiki, at } = await registry();
  await at(checkout('shop', 'https://github.com/acme/shop'));
  const rival = wiki.as({
    directory: checkout('work', 'https://github.com/rival/shop'),
    via: 'mcp-stdio',
  });
  for (const name of ['shop', 'Work', 'rival/shop', 'git@github.com:rival/shop.git'])
    expect(await findWorkspace(rival, name)).toMatchObject({ repo: 'shop-2', branch: 'main' });
  expect(await findWorkspace(rival, 'acme/shop')).toEqual({ repo: 'acme/shop' });
  expect(await findWorkspace(rival.as({ via: 'cli' }), 'shop')).toEqual({ repo: 'shop' });
  const scoped = rival.as({ scope: 'repos/blog' });
  await expect(requireWorkspace(scoped)).rejects.toMatchObject({ code: 'FORBIDDEN' });
  expect(await findWorkspace(scoped, 'blog')).toEqual({ repo: 'blog' });
});

test('a new name is accepted, and the known ones are named', async () => {
  const { wiki, at } = await registry();
  await at(checkout('shop'));
  const warning = 'shpo is a new repository. The known ones are: shop.';
  expect((await wiki.call(memory.getContext, { repo: 'shpo' })).text).toContain(warning);
  const add = (title) => wiki.call(memory.addRecord, { repo: 'shpo', type: 'goal', title });
  expect([(await add('One')).warnings, (await add('Two')).warnings]).toEqual([[warning], []]);
});
