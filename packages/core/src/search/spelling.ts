import { distance } from 'fastest-levenshtein';
import type { WordRow } from '../store/rows.ts';
import type { Reader } from '../store/store.ts';
import { analyseWord, type Word } from './analyser.ts';
import { MAX_SPELLING_LENGTH } from './entry.ts';
import type { Postings } from './postings.ts';
import type { QueryWord } from './query.ts';

/** The words of one subtree. The vocabulary is the whole wiki's, so each offer is checked. */
export interface Vocabulary {
  reader: Reader;
  postings: Postings;
  prefix: string;
}

const MAX_CHECKED_WORDS = 64;
const MAX_COMPLETIONS = 6;
const ALPHABETS = ['abcdefghijklmnopqrstuvwxyz', 'абвгдежзийклмнопрстуфхцчшщъыьэюя'];

/** Short words, and those with digits, have too many near neighbours that mean something else. */
export const isCorrectable = (word: QueryWord): boolean =>
  !word.stop &&
  !word.quoted &&
  word.spelling.length >= (word.parts.length > 0 ? 8 : 4) &&
  word.spelling.length <= MAX_SPELLING_LENGTH &&
  /^\p{L}+$/u.test(word.spelling);

/** The nearest word, and of those the commonest: one slip away, or two in a long word. */
export async function correct(vocabulary: Vocabulary, spelling: string): Promise<Word | undefined> {
  const { reader } = vocabulary;
  const letters = [...spelling];
  const allowed = letters.length >= 9 ? 2 : 1;
  const start = letters.slice(0, 2).join('');
  const rows = [
    ...(await reader.wordsStarting(start, letters.length - allowed, letters.length + allowed)),
    ...(await reader.words(withOtherStart(letters))),
  ];
  const swaps = new Set(letters.slice(1).map((_, index) => swapped(letters, index)));
  const near = rows
    .map((row) => ({ ...row, slips: swaps.has(row.word) ? 0.9 : distance(spelling, row.word) }))
    .filter((row) => row.slips <= allowed)
    .sort((a, b) => a.slips - b.slips || commonestFirst(a, b));
  return (await visibleWords(vocabulary, near, 1))[0];
}

/** The commonest words that start as this one does. */
export async function complete(vocabulary: Vocabulary, spelling: string): Promise<Word[]> {
  const { length } = [...spelling];
  if (length < 2) return [];
  const rows = await vocabulary.reader.wordsStarting(spelling, length + 1, MAX_SPELLING_LENGTH);
  return visibleWords(vocabulary, rows.sort(commonestFirst), MAX_COMPLETIONS);
}

const commonestFirst = (a: WordRow, b: WordRow): number =>
  b.pages - a.pages || (a.word < b.word ? -1 : 1);

const swapped = (letters: string[], index: number): string =>
  letters.toSpliced(index, 2, ...letters.slice(index, index + 2).reverse()).join('');

/** The spellings that one slip in the first two letters would explain. */
function withOtherStart(letters: string[]): string[] {
  const alphabet = ALPHABETS.find((known) => letters.some((letter) => known.includes(letter)));
  return [0, 1].flatMap((index) => [
    swapped(letters, index),
    letters.toSpliced(index, 1).join(''),
    ...[...(alphabet ?? '')].flatMap((letter) => [
      letters.toSpliced(index, 0, letter).join(''),
      letters.toSpliced(index, 1, letter).join(''),
    ]),
  ]);
}

async function visibleWords({ postings, prefix }: Vocabulary, rows: WordRow[], limit: number) {
  const words = new Map<string, Word>();
  for (const row of rows.slice(0, MAX_CHECKED_WORDS)) {
    const word = analyseWord(row.word);
    if (words.has(word.term.text)) continue;
    if (prefix === '' || (await postings.occurs(word.term, { prefix })))
      words.set(word.term.text, word);
    if (words.size === limit) break;
  }
  return [...words.values()];
}
