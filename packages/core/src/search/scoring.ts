import { dilution, fieldWeight, saturate } from './bm25.ts';
import type { Match } from './matches.ts';
import { FIELD } from './page-record.ts';
import { bestPassage } from './passages.ts';
import type { QueryWord, SoughtTerm } from './query.ts';

/** A sought term whose weight includes its rarity. `slot` is its place in the query's list. */
export interface ScoredTerm extends SoughtTerm {
  slot: number;
  /** The terms that come just before it in the query, and how many words before. */
  follows: { term: ScoredTerm; gap: number }[];
}

/** Notes which terms are neighbours in the query, stop words aside. */
export function linkTerms(sought: SoughtTerm[], words: QueryWord[]): ScoredTerm[] {
  const terms = sought.map(
    ({ text, hash, weight }, slot): ScoredTerm => ({ text, hash, weight, slot, follows: [] }),
  );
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

// What each signal adds, as a share of a term's weight. BM25F itself adds up to 1.
const NAME_BONUS = 0.3;
const NEIGHBOUR_BONUS = 0.25;
const PASSAGE_BONUS = 0.7;

/** How many more words may stand between two neighbours in the page than in the query. */
const NEIGHBOUR_SLACK = 3;
const PASSAGE_WORDS = 60;

/** BM25F, and more for terms in a name, near their neighbours, or together in one passage. */
export function scorePage(
  terms: ScoredTerm[],
  matches: Match<ScoredTerm>[],
  length: number,
  averageLength: number,
): number {
  const diluted = dilution(length, averageLength);
  const tallies = terms.map(({ weight }) => ({
    weight,
    frequency: 0,
    together: 0,
    named: false,
    last: Number.NEGATIVE_INFINITY,
  }));
  for (const { term, position, field } of matches) {
    const tally = tallies[term.slot];
    if (!tally) continue;
    const worth = fieldWeight(field) / (field < FIELD.name ? diluted : 1);
    tally.frequency += worth;
    tally.named ||= field === FIELD.name;
    tally.last = position;
    for (const link of term.follows) {
      const distance = position - (tallies[link.term.slot]?.last ?? 0);
      if (distance > link.gap + NEIGHBOUR_SLACK) continue;
      tally.together += worth * Math.min(1, link.term.weight / term.weight);
    }
  }
  let score =
    PASSAGE_BONUS *
    bestPassage(
      terms.map((term) => term.weight),
      matches,
      PASSAGE_WORDS,
    ).score;
  for (const { weight, frequency, together, named } of tallies) {
    const bonus = NEIGHBOUR_BONUS * saturate(together) + (named ? NAME_BONUS : 0);
    score += weight * (saturate(frequency) + bonus);
  }
  return score;
}
