import type { Term } from './analyser.ts';
import { saturate } from './bm25.ts';
import type { Match } from './matches.ts';
import { FIELD } from './page-record.ts';

type Matches = Match<Term & { slot: number }>[];

export interface Passage {
  score: number;
  /** The position of its first match. */
  start: number;
}

/** Lower than BM25's, since in a passage another term says more than a repeated one. */
const SATURATION = 0.6;

/**
 * The stretch of so many words that says most about the query; the first of equals. A heading
 * that matches starts a new one. `weights` are the terms', by slot.
 */
export function bestPassage(
  weights: number[],
  matches: Matches,
  width: number,
  headingBonus = 0,
): Passage {
  const counts = weights.map(() => 0);
  let bestScore = 0;
  let start = 0;
  let score = 0;
  let tail = 0;
  let wasHeading = false;
  for (const match of matches) {
    const isHeading = match.field === FIELD.heading;
    const earliest = isHeading && !wasHeading ? match.position : match.position - width + 1;
    wasHeading = isHeading;

    let first = matches[tail] ?? match;
    while (first.position < earliest) {
      const count = counts[first.term.slot] ?? 0;
      counts[first.term.slot] = count - 1;
      score -= (weights[first.term.slot] ?? 0) * gainOf(first.field, count, headingBonus);
      first = matches[++tail] ?? match;
    }
    const count = (counts[match.term.slot] ?? 0) + 1;
    counts[match.term.slot] = count;
    score += (weights[match.term.slot] ?? 0) * gainOf(match.field, count, headingBonus);

    // The margin keeps rounding errors from deciding between equals.
    if (score > bestScore + 1e-9) {
      bestScore = score;
      start = first.position;
    }
  }
  return { score: bestScore, start };
}

/** What a term's `count`th occurrence in a passage adds. */
const gainOf = (field: number, count: number, headingBonus: number): number =>
  saturate(count, SATURATION) -
  saturate(count - 1, SATURATION) +
  (field === FIELD.heading ? headingBonus : 0);

const SNIPPET_WORDS = 20;
/** A section that is headed by a word is about it, more than one that repeats it. */
const SNIPPET_HEADING_BONUS = 0.6;
/** The hit shows the title anyway, so the snippet is for the query's other words. */
const NAMED_TERM_SHARE = 0.3;

/** The position of the passage that a hit should show, if the page's content has one. */
export function passageToShow(terms: { weight: number }[], matches: Matches): number | undefined {
  const within = (...fields: number[]) => matches.filter(({ field }) => fields.includes(field));
  const named = new Set(within(FIELD.name).map(({ term }) => term.slot));
  // The whole page is about these words, and its opening says so best.
  if (named.size === terms.length) return within(FIELD.body)[0]?.position;

  const weights = terms.map(
    ({ weight }, slot) => weight * (named.has(slot) ? NAMED_TERM_SHARE : 1),
  );
  const best = (...fields: number[]) =>
    bestPassage(weights, within(...fields), SNIPPET_WORDS, SNIPPET_HEADING_BONUS);
  const text = best(FIELD.body, FIELD.heading);
  const other = best(FIELD.frontmatter, FIELD.linkTarget);
  const shown = other.score > text.score * 2 ? other : text;
  return shown.score > 0 ? shown.start : undefined;
}
