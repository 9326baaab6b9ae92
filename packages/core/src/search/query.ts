import { analyseText, analyseWord, nameTerm, pairOf, type Term, type Word } from './analyser.ts';
import { isStopWord } from './stop-words.ts';
import { isUnspaced, scanWords } from './words.ts';

export interface QueryWord extends Word {
  /** As typed. */
  source: string;
  /** Its term together with the word before, if they were written as one. */
  pair?: Term;
  quoted: boolean;
  /** Whether it only shapes the question, so that it finds no page by itself. */
  stop: boolean;
  /** Corrections or completions. */
  alternatives: Word[];
}

export interface Query {
  /** In order, those of phrases included. */
  words: QueryWord[];
  /** A page must hold each of these sequences, and none of the excluded ones. */
  phrases: Word[][];
  excluded: { source: string; words: Word[] }[];
  /** Finds the pages that the whole query names. */
  name: Term;
}

// An exclusion starts with a letter, so `-1` and `--force` are ordinary text. So is a lone quote.
const OPERATOR =
  /(?<=^|\s)-(?<excluded>["“„«][^"“”»]*["“”»]|\p{L}\S*)|(?<![\p{sc=Latn}\p{N}])["“„«](?<phrase>[^"“”»]*)["“”»]/gu;

/** Any text is a query: what is not a phrase or an exclusion is words. */
export function parseQuery(text: string): Query {
  const query: Query = { words: [], phrases: [], excluded: [], name: nameTerm(text) };
  // In "what does -Wall do?" the dash belongs to the flag that is asked about.
  const isQuestion = /^\s*(?:what|why|how)\s|[?？]\s*$/i.test(text);
  let end = 0;
  for (const match of text.matchAll(OPERATOR)) {
    const { excluded, phrase } = match.groups ?? {};
    if (excluded && isQuestion) continue;
    query.words.push(...wordsOf(text.slice(end, match.index), false));
    end = match.index + match[0].length;
    const words = wordsOf(phrase ?? '', true);
    query.words.push(...words);
    if (words.length > 0) query.phrases.push(words);
    const unwanted = analyseText(excluded ?? '');
    if (excluded && unwanted.length > 0) query.excluded.push({ source: excluded, words: unwanted });
  }
  query.words.push(...wordsOf(text.slice(end), false));

  for (const words of [...query.phrases, query.words] as QueryWord[][]) {
    if (words.every((word) => word.stop)) for (const word of words) word.stop = false;
  }
  return query;
}

function wordsOf(text: string, quoted: boolean): QueryWord[] {
  const words: QueryWord[] = [];
  scanWords(text, (source, start, joined) => {
    const word = analyseWord(source);
    const previous = words.at(-1);
    const isCode = text[start - 1] === '`' || (/^[A-Z]{2,}$/.test(source) && /[a-z]/.test(text));
    words.push({
      ...word,
      source,
      pair: joined && previous ? pairOf(previous, word) : undefined,
      quoted,
      stop: isStopWord(word.spelling) && !isCode,
      alternatives: [],
    });
  });
  return words;
}

/** A term to look for, and how much of a typed word it stands for. */
export interface SoughtTerm extends Term {
  weight: number;
}

export const T = {
  part: 0.6,
  pair: 0.5,
  alt: 0.7,
  uni: 0.5,
  bi: 0.7,
  W: 60,
  pass: 0.5,
  near: 0.3,
  name: 0.5,
  budget: 4000,
  win: 32,
  pk: 0.6,
  gap: 1,
  title: 0,
};

/** Each term once. A stop word's term weighs nothing, but may complete a phrase. */
export function soughtTerms(words: QueryWord[]): SoughtTerm[] {
  const terms = new Map<string, SoughtTerm>();
  const seek = (term: Term, weight: number) => {
    if (weight > (terms.get(term.text)?.weight ?? -1)) terms.set(term.text, { ...term, weight });
  };
  for (const word of words) {
    const unspaced = isUnspaced(word.spelling);
    seek(word.term, word.stop ? 0 : unspaced ? T.uni : 1);
    if (word.pair) seek(word.pair, unspaced ? T.bi : T.pair);
    for (const other of word.alternatives) seek(other.term, T.alt);
    if (word.quoted) continue;
    const parts = word.parts.filter((part) => !isStopWord(part.spelling));
    for (const part of parts) seek(part.term, T.part / Math.sqrt(parts.length));
  }
  return [...terms.values()];
}
