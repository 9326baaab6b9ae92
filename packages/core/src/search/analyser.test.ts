import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { analyseText, analyseWord, nameTerm, pairOf } from './analyser.ts';
import { scanWords } from './words.ts';

const seeded = { seed: 20260316, numRuns: 400 };
const terms = (text) => analyseText(text).map((word) => word.term.text);
const parts = (word) => analyseWord(word).parts.map((part) => part.spelling);

const pieces = `a B é É ß İ ı й Ё ж Σ ς 合 約 が ｶﾞ 한 ไ ม้ ١ ² ½ ﬁ Ａ 𐐀 𠀀 ℃ ㎏ ⑴ ℌ 7 _ \\_ + ++ # ' ’ - . / :: " 😀`;
const awkward = fc
  .array(fc.constantFrom(...pieces.split(' '), ' ', '\n', '\u0301', '\u00ad'), { maxLength: 60 })
  .map((list) => list.join(''));
const anyText = fc.oneof(awkward, fc.string({ unit: 'binary' }), fc.string({ unit: 'grapheme' }));
const prose = fc
  .array(fc.constantFrom(...'a s e É ñ ü й ё ж и σ 合 が 한 7'.split(' '), ' ', '-'))
  .map((list) => list.join(''));

describe('spellings that mean the same', () => {
  test.each([
    ['migrations', 'migrating'],
    ['миграция', 'миграции'],
    ['ёлка', 'елки'],
    ['Café', 'cafe'],
    ['Straße', 'STRASSE'],
    ['İstanbul', 'istanbul'],
    ['Łódź', 'lodz'],
    ['ＳＱＬ', 'sql'],
    ['ｶﾞ', 'ガ'],
    ['don’t', "don't"],
    ["server's", 'server'],
    ['get_user_by_id', 'getUserById'],
    ['atomic\\_write', 'atomic_write'],
    ['_stressed_', 'stressed'],
    ['hy\u00adphen', 'hyphen'],
  ])('%s and %s', (one, other) => {
    expect(terms(one)).toEqual(terms(other));
  });
});

test('C, C++ and C# are three terms, and й is not и', () => {
  expect(new Set(terms('C C++ C#')).size).toBe(3);
  expect(terms('йод')).not.toEqual(terms('иод'));
});

test.each([
  ['getUserById', ['get', 'user', 'by', 'id']],
  ['parseHTTPResponse', ['parse', 'http', 'response']],
  ['MAX_PATH', ['max', 'path']],
  ['listURLs', ['list', 'urls']],
  ['utf8', ['utf', '8']],
  ["l'école", ['l', 'ecole']],
  ['Plain', []],
  ['C++', []],
  ['3f9a1c7e5b2d8f4a6c0e', []],
])('the parts of %s', (word, expected) => {
  expect(parts(word)).toEqual(expected);
});

describe('for any text', () => {
  test('every term is one that the stores can hold', () => {
    fc.assert(
      fc.property(anyText, (text) => {
        const words = analyseText(text).flatMap((word) => [word, ...word.parts]);
        const all = [nameTerm(text), ...words.flatMap((word) => [word.term, pairOf(word, word)])];
        for (const term of all) {
          expect(term.text).toMatch(/^[a-z0-9\P{ASCII}]{1,70}$/u);
          expect(term.text.isWellFormed()).toBe(true);
        }
      }),
      seeded,
    );
  });

  test('scanning again from any word finds the same words', () => {
    const scan = (text) => {
      const found = [];
      scanWords(text, (word, start) => found.push({ word, start }));
      return found;
    };
    fc.assert(
      fc.property(anyText, (text) => {
        const found = scan(text);
        found.forEach(({ word, start }, index) => {
          expect(text.startsWith(word, start)).toBe(true);
          const again = scan(text.slice(start)).map((each) => each.word);
          expect(again).toEqual(found.slice(index).map((each) => each.word));
        });
      }),
      seeded,
    );
  });

  test('a space keeps two texts apart', () => {
    fc.assert(
      fc.property(anyText, anyText, (one, other) => {
        expect(terms(`${one} ${other}`)).toEqual([...terms(one), ...terms(other)]);
      }),
      seeded,
    );
  });

  test('case and Unicode form change no term', () => {
    fc.assert(
      fc.property(prose, (text) => {
        expect(terms(text.toUpperCase())).toEqual(terms(text));
        expect(terms(text.normalize('NFD'))).toEqual(terms(text));
      }),
      seeded,
    );
  });
});
