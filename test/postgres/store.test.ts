import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { openWiki } from '../../packages/core/src/index.ts';
import { openPostgresStore } from '../../packages/postgres/src/index.ts';
import { FORMAT, readMigrations } from '../../packages/postgres/src/store/format.ts';
import { runSql, temporaryDatabase } from '../../packages/postgres/src/testing/index.ts';
import { temporaryFolder } from '../harness.ts';
import { temporaryCluster } from './cluster.ts';

async function open(url) {
  const store = await openPostgresStore(url);
  const wiki = await openWiki({ dataDir: temporaryFolder(), author: 'writer', store });
  onTestFinished(() => wiki.close());
  return wiki;
}

test('the format is the number of migrations', () => {
  expect(readMigrations()).toHaveLength(FORMAT);
});

test('twenty stores create one database at the same moment', async () => {
  const url = await temporaryDatabase();
  await Promise.all(Array.from({ length: 20 }, () => open(url)));
  expect(await runSql(url, 'select format from wiki_state')).toEqual([{ format: FORMAT }]);
});

test('a process that outlives an upgrade stops writing', async () => {
  const url = await temporaryDatabase();
  const wiki = await open(url);
  await runSql(url, 'update wiki_state set format = format + 1');
  await expect(wiki.createPage({ path: 'a', content: '' })).rejects.toThrow('newer wiki');
  await expect(open(url)).rejects.toThrow('newer wiki');
});

test('commits are durable even where the database says they need not be', async () => {
  const url = new URL(await temporaryDatabase());
  url.searchParams.set('options', `${url.searchParams.get('options')} --synchronous_commit=off`);
  const { store } = (await open(url.href)).context;
  const show = { text: 'show synchronous_commit' };
  expect([await store.query(show), await store.locked((query) => query(show))]).toEqual([
    [['off']],
    [['on']],
  ]);
});

test('a write whose failed statement was ignored is not acknowledged', async () => {
  const { store } = (await open(await temporaryDatabase())).context;
  const write = store.locked((query) => query({ text: 'select 1 / 0' }).catch(() => {}));
  await expect(write).rejects.toMatchObject({ code: 'UNAVAILABLE' });
});

test('frontmatter that spells a NUL is saved, as on SQLite', async () => {
  const wiki = await open(await temporaryDatabase());
  const content =
    '---\ntitle: "a\\0b"\naliases: ["c\\0"]\ntags: ["d\\0"]\n---\n[x](e%00.md) &#0;\n';
  expect((await wiki.createPage({ path: 'a', content })).content).toBe(content);
});

test("a purge leaves no word of the text in the database's table files", async () => {
  const cluster = await temporaryCluster();
  const wiki = await open(cluster.url);
  const holders = async () => {
    await runSql(cluster.url, 'checkpoint');
    return readdirSync(join(cluster.data, 'base'), { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map((entry) => join(entry.parentPath, entry.name))
      .filter((file) => /zanzibar/i.test(readFileSync(file, 'latin1')));
  };
  await wiki.createPage({ path: 'a', content: '---\ntags: [zanzibar]\n---\n# Zanzibar\n' });
  await wiki.updatePage({ path: 'a', content: 'clean', base_rev: 1 });
  expect(await holders()).not.toEqual([]);
  await wiki.purge({ path: 'a', rev: 1, reason: 'leak' });
  expect(await holders()).toEqual([]);
});
