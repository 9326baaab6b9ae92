import { createPatch } from 'diff';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readPatch } from './patch.ts';

const LINES = ['a', 'b', '', '-- a', '++ b', '@@ -1 +1 @@', '\\ c', 'd\r'];
const texts = fc.array(fc.constantFrom(...LINES), { maxLength: 40 }).map((all) => all.join('\n'));

test('every line of a patch has the text that stands at its numbers', () => {
  fc.assert(
    fc.property(texts, texts, (before, after) => {
      const { hunks, note } = readPatch(createPatch('page', before, after, '', '', { context: 1 }));
      expect(note).toBe('');
      expect(hunks.length > 0).toBe(before !== after);
      for (const { text, old_line, new_line } of hunks.flat()) {
        if (old_line !== null) expect(before.split('\n')[old_line - 1]).toBe(text);
        if (new_line !== null) expect(after.split('\n')[new_line - 1]).toBe(text);
      }
    }),
    { seed: 1, numRuns: 300 },
  );
});

test('a patch that stops early keeps its lines, and says what is left out', () => {
  expect(readPatch('@@ -7,50 +9,50 @@\n same\n-old\n[70 more lines]')).toEqual({
    hunks: [
      [
        { type: 'context', text: 'same', old_line: 7, new_line: 9 },
        { type: 'removed', text: 'old', old_line: 8, new_line: null },
      ],
    ],
    note: '[70 more lines]',
  });
});

test('a missing line end belongs to the line before its mark', () => {
  const [[removed, added]] = readPatch(createPatch('page', 'a', 'a\n')).hunks;
  expect([removed.no_newline, added.no_newline]).toEqual([true, undefined]);
});
