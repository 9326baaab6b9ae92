import { describe, expect, test } from 'vitest';
import { temporaryFolder, temporaryWiki } from '../testing/index.ts';
import { openWiki } from '../wiki.ts';
import { filler, paths, wikiOf } from './testing/sample-wiki.ts';

describe('filters', () => {
  test.each([
    [{ prefix: 'Team' }],
    [{ author: 'agent-a' }],
    [{ contributor: 'agent-b' }],
    [{ tags: ['#Infra', 'db'] }],
    [{ fields: { status: 'active', owner: { team: 'core' }, priority: ['1', '2'] } }],
  ])('%j applies before the limit, and with no query', async (filter) => {
    const better = Array.from({ length: 200 }, (_, index) => [
      `teams/${index}`,
      '---\ntags: [db]\nstatus: active\n---\n# Cache\ncache',
    ]);
    const wiki = await wikiOf(Object.fromEntries(better));
    const frontmatter =
      '---\ntags: [infra, db]\nstatus: Active\npriority: 2\nowner:\n  team: core\n---\n';
    await wiki.createPage({
      path: 'team/notes',
      content: frontmatter + filler(900),
      author: 'agent-a',
    });
    await wiki.updatePage({ path: 'team/notes', append: 'A cache.', author: 'agent-b' });
    expect(await paths(wiki, 'cache', { ...filter, limit: 1 })).toEqual(['team/notes']);
    expect(await paths(wiki, undefined, filter)).toEqual(['team/notes']);
  });

  test('dates bound the last change, a whole day each', async () => {
    const wiki = await wikiOf({ page: 'cache' });
    const day = (await wiki.getPage({ path: 'page' })).time.slice(0, 10);
    expect(await paths(wiki, 'cache', { since: day, until: day })).toEqual(['page']);
    expect(await paths(wiki, 'cache', { until: '2001-01-01' })).toEqual([]);
    expect(await paths(wiki, 'cache', { since: '2999-01-01' })).toEqual([]);
  });
});

test('the index follows edits, moves, deletion and restoring', async () => {
  const wiki = await wikiOf({ first: 'walrus' });
  await wiki.updatePage({ path: 'first', content: 'penguin', base_rev: 1 });
  expect(await paths(wiki, 'walrus')).toEqual([]);
  await wiki.movePage({ from: 'first', to: 'second' });
  expect(await paths(wiki, 'first')).toEqual([]);
  const [{ path, rev }] = (await wiki.search({ query: 'penguin' })).items;
  expect(path).toBe('second');
  await wiki.deletePage({ path });
  expect(await paths(wiki, 'penguin')).toEqual([]);
  await wiki.restoreRevision({ path, rev });
  expect(await paths(wiki, 'penguin')).toEqual(['second']);
});

test('paging reaches every match once, though common terms are first read only in part', async () => {
  const wiki = await temporaryWiki();
  const common = 'alpha beta gamma delta epsilon';
  for (const folder of ['a', 'b']) {
    const pages = Array.from({ length: 600 }, (_, index) => ({
      path: `${folder}/${index}`,
      content: `${common.split(' ')[index % 5]} `.repeat(index % 7) + (index % 2 ? common : 'beta'),
    }));
    await wiki.importPages({ pages });
  }
  const readAll = async (input) => {
    const { items, next_cursor: cursor } = await wiki.search(input);
    return cursor ? [...items, ...(await readAll({ ...input, cursor }))] : items;
  };

  const hits = await readAll({ query: common, limit: 100 });
  expect(hits).toHaveLength(1200);
  expect(new Set(hits.map((hit) => hit.path)).size).toBe(1200);
  const scores = hits.map((hit) => hit.score);
  expect(scores).toEqual(scores.toSorted((a, b) => b - a));
  expect(await readAll({ query: common, limit: 70 })).toEqual(hits);
  expect(new Set((await readAll({ prefix: 'a', limit: 100 })).map((hit) => hit.path)).size).toBe(
    600,
  );
  await expect(wiki.search({ query: common, cursor: 'junk' })).rejects.toMatchObject({
    code: 'VALIDATION',
  });
});

test('a write is found at once through another connection', async () => {
  const dataDir = temporaryFolder();
  const [writer, reader] = [await openWiki({ dataDir }), await openWiki({ dataDir })];
  expect(await paths(reader, 'walrus')).toEqual([]);
  await writer.createPage({ path: 'page', content: 'walrus', author: 'writer' });
  expect(await paths(reader, 'walrus')).toEqual(['page']);
  await Promise.all([writer.close(), reader.close()]);
});

test('rebuilding the index changes no result', async () => {
  const wiki = await wikiOf({
    one: 'walrus walrus',
    two: `walrus ${filler(50)}`,
    gone: filler(500),
  });
  await wiki.deletePage({ path: 'gone' });
  await wiki.updatePage({ path: 'two', append: 'And a penguin.' });
  const before = await wiki.search({ query: 'walrus pengiun' });
  expect(before.items).toHaveLength(2);
  await wiki.reindex({});
  expect(await wiki.search({ query: 'walrus pengiun' })).toEqual(before);
});

test('a small subtree of a large wiki gives only its pages that match a common word', async () => {
  const many = Array.from({ length: 1000 }, (_, index) => [`many/${index}`, 'cache']);
  const wiki = await wikiOf(Object.fromEntries(many));
  const few = { 'few/text': 'A cache.', 'few/title': '# Cache', 'few/other': 'Nothing.' };
  for (const [path, content] of Object.entries(few)) await wiki.createPage({ path, content });
  expect(await paths(wiki, 'cache', { prefix: 'few' })).toEqual(['few/title', 'few/text']);
});
