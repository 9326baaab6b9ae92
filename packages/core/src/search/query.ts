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
  phrases: QueryWord[][];
  excluded: { source: string; words: Word[] }[];
  /** Finds the pages that the whole query names. */
  name: Term;
}

// An exclusion starts with a letter, so `-1` and `--force` are ordinary text. So is a lone quote.
const OPERATOR =
  /(?<=^|\s)-(?<excluded>["“„«][^"“”»]*["“”»]|\p{L}\S*)|(?<![\p{sc=Latn}\p{N}])["“„«](?<phrase>[^"“”»]*)["“”»]/gu;

/** Any text is a query: what is not a phrase or an exclusion is words. */
export function parseQuery(text: string): Query {
  const query: Query = {
    words: [],
    phrases: [],
    excluded: [],
    name: nameTerm(text.replace(/\.md$/, '')),
  };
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

  for (const words of [...query.phrases, query.words]) {
    if (words.every((word) => word.stop)) for (const word of words) word.stop = false;
  }
  return query;
}

function wordsOf(text: string, quoted: boolean): QueryWord[] {
  const words: QueryWord[] = [];
  const isShouted = !/[a-z]/.test(text);
  scanWords(text, (source, start, joined) => {
    const word = analyseWord(source);
    const previous = words.at(-1);
    const isCode = text[start - 1] === '`' || (/^[A-Z]{2,}$/.test(source) && !isShouted);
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

const WEIGHTS = { alternative: 0.5, parts: 0.6, pair: 0.5, character: 0.5, characterPair: 0.7 };

/** Each term once, at the highest weight that any word gives it. */
export function soughtTerms(words: QueryWord[]): SoughtTerm[] {
  const terms = new Map<string, SoughtTerm>();
  const seek = (term: Term, weight: number) => {
    if (weight > (terms.get(term.text)?.weight ?? 0)) terms.set(term.text, { ...term, weight });
  };
  for (const word of words) {
    const unspaced = isUnspaced(word.spelling);
    if (!word.stop) seek(word.term, unspaced ? WEIGHTS.character : 1);
    if (word.pair) seek(word.pair, unspaced ? WEIGHTS.characterPair : WEIGHTS.pair);
    for (const other of word.alternatives) seek(other.term, WEIGHTS.alternative);
    if (word.quoted) continue;
    const parts = word.parts.filter((part) => !isStopWord(part.spelling));
    for (const part of parts) seek(part.term, WEIGHTS.parts / Math.sqrt(parts.length));
  }
  return [...terms.values()];
}
