import { expect, test } from 'vitest';
import { replaceExactly } from './index.ts';

test.each([
  ['a b c', 'b', "$& $' $$", "a $& $' $$ c"],
  ['a\r\nb\r\nc\r\nd', 'b\nc', 'x\ny', 'a\r\nx\r\ny\r\nd'],
  ['a\r\nb\r\nc', '\nb\n', '\n', 'a\r\nc'],
  ['a\r\nb\nc\r\nd\n', 'c\nd', 'x', 'a\r\nb\nx\n'],
  ['a\nb', 'a\r\nb', 'x\r\ny', 'x\ny'],
  ['\uFEFFa  \r\n', 'a', '', '\uFEFF  \r\n'],
])('in %j, %j becomes %j', (page, old, text, expected) => {
  expect(replaceExactly(page, [{ old, new: text }])).toBe(expected);
});

test('each edit sees the result of the one before, and a failing one is named', () => {
  const first = { old: 'one', new: 'two' };
  expect(replaceExactly('one', [first, { old: 'tw', new: 'zer' }])).toBe('zero');
  expect(() => replaceExactly('one', [first, first])).toThrow('edit 2 is not in the page');
});

test('text that matches twice is refused, with the places', () => {
  expect(() => replaceExactly('port 80\r\n\r\nreport', [{ old: 'port', new: '' }])).toThrow(
    /2 places.*\nline 1: port 80\nline 3: report$/,
  );
  expect(() => replaceExactly('aaa', [{ old: 'aa', new: '' }])).toThrow('2 places');
});

test.each(['The retry limit is 5.', 'the  RETRY limit is 3', 'retyr limit'])(
  '%j matches nowhere, and leads to the nearest text',
  (old) => {
    const page = '# Limits\n\nThe size of a page is fixed.\n\nThe retry limit is 3.\n\nThe end.\n';
    expect(() => replaceExactly(page, [{ old, new: '' }])).toThrow(
      expect.objectContaining({
        code: 'VALIDATION',
        message: expect.stringContaining('line 5:\nThe retry limit is 3.'),
      }),
    );
  },
);

test('empty old text is refused', () => {
  expect(() => replaceExactly('', [{ old: '', new: 'a' }])).toThrow('is empty');
});
