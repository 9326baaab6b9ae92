import { expect, test } from 'vitest';
import { markChanges } from './changed-spans.ts';

function marked(before, after) {
  const marks = markChanges(before, after);
  const texts = (text, spans) => spans.map((span) => text.slice(...span));
  return marks && [texts(before, marks.before), texts(after, marks.after)];
}

test.each([
  ['one letter of a word', 'the colour red', 'the color red', [['u'], []]],
  ['one digit', 'port 8080', 'port 8081', [['0'], ['1']]],
  [
    'whole words, when they share only stray letters',
    'we use redis here',
    'we use postgres here',
    [['redis'], ['postgres']],
  ],
  ['a character of Chinese', '中文合約轉換', '中文合同轉換', [['約'], ['同']]],
  ['a whole emoji', 'state 😀', 'state 😁', [['😀'], ['😁']]],
  ['nothing in unrelated lines', 'alpha beta gamma', 'one two three', undefined],
])('marks %s', (_name, before, after, expected) => {
  expect(marked(before, after)).toEqual(expected);
});
