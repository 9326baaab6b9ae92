import { expect, test } from 'vitest';
import { encodeCursor } from '../pages/cursor.ts';
import { temporaryWiki } from '../testing/index.ts';

/** A wiki whose extension suggests `source.paths` for any query, as they were when written. */
async function wikiSuggesting(pages, paths, more = {}) {
  const source = { paths, queries: [], notices: [] };
  const suggest = async (_context, { query }) => {
    source.queries.push(query);
    const suggested = source.paths.map((path) => ({
      ...rows.find((row) => row.key === path),
      offset: Math.max(0, pages[path].indexOf('HERE')),
    }));
    return { pages: suggested, notices: source.notices };
  };
  const wiki = await temporaryWiki({ extensions: [{ suggest, ...more }] });
  await wiki.importPages({
    pages: Object.entries(pages).map(([path, content]) => ({ path, content })),
  });
  const rows = await wiki.context.read.pagesByKey(Object.keys(pages));
  const find = async (query, rest = {}, caller = wiki) =>
    (await caller.search({ query, ...rest })).items.map((hit) => hit.path);
  return { wiki, source, rows, find };
}

test('a suggested page is found without the words, at its passage, with the notices', async () => {
  const { wiki, source } = await wikiSuggesting({ a: '# A\n\nFirst.\n\n## B\n\nHERE it is.' }, [
    'a',
  ]);
  source.notices = ['Still catching up.'];
  expect(await wiki.search({ query: 'automobile' })).toMatchObject({
    items: [{ path: 'a', section: 'B', snippet: 'HERE it is.' }],
    notices: ['Still catching up.'],
  });
});

test('a page in both rankings leads, unless the query names another or clearly matches it', async () => {
  const pages = {
    a: 'retry retry',
    b: 'retry later on',
    c: 'other',
    d: '# Later\n\nDEC-0054 retry',
  };
  const { find } = await wikiSuggesting(pages, ['c', 'b']);
  expect((await find('retry'))[0]).toBe('b');
  expect((await find('later'))[0]).toBe('d');
  expect((await find('DEC-0054 retry'))[0]).toBe('d');
});

test('suggestions obey filters, phrases, exclusions and weights', async () => {
  const pages = { 'x/a': '---\ntags: [t]\n---\nred car', 'x/b': 'car, red', 'y/c': 'blue van' };
  const weights = async (_context, rows) =>
    new Map(rows.filter((row) => row.key === 'y/c').map((row) => [row.id, 0.5]));
  const { find, source } = await wikiSuggesting(pages, ['y/c', 'x/b', 'x/a'], { weights });
  expect(await find('zebra')).toEqual(['x/b', 'x/a', 'y/c']);
  expect(await find('zebra', { prefix: 'x' })).toEqual(['x/b', 'x/a']);
  expect(await find('zebra', { tags: ['t'] })).toEqual(['x/a']);
  expect(await find('zebra', { until: '2001-01-01' })).toEqual([]);
  expect(await find('zebra "red car"')).toEqual(['x/a']);
  expect(await find('zebra -red')).toEqual(['y/c']);
  expect(source.queries.at(-1)).toBe('zebra');
});

test('a page that changed or went since it was judged is not suggested', async () => {
  const { wiki, find } = await wikiSuggesting({ a: 'one', b: 'two', c: 'three' }, ['a', 'b', 'c']);
  await wiki.updatePage({ path: 'a', content: 'else', base_rev: 1 });
  await wiki.deletePage({ path: 'b' });
  expect(await find('zebra')).toEqual(['c']);
});

test("a token's scope holds, even against an edited cursor", async () => {
  const pages = { 'x/a': 'one', 'x/b': 'two', 'y/c': 'three' };
  const { wiki, rows, find } = await wikiSuggesting(pages, ['y/c', 'x/a', 'x/b']);
  const scoped = wiki.as({ scope: 'x' });
  expect(await find('zebra', {}, scoped)).toEqual(['x/a', 'x/b']);
  const suggested = [[rows.find((row) => row.key === 'y/c').id, 0]];
  const cursor = encodeCursor({ window: 0, skip: 0, score: 9, suggested });
  expect(await find('zebra', { cursor })).toEqual(['y/c']);
  expect(await scoped.search({ query: 'zebra', cursor })).toMatchObject({ items: [] });
});

test('paging gives each page once, in one order, though the suggestions change meanwhile', async () => {
  const names = Array.from({ length: 70 }, (_, n) => `p${n}`);
  const pages = Object.fromEntries(
    names.map((path, n) => [path, n < 60 ? `cache ${'filler '.repeat(n)}` : 'unrelated']),
  );
  const { wiki, source, find } = await wikiSuggesting(pages, names.slice(45).reverse());
  const whole = await find('cache', { limit: 100 });
  expect(whole.toSorted()).toEqual(names.toSorted());

  const hits = [];
  let cursor: string | undefined;
  do {
    const page = await wiki.search({ query: 'cache', limit: 7, cursor });
    hits.push(...page.items);
    cursor = page.next_cursor ?? undefined;
    source.paths = [];
  } while (cursor);
  expect(hits.map((hit) => hit.path)).toEqual(whole);
  const scores = hits.map((hit) => hit.score);
  expect(scores).toEqual(scores.toSorted((a, b) => b - a));
});

test('nothing is asked while a word is being typed, or for a plain listing', async () => {
  const { wiki, source } = await wikiSuggesting({ a: 'one' }, ['a']);
  await wiki.search({ query: 'on', partial: true });
  await wiki.search({});
  expect(source.queries).toEqual([]);
});
