import { stemmer as stemRussian } from '@orama/stemmers/russian';
import { stem as stemEnglish } from 'porter2';
import QuickLRU from 'quick-lru';
import { baseFormOf } from './irregular-forms.ts';
import { fold, partsOf, scanWords } from './words.ts';

/** What pages are indexed under and queries look for. */
export interface Term {
  /** Short, and with no ASCII but lower-case letters and digits, as the stores ask. */
  text: string;
  /** Stands for the term within one page's record. */
  hash: number;
}

export interface Word {
  /** Folded but not stemmed: the spelling that corrections and completions offer. */
  spelling: string;
  term: Term;
  parts: Word[];
}

export const HASH_BITS = 28;
const MAX_TERM_LENGTH = 32;
const MAX_CACHED_WORDS = 50_000;

const NO_PARTS: Word[] = [];

const cache = new QuickLRU<string, Word>({ maxSize: MAX_CACHED_WORDS });

/** The same for pages and queries. Stored indexes depend on it: a change needs a reindex. */
export function analyseWord(source: string): Word {
  const known = cache.get(source);
  if (known) return known;
  // A substring would keep its whole page in memory for as long as it is cached.
  const copy = Buffer.from(source).toString();
  const spelling = fold(copy);
  const parts = partsOf(copy).map(analyseWord);
  const word = {
    spelling,
    term: termOf(stem(spelling)),
    parts: parts.length > 0 ? parts : NO_PARTS,
  };
  cache.set(copy, word);
  return word;
}

export function analyseText(text: string): Word[] {
  const words: Word[] = [];
  scanWords(text, (source) => words.push(analyseWord(source)));
  return words;
}

/** The term of two joined words, which lets any stretch of a path or version be found. */
export function pairOf(first: Word, second: Word): Term {
  // `v1.2` is the version `1.2`.
  const left =
    first.parts.length === 2 && first.parts[0]?.spelling === 'v' ? first.parts[1] : first;
  const { text, hash } = (left ?? first).term;
  return { text: `${text}·${second.term.text}`, hash: mix(Math.imul(hash, 31) + second.term.hash) };
}

/** The term under which a page is found by the whole of a title, alias or path. */
export function nameTerm(name: string): Term {
  // The query `rust -async` does not name the page `Rust async`.
  const words = analyseText(name.replace(/(?<=^|\s)-(?=\S)/g, ' minus '));
  return termOf(`§${words.map((word) => word.spelling).join('·')}`);
}

/** The term of every page in a subtree. Two keys may share one, so it only narrows a search. */
export const subtreeTerm = (key: string): Term => termOf(`⌂${termOf(key).hash.toString(36)}`);

function stem(spelling: string): string {
  if (/^[a-z]+$/.test(spelling)) return stemEnglish(baseFormOf(spelling));
  if (/^[а-я]+$/.test(spelling)) return stemRussian(spelling);
  return spelling;
}

function termOf(source: string): Term {
  const text = source.replaceAll('+', '†').replaceAll('#', '♯') || '∅';
  let state = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) {
    state = Math.imul(state ^ text.charCodeAt(index), 0x01000193);
  }
  const hash = mix(state);
  if (text.length <= MAX_TERM_LENGTH) return { text, hash };
  return { text: `${[...text].slice(0, 12).join('')}…${hash.toString(36)}`, hash };
}

const mix = (value: number): number =>
  Math.imul(value ^ (value >>> 15), 0x9e3779b1) >>> (32 - HASH_BITS);
