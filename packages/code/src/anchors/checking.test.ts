import { renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { operations } from '@wiki/core/api';
import { describe, expect, test } from 'vitest';
import { anchoredWiki, CART, NOTE, READERS } from '../testing/anchors.ts';
import { temporaryFolder } from '../testing/repository.ts';
import { anchorOperations } from './api.ts';
import { inspect } from './checkout/inspect.ts';
import { workingTree } from './checkout/working-tree.ts';

const { checkAnchors, confirmAnchors, getCodeContext, listAnchors } = anchorOperations;

const FILES = { 'src/cart.ts': CART };
const TOTAL = 'src/cart.ts#Cart.total';
const TAX = 'src/cart.ts#tax';
const [CLASS, FUNCTION] = CART.split(/(?=export function)/);

const shop = (files = {}) => anchoredWiki('client', { ...FILES, ...files });

test('formatting, comments, encodings and other symbols change nothing', async () => {
  const { note, write, states } = await shop();
  await note([TOTAL, 'src/cart.ts', 'src', 'src/**/*.ts']);
  const restyled = `\uFEFF// Cart\r\n${CART.replaceAll('  ', '\t').replaceAll('\n', '\r\n')}`;
  for (const saved of [restyled, Buffer.from(restyled, 'utf16le')]) {
    write({ 'src/cart.ts': saved });
    expect(await states()).toEqual(['fresh', 'fresh', 'fresh', 'fresh']);
  }
  write({ 'src/cart.ts': CART.replace('0.2', '0.25') });
  expect(await states()).toEqual(['fresh', 'changed', 'fresh', 'fresh']);
});

test('a change to bytes that are not UTF-8 is seen', async () => {
  const files = (byte) => ({ 'a.bin': Buffer.of(0, byte), 'a.txt': Buffer.of(97, byte) });
  const { note, write, states } = await shop(files(0xe9));
  await note(['a.bin', 'a.txt']);
  write(files(0xe8));
  expect(await states()).toEqual(['changed', 'changed']);
});

test("a changed anchor has the code's diff, by the file's line numbers", async () => {
  const { note, commit, verdicts } = await shop();
  await note([TAX]);
  commit('Raise the tax', { 'src/cart.ts': `\n${CART.replace('0.2', '0.25')}` });
  const [{ diff, line }] = await verdicts();
  expect(line).toBe(12);
  expect(diff).toBe(
    '@@ -11,3 +12,3 @@\n export function tax(amount: number) {\n-  return amount * 0.2;\n+  return amount * 0.25;\n }',
  );
});

test('a fingerprint outlives the history that it was taken in', async () => {
  const { note, git, commit, root, states, verdicts } = await shop({ 'b.ts': 'let b = 1;' });
  await note([TOTAL, TAX, 'b.ts']);
  rmSync(join(root, '.git'), { recursive: true });
  renameSync(join(root, 'b.ts'), join(root, 'c.ts'));
  git('init', '--quiet');
  commit('Squash', { 'src/cart.ts': CART.replace('0.2', '0.25') });
  expect(await states()).toEqual(['fresh', 'changed', 'moved']);
  expect((await verdicts())[1].diff).toBeUndefined();
});

test('a fingerprint of another version is made again from git, or is unknown', async () => {
  const { note, wiki, write, root } = await shop();
  await note([TAX]);
  const [listed] = (await wiki.call(listAnchors, {})).items[0].anchors;
  const stateWith = async (changes) => {
    const baseline = { ...listed.baseline, version: 0, fingerprint: 'a'.repeat(32), ...changes };
    return (await inspect(workingTree(root, temporaryFolder()), { ...listed, baseline })).state;
  };
  write({ 'src/cart.ts': `// Cart\n${CART}` });
  expect(await stateWith({})).toBe('fresh');
  expect(await stateWith({ blob: 'b'.repeat(40) })).toBe('unknown');
  write({ 'src/cart.ts': CART.replace('0.2', '0.25') });
  expect(await stateWith({})).toBe('changed');
});

describe('code that moved', () => {
  test('is followed through a renamed file, committed or not', async () => {
    const { note, root, commit, verdicts } = await shop();
    await note([TOTAL, TAX, 'src/cart.ts']);
    renameSync(join(root, 'src/cart.ts'), join(root, 'src/basket.ts'));
    expect((await verdicts()).map(({ state }) => state)).toEqual(['moved', 'moved', 'moved']);
    commit('Rename', { 'src/basket.ts': CART.replace('0.2', '0.25') });
    expect(await verdicts()).toMatchObject([
      { state: 'moved', now: 'src/basket.ts#Cart.total' },
      { state: 'changed', now: 'src/basket.ts#tax', diff: expect.stringContaining('0.25') },
      { state: 'changed', now: 'src/basket.ts' },
    ]);
  });

  test('is followed to a new name or another file, and confirming repoints the anchor', async () => {
    const { note, wiki, write, verdicts, states } = await shop();
    await note([TOTAL, TAX]);
    write({ 'src/cart.ts': CLASS.replace('total', 'due'), 'src/tax.ts': FUNCTION });
    const anchors = ['src/cart.ts#Cart.due', 'src/tax.ts#tax'];
    expect(await verdicts()).toMatchObject(anchors.map((now) => ({ state: 'moved', now })));
    await wiki.call(confirmAnchors, { path: NOTE });
    expect(await wiki.call(operations.getPage, { path: NOTE })).toMatchObject({
      fields: { anchors },
    });
    expect(await states()).toEqual(['fresh', 'fresh']);
  });

  test('is not mistaken for a twin that was there before', async () => {
    const twins = `${FUNCTION}${FUNCTION.replace('tax', 'duty')}`;
    const { note, git, write, states } = await shop({ 'copy/cart.ts': CART, 'src/b.ts': twins });
    await note([TAX, 'src/cart.ts', 'src/b.ts#duty']);
    git('rm', 'src/cart.ts');
    write({ 'src/b.ts': FUNCTION });
    expect(await states()).toEqual(['missing', 'missing', 'missing']);
  });

  test('brings its notes to the file where it is now', async () => {
    const { note, wiki, write } = await shop();
    await note([TAX]);
    write({ 'src/cart.ts': `import { tax } from './tax.ts';\n${CLASS}`, 'src/tax.ts': FUNCTION });
    expect((await wiki.call(getCodeContext, { files: ['src/tax.ts'] })).items).toMatchObject([
      { path: NOTE, anchors: [{ state: 'moved' }] },
    ]);
  });
});

test('since blames a branch only for the code that it touched', async () => {
  const { note, wiki, git, commit } = await shop();
  await note([TOTAL, TAX]);
  const earlier = CART.replace('floor', 'ceil');
  commit('Drift on main', { 'src/cart.ts': earlier });
  git('switch', '--quiet', '--create', 'feature');
  commit('Raise the tax', { 'src/cart.ts': earlier.replace('0.2', '0.25') });
  const { items } = await wiki.call(checkAnchors, { since: 'main' });
  expect(items).toMatchObject([{ anchors: [{ anchor: TAX, state: 'changed' }] }]);
  await expect(wiki.call(checkAnchors, { since: 'trunk' })).rejects.toThrow(/no revision trunk/);
  await expect(wiki.call(checkAnchors, { since: '--all' })).rejects.toThrow(/not a git revision/);
});

test.each(READERS)(
  'the %s gives active notes of one repository, narrowest first',
  async (reader) => {
    const { note, wiki, checkouts, root } = await anchoredWiki(reader, {
      ...FILES,
      'src/b.ts': '',
    });
    checkouts.set('other', root);
    const anchors = { a: '.', b: 'src', c: 'src/*.ts', d: 'src/cart.ts', e: TOTAL, f: 'src/b.ts' };
    for (const [name, anchor] of Object.entries(anchors))
      await note([anchor], `repos/shop/${name}`);
    await note([TOTAL], 'repos/shop/old', { status: 'superseded' });
    await note([TOTAL], 'repos/other/theirs');
    await note([TOTAL], 'repos/shop/deleted');
    await wiki.call(operations.deletePage, { path: 'repos/shop/deleted' });

    const found = await wiki.call(getCodeContext, { files: ['./src/cart.ts', '../elsewhere.ts'] });
    expect(found.items.map(({ path }) => path.slice(-1)).join('')).toBe('edcba');
    expect(found.items[0]).toMatchObject({ title: 'Round down', text: 'Agreed with finance.' });
    const texts = await wiki
      .as({ scope: 'repos/shop/b' })
      .call(anchorOperations.listAnchorTexts, {});
    expect(texts.items).toEqual(['src']);
    expect(found.outside).toEqual(['../elsewhere.ts']);
  },
);
