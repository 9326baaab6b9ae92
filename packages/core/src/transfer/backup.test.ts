import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { temporaryFolder } from '../testing/index.ts';
import { openWiki } from '../wiki.ts';
import { backUp, openSqliteSource } from './index.ts';

async function open(dataDir) {
  const wiki = await openWiki({ dataDir, author: 'writer' });
  onTestFinished(() => wiki.close());
  return wiki;
}

/** A wiki whose page `a` has two revisions. `beforeRead` runs when a backup asks for a file. */
async function prepare(beforeRead = async () => {}) {
  const dataDir = temporaryFolder();
  const wiki = await open(dataDir);
  await wiki.createPage({ path: 'a', content: '# Quokka\n\nzanzibar\n' });
  await wiki.updatePage({ path: 'a', content: 'two', base_rev: 1 });
  const source = await openSqliteSource(dataDir);
  onTestFinished(() => source.close());
  const { archive } = wiki.context;
  const get = (location) => beforeRead().then(() => archive.get(location));
  const target = join(temporaryFolder(), 'backup');
  return {
    wiki,
    dataDir,
    source,
    target,
    run: () => backUp({ source, archive: { ...archive, get } }, target),
  };
}

test('a backup holds only the files that its snapshot names', async () => {
  const { wiki, dataDir, target, run } = await prepare(async () => {
    await wiki.updatePage({ path: 'a', content: 'three', base_rev: 2 });
  });
  writeFileSync(join(dataDir, 'revisions/a/stray.md'), 'stray');
  expect(await run()).toEqual({ pages: 1, revisions: 2, files: 1, damaged: [] });
  expect(readdirSync(target, { recursive: true }).sort()).toEqual([
    'revisions',
    'revisions/a',
    'revisions/a/r0001.md',
    'wiki.db',
  ]);
  const copy = await open(target);
  expect(await copy.verify()).toEqual({ revisions: 2, problems: [] });
  expect((await copy.getPage({ path: 'a' })).content).toBe('two');
});

test('a revision that is purged during a backup is purged in it', async () => {
  const { wiki, target, run } = await prepare(async () => {
    await wiki.purge({ path: 'a', rev: 1, reason: 'leak' });
  });
  expect(await run()).toMatchObject({ files: 0, damaged: [] });
  expect(readFileSync(join(target, 'wiki.db'), 'latin1')).not.toMatch(/quokka|zanzibar/i);
  const copy = await open(target);
  expect((await copy.verify()).problems).toEqual([]);
  await expect(copy.getPage({ path: 'a', rev: 1 })).rejects.toMatchObject({ code: 'PURGED' });
});

test('a damaged file is named and left out, and the rest is saved', async () => {
  const { dataDir, target, run } = await prepare();
  writeFileSync(join(dataDir, 'revisions/a/r0001.md'), 'rot');
  expect(await run()).toMatchObject({ files: 0, damaged: [{ path: 'a', rev: 1 }] });
  expect((await (await open(target)).verify()).problems).toEqual([expect.stringContaining('a@1')]);
});

test('an unfinished backup does not open, and a failed one leaves nothing', async () => {
  let opened = '';
  const { target, run } = await prepare(async () => {
    opened = await open(target).then(
      () => 'opened',
      (error) => error.code,
    );
    throw new Error('unplugged');
  });
  await expect(run()).rejects.toThrow(/No backup was made.*unplugged/);
  expect(opened).toBe('CORRUPT');
  expect(readdirSync(target)).toEqual([]);
});

test('a folder that holds anything is refused and left alone', async () => {
  const { target, run } = await prepare();
  mkdirSync(join(target, 'revisions'), { recursive: true });
  await expect(run()).rejects.toMatchObject({ code: 'ALREADY_EXISTS' });
  expect(readdirSync(target)).toEqual(['revisions']);
});

test('a retired wiki refuses to write or open, and its backup works', async () => {
  const { wiki, dataDir, source, target, run } = await prepare();
  await expect(source.retire('unused', () => Promise.reject(new Error('failed')))).rejects.toThrow(
    'failed',
  );
  await wiki.createToken({ name: 'agent-a', role: 'agent' });
  await source.retire("It's gone.", async () => {});
  const refusal = { code: 'UNAVAILABLE', message: "It's gone." };
  await expect(wiki.createPage({ path: 'b', content: '' })).rejects.toMatchObject(refusal);
  await expect(wiki.revokeToken({ name: 'agent-a' })).rejects.toMatchObject(refusal);
  await expect(open(dataDir)).rejects.toMatchObject(refusal);
  await expect(source.retire('again', async () => {})).rejects.toMatchObject({ code: 'CONFLICT' });
  await run();
  expect((await (await open(target)).createPage({ path: 'b', content: '' })).rev).toBe(1);
});
