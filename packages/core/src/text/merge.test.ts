import fc from 'fast-check';
import { expect, test } from 'vitest';
import { mergeTexts } from './merge.ts';

test('keeps a BOM, CRLF, trailing spaces and a missing final newline', async () => {
  expect(
    await mergeTexts('\ufeffa\r\nb \r\nc', '\ufeffA\r\nb \r\nc', '\ufeffa\r\nb \r\nC'),
  ).toEqual({ merged: '\ufeffA\r\nb \r\nC' });
});

test('takes a change that both sides made once', async () => {
  expect(await mergeTexts('a\nb\nc\n', 'A\nb\nc\n', 'A\nb\nC\n')).toEqual({ merged: 'A\nb\nC\n' });
});

test.each([
  ['one line changed twice', 'a\nb\nc\n', 'new\na\nB\nc\n', 'a\nX\nc\n', 3],
  ['a changed line deleted', 'a\nb\nc\n', 'a\nc\n', 'a\nX\nc\n', 2],
  ['neighbouring lines changed', 'a\nb\n', 'A\nb\n', 'a\nB\n', 1],
  ['two different appends', 'a\n', 'a\nb\n', 'a\nc\n', 2],
  ['an append after a line that lost its end', 'a\nb\n', 'a\nb', 'a\nb\nc\n', 2],
  ['two long rewrites', 'a\n'.repeat(900), 'b\n'.repeat(900), 'c\n'.repeat(900), 1],
])('%s is a conflict, at its line in ours', async (_, base, ours, theirs, line) => {
  expect(await mergeTexts(base, ours, theirs)).toEqual({ conflicts: [{ line }] });
});

test('changes to separate sections all land, whichever side made them', async () => {
  const body = fc.array(fc.constantFrom('a\n', 'b\r\n', '\n'), { maxLength: 4 });
  const section = fc.record({ old: body, edited: body, side: fc.constantFrom('ours', 'theirs') });
  await fc.assert(
    fc.asyncProperty(fc.array(section), async (sections) => {
      const text = (...sides) =>
        sections
          .flatMap(({ old, edited, side }, n) => [
            `# ${n}\n`,
            ...(sides.includes(side) ? edited : old).map((line) => `${n}${line}`),
          ])
          .join('');
      const expected = { merged: text('ours', 'theirs') };
      expect(await mergeTexts(text(), text('ours'), text('theirs'))).toEqual(expected);
      expect(await mergeTexts(text(), text('theirs'), text('ours'))).toEqual(expected);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test('merges scattered changes to a long, repetitive page', async () => {
  const page = (...edited) =>
    Array.from({ length: 50_000 }, (_, n) =>
      edited.includes(n % 1000) ? `edit ${n}\n` : `${(n * n) % 101}\n`,
    ).join('');
  expect(await mergeTexts(page(), page(100), page(600))).toEqual({ merged: page(100, 600) });
});
