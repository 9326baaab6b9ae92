import { expect, test } from 'vitest';
import { layOut } from './diff-rows.ts';

const line = (type, text, old_line, new_line) => ({ type, text, old_line, new_line });

test('a changed line stands beside what it became, past a line inserted before it', () => {
  const rows = layOut([
    [
      line('context', 'kept', 5, 5),
      line('removed', 'the cache holds ten pages', 6, null),
      line('added', 'Something else entirely.', null, 6),
      line('added', 'the cache holds six pages', null, 7),
    ],
  ]);
  expect(rows.map((row) => row.count ?? [row.before?.old_line, row.after?.new_line])).toEqual([
    4,
    [5, 5],
    [undefined, 6],
    [6, 7],
  ]);
});
