import { allOperations } from '@wiki/rest-api';
import { expect, test } from 'vitest';
import { commandLine } from '../product/bindings.ts';
import { CASES, EXCLUDED } from './index.ts';

test('every operation is either timed or excluded with a reason', () => {
  const timed = new Set(CASES.map(({ operation }) => operation));
  const excluded = Object.keys(EXCLUDED).filter((name) => EXCLUDED[name]);
  expect([...timed, ...excluded].sort()).toEqual(Object.keys(allOperations).sort());
});

test('an input becomes arguments, flags and stdin', () => {
  expect(commandLine('put <path>', { path: 'a b', append: 'Text', base_rev: 2 })).toEqual({
    args: ['put', 'a b', '--base-rev', '2', '--append'],
    stdin: 'Text',
  });
  expect(commandLine('ls <prefix>', { deleted: true }).args).toEqual(['ls', '--deleted']);
});
