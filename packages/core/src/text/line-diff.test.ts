import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { applyPatch, diffArrays } from 'diff';
import fc from 'fast-check';
import { afterAll, describe, expect, test } from 'vitest';
import { compareTexts } from './line-diff.ts';
import { formatPatch } from './patch.ts';

const texts = fc
  .array(
    fc.constantFrom('a\n', 'b\n', 'c\n', '\n', 'a\r\n', '\r', '\ufeff', 'x', '-- y\n', '\\ z\n'),
    { maxLength: 30, size: 'max' },
  )
  .map((parts) => parts.join(''));
const linesOf = (text) => text.match(/[^\n]*\n|[^\n]+/g) ?? [];
const page = (count, line) => Array.from({ length: count }, (_, n) => `${line(n)}\n`);
const patchOf = async (before, after, label = 'docs/setup') =>
  formatPatch(`${label}@1`, `${label}@2`, (await compareTexts(before, after)).hunks);
const apply = (text, patch) => applyPatch(text, patch, { autoConvertLineEndings: false });

describe('patches', () => {
  const folder = mkdtempSync(join(tmpdir(), 'wiki-patch-'));
  afterAll(() => rmSync(folder, { recursive: true }));

  test('name both revisions and mark a missing final newline', async () => {
    expect(await patchOf('a\nb', 'a\nc\n')).toBe(
      '--- docs/setup@1\n+++ docs/setup@2\n@@ -1,2 +1,2 @@\n a\n-b\n\\ No newline at end of file\n+c\n',
    );
  });

  test('are as short as can be, and jsdiff applies them', async () => {
    await fc.assert(
      fc.asyncProperty(texts, texts, async (before, after) => {
        expect(apply(before, await patchOf(before, after))).toBe(after);
        const kept = diffArrays(linesOf(before), linesOf(after))
          .filter((change) => !change.added && !change.removed)
          .reduce((sum, change) => sum + change.count, 0);
        expect(await compareTexts(before, after)).toMatchObject({
          added: linesOf(after).length - kept,
          removed: linesOf(before).length - kept,
        });
      }),
      { seed: 1, numRuns: 500 },
    );
  });

  test('are applied by the patch program', async () => {
    const file = join(folder, 'page');
    const labels = fc.constantFrom('docs/setup', 'my notes/設計 1', '"quoted" name');
    await fc.assert(
      fc.asyncProperty(texts, texts, labels, async (before, after, label) => {
        writeFileSync(file, before);
        const input = await patchOf(before, after, label);
        execFileSync('patch', ['--fuzz=0', file], { input });
        expect(readFileSync(file, 'utf8')).toBe(after);
      }),
      {
        seed: 2,
        numRuns: 80,
        examples: [
          ['', 'a', 'new'],
          ['a\n', '', 'emptied'],
          ['a\n', 'a\n', 'same'],
          ['a\r\nb\r\n', 'a\r\nc\r\n', 'windows'],
          ['a\r\n', 'a\n', 'converted'],
        ],
      },
    );
  });
});

describe('comparing', () => {
  test('shows three lines of context, and joins hunks that would touch', async () => {
    const before = page(30, String).join('');
    const after = page(30, (n) => ([5, 12, 20].includes(n) ? 'new' : n)).join('');
    const { hunks } = await compareTexts(before, after);
    expect(hunks.map((hunk) => [hunk[0].old_line, hunk.at(-1).old_line])).toEqual([
      [3, 16],
      [18, 24],
    ]);
  });

  test('finds thousands of swapped lines exactly, while other work runs', async () => {
    const before = page(100_000, (n) => `line ${n}`).join('');
    const after = page(100_000, (n) => `line ${n % 50 < 2 ? n ^ 1 : n}`).join('');
    let hasRun = false;
    setImmediate(() => {
      hasRun = true;
    });
    expect(await compareTexts(before, after)).toMatchObject({ added: 2000, removed: 2000 });
    expect(hasRun).toBe(true);
  });

  test('finds scattered deletions in a page with no unique line', async () => {
    const lines = page(30_000, (n) => (n * n) % 101);
    const after = lines.filter((_, n) => n % 40 !== 7).join('');
    expect(await compareTexts(lines.join(''), after)).toMatchObject({ added: 0, removed: 750 });
  });

  test('finds a long deletion among short ones in a page with no unique line', async () => {
    const lines = fc.sample(fc.noBias(fc.nat(20)), { seed: 1, numRuns: 10_000 });
    const kept = lines.filter((_, n) => n % 100 !== 5 && (n < 3000 || n >= 4000));
    expect(await compareTexts(lines.join('\n'), kept.join('\n'))).toMatchObject({
      added: 0,
      removed: 1090,
    });
  });

  test.each([3, 50, 5000])('is right on unrelated pages of %i kinds of line', async (max) => {
    const [before, after] = [1, 2].map((seed) =>
      fc.sample(fc.noBias(fc.nat(max)), { seed, numRuns: 4000 }).join('\n'),
    );
    expect(apply(before, await patchOf(before, after))).toBe(after);
  });
});
