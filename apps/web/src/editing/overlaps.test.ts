import fc from 'fast-check';
import { expect, test } from 'vitest';
import { choose, findOverlaps } from './overlaps.ts';

test('changes that stand alone are applied, and only the overlap is left to decide', () => {
  expect(findOverlaps('a\nb\nc\nd\ne\n', 'A\nb\nmine\nd\ne\n', 'a\nb\ntheirs\nd\nE\n')).toEqual([
    'A\nb\n',
    { mine: 'mine\n', theirs: 'theirs\n' },
    'd\nE\n',
  ]);
});

test('the same change on both sides is no overlap', () => {
  expect(findOverlaps('a\n', 'b\n', 'b\n')).toEqual(['b\n']);
});

test('keeping both loses no line that either side added', () => {
  const base = ['1', '2', '3', '4', '5', '6'];
  const edited = (side) =>
    fc
      .array(fc.nat(3), { minLength: 6, maxLength: 6 })
      .map((edits) =>
        base.flatMap((line, at) => [[line], [], [side + line], [line, side + line]][edits[at]]),
      );
  fc.assert(
    fc.property(edited('mine'), edited('theirs'), (mine, theirs) => {
      const merged = findOverlaps(base.join('\n'), mine.join('\n'), theirs.join('\n'))
        .map((region) => (typeof region === 'string' ? region : choose(region, 'both')))
        .join('');
      const added = [...mine, ...theirs].filter((line) => !base.includes(line));
      expect(merged.split('\n')).toEqual(expect.arrayContaining(added));
    }),
    { seed: 1, numRuns: 2000 },
  );
});
