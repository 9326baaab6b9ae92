import { symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { operations } from '@wiki/core/api';
import { describe, expect, test } from 'vitest';
import { anchoredWiki, CART, NOTE, READERS } from '../testing/anchors.ts';
import { temporaryFolder } from '../testing/repository.ts';
import { anchorOperations } from './api.ts';
import { IMPORTED, REPLACED, UNCHECKED, UNRECORDED } from './notices.ts';

const { batch, createPage, deletePage, getPage, importPages, movePage, restoreRevision } =
  operations;
const { search, updatePage } = operations;
const { confirmAnchors, listAnchors, recordAnchors } = anchorOperations;

const FILES = { 'src/cart.ts': CART };
const CHANGED = { 'src/cart.ts': CART.replace('floor', 'ceil') };
const TOTAL = 'src/cart.ts#Cart.total';

describe.each(READERS)('where the %s reads the code', (reader) => {
  test('an anchor that names nothing is refused with the nearest names', async () => {
    const { note, wiki } = await anchoredWiki(reader, FILES);
    await expect(note(['src/cart.ts#total'])).rejects.toThrow(/Nearest: src\/cart.ts#Cart.total/);
    await expect(note(['src/crat.ts'])).rejects.toThrow(/Nearest: src\/cart.ts/);
    await expect(note(['src/*.py'])).rejects.toThrow(/no file fits/);
    await expect(note([7])).rejects.toThrow(/7 is not an anchor/);
    await expect(wiki.call(getPage, { path: NOTE })).rejects.toMatchObject({ code: 'NOT_FOUND' });

    await note([TOTAL]);
    const edits = [{ old: 'Cart.total', new: 'Cart.sum' }];
    await expect(wiki.call(updatePage, { path: NOTE, edits })).rejects.toThrow(/names nothing/);
  });

  test('an anchor reaches nothing outside the checkout, nor what git ignores', async () => {
    const { note, root, write, commit } = await anchoredWiki(reader, { '.gitignore': '.env\n' });
    const outside = temporaryFolder();
    writeFileSync(join(outside, 'private.ts'), CART);
    symlinkSync(outside, join(root, 'linked'));
    symlinkSync(join(outside, 'private.ts'), join(root, 'link.ts'));
    commit('Add links');
    write({ '.env': 'A=1' });
    for (const anchor of ['../x.ts', 'a/../../x', '.git/config'])
      await expect(note([anchor])).rejects.toThrow(/outside the working tree/);
    await expect(note([join(outside, 'private.ts')])).rejects.toThrow(/is an absolute path/);
    for (const anchor of ['linked/private.ts#tax', 'link.ts#tax', '.env'])
      await expect(note([anchor])).rejects.toThrow(/names nothing/);
  });

  test('an anchor is read as people write it', async () => {
    const { note, verdicts } = await anchoredWiki(reader, {
      ...FILES,
      'C#/app/[id]/(shop)/page.tsx': 'export const a = 1;',
      'ci.yaml': 'a: 1',
    });
    const saved = await note([
      ' .\\src\\cart.ts#Cart::total() ',
      'C#/app/[id]/(shop)/page.tsx#a',
      'C#/app/[id]/(shop)/*.tsx',
      'src/',
      'ci.yaml#jobs',
    ]);
    expect(saved.warnings).toEqual([]);
    const found = await verdicts();
    expect(found.map(({ state }) => state)).toEqual(Array(5).fill('fresh'));
    expect(found[0].anchor).toBe(TOTAL);
    await note(`${TOTAL}, src/*.{ts,tsx},`, 'docs/commas');
    expect(await verdicts('docs/commas')).toMatchObject([{ anchor: TOTAL }, { state: 'fresh' }]);
  });

  test('nothing but a confirmation makes a changed anchor fresh', async () => {
    const { note, wiki, write, states } = await anchoredWiki(reader, FILES);
    const { content } = await note([TOTAL]);
    write(CHANGED);
    const steps = [
      () => wiki.call(updatePage, { path: NOTE, append: 'More.' }),
      () => wiki.call(updatePage, { path: NOTE, fields: { anchors: [`./${TOTAL}`] } }),
      async () => {
        await wiki.call(updatePage, { path: NOTE, fields: { anchors: null } });
        await wiki.call(updatePage, { path: NOTE, fields: { anchors: TOTAL } });
      },
      async () => {
        await wiki.call(deletePage, { path: NOTE });
        await wiki.call(restoreRevision, { path: NOTE, rev: 1 });
      },
      async () => {
        await wiki.call(deletePage, { path: NOTE });
        await wiki.call(createPage, { path: NOTE, content });
      },
      async () => {
        await wiki.call(movePage, { from: NOTE, to: 'docs/away' });
        expect(await states('docs/away')).toEqual(['changed']);
        await wiki.call(movePage, { from: 'docs/away', to: NOTE });
      },
    ];
    for (const step of steps) {
      await step();
      expect(await states()).toEqual(['changed']);
      expect((await wiki.call(listAnchors, {})).items).toMatchObject([{ path: NOTE }]);
    }
    const { rev, warnings } = await wiki.call(confirmAnchors, { path: NOTE });
    expect(warnings).toEqual([]);
    expect(await states()).toEqual(['fresh']);
    const page = await wiki.call(getPage, { path: NOTE });
    expect(page).toMatchObject({ rev, fields: { anchors_confirmed: expect.any(String) } });
  });

  test('a new value of the field confirms, and an old one brought back does not', async () => {
    const { note, wiki, write, states } = await anchoredWiki(reader, FILES);
    const stamp = (value) =>
      wiki.call(updatePage, { path: NOTE, fields: { anchors_confirmed: value } });
    await note([TOTAL]);
    await stamp('first');
    write(CHANGED);
    await stamp('second');
    expect(await states()).toEqual(['fresh']);
    write(FILES);
    await stamp('first');
    await wiki.call(restoreRevision, { path: NOTE, rev: 3 });
    expect(await states()).toEqual(['changed']);
  });

  test('without a checkout an anchor is unknown until it is confirmed in one', async () => {
    const { note, wiki, checkouts, root, states } = await anchoredWiki(reader, FILES);
    checkouts.clear();
    expect((await note([TOTAL])).warnings).toEqual([UNRECORDED]);
    expect((await wiki.call(getPage, { path: NOTE })).notices).toEqual([UNCHECKED]);
    await expect(wiki.call(confirmAnchors, { path: NOTE })).rejects.toThrow(/no checkout of shop/);
    checkouts.set('shop', root);
    await wiki.call(updatePage, { path: NOTE, append: 'On anchors.' });
    expect(await states()).toEqual(['unknown']);
    await wiki.call(confirmAnchors, { path: NOTE });
    expect(await states()).toEqual(['fresh']);
  });

  test('a page whose code is gone can still be edited, but not confirmed', async () => {
    const { note, wiki, git } = await anchoredWiki(reader, FILES);
    const { content } = await note([TOTAL]);
    git('rm', 'src/cart.ts');
    await wiki.call(updatePage, { path: NOTE, content: `${content}Gone.\n`, base_rev: 1 });
    await expect(wiki.call(confirmAnchors, { path: NOTE })).rejects.toThrow(/Repoint or remove/);
  });

  test('a batch is fingerprinted; an import is not, and loses no page', async () => {
    const { wiki, states } = await anchoredWiki(reader, FILES);
    const content = `\uFEFF---\r\nanchors:\r\n  - ${TOTAL}\r\n---\r\n`;
    await wiki.call(batch, { operations: [{ op: 'create', path: NOTE, content }] });
    expect(await states()).toEqual(['fresh']);
    const pages = [
      {
        path: 'docs/old',
        content: `---\nanchors: [src/gone.ts, ${TOTAL}, src]\nanchors_confirmed: once\n---\n`,
      },
    ];
    const { results } = await wiki.call(importPages, { pages });
    expect(results[0].outcome).toBe('created');
    expect(results[0].messages.toSorted()).toEqual([
      IMPORTED,
      expect.stringContaining('src/gone.ts names nothing'),
    ]);
    expect(await states('docs/old')).toEqual(['missing', 'unknown', 'fresh']);
    await wiki.call(updatePage, { path: 'docs/old', fields: { anchors: [TOTAL] } });
    await wiki.call(confirmAnchors, { path: 'docs/old' });
    expect(await states('docs/old')).toEqual(['fresh']);
  });

  test('repointing an anchor by hand keeps its drift', async () => {
    const { note, wiki, write, git, states } = await anchoredWiki(reader, FILES);
    const point = (anchors) => wiki.call(updatePage, { path: NOTE, fields: { anchors } });
    const all = (file) => [`${file}#Cart.total`, `${file}#tax`, file];
    await note(all('src/cart.ts'));
    write(CHANGED);
    git('mv', 'src', 'lib');
    expect((await point(all('lib/cart.ts'))).warnings).toEqual([]);
    expect(await states()).toEqual(['changed', 'fresh', 'changed']);

    git('mv', 'lib', 'app');
    await point(null);
    await point(all('app/cart.ts'));
    expect(await states()).toEqual(['changed', 'fresh', 'changed']);

    await expect(point(['app/none.ts#tax'])).rejects.toThrow(/names nothing/);
    expect((await point(['app/cart.ts#Cart', 'app'])).warnings).toEqual([REPLACED]);
    expect(await states()).toEqual(['unknown', 'fresh']);
    await wiki.call(confirmAnchors, { path: NOTE });
    expect(await states()).toEqual(['fresh', 'fresh']);
  });

  test('a page is checked and confirmed as it is cited', async () => {
    const { note, wiki, write, states } = await anchoredWiki(reader, FILES);
    await note([TOTAL]);
    write(CHANGED);
    await wiki.call(updatePage, { path: NOTE, append: 'More.' });
    expect(await states(`${NOTE}@2`)).toEqual(['changed']);
    await expect(wiki.call(confirmAnchors, { path: `${NOTE}@1` })).rejects.toMatchObject({
      code: 'CONFLICT',
    });
    await wiki.call(confirmAnchors, { path: `${NOTE}@2` });
    expect(await states()).toEqual(['fresh']);
  });

  test('a page whose name ends like a revision is not taken for its neighbour', async () => {
    const { note, wiki, write, states } = await anchoredWiki(reader, FILES);
    for (const path of ['docs/api', 'docs/api@1']) await note([TOTAL], path);
    write(CHANGED);
    await wiki.call(confirmAnchors, { path: 'docs/api@1' });
    expect(await states('docs/api')).toEqual(['changed']);
    for (const path of ['docs/api@1', 'docs/api@1@2'])
      expect(await states(path)).toEqual(['fresh']);
  });

  test('the root stands for all its files', async () => {
    const { note, wiki } = await anchoredWiki(reader, FILES);
    await note([TOTAL]);
    const { items } = await wiki.call(anchorOperations.getCodeContext, { files: ['.'] });
    expect(items).toMatchObject([{ path: NOTE }]);
  });

  test('what a sparse checkout leaves out is unknown', async () => {
    const { note, wiki, git, states } = await anchoredWiki(reader, { ...FILES, 'web/a.ts': '' });
    await note([TOTAL, 'web/a.ts']);
    git('sparse-checkout', 'set', 'web');
    expect(await states()).toEqual(['unknown', 'fresh']);
    const { notices } = await wiki.call(getPage, { path: NOTE });
    expect(notices).toEqual(['anchored code is not checked out']);
    await expect(note([TOTAL], 'docs/new')).rejects.toThrow(/sparse checkout/);
  });

  test('drift shows in reads and search hits of active pages', async () => {
    const { note, wiki, write } = await anchoredWiki(reader, FILES);
    await note([TOTAL, 'src']);
    expect((await wiki.call(getPage, { path: NOTE })).notices).toBeUndefined();
    write(CHANGED);
    const notices = [`may be stale: ${TOTAL} changed`];
    expect(await wiki.call(getPage, { path: NOTE })).toMatchObject({ notices });
    expect((await wiki.call(search, { query: 'finance' })).items).toMatchObject([{ notices }]);
    await wiki.call(updatePage, { path: NOTE, fields: { status: 'superseded' } });
    expect((await wiki.call(getPage, { path: NOTE })).notices).toBeUndefined();
  });

  test('a baseline cannot be replaced without a revision', async () => {
    const { note, wiki, write, states } = await anchoredWiki(reader, FILES);
    await note([TOTAL]);
    write(CHANGED);
    const baselines = [{ anchor: TOTAL, baseline: { kind: 'area' as const } }];
    const handedIn = { path: NOTE, rev: 1, repo: 'shop', baselines };
    expect(await wiki.call(recordAnchors, handedIn)).toEqual({ recorded: 0 });
    expect(await states()).toEqual(['changed']);
  });

  test('a scoped caller sees only the notes in its subtree', async () => {
    const { note, wiki } = await anchoredWiki(reader, FILES);
    await note([TOTAL]);
    await note([TOTAL], 'docs/cart');
    const scoped = wiki.as({ scope: 'repos/shop' });
    expect((await scoped.call(listAnchors, {})).items).toMatchObject([{ path: NOTE }]);
    await expect(scoped.call(listAnchors, { paths: ['docs/cart'] })).rejects.toMatchObject({
      code: 'FORBIDDEN',
    });
  });
});
