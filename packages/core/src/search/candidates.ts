import type { PageFilter, Reader } from '../store/store.ts';
import type { Term } from './analyser.ts';
import { IMPACTS } from './bm25.ts';
import type { Postings } from './postings.ts';
import type { SoughtTerm } from './query.ts';

/** How many pages are ranked exactly at a time. */
const WINDOW = 32;
/** About how many page ids of common terms the first ranking reads. */
const POSTINGS_BUDGET = 4000;

export interface CandidateSearch {
  reader: Reader;
  postings: Postings;
  /** Weighted by rarity. */
  terms: SoughtTerm[];
  /** Every candidate holds all of these. */
  required: Term[];
  filter: PageFilter | undefined;
}

/**
 * Every page that holds a term and passes the filter, roughly best first, a window at a time.
 * Windows do not depend on a caller's limit, so paging neither repeats nor skips a page.
 */
export async function* candidateWindows(search: CandidateSearch): AsyncGenerator<number[]> {
  const { reader, filter } = search;
  let waiting: number[] = [];
  for await (const ranked of rankings(search)) {
    let size = filter ? WINDOW * 4 : WINDOW;
    for (let start = 0; start < ranked.length; start += size, size *= 4) {
      const ids = Array.from(ranked.subarray(start, start + size), idOf);
      const passed = filter && new Set(await reader.filterPages(ids, filter));
      waiting = waiting.concat(passed ? ids.filter((id) => passed.has(id)) : ids);
      while (waiting.length >= WINDOW) yield waiting.splice(0, WINDOW);
    }
  }
  if (waiting.length > 0) yield waiting;
}

/**
 * First the pages of the lists that say most and fit a budget, which keeps a search's cost nearly
 * flat as the wiki grows. The other lists are read only if those pages run out.
 */
async function* rankings({ postings, terms, required }: CandidateSearch) {
  await postings.loadWhole(required);
  const sets = required.map((term) => new Set(postings.pagesWith(term)));
  const isAllowed = (id: number) => sets.every((set) => set.has(id));

  await postings.load(withinBudget(postings, terms));
  const first = rank(postings, terms, isAllowed);
  yield first;

  await postings.loadWhole(terms);
  const seen = new Set(Array.from(first, idOf));
  yield rank(postings, terms, (id) => !seen.has(id) && isAllowed(id));
}

function withinBudget(postings: Postings, terms: SoughtTerm[]) {
  const lists = terms
    .filter((term) => !postings.isWhole(term))
    .flatMap((term) =>
      IMPACTS.map(({ value, share }, level) => ({
        term,
        levels: level + 1,
        worth: term.weight * value,
        size: postings.holders(term) * share,
      })),
    )
    .sort((a, b) => b.worth - a.worth);
  let spent = 0;
  return lists.filter(({ size }, index) => {
    spent += size;
    return index === 0 || spent <= POSTINGS_BUDGET;
  });
}

// A score and an id share one number, so that the engine's own sort orders them.
const ID_RANGE = 2 ** 32;
const SCORE_STEPS = 64;
const idOf = (entry: number): number => entry % ID_RANGE;

function rank(postings: Postings, terms: SoughtTerm[], keep: (id: number) => boolean) {
  const scores = new Map<number, number>();
  for (const term of terms) {
    for (const { tag, value } of IMPACTS) {
      const gain = Math.round(term.weight * value * SCORE_STEPS);
      for (const id of postings.list(term, tag)) scores.set(id, (scores.get(id) ?? 0) + gain);
    }
  }
  const entries = new Float64Array(scores.size);
  let count = 0;
  scores.forEach((score, id) => {
    if (keep(id)) entries[count++] = score * ID_RANGE + id;
  });
  return entries.subarray(0, count).sort().reverse();
}
