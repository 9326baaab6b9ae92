import { afterEach, expect, test, vi } from 'vitest';
import { temporaryWiki } from '../testing/index.ts';

afterEach(() => vi.useRealTimers());

/** a@1 on the 1st, a@2 on the 3rd, moved to b@3 on the 5th, b@4 on the 7th, each at noon. */
async function movedPage() {
  const wiki = await temporaryWiki();
  vi.useFakeTimers({ toFake: ['Date'] });
  const on = (day) => vi.setSystemTime(`2026-03-0${day}T12:00:00Z`);
  on(1);
  await wiki.createPage({ path: 'a', content: 'one\n', author: 'first' });
  on(3);
  await wiki.updatePage({ path: 'a', append: 'two\n', author: 'second' });
  on(5);
  await wiki.movePage({ from: 'a', to: 'b', author: 'mover' });
  on(7);
  await wiki.updatePage({ path: 'b', append: 'three\n', author: 'first' });
  return { wiki, on };
}

const refs = (list) => list.items.map(({ path, rev }) => `${path}@${rev}`);

test('history, diffs and blame reach across a move', async () => {
  const { wiki } = await movedPage();
  const first = await wiki.listRevisions({ path: 'b', limit: 2 });
  const rest = await wiki.listRevisions({ path: 'b', cursor: first.next_cursor });
  expect([refs(first), refs(rest), rest.next_cursor]).toEqual([
    ['b@4', 'b@3'],
    ['a@2', 'a@1'],
    null,
  ]);
  expect(await wiki.diff({ path: 'b', to: 3, format: 'stat' })).toEqual({
    from: { path: 'a', rev: 2 },
    to: { path: 'b', rev: 3 },
    added: 0,
    removed: 0,
  });
  expect((await wiki.diff({ path: 'b', from: 'a@1' })).patch).toMatch(
    /^--- a@1\n\+\+\+ b@4\n@@.*\n one\n\+two\n\+three\n$/,
  );
  expect((await wiki.getBlame({ path: 'b' })).items).toMatchObject([
    { path: 'a', rev: 1, author: 'first', lines: ['one'] },
    { path: 'a', rev: 2, author: 'second', lines: ['two'] },
    { path: 'b', rev: 4, line: 3, lines: ['three'] },
  ]);
});

test('a page is read as of a date, unless it did not exist then', async () => {
  const { wiki, on } = await movedPage();
  on(8);
  await wiki.deletePage({ path: 'b' });
  const at = (date) =>
    wiki.getPage({ path: 'b', at: date }).then(
      ({ path, rev }) => `${path}@${rev}`,
      (error) => error.code,
    );
  const dates = [
    '2026-02-28',
    '2026-03-03T11:00',
    '2026-03-03',
    '2026-03-05T14:00+02:00',
    '2026-03-07',
    '2026-03-09',
    '03/04/2026',
    '2026-02-30',
  ];
  expect(await Promise.all(dates.map(at))).toEqual([
    'NOT_FOUND',
    'a@1',
    'a@2',
    'b@3',
    'b@4',
    'NOT_FOUND',
    'VALIDATION',
    'VALIDATION',
  ]);
});

test('path@rev is accepted as a path, unless a page has that name', async () => {
  const { wiki } = await movedPage();
  expect((await wiki.getPage({ path: 'a@1' })).content).toBe('one\n');
  await wiki.createPage({ path: 'a@1', content: 'literal' });
  expect((await wiki.getPage({ path: 'a@1' })).content).toBe('literal');
});

test('the feed has every change in order, and its cursor resumes', async () => {
  const { wiki } = await movedPage();
  const seen = await wiki.listChanges();
  expect(seen.items.map((change) => change.kind)).toEqual(['create', 'update', 'move', 'update']);
  expect(seen.next_cursor).toBeNull();
  await wiki.deletePage({ path: 'b' });
  await wiki.restoreRevision({ path: 'b', rev: 'a@1' });
  expect((await wiki.listChanges({ cursor: seen.cursor })).items).toMatchObject([
    { kind: 'delete', rev: 4 },
    { kind: 'restore', rev: 5, sha256: seen.items[0].sha256 },
  ]);
  expect(refs(await wiki.listChanges({ prefix: 'a' }))).toEqual(['a@1', 'a@2', 'b@3']);
  expect(refs(await wiki.listChanges({ author: 'first', order: 'newest' }))).toEqual([
    'b@4',
    'a@1',
  ]);
  await expect(wiki.listChanges({ cursor: '99' })).rejects.toMatchObject({ code: 'VALIDATION' });
});

test('authors are counted by subtree', async () => {
  const { wiki } = await movedPage();
  expect((await wiki.listAuthors({ prefix: 'b' })).items).toEqual([
    { author: 'first', edits: 1 },
    { author: 'mover', edits: 1 },
  ]);
  expect((await wiki.listAuthors()).items[0]).toEqual({ author: 'first', edits: 2 });
});

test('a time printed to the second or minute still names its revision', async () => {
  const { wiki } = await movedPage();
  vi.setSystemTime('2026-03-08T10:20:30.456Z');
  await wiki.updatePage({ path: 'b', append: 'four' });
  for (const at of ['2026-03-08T10:20:30Z', '2026-03-08 10:20', '2026-03-08T12:20:30 02:00']) {
    expect((await wiki.getPage({ path: 'b', at, rev: '' })).rev).toBe(5);
  }
});

test('when two pages have stood at one path, both stay within reach', async () => {
  const { wiki, on } = await movedPage();
  await wiki.createPage({ path: 'draft', content: 'draft' });
  on(8);
  await wiki.deletePage({ path: 'b' });
  await wiki.movePage({ from: 'draft', to: 'b' });
  expect(await wiki.getPage({ path: 'b', at: '2026-03-07' })).toMatchObject({ path: 'b', rev: 4 });
  expect((await wiki.listRevisions({ path: 'b' })).items).toMatchObject([
    { rev: 5, earlier: { path: 'b', rev: 4 } },
    { path: 'draft' },
  ]);
  expect(refs(await wiki.listRevisions({ path: 'b@4' }))).toEqual(['b@4', 'b@3', 'a@2', 'a@1']);
  expect(await wiki.restoreRevision({ path: 'a', rev: 1 })).toMatchObject({
    rev: 3,
    parent: { rev: 2 },
  });
  expect(await wiki.getPage({ path: 'a', at: '2026-03-04' })).toMatchObject({ rev: 2 });
});

test('filters find their rows whether those are common, rare or far back', async () => {
  const wiki = await temporaryWiki();
  const pages = (folder, count) =>
    Array.from({ length: count }, (_, n) => ({ path: `${folder}/${n}`, content: `#${folder}` }));
  for (const [folder, count] of [
    ['early', 3],
    ['bulk', 450],
    ['late', 3],
  ])
    await wiki.importPages({ pages: pages(folder, count) });
  await wiki.movePage({ from: 'early/0', to: 'elsewhere' });
  const feed = async (prefix, order) =>
    (await wiki.listChanges({ prefix, order, limit: 2 })).items.map((change) => change.path);
  expect(await feed('late', 'oldest')).toEqual(['late/0', 'late/1']);
  expect(await feed('early', 'newest')).toEqual(['elsewhere', 'early/2']);
  expect(await feed('bulk', 'newest')).toEqual(['bulk/449', 'bulk/448']);
  const tagged = async (tag) =>
    (await wiki.search({ tags: [tag], limit: 2 })).items.map((hit) => hit.path);
  expect([await tagged('early'), await tagged('bulk')]).toEqual([
    ['elsewhere', 'early/2'],
    ['bulk/449', 'bulk/448'],
  ]);
});
