import { expect, test } from 'vitest';
import { isWithin, parsePath } from './paths.ts';

test.each([
  ['/Docs/Setup.md/', 'Docs/Setup', 'docs/setup'],
  ['Cafe\u0301 au lait', 'Cafe\u0301 au lait', 'café au lait'],
  ['a.md/b.MD', 'a.md/b', 'a.md/b'],
  ['why?', 'why?', 'why?'],
  ['😀'.repeat(512), '😀'.repeat(512), '😀'.repeat(512)],
])('%s is shown as given and compared by its key', (given, path, key) => {
  expect(parsePath(given)).toEqual({ path, key });
});

test.each([
  '',
  '/',
  '.md',
  'a//b',
  'a/./b',
  '../a',
  'a/...md',
  'a\nb',
  'a\0',
  '\ud800',
  'a.md.md',
  'a/.md',
])('%j is refused', (given) =>
  expect(() => parsePath(given)).toThrow(expect.objectContaining({ code: 'VALIDATION' })),
);

test.each([
  ['x'.repeat(513), '512 characters'],
  ['x/'.repeat(33), '32 segments'],
])('a path past a limit is refused with the limit', (given, limit) => {
  expect(() => parsePath(given)).toThrow(
    expect.objectContaining({ code: 'TOO_LARGE', message: expect.stringContaining(limit) }),
  );
});

test('a prefix matches whole segments', () => {
  expect(['doc', 'doc/a', 'docs', 'doc-a'].filter((key) => isWithin(key, 'doc'))).toEqual([
    'doc',
    'doc/a',
  ]);
});
