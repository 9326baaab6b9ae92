import * as z from 'zod';
import type { Context, Suggestion } from '../context.ts';
import type { PageFilter } from '../store/store.ts';
import { fingerprintOf, PageRecord } from './page-record.ts';
import { applyWeights, type RankedPage, type Ranking } from './ranking.ts';

/** Few enough to travel in a cursor. */
const SUGGESTIONS = 20;
/** How deep an extension's ranking is read for pages that have the phrases and no excluded word. */
const RECORDS_READ = 500;
/** Reciprocal rank fusion's usual constant. */
const DAMPING = 60;
/** A page that scores so many times the next is what the words ask for, as an identifier's is. */
const CLEAR_LEAD = 1.5;

/** Page ids, best first, each with the offset of its passage. */
export const suggestedSchema = z.array(z.tuple([z.int().min(0), z.int().min(0)])).max(SUGGESTIONS);
type Suggested = z.infer<typeof suggestedSchema>;

/** The best of the first extension's suggestions that meet every condition of the search. */
export async function gatherSuggestions(
  context: Context,
  query: string,
  filter: PageFilter | undefined,
  ranking: Ranking,
): Promise<{ suggested: Suggested | undefined; notices: string[] }> {
  const source = context.extensions.find((extension) => extension.suggest);
  const answer = await source?.suggest?.(context, { query, prefix: filter?.prefix ?? '' });
  const candidates = await passing(context, answer?.pages ?? [], filter);
  const suggested: Suggested = [];
  for (let at = 0; at < RECORDS_READ && suggested.length < SUGGESTIONS; at += SUGGESTIONS) {
    const batch = candidates.slice(at, at + SUGGESTIONS);
    if (batch.length === 0) break;
    const records = await recordsOf(context, batch);
    for (const { id, sha256, offset } of batch) {
      const record = records.get(id);
      if (record?.fingerprint === fingerprintOf(sha256) && ranking.admits(id, record))
        suggested.push([id, offset]);
    }
  }
  return {
    suggested: suggested.length > 0 ? suggested.slice(0, SUGGESTIONS) : undefined,
    notices: answer?.notices ?? [],
  };
}

/** The suggested pages join the first window, and leave the later ones. */
export function fuseWith(
  context: Context,
  byWords: Ranking,
  suggested: Suggested,
  filter: PageFilter | undefined,
): Ranking {
  const offsets = new Map(suggested);
  let first: number[] = [];

  async function* windows() {
    first = (await byWords.windows.next()).value ?? [];
    yield first;
    for await (const ids of byWords.windows) yield ids.filter((id) => !offsets.has(id));
  }

  async function fuse(window: number[]): Promise<RankedPage[]> {
    // A cursor is the caller's to edit, so its pages pass the filter again.
    const others = await passing(
      context,
      [...offsets].map(([id, offset]) => ({ id, offset })),
      filter,
    );
    const matching = await byWords.rerank([...new Set([...window, ...others.map(({ id }) => id)])]);
    const pages = new Map(
      matching.map((page, rank) => [page.id, { ...page, score: shareOf(rank) }]),
    );
    const records = await recordsOf(context, others);
    others.forEach(({ id, offset }, rank) => {
      const record = records.get(id);
      if (!record || !byWords.admits(id, record)) return;
      pages.set(id, { id, record, offset, score: (pages.get(id)?.score ?? 0) + shareOf(rank) });
    });
    const fused = [...pages.values()];
    const best = Math.max(...fused.map((page) => page.score));
    matching.forEach(({ id, score }, rank) => {
      const isClear = rank === 0 && score >= CLEAR_LEAD * (matching[1]?.score ?? score);
      const page = pages.get(id);
      if (page && (isClear || byWords.named.has(id))) page.score = best + shareOf(rank);
    });
    await applyWeights(context, fused);
    return fused.sort((a, b) => b.score - a.score);
  }

  return {
    ...byWords,
    windows: windows(),
    rerank: (ids) => (ids === first ? fuse(ids) : byWords.rerank(ids)),
  };
}

const shareOf = (rank: number): number => DAMPING / (DAMPING + rank);

async function passing<Page extends Pick<Suggestion, 'id'>>(
  { read }: Context,
  pages: Page[],
  filter: PageFilter | undefined,
): Promise<Page[]> {
  if (!filter || pages.length === 0) return pages;
  const ids = pages.map(({ id }) => id);
  const passed = new Set(await read.filterPages(ids, filter));
  return pages.filter(({ id }) => passed.has(id));
}

async function recordsOf({ read }: Context, pages: Pick<Suggestion, 'id'>[]) {
  const rows = await read.searchRows(pages.map(({ id }) => id));
  return new Map(rows.map(({ pageId, data }) => [pageId, new PageRecord(data)]));
}
