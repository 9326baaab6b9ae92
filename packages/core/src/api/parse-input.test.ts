import { expect, test } from 'vitest';
import { operations } from './index.ts';
import { parseInput } from './parse-input.ts';

const { search, updatePage } = operations;

test('text is read as the number, flag, list or object that the schema asks for', () => {
  expect(
    parseInput(search.input, {
      tags: 'a, b',
      limit: '3',
      fields: '{"n":1}',
      query: '3',
      prefix: null,
    }),
  ).toEqual({
    tags: ['a', 'b'],
    limit: 3,
    fields: { n: 1 },
    query: '3',
  });
  expect(
    parseInput(updatePage.input, { path: 'a', merge: 'true', edits: '[{"old":"x,y","new":""}]' }),
  ).toEqual({
    path: 'a',
    merge: true,
    edits: [{ old: 'x,y', new: '' }],
  });
});

test('a null inside fields is kept, since it removes a field', () => {
  expect(parseInput(updatePage.input, { path: 'a', fields: { due: null } }).fields).toEqual({
    due: null,
  });
});

test.each([
  [{ path: 'a', contents: 'x' }, /Unknown argument contents\. The arguments are: path, content/],
  [{}, /path is required/],
  [{ path: 'a', base_rev: 'three' }, /base_rev/],
  [{ path: 'a', comment: 'a\0' }, /comment: holds a NUL/],
])('%j is refused by name', (input, message) => {
  expect(() => parseInput(updatePage.input, input)).toThrow(message);
});

test('a query past its limit is TOO_LARGE', () => {
  expect(() => parseInput(search.input, { query: 'x'.repeat(2001) })).toThrow(
    expect.objectContaining({ code: 'TOO_LARGE', message: expect.stringContaining('2000') }),
  );
});
