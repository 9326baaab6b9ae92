import fc from 'fast-check';
import { expect, test } from 'vitest';
import { toEditorText, toPageText } from './line-ends.ts';

test('an untouched page goes back byte for byte', () => {
  const page = fc.string({ unit: fc.constantFrom('a', ' ', '\n', '\r\n', '\r', '\uFEFF') });
  fc.assert(
    fc.property(page, (content) => toPageText(toEditorText(content), content) === content),
    { seed: 1, numRuns: 2000 },
  );
});

test('new lines follow the page, and a BOM stays first', () => {
  expect(toPageText('new\na\nb\n', '\uFEFFa\r\nb\r\n')).toBe('\uFEFFnew\r\na\r\nb\r\n');
});

test('a page of mixed line ends keeps those of its unchanged lines', () => {
  expect(toPageText('a\nb\nnew\nc\n', 'a\nb\r\nc\r\n')).toBe('a\nb\r\nnew\nc\r\n');
});
