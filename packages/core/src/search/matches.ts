import type { Term, Word } from './analyser.ts';
import { fieldOf, hashOf, type PageRecord, WORD_BIT } from './page-record.ts';

export interface Match<T extends Term> {
  term: T;
  /** The number of the word, from the start of the content. */
  position: number;
  field: number;
}

const SIEVE_MASK = 4095;

/** Returns a function that finds the terms' occurrences in a page, in order. */
export function matcherOf<T extends Term>(terms: T[]): (record: PageRecord) => Match<T>[] {
  const byHash = new Map(terms.map((term) => [term.hash, term]));
  // Nearly every token is no match, and this says so faster than the map does.
  const sieve = new Uint8Array(SIEVE_MASK + 1);
  for (const { hash } of terms) sieve[hash & SIEVE_MASK] = 1;

  // A page is matched to score it, and again to place its snippet.
  const found = new WeakMap<PageRecord, Match<T>[]>();

  return (record) => {
    const known = found.get(record);
    if (known) return known;
    const { tokens } = record;
    const matches: Match<T>[] = [];
    found.set(record, matches);
    let position = -1;
    for (let index = 0; index < tokens.length; index++) {
      const token = tokens[index] ?? 0;
      position += token & WORD_BIT;
      if (sieve[hashOf(token) & SIEVE_MASK] === 0) continue;
      const term = byHash.get(hashOf(token));
      if (term) matches.push({ term, position, field: fieldOf(token) });
    }
    return matches;
  };
}

/**
 * Returns a function that gives the positions at which the words start to follow one another in a
 * page, either as whole words or as the parts of one identifier.
 */
export function phraseFinderOf(words: Word[]): (record: PageRecord) => number[] {
  const hashes = words.map((word) => word.term.hash);
  // Knuth-Morris-Pratt, so that a repetitive page and phrase still take linear time.
  const fallback = [0, 0];
  const advance = (matched: number, hash: number | undefined): number => {
    let length = matched;
    while (length > 0 && hashes[length] !== hash) length = fallback[length] ?? 0;
    return hashes[length] === hash ? length + 1 : 0;
  };
  for (let length = 1; length < hashes.length; length++) {
    fallback.push(advance(fallback[length] ?? 0, hashes[length]));
  }

  return ({ tokens }) => {
    const starts: number[] = [];
    let position = -1;
    let wordsMatched = 0;
    let partsMatched = 0;
    for (let index = 0; index < tokens.length; index++) {
      const token = tokens[index] ?? 0;
      if (token & WORD_BIT) {
        position++;
        partsMatched = 0;
        wordsMatched = advance(wordsMatched, hashOf(token));
        if (wordsMatched === hashes.length) starts.push(position - hashes.length + 1);
      } else {
        partsMatched = advance(partsMatched, hashOf(token));
        if (partsMatched === hashes.length) starts.push(position);
      }
    }
    return starts;
  };
}
