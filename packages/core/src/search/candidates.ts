import type { PageFilter, Reader } from '../store/store.ts';
import { subtreeTerm, type Term } from './analyser.ts';
import { IMPACTS } from './bm25.ts';
import type { Postings } from './postings.ts';
import type { SoughtTerm } from './query.ts';

/** How many pages are ranked exactly at a time. The rough order errs less for fewer terms. */
const windowSize = (terms: number): number => Math.min(32, 12 + 3 * terms);
/** About how many page ids of common terms the first ranking reads. */
const postingsBudget = (terms: number): number => Math.min(8000, 800 * terms);
const SMALL_SUBTREE = 4000;
/** Ranking so many pages exactly costs less than reading a common term's lists. */
const TINY_SUBTREE = 64;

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
 * The pages that pass the filter and may hold a term, roughly best first, a window at a time.
 * Windows do not depend on a caller's limit, so paging neither repeats nor skips a page.
 */
export async function* candidateWindows(search: CandidateSearch): AsyncGenerator<number[]> {
  const { reader, filter } = search;
  const window = windowSize(search.terms.length);
  let waiting: number[] = [];
  const subtree = await smallSubtree(search);
  const hasCommonTerm = search.terms.some((term) => !search.postings.isWhole(term));
  if (filter && subtree && subtree.size <= TINY_SUBTREE && hasCommonTerm) {
    yield await reader.filterPages([...subtree], filter);
    return;
  }
  for await (const ranking of rankings(search)) {
    const ranked = subtree ? ranking.filter((id) => subtree.has(id)) : ranking;
    let size = filter ? window * 2 : window;
    for (let start = 0; start < ranked.length; start += size, size *= 4) {
      const ids = [...ranked.subarray(start, start + size)];
      const passed = filter && new Set(await reader.filterPages(ids, filter));
      waiting = waiting.concat(passed ? ids.filter((id) => passed.has(id)) : ids);
      while (waiting.length >= window) yield waiting.splice(0, window);
    }
  }
  if (waiting.length > 0) yield waiting;
}

/** The pages under the filter's prefix, when reading them beats testing candidates one by one. */
async function smallSubtree({ reader, postings, filter }: CandidateSearch) {
  if (!filter?.prefix) return undefined;
  const size = (await reader.node(filter.prefix))?.pages ?? 0;
  return size <= SMALL_SUBTREE ? postings.lookUp(subtreeTerm(filter.prefix)) : undefined;
}

/**
 * First the pages of the lists that say most and fit a budget, which keeps a search's cost nearly
 * flat as the wiki grows. The other lists are read only if those pages run out.
 */
async function* rankings({ postings, terms, required }: CandidateSearch) {
  await postings.loadWhole(required);
  const distinct = new Map(required.map((term) => [term.text, term]));
  const sets = [...distinct.values()].map((term) => new Set(postings.pagesWith(term)));
  const allowed = (ids: Uint32Array) =>
    sets.reduce((kept, holders) => kept.filter((id) => holders.has(id)), ids);

  await postings.load(withinBudget(postings, terms));
  const first = allowed(rank(postings, terms));
  yield first;

  if (sets.length > 0 || terms.every((term) => postings.isWhole(term))) return;
  await postings.loadWhole(terms);
  const seen = new Set(first);
  yield rank(postings, terms).filter((id) => !seen.has(id));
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
    return index === 0 || spent <= postingsBudget(terms.length);
  });
}

const SCORE_STEPS = 64;

/** The ids in the lists read so far, by falling score and then falling id. */
function rank(postings: Postings, terms: SoughtTerm[]): Uint32Array {
  const lists = terms.flatMap((term) =>
    IMPACTS.map(({ tag, value }) => ({
      ids: postings.list(term, tag),
      gain: Math.ceil(term.weight * value * SCORE_STEPS),
    })),
  );
  let lastId = 0;
  for (const { ids } of lists) for (const id of ids) if (id > lastId) lastId = id;
  const scores = new Uint32Array(lastId + 1);
  let top = 0;
  for (const { ids, gain } of lists) {
    for (const id of ids) {
      scores[id] = (scores[id] ?? 0) + gain;
      top = Math.max(top, scores[id]);
    }
  }

  // A counting sort, which is several times as fast here as a comparing one.
  const places = new Uint32Array(top + 1);
  const found: number[] = [];
  for (let id = lastId; id >= 0; id--) {
    const score = scores[id] ?? 0;
    if (score === 0) continue;
    places[score] = (places[score] ?? 0) + 1;
    found.push(id);
  }
  for (let score = top, taken = 0; score > 0; score--) {
    const count = places[score] ?? 0;
    places[score] = taken;
    taken += count;
  }
  const ranked = new Uint32Array(found.length);
  for (const id of found) {
    const score = scores[id] ?? 0;
    const place = places[score] ?? 0;
    ranked[place] = id;
    places[score] = place + 1;
  }
  return ranked;
}
