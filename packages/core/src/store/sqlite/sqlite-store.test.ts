import {
  chmodSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { expect, onTestFinished, test } from 'vitest';
import { GITHUB_TOKEN } from '../../testing/credentials.ts';
import { temporaryFolder } from '../../testing/index.ts';
import { openWiki } from '../../wiki.ts';
import { FORMAT, readMigrations } from './format.ts';

async function localWiki(dataDir = temporaryFolder()) {
  const wiki = await openWiki({ dataDir });
  onTestFinished(() => wiki.close());
  return { wiki, dataDir, file: (...parts) => join(dataDir, ...parts) };
}

const filesHolding = (folder, text) =>
  readdirSync(folder, { recursive: true }).filter((name) => {
    const file = join(folder, name);
    return (
      statSync(file).isFile() &&
      readFileSync(file, 'latin1').toLowerCase().includes(text.toLowerCase())
    );
  });

function alter(file, statement) {
  const database = new Database(file);
  database.exec(statement);
  database.close();
}

test('the format is the number of migrations', () => {
  expect(readMigrations()).toHaveLength(FORMAT);
});

test('a displaced body lives only in its file', async () => {
  const { wiki, dataDir, file } = await localWiki();
  const body = 'These Words, in this order!\r\n';
  await wiki.createPage({ path: 'Docs/Setup', content: body });
  await wiki.updatePage({ path: 'docs/setup', content: 'new', base_rev: 1 });
  await wiki.close();
  expect(filesHolding(dataDir, body)).toEqual(['revisions/docs/setup/r0001.md']);
  expect(readFileSync(file('revisions/docs/setup/r0001.md'), 'utf8')).toBe(body);
});

test('a purge leaves the text in no file, while another connection is open', async () => {
  const { wiki, dataDir } = await localWiki();
  await localWiki(dataDir);
  const content = `---\ntitle: zanzibarquux\ntags: [zanzibarquux]\n---\n[[zanzibarquux]] ${GITHUB_TOKEN}\n${'filler '.repeat(5000)}`;
  await wiki.createPage({ path: 'a', content, allow_secrets: true });
  await wiki.deletePage({ path: 'a' });
  expect(filesHolding(dataDir, 'zanzibarquux')).not.toEqual([]);
  await wiki.purge({ path: 'a', rev: 1, reason: 'leaked' });
  expect([
    ...filesHolding(dataDir, 'zanzibarquux'),
    ...filesHolding(dataDir, GITHUB_TOKEN.slice(4)),
  ]).toEqual([]);
});

test('tokens are stored only as hashes', async () => {
  const { wiki, dataDir } = await localWiki();
  const { token } = await wiki.createToken({ name: 'agent-a', role: 'agent' });
  expect(filesHolding(dataDir, token)).toEqual([]);
});

test('a failing archive write refuses the edit, and writing resumes once it is mended', async () => {
  const { wiki, file } = await localWiki();
  await wiki.createPage({ path: 'a', content: 'one' });
  writeFileSync(file('revisions'), 'in the way');
  await expect(wiki.updatePage({ path: 'a', append: 'two' })).rejects.toMatchObject({
    code: 'UNAVAILABLE',
  });
  expect(await wiki.getPage({ path: 'a' })).toMatchObject({ rev: 1, content: 'one' });
  rmSync(file('revisions'));
  expect((await wiki.updatePage({ path: 'a', append: 'two' })).rev).toBe(2);
  expect((await wiki.verify()).problems).toEqual([]);
});

test('a file in the archive is trusted only by its hash', async () => {
  const { wiki, file } = await localWiki();
  mkdirSync(file('revisions/a'), { recursive: true });
  writeFileSync(file('revisions/a/r0001.md'), 'left by a crash');
  await wiki.createPage({ path: 'a', content: 'one' });
  for (const append of ['two', 'three', 'four']) await wiki.updatePage({ path: 'a', append });
  expect((await wiki.getPage({ path: 'a', rev: 1 })).content).toBe('one');

  writeFileSync(file('revisions/a/r0002.md'), 'tampered');
  rmSync(file('revisions/a/r0003.md'));
  alter(file('wiki.db'), "update bodies set content = 'altered'");
  await expect(wiki.getPage({ path: 'a', rev: 2 })).rejects.toMatchObject({ code: 'CORRUPT' });
  expect((await wiki.verify()).problems).toEqual([
    expect.stringMatching(/a@2.*does not match/),
    expect.stringMatching(/a@3.*is missing/),
    expect.stringMatching(/a@4 in the database/),
  ]);
});

test('a store of a newer format is refused untouched, even by a process that had it open', async () => {
  const { wiki, dataDir, file } = await localWiki();
  alter(file('wiki.db'), `pragma user_version = ${FORMAT + 1}`);
  await expect(wiki.createPage({ path: 'a', content: '' })).rejects.toThrow(/newer wiki/);
  await wiki.close();
  const before = readFileSync(file('wiki.db'));
  await expect(openWiki({ dataDir })).rejects.toThrow(/newer wiki/);
  expect([readFileSync(file('wiki.db')).equals(before), readdirSync(dataDir)]).toEqual([
    true,
    ['wiki.db'],
  ]);
});

test("another program's database, and a file that is none, are refused", async () => {
  const [foreign, garbage] = [temporaryFolder(), temporaryFolder()];
  alter(join(foreign, 'wiki.db'), 'create table pages (name)');
  writeFileSync(join(garbage, 'wiki.db'), 'not a database '.repeat(100));
  await expect(openWiki({ dataDir: foreign })).rejects.toThrow(/another program/);
  await expect(openWiki({ dataDir: garbage })).rejects.toMatchObject({ code: 'CORRUPT' });
});

test('the data directory and all in it are private', async () => {
  const folder = temporaryFolder();
  chmodSync(folder, 0o755);
  const { wiki, file } = await localWiki(folder);
  await wiki.createPage({ path: 'a', content: '' });
  await wiki.deletePage({ path: 'a' });
  expect(
    ['', ...readdirSync(folder, { recursive: true })].filter(
      (name) => statSync(file(name)).mode & 0o077,
    ),
  ).toEqual([]);
});
