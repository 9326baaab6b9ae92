import * as z from 'zod';
import { visiblePrefix } from '../access/scope.ts';
import type { OutputOf, ParsedInputOf } from '../api/operation.ts';
import { keyOf } from '../api/paths.ts';
import type { search } from '../api/search.ts';
import type { Context } from '../context.ts';
import { decodeCursor, encodeCursor } from '../pages/cursor.ts';
import { parseDate } from '../pages/dates.ts';
import type { PageFilter } from '../store/store.ts';
import { CONTRIBUTOR, CREATOR, fieldFilter, tagFilter } from './facets.ts';
import { fuseWith, gatherSuggestions, suggestedSchema } from './fusion.ts';
import { presentHits } from './hits.ts';
import { PageRecord } from './page-record.ts';
import { parseQuery, type Query } from './query.ts';
import { exclusionOf, type RankedPage, rankPages } from './ranking.ts';
import { highlightsOf } from './snippet.ts';

type Input = ParsedInputOf<typeof search>;
type Output = OutputOf<typeof search>;

const rankedCursor = z.object({
  window: z.int().min(0),
  skip: z.int().min(0),
  score: z.number(),
  suggested: suggestedSchema.optional(),
});
const newestCursor = z.object({ time: z.int(), id: z.int() });

export async function searchPages(context: Context, input: Input): Promise<Output> {
  const filter = filterOf(context, input);
  const text = input.query?.trim() ?? '';
  const query = parseQuery(text);
  if (query.words.length === 0 && query.excluded.length === 0 && text !== '') {
    const notices = [
      'Punctuation alone is not indexed. Add a word, or give no query to list pages.',
    ];
    return { items: [], next_cursor: null, corrections: [], notices };
  }
  const find = query.words.length > 0 ? findBest : findNewest;
  const output = await find(context, input, query, filter);
  const notices = [...noticesOf(query, output), ...(output.notices ?? [])];
  return notices.length > 0 ? { ...output, notices } : output;
}

/** A dash or a quote may have been meant as plain text. */
function noticesOf({ excluded, phrases }: Query, { items }: Output): string[] {
  const notices: string[] = [];
  if (excluded.length > 0) {
    const sources = excluded.map(({ source }) => source).join(', ');
    notices.push(
      `Pages with ${sources} are left out. To find a word that starts with -, quote it.`,
    );
  }
  if (phrases.length > 0 && items.length === 0) {
    notices.push(
      'Quoted words must occur, and in that order. Drop the quotes to find near matches.',
    );
  }
  return notices;
}

/** Undefined when every page passes. */
function filterOf(context: Context, input: Input): PageFilter | undefined {
  const { author, contributor, since, until } = input;
  const facets = [...tagFilter(input.tags), ...fieldFilter(input.fields)];
  if (author) facets.push({ name: CREATOR, values: [keyOf(author)] });
  if (contributor) facets.push({ name: CONTRIBUTOR, values: [keyOf(contributor)] });
  const filter = {
    prefix: visiblePrefix(context, input.prefix) || undefined,
    since: since ? parseDate(since, 'start') : undefined,
    until: until ? parseDate(until, 'end') : undefined,
    facets: facets.length > 0 ? facets : undefined,
  };
  return Object.values(filter).some((value) => value !== undefined) ? filter : undefined;
}

async function findBest(
  context: Context,
  { cursor, limit, partial, highlight, query: text = '' }: Input,
  query: Query,
  filter: PageFilter | undefined,
): Promise<Output> {
  const resumed = decodeCursor(cursor, rankedCursor);
  const from = resumed ?? { window: 0, skip: 0, score: Number.POSITIVE_INFINITY };
  const byWords = await rankPages(context, query, filter, partial === true && !/\s$/.test(text));
  // Later pages take the suggestions from the cursor: asking again could give other ones.
  const { suggested, notices } =
    resumed || partial || !context.extensions.some((extension) => extension.suggest)
      ? { suggested: resumed?.suggested, notices: [] }
      : await gatherSuggestions(context, withoutExclusions(text, query), filter, byWords);
  const ranking = suggested ? fuseWith(context, byWords, suggested, filter) : byWords;
  const found: (RankedPage & z.infer<typeof rankedCursor>)[] = [];
  let window = -1;
  for await (const ids of ranking.windows) {
    if (++window < from.window) continue;
    (await ranking.rerank(ids)).forEach((page, skip) => {
      if (window === from.window && skip < from.skip) return;
      // A later window may hold a page that the rough order misjudged; scores still only fall.
      const score = Math.min(page.score, (found.at(-1) ?? from).score);
      found.push({ ...page, score, window, skip });
    });
    if (found.length > limit) break;
  }
  const next = found[limit];
  const hits = await presentHits(context, found.slice(0, limit), filter, ranking);
  return {
    items: highlight
      ? hits.map((hit) => ({ ...hit, highlights: highlightsOf(hit.snippet, ranking.terms) }))
      : hits,
    next_cursor: next
      ? encodeCursor({ window: next.window, skip: next.skip, score: next.score, suggested })
      : null,
    corrections: ranking.corrections,
    ...(notices.length > 0 && { notices }),
  };
}

const withoutExclusions = (text: string, { excluded }: Query): string =>
  excluded.reduce((rest, { source }) => rest.replace(` -${source}`, ''), ` ${text}`).trim();

async function findNewest(
  context: Context,
  { cursor, limit }: Input,
  query: Query,
  filter: PageFilter | undefined,
): Promise<Output> {
  const isExcluded = exclusionOf(query);
  const found: (RankedPage & z.infer<typeof newestCursor>)[] = [];
  let after = decodeCursor(cursor, newestCursor);
  while (found.length <= limit) {
    const rows = await context.read.findPages({
      ...filter,
      order: 'newest',
      after,
      limit: limit + 1,
    });
    const stored = await context.read.searchRows(rows.map((row) => row.id));
    const records = new Map(stored.map(({ pageId, data }) => [pageId, new PageRecord(data)]));
    for (const { id, time } of rows) {
      const record = records.get(id);
      if (record && !isExcluded(record)) found.push({ id, time, record, score: 0 });
      after = { time, id };
    }
    if (rows.length <= limit) break;
  }
  const last = found.length > limit ? found[limit - 1] : undefined;
  return {
    items: await presentHits(context, found.slice(0, limit), filter),
    next_cursor: last ? encodeCursor({ time: last.time, id: last.id }) : null,
    corrections: [],
  };
}
