import { dilution, fieldWeight, saturate } from './bm25.ts';
import type { Match } from './matches.ts';
import { FIELD } from './page-record.ts';
import { type QueryWord, type SoughtTerm, T } from './query.ts';

/** A sought term whose weight includes its rarity. `slot` is its place in the query's list. */
export interface ScoredTerm extends SoughtTerm {
  slot: number;
  /** The terms that come just before it in the query, and how many words before. */
  follows: { term: ScoredTerm; gap: number }[];
}

export type Matches = Match<ScoredTerm>[];

/** Notes which terms are neighbours in the query, stop words aside. */
export function linkTerms(sought: SoughtTerm[], words: QueryWord[]): ScoredTerm[] {
  const terms = sought.map((term, slot): ScoredTerm => ({ ...term, slot, follows: [] }));
  const byText = new Map(terms.map((term) => [term.text, term]));
  let previous: { term: ScoredTerm; index: number } | undefined;
  words.forEach((word, index) => {
    const term = byText.get((word.alternatives[0] ?? word).term.text);
    if (!term || word.stop) return;
    const isNew =
      previous?.term !== term && !term.follows.some((link) => link.term === previous?.term);
    if (previous && isNew && !word.pair)
      term.follows.push({ term: previous.term, gap: index - previous.index });
    previous = { term, index };
  });
  return terms;
}

/** BM25F, plus the page's best passage, plus the query's neighbours that are neighbours here too. */
export function scorePage(
  terms: ScoredTerm[],
  matches: Matches,
  length: number,
  averageLength: number,
): number {
  const diluted = dilution(length, averageLength);
  const tallies = terms.map(() => ({
    frequency: 0,
    together: 0,
    last: Number.NEGATIVE_INFINITY,
    named: false,
  }));
  for (const { term, position, field } of matches) {
    const tally = tallies[term.slot];
    if (!tally) continue;
    const worth = fieldWeight(field) / (field < FIELD.name ? diluted : 1);
    tally.frequency += worth;
    tally.last = position;
    if (field === FIELD.name) tally.named = true;
    for (const link of term.follows) {
      const distance = position - (tallies[link.term.slot]?.last ?? 0);
      if (distance <= link.gap + T.gap)
        tally.together += worth * Math.min(1, link.term.weight / term.weight);
    }
  }
  let score = 0;
  tallies.forEach(({ frequency, together, named }, slot) => {
    score +=
      (terms[slot]?.weight ?? 0) *
      (saturate(frequency) + T.near * saturate(together) + (named ? T.title : 0));
  });
  return score + T.pass * bestPassage(terms, matches, T.W).score;
}

export interface Passage {
  score: number;
  /** The position of its first match. */
  start: number;
}

/** The stretch of so many words that says most about the query; the first of equals. */
export function bestPassage(terms: ScoredTerm[], matches: Matches, width: number): Passage {
  const counts = new Array<number>(terms.length).fill(0);
  const best = { score: 0, start: 0 };
  let score = 0;
  const count = ({ term }: Match<ScoredTerm>, change: number) => {
    const before = counts[term.slot] ?? 0;
    const after = before + change;
    counts[term.slot] = after;
    score += term.weight * (after / (after + T.pk) - before / (before + T.pk));
  };
  let tail = 0;
  for (const match of matches) {
    count(match, 1);
    let first = matches[tail] ?? match;
    while (first.position <= match.position - width) {
      count(first, -1);
      first = matches[++tail] ?? match;
    }
    if (score > best.score + 1e-9) {
      best.score = score;
      best.start = first.position;
    }
  }
  return best;
}
