import fc from 'fast-check';
import { expect, test } from 'vitest';
import { temporaryWiki } from '../testing/index.ts';

async function wikiOf(pages) {
  const wiki = await temporaryWiki();
  await wiki.batch({
    operations: Object.entries(pages).map(([path, content]) => ({ op: 'create', path, content })),
  });
  return wiki;
}

const textOf = async (wiki, path) => (await wiki.getPage({ path })).content;

test.each([
  ['[[old#H|x]]', '[[new page#H|x]]'],
  ['![[old]]', '![[new page]]'],
  ['[[docs/old]]', '[[guide/new page]]'],
  ['[[./old]]', '[[../guide/new page]]'],
  ['[x](old.md#h "title")', '[x](../guide/new%20page.md#h "title")'],
  ['[x](OLD.md)', '[x](../guide/new%20page.md)'],
  ['[x](<old>)', '[x](<../guide/new page>)'],
  ['[x](/docs/old)', '[x](/guide/new%20page)'],
  ['[x](old.html)', '[x](../guide/new%20page.html)'],
  ['[x]\n\n[x]: ./old.md', '[x]\n\n[x]: ../guide/new%20page.md'],
  ['[[The Title]]', '[[The Title]]'],
  ['`[[old]]` [[1]](url)\n```\n[x](old.md)\n```', '`[[old]]` [[1]](url)\n```\n[x](old.md)\n```'],
])('a move turns %j into %j', async (before, after) => {
  const wiki = await wikiOf({ 'docs/old': '# The Title', 'docs/index': before });
  await wiki.movePage({ from: 'docs/old', to: 'guide/new page' });
  expect(await textOf(wiki, 'docs/index')).toBe(after);
});

test('links within a moved subtree stay, and those that leave it are rebased', async () => {
  const wiki = await wikiOf({
    'a/one':
      '[in](two.md) [out](../top.md) ![](../logo.png) ![](own.png) [later](../unwritten.md) [web](https://example.com/a)',
    'a/two': '',
    top: '[folder](a/)',
    'a/index': '',
  });
  await wiki.movePage({ from: 'a', to: 'x/y' });
  expect(await textOf(wiki, 'x/y/one')).toBe(
    '[in](two.md) [out](../../top.md) ![](../../logo.png) ![](own.png) [later](../../unwritten.md) [web](https://example.com/a)',
  );
  expect(await textOf(wiki, 'top')).toBe('[folder](x/y/)');
});

test('a link by name is not captured by a page that moves in front of it', async () => {
  const wiki = await wikiOf({ 'deep/notes': '', draft: '', index: '[[notes]]' });
  await wiki.movePage({ from: 'draft', to: 'notes' });
  expect(await textOf(wiki, 'index')).toBe('[[deep/notes]]');
});

test('moving to the same path changes nothing; to another spelling renames; into itself or onto a page is refused', async () => {
  const wiki = await wikiOf({ a: '', 'a/child': '', taken: '' });
  expect((await wiki.movePage({ from: 'a', to: 'a' })).moved).toEqual([]);
  await expect(wiki.movePage({ from: 'a', to: 'a/b' })).rejects.toMatchObject({
    code: 'VALIDATION',
  });
  await expect(wiki.movePage({ from: 'a', to: 'taken' })).rejects.toMatchObject({
    code: 'ALREADY_EXISTS',
  });
  await wiki.movePage({ from: 'a', to: 'A' });
  expect((await wiki.listPages()).items.map((page) => page.path)).toEqual([
    'A',
    'A/child',
    'taken',
  ]);
});

test('a dry run reports what the move then does, and writes nothing', async () => {
  const wiki = await wikiOf({ a: '', index: '[a](a.md)' });
  const planned = await wiki.movePage({ from: 'a', to: 'b', dry_run: true });
  expect((await wiki.listChanges()).items).toHaveLength(2);
  expect(await wiki.movePage({ from: 'a', to: 'b' })).toEqual({ ...planned, dry_run: false });
});

test('the old path leads to the new one for reads, and refuses writes', async () => {
  const wiki = await wikiOf({ a: 'one\n' });
  await wiki.movePage({ from: 'a', to: 'b' });
  await wiki.movePage({ from: 'b', to: 'c' });
  await wiki.createPage({ path: 'b', content: 'a stranger' });
  expect(await wiki.getPage({ path: 'a' })).toMatchObject({ path: 'c', rev: 3, moved_from: 'a' });
  expect(await wiki.getPage({ path: 'a', rev: 1 })).toMatchObject({
    path: 'a',
    content: 'one\n',
    current_rev: null,
  });
  await expect(wiki.updatePage({ path: 'a', append: 'x' })).rejects.toMatchObject({
    code: 'CONFLICT',
    details: { moved_to: 'c' },
  });
  await expect(wiki.getPage({ path: 'c', rev: 1 })).rejects.toMatchObject({ code: 'NOT_FOUND' });
});

test('after any move, every link that resolved leads to the same page', async () => {
  const paths = ['a', 'a/b', 'a/index', 'a/b/c', 'x/b', 'x/my page', 'c (1)', 'x/y/100%'];
  const path = fc.constantFrom(...paths);
  const link = fc.tuple(path, fc.constantFrom('rooted', 'relative', 'wiki', 'name'));
  const write = (source, [target, style]) => {
    const url = encodeURI(target).replace(/[()]/g, '\\$&');
    if (style === 'rooted') return `[t](/${url})`;
    if (style === 'relative')
      return `[t](${'../'.repeat(source.split('/').length - 1)}${url}.md#h)`;
    return `[[${style === 'wiki' ? target : target.split('/').at(-1)}|t]]`;
  };
  const bodies = fc.array(fc.array(link, { maxLength: 4 }), {
    minLength: paths.length,
    maxLength: paths.length,
  });
  const targets = async (wiki, page) => {
    const lines = (await textOf(wiki, page)).split('\n').filter(Boolean);
    const links = lines.map((line) => {
      const [, name, url] = /^\[\[(.*)\|t\]\]$|^\[t\]\(([^#]*?)(?:#h)?\)$/.exec(line);
      return { wiki: name !== undefined, target: name ?? url.replaceAll('\\', '') };
    });
    return (await wiki.resolveLinks({ path: page, links })).targets.map((target) => target.path);
  };
  await fc.assert(
    fc.asyncProperty(
      bodies,
      fc.constantFrom(...paths, 'x'),
      fc.constantFrom('b', 'n/e w', 'x/y/c', 'c#', 'k:v'),
      async (links, from, to) => {
        const wiki = await wikiOf(
          Object.fromEntries(
            paths.map((page, n) => [page, links[n].map((one) => write(page, one)).join('\n')]),
          ),
        );
        const before = await Promise.all(paths.map((page) => targets(wiki, page)));
        fc.pre(!to.startsWith(`${from}/`));
        const { moved } = await wiki.movePage({ from, to });
        const after = (page) => moved.find((one) => one.from === page)?.path ?? page;
        // Old paths lead on, which would hide a link that was left behind.
        for (const one of moved) {
          await wiki.createPage({ path: one.from, content: '' });
          await wiki.deletePage({ path: one.from });
        }
        expect(await Promise.all(paths.map((page) => targets(wiki, after(page))))).toEqual(
          before.map((list) => list.map(after)),
        );
        await wiki.close();
      },
    ),
    { seed: 7, numRuns: 40 },
  );
});
