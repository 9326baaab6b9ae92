import fc from 'fast-check';
import { expect, test } from 'vitest';
import { attributeLines } from './blame.ts';

async function* history(oldestFirst, read = []) {
  for (let revision = oldestFirst.length; revision > 0; revision--) {
    read.push(revision);
    yield { revision, content: oldestFirst[revision - 1] };
  }
}

test('a line keeps its writer when text is appended after it', async () => {
  expect(await attributeLines(history(['a\r\nb', 'a\r\nb\nc']))).toEqual([
    { revision: 1, line: 1, lines: ['a\r', 'b'] },
    { revision: 2, line: 3, lines: ['c'] },
  ]);
});

test('reads no further back than the last rewrite', async () => {
  const read = [];
  const runs = await attributeLines(history(['new\n', 'old\n', 'new\n', 'new\nmore\n'], read));
  expect(runs.map((run) => run.revision)).toEqual([3, 4]);
  expect(read).toEqual([4, 3, 2]);
});

test('long runs are split, and an empty page has none', async () => {
  const runs = await attributeLines(history(['x\n'.repeat(450)]));
  expect(runs.map((run) => `${run.line}+${run.lines.length}`)).toEqual([
    '1+200',
    '201+200',
    '401+50',
  ]);
  expect(await attributeLines(history(['a', '']))).toEqual([]);
});

test('every line goes to the revision that wrote it', async () => {
  const edit = fc.record({ at: fc.nat(20), remove: fc.nat(3), add: fc.nat(5) });
  await fc.assert(
    fc.asyncProperty(fc.array(edit, { minLength: 1 }), async (edits) => {
      const lines = [];
      const contents = edits.map(({ at, remove, add }, index) => {
        lines.splice(at, remove, ...Array.from({ length: add }, (_, n) => `${index + 1}:${n}`));
        return lines.join('\n');
      });
      const runs = await attributeLines(history(contents));
      expect(runs.flatMap((run) => run.lines)).toEqual(lines);
      for (const run of runs) {
        expect(lines[run.line - 1]).toBe(run.lines[0]);
        for (const line of run.lines) expect(line.split(':')[0]).toBe(String(run.revision));
      }
    }),
    { seed: 1, numRuns: 300 },
  );
});
