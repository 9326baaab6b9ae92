import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { sideTable } from '../../packages/core/src/extend.ts';
import { openWiki } from '../../packages/core/src/index.ts';
import { temporaryBucket, temporaryDatabase } from '../../packages/postgres/src/testing/index.ts';
import { readSettings } from '../../packages/runtime/src/settings.ts';
import { openStorage } from '../../packages/runtime/src/storage.ts';
import { cleanEnv, rest, serve, temporaryFolder, wiki } from '../harness.ts';
import { expectAllKept, expectSound, startWriters } from './writers.ts';

const notes = sideTable('notes');

async function open(dataDir, env = {}) {
  const storage = await openStorage(readSettings({ data: dataDir }, cleanEnv(env)));
  const opened = await openWiki({ dataDir, author: 'writer', ...storage });
  onTestFinished(() => opened.close());
  return opened;
}

/** A wiki with a row of every kind, and more of each than one batch holds. */
async function variedWiki() {
  const data = temporaryFolder();
  const local = await open(data);
  await local.createPage({ path: 'Docs/why?', content: '\ufeff# Why\r\n[[合約]] \r\n' });
  for (const path of ['合約', 'gone', 'leak']) {
    await local.createPage({ path, content: `---\ntags: [a]\n---\nfirst ${path}` });
    await local.updatePage({ path, content: `second ${path}`, base_rev: 1, author: 'agent-a' });
  }
  await local.deletePage({ path: 'gone' });
  await local.movePage({ from: '合約', to: 'gone' });
  await local.deletePage({ path: 'leak' });
  await local.purge({ path: 'leak', rev: 1, reason: 'leak' });
  await local.importPages({
    pages: Array.from({ length: 520 }, (_, n) => ({ path: `bulk/${n}`, content: `page ${n}` })),
  });
  await local.context.store.write((writer) => notes.put(writer, 'key', { kept: true }));
  const { token } = await local.createToken({ name: 'agent-a', role: 'agent' });
  return { data, local, token };
}

async function everything(opened, token) {
  const { read } = opened.context;
  const revisions = await read.scanRevisions(undefined, 9999);
  const outcomeOf = ({ path, rev }) => opened.getPage({ path, rev }).catch((error) => error.code);
  const pagesIn = (state) => read.findPages({ state, order: 'key', limit: 9999 });
  return {
    revisions,
    versions: await Promise.all(revisions.map(outcomeOf)),
    pages: await Promise.all(['live', 'moved', 'deleted'].map(pagesIn)),
    feed: await read.changes({ order: 'oldest', prefix: '', limit: 9999 }),
    imported: await read.scanEntries('imported', { limit: 9999 }),
    note: await notes.get(read, 'key'),
    caller: await opened.authenticate(token),
    found: await opened.search({ query: 'second page 7' }),
    tree: await opened.tree({}),
    authors: await opened.listAuthors({}),
  };
}

test('everything survives SQLite to PostgreSQL, on to another, and back as a backup', async () => {
  const { data, local, token } = await variedWiki();
  const before = await everything(local, token);
  const { next_cursor: cursor } = await local.listChanges({ limit: 300 });

  const first = {
    WIKI_DATABASE_URL: await temporaryDatabase(),
    WIKI_REVISIONS_URL: temporaryBucket(),
  };
  const moved = await wiki(['migrate', '--data', data, '--to', first.WIKI_DATABASE_URL], {
    env: first,
  });
  expect(moved).toMatchObject({
    status: 0,
    stdout: expect.stringContaining(`WIKI_REVISIONS_URL=${first.WIKI_REVISIONS_URL}`),
  });
  const onFirst = await open(data, first);
  expect(await everything(onFirst, token)).toEqual(before);

  const second = {
    WIKI_DATABASE_URL: await temporaryDatabase(),
    WIKI_REVISIONS_URL: temporaryFolder(),
  };
  const onward = ['--to', second.WIKI_DATABASE_URL, '--revisions', second.WIKI_REVISIONS_URL];
  expect(await wiki(['migrate', '--data', data, ...onward], { env: first })).toMatchObject({
    status: 0,
  });
  await expect(onFirst.createPage({ path: 'late', content: '' })).rejects.toThrow('has moved to');
  await expect(open(data, first)).rejects.toThrow('has moved to');

  const backup = temporaryFolder();
  expect(await wiki(['backup', backup, '--data', data], { env: second })).toMatchObject({
    status: 0,
  });
  for (const copy of [await open(data, second), await open(backup)]) {
    expect(await everything(copy, token)).toEqual(before);
    await copy.createPage({ path: 'next', content: '' });
    const { items } = await copy.listChanges({ cursor, limit: 1000 });
    expect(items.map(({ path }) => path)).toEqual([
      ...before.feed.slice(300).map(({ path }) => path),
      'next',
    ]);
  }
});

test('a write that arrives during a migration is carried along or refused', async () => {
  const data = temporaryFolder();
  const writers = startWriters([rest((await serve(data)).url)]);
  await writers.more(30);
  const env = { WIKI_DATABASE_URL: await temporaryDatabase() };
  expect(await wiki(['migrate', '--data', data, '--to', env.WIKI_DATABASE_URL])).toMatchObject({
    status: 0,
  });
  await expect
    .poll(() => JSON.stringify(writers.failures), { timeout: 60_000 })
    .toContain('has moved to');
  await writers.stop();
  await expectAllKept(rest((await serve(data, [], env)).url), writers.saved);
  await expectSound(data, env);
});

test('a refused migration leaves the wiki working, and can be run again', async () => {
  const data = temporaryFolder();
  const local = await open(data);
  await local.createPage({ path: 'a', content: 'one' });
  await local.updatePage({ path: 'a', content: 'two', base_rev: 1 });
  const bucket = temporaryBucket();
  const migrate = (url) => wiki(['migrate', '--data', data, '--to', url, '--revisions', bucket]);

  const used = await temporaryDatabase();
  await (await open(temporaryFolder(), { WIKI_DATABASE_URL: used })).createPage({
    path: 'b',
    content: '',
  });
  expect(await migrate(used)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^ALREADY_EXISTS/),
  });

  const empty = await temporaryDatabase();
  rmSync(join(data, 'revisions/a/r0001.md'));
  expect(await migrate(empty)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^CORRUPT.*a@1/),
  });
  await local.purge({ path: 'a', rev: 1, reason: 'lost' });
  expect(await migrate(empty)).toMatchObject({ status: 0 });
});
