import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { temporaryWiki } from '../testing/index.ts';

async function wikiWith(content) {
  const wiki = await temporaryWiki();
  await wiki.createPage({ path: 'a', content });
  return wiki;
}

test('content is kept byte for byte, and hashed as UTF-8', async () => {
  const content = '\uFEFF# Tïtle  \r\n\r\nno final newline ';
  const page = await (await wikiWith(content)).getPage({ path: 'A.md' });
  expect(page).toMatchObject({
    content,
    title: 'Tïtle',
    size: Buffer.byteLength(content),
    sha256: createHash('sha256').update(content).digest('hex'),
  });
});

test.each([
  ['one\ntwo\0', 'VALIDATION', 'Line 2 holds a NUL'],
  ['\ud83d', 'VALIDATION', 'lone surrogate'],
  ['é'.repeat(4 * 1024 * 1024 + 1), 'TOO_LARGE', '8 MiB'],
])('text that no page can hold is refused (%#)', async (content, code, cause) => {
  const wiki = await temporaryWiki();
  await expect(wiki.createPage({ path: 'a', content })).rejects.toMatchObject({
    code,
    message: expect.stringContaining(cause),
  });
  expect((await wiki.listChanges()).items).toEqual([]);
});

test('identical content makes no revision', async () => {
  const wiki = await wikiWith('same');
  expect(await wiki.updatePage({ path: 'a', content: 'same', base_rev: 1 })).toMatchObject({
    rev: 1,
    changed: false,
  });
});

test('a write on an old revision is a conflict that shows what changed', async () => {
  const wiki = await wikiWith('first\n');
  await wiki.updatePage({ path: 'a', content: 'second\n', base_rev: 1, author: 'other' });
  const error = await wiki
    .updatePage({ path: 'a', content: 'mine\n', base_rev: 1 })
    .catch((thrown) => thrown);
  expect(error).toMatchObject({ code: 'CONFLICT', details: { current_rev: 2 } });
  expect(error.message).toMatch(/a@2, saved by other[\s\S]*-first\n\+second/);
  await expect(wiki.deletePage({ path: 'a', base_rev: 1 })).rejects.toMatchObject({
    code: 'CONFLICT',
  });
  await expect(wiki.updatePage({ path: 'a', append: 'x', base_rev: 1 })).rejects.toMatchObject({
    code: 'CONFLICT',
  });
});

test('merge saves changes that do not overlap, and refuses those that do', async () => {
  const wiki = await wikiWith('## A\n1\n\n## B\n2\n');
  await wiki.updatePage({ path: 'a', edits: [{ old: '1', new: 'theirs' }] });
  const merged = await wiki.updatePage({
    path: 'a',
    section: 'B',
    content: 'mine\n',
    base_rev: 1,
    merge: true,
  });
  expect(merged).toMatchObject({ rev: 3, merged: true, content: '## A\ntheirs\n\n## B\nmine\n' });
  await expect(
    wiki.updatePage({ path: 'a', section: 'A', content: 'clash\n', base_rev: 1, merge: true }),
  ).rejects.toMatchObject({
    code: 'CONFLICT',
    message: expect.stringContaining('overlaps theirs at line 2'),
  });
});

test.each([
  {},
  { content: 'x' },
  { append: 'x', edits: [{ old: 'a', new: 'b' }] },
  { section: 'A', fields: { a: 1 } },
])('the update %j is refused', async (update) => {
  const wiki = await wikiWith('a');
  await expect(wiki.updatePage({ path: 'a', ...update })).rejects.toMatchObject({
    code: 'VALIDATION',
  });
});

test('a write never matches a path loosely, but names the nearest', async () => {
  const wiki = await temporaryWiki();
  await wiki.createPage({ path: 'Node A', content: 'a' });
  await wiki.createPage({ path: 'docs/setup', content: 'b' });
  const nearest = (path) =>
    wiki.updatePage({ path, append: 'x' }).catch((error) => [error.code, error.details.nearest]);
  expect(await nearest('Node C')).toEqual(['NOT_FOUND', ['Node A']]);
  expect(await nearest('setup')).toEqual(['NOT_FOUND', ['docs/setup']]);
  expect(await nearest('doc/setup')).toEqual(['NOT_FOUND', ['docs/setup']]);
});

test('invalid frontmatter is saved as given, with a warning', async () => {
  const wiki = await temporaryWiki();
  const content = '---\ntitle: ADR-1: Storage\n---\ntext';
  expect(await wiki.createPage({ path: 'adr', content })).toMatchObject({
    content,
    warnings: [expect.stringContaining('frontmatter')],
  });
});

test('deletion takes no number, and creating or restoring continues the count', async () => {
  const wiki = await wikiWith('one');
  expect(await wiki.deletePage({ path: 'a' })).toEqual({ path: 'a', rev: 1 });
  await expect(wiki.getPage({ path: 'a' })).rejects.toMatchObject({
    code: 'NOT_FOUND',
    details: { deleted: true, last_rev: 1 },
  });
  expect((await wiki.listPages({ deleted: true })).items).toMatchObject([{ path: 'a', rev: 1 }]);
  expect((await wiki.createPage({ path: 'a', content: 'two', author: 'other' })).rev).toBe(2);
  await wiki.deletePage({ path: 'a' });
  expect(await wiki.restoreRevision({ path: 'a', rev: 1, author: 'third' })).toMatchObject({
    rev: 3,
    content: 'one',
  });
  expect((await wiki.search({ contributor: 'writer' })).items).toHaveLength(1);
});

test('writes that wait together all land, and a refused one takes no other with it', async () => {
  const wiki = await wikiWith('');
  const outcomes = await Promise.allSettled(
    Array.from({ length: 40 }, (_, n) =>
      n % 4 === 3
        ? wiki.batch({
            operations: [
              { op: 'update', path: 'a', append: 'lost\n' },
              { op: 'delete', path: 'absent' },
            ],
          })
        : wiki.updatePage({ path: 'a', append: `line ${n}\n` }),
    ),
  );
  expect(outcomes.filter((outcome) => outcome.status === 'rejected')).toHaveLength(10);
  const { rev, content } = await wiki.getPage({ path: 'a' });
  expect([rev, content.match(/line/g).length, content.includes('lost')]).toEqual([31, 30, false]);
  expect((await wiki.verify()).problems).toEqual([]);
});

test('the steps of a batch see each other', async () => {
  const wiki = await temporaryWiki();
  const { results } = await wiki.batch({
    author: 'batcher',
    operations: [
      { op: 'create', path: 'a', content: 'one' },
      { op: 'create', path: 'index', content: '[a](a.md)' },
      { op: 'update', path: 'a', append: 'two' },
      { op: 'restore', path: 'a', rev: 1 },
      { op: 'move', from: 'a', to: 'b' },
    ],
  });
  expect(results.at(-1).written).toEqual([
    { path: 'b', rev: 4 },
    { path: 'index', rev: 2 },
  ]);
  expect(await wiki.getPage({ path: 'b' })).toMatchObject({ content: 'one', author: 'batcher' });
});

test('a failed batch names its step and changes nothing', async () => {
  const wiki = await wikiWith('one');
  const operations = [
    { op: 'update', path: 'a', append: 'two' },
    { op: 'create', path: 'a', content: '' },
  ];
  await expect(wiki.batch({ operations })).rejects.toMatchObject({
    code: 'ALREADY_EXISTS',
    details: { index: 1 },
  });
  expect((await wiki.getPage({ path: 'a' })).rev).toBe(1);
  expect(await wiki.context.archive.get('a/r0001.md')).toBeUndefined();
});

test('merge appends beside other appends, and refuses to set one field twice', async () => {
  const wiki = await wikiWith('---\na: 1\nb: 2\nc: 3\n---\n');
  await wiki.updatePage({
    path: 'a',
    content: '---\nstatus: x\na: 1\nb: 2\nc: 3\n---\ntheirs\n',
    base_rev: 1,
  });
  const stale = { path: 'a', base_rev: 1, merge: true };
  await expect(wiki.updatePage({ ...stale, fields: { status: 'y' } })).rejects.toMatchObject({
    code: 'CONFLICT',
  });
  expect((await wiki.updatePage({ ...stale, append: 'mine\n' })).content).toMatch(
    /theirs\nmine\n$/,
  );
});

test('a batch reads its steps as leniently as single calls', async () => {
  const wiki = await wikiWith('one');
  const { results } = await wiki.batch({
    operations: [{ op: 'update', path: 'a', content: '', base_rev: '1', comment: null }],
  });
  expect(results[0].written).toEqual([{ path: 'a', rev: 2 }]);
});
