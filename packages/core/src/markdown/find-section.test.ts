import { expect, test } from 'vitest';
import { findSection, parseMarkdown } from './index.ts';

const page = parseMarkdown(
  [
    '# Guide',
    '## Setup',
    '### Notes',
    '## Use `a_b`',
    '### Notes',
    '### Notes',
    '## a > b',
    '### Setup',
    '## Café',
    '## C#',
    '## C++',
  ].join('\n'),
);

test.each([
  ['guide', 1],
  ['## SETUP', 2],
  ['### Setup', 8],
  ['Setup > Notes', 3],
  ['Guide>## Setup>Notes', 3],
  ['Use `a_b`', 4],
  ['use a_b', 4],
  ['use-a_b', 4],
  ['#notes', 3],
  ['#notes-2', 6],
  ['a > b', 7],
  ['Cafe\u0301', 9],
  ['C#', 10],
  ['## C++ ##', 11],
])('%j names the heading on line %i', (name, line) => {
  expect(findSection(page, name).line).toBe(line);
});

test('an ambiguous name is refused with a name for each match', () => {
  expect(() => findSection(page, 'Notes')).toThrow(
    expect.objectContaining({
      code: 'VALIDATION',
      message: expect.stringContaining('"#notes-1" for Guide > Use a_b > Notes (line 5)'),
      details: { sections: ['#notes', '#notes-1', '#notes-2'] },
    }),
  );
});

test.each([
  ['Setpu', '## Setup'],
  ['Use', '## Use a_b'],
  ['Café > Notes', '### Notes'],
  ['C', '## C#'],
])('%j is never matched loosely, and leads to %j', (name, nearest) => {
  expect(() => findSection(page, name)).toThrow(
    expect.objectContaining({
      code: 'NOT_FOUND',
      message: expect.stringContaining(`nearest headings are:\n${nearest}\n`),
    }),
  );
});
