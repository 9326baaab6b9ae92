import { expect, test } from 'vitest';
import { temporaryWiki } from '../testing/index.ts';

async function wikiOf(pages) {
  const wiki = await temporaryWiki();
  await wiki.importPages({
    pages: Object.entries(pages).map(([path, content]) => ({ path, content })),
  });
  return wiki;
}

async function everyPage(fetch, cursor = undefined) {
  const { items, next_cursor } = await fetch({ limit: 1, cursor });
  return next_cursor === null ? items : [...items, ...(await everyPage(fetch, next_cursor))];
}

test('a listing keeps to whole segments, a page at a time', async () => {
  const wiki = await wikiOf({ doc: '', 'doc/a': '', 'doc/b/c': '', 'doc-x': '', docs: '' });
  const listed = await everyPage((paging) => wiki.listPages({ prefix: 'Doc/', ...paging }));
  expect(listed.map((page) => page.path)).toEqual(['doc', 'doc/a', 'doc/b/c']);
  await expect(wiki.listPages({ cursor: 'nonsense' })).rejects.toMatchObject({
    code: 'VALIDATION',
  });
});

test('the tree shows folders without pages, with counts that follow deletions', async () => {
  const wiki = await wikiOf({ a: '# Alpha', 'a/b': '', 'Folder/x/y': '', 'Folder/z': '' });
  expect(await everyPage((paging) => wiki.tree(paging))).toEqual([
    { path: 'a', name: 'a', title: 'Alpha', rev: 1, descendants: 1 },
    { path: 'Folder', name: 'Folder', title: null, rev: null, descendants: 2 },
  ]);
  await wiki.deletePage({ path: 'folder/x/y' });
  expect(await wiki.tree({ path: 'folder' })).toMatchObject({ pages: 1, items: [{ name: 'z' }] });
  await expect(wiki.getPage({ path: 'folder' })).rejects.toMatchObject({
    details: { folder: true },
  });
});

test('an outline gives section sizes, and a section is read alone', async () => {
  const wiki = await wikiOf({ a: '## A\né\n### B\nb\n## C\n' });
  expect(
    (await wiki.getOutline({ path: 'a' })).items.map(({ text, size }) => [text, size]),
  ).toEqual([
    ['A', 16],
    ['B', 8],
    ['C', 5],
  ]);
  expect(await wiki.getPage({ path: 'a', section: 'A > B' })).toMatchObject({
    content: '### B\nb\n',
    section: 'B',
  });
});

test('links, broken links and backlinks follow pages as they come and go', async () => {
  const wiki = await wikiOf({
    'docs/a': '[b](b.md) [[Gone]] ![](logo.png) [web](https://example.com)',
    'docs/b': '---\naliases: [Bee]\n---\n[[a]]',
    other: '\n[[bee]]',
    'far/b': '',
    'far/c': '[[b]]',
  });
  const linksOf = async (path) =>
    (await everyPage((paging) => wiki.getLinks({ path, ...paging }))).map(
      (link) => `${link.broken ? 'broken' : link.direction} ${link.path}:${link.line}`,
    );
  expect(await linksOf('docs/a')).toEqual(['out docs/b:1', 'broken Gone:1', 'in docs/b:4']);
  expect(await linksOf('docs/b')).toEqual(['out docs/a:4', 'in docs/a:1', 'in other:2']);
  expect((await wiki.listBrokenLinks()).items).toMatchObject([{ path: 'docs/a', target: 'Gone' }]);
  await wiki.createPage({ path: 'later', content: '# Gone' });
  expect(await linksOf('later')).toEqual(['in docs/a:1']);
  expect((await wiki.listBrokenLinks()).items).toEqual([]);
});

test('a folder named like a file is its own folder', async () => {
  const wiki = await wikiOf({ 'notes.md/one': '', 'notes/other': '' });
  expect((await wiki.listPages({ prefix: 'notes.md' })).items).toMatchObject([
    { path: 'notes.md/one' },
  ]);
});

test('authors are found whatever their case', async () => {
  const wiki = await wikiOf({ a: '' });
  expect((await wiki.search({ author: 'WRITER', contributor: 'Writer' })).items).toHaveLength(1);
});
