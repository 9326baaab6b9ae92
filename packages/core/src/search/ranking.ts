import type { Context } from '../context.ts';
import type { PageFilter } from '../store/store.ts';
import { rarity } from './bm25.ts';
import { candidateWindows } from './candidates.ts';
import { readSearchTotals } from './indexing.ts';
import { matcherOf, phraseFinderOf } from './matches.ts';
import { PageRecord } from './page-record.ts';
import { passageToShow } from './passages.ts';
import { Postings } from './postings.ts';
import { type Query, soughtTerms } from './query.ts';
import { linkTerms, type ScoredTerm, scorePage } from './scoring.ts';
import { complete, correct, isCorrectable, type Vocabulary } from './spelling.ts';

export interface RankedPage {
  id: number;
  score: number;
  record: PageRecord;
  /** Where its snippet starts if no word of the query says so. */
  offset?: number;
}

export interface Ranking {
  corrections: { from: string; to: string }[];
  terms: ScoredTerm[];
  /** Page ids, a window at a time, each window better than the next. */
  windows: AsyncGenerator<number[]>;
  /** The pages whose name is the whole query. */
  named: ReadonlySet<number>;
  /** Whether a page has the query's phrases and none of its exclusions. */
  admits(id: number, record: PageRecord): boolean;
  /** Those of a window's pages that meet the query, best first. */
  rerank(ids: number[]): Promise<RankedPage[]>;
  /** The position of the passage to show, if the page's content has one. */
  passageOf(record: PageRecord): number | undefined;
}

const MAX_CORRECTED_WORDS = 8;

/** Sets up the two stages of a search: a rough order from the index, an exact one from records. */
export async function rankPages(
  context: Context,
  query: Query,
  filter: PageFilter | undefined,
  partial: boolean,
): Promise<Ranking> {
  const reader = context.read;
  const totals = await readSearchTotals(reader);
  const postings = new Postings(reader, totals.pages);

  const vocabulary = { reader, postings, prefix: filter?.prefix ?? '' };
  const last = query.words.at(-1);
  if (partial && last && !last.quoted)
    last.alternatives = await complete(vocabulary, last.spelling);
  await postings.survey(soughtTerms(query.words));
  const corrections = await correctWords(vocabulary, query, context.actor.scope);
  const sought = soughtTerms(query.words);
  if (corrections.length > 0) await postings.survey(sought);

  const terms = linkTerms(
    sought.map((term) => ({
      ...term,
      weight: term.weight * rarity(postings.holders(term), totals.pages),
    })),
    query.words,
  );
  // More than the words can earn together, so that a page leads when the query is its name.
  const nameWeight = terms.reduce((sum, term) => sum + term.weight, 0) * 2.5;
  const named = await postings.lookUp(query.name);
  const findMatches = matcherOf(terms);
  const phrases = query.phrases.map(phraseFinderOf);
  const isExcluded = exclusionOf(query);
  const averageLength = Math.max(1, totals.words / Math.max(1, totals.pages));
  // A page titled `Use -Wall` is not excluded by a search for its own title.
  const admits = (id: number, record: PageRecord) =>
    (named.has(id) || !isExcluded(record)) && phrases.every((find) => find(record).length > 0);

  return {
    corrections,
    terms,
    named,
    admits,
    windows: candidateWindows({
      reader,
      postings,
      filter,
      terms: named.size > 0 ? [...terms, { ...query.name, weight: nameWeight }] : terms,
      required: query.words.filter((word) => word.quoted && !word.stop).map((word) => word.term),
    }),
    async rerank(ids) {
      const pages: RankedPage[] = [];
      for (const { pageId: id, data } of await reader.searchRows(ids)) {
        const record = new PageRecord(data);
        if (!admits(id, record)) continue;
        const matches = findMatches(record);
        if (matches.length === 0) continue;
        const score = scorePage(terms, matches, record.length, averageLength);
        pages.push({ id, record, score: score + (named.has(id) ? nameWeight : 0) });
      }
      await applyWeights(context, pages);
      return pages.sort((a, b) => b.score - a.score || b.id - a.id);
    },
    passageOf(record) {
      const quoted = phrases[0]?.(record).filter((position) => position < record.length) ?? [];
      const inBody = quoted.find(
        (position) => record.markBefore(position).offset >= record.bodyStart,
      );
      return inBody ?? quoted.at(-1) ?? passageToShow(terms, findMatches(record));
    },
  };
}

export function exclusionOf(query: Query): (record: PageRecord) => boolean {
  const finders = query.excluded.map(({ words }) => phraseFinderOf(words));
  return (record) => finders.some((find) => find(record).length > 0);
}

async function correctWords(vocabulary: Vocabulary, query: Query, scope: string | undefined) {
  const { postings } = vocabulary;
  const corrections: Ranking['corrections'] = [];
  let tried = 0;
  for (const word of query.words) {
    if (!isCorrectable(word) || word.alternatives.length > 0) continue;
    // Judged within the scope, or the lack of a correction would tell that a word exists outside.
    const occurs = scope
      ? await postings.occurs(word.term, { prefix: scope })
      : postings.holders(word.term) > 0;
    if (occurs) continue;
    if (++tried > MAX_CORRECTED_WORDS) break;
    const correction = await correct(vocabulary, word.spelling);
    if (!correction) continue;
    word.alternatives = [correction];
    corrections.push({ from: word.source, to: correction.spelling });
  }
  return corrections;
}

export async function applyWeights(context: Context, pages: RankedPage[]): Promise<void> {
  for (const { weights, weighs } of context.extensions) {
    const concerned = weights ? pages.filter((page) => weighs?.(page.record.key()) ?? true) : [];
    if (concerned.length === 0) continue;
    const rows = await context.read.pagesById(concerned.map((page) => page.id));
    const factors = await weights?.(
      context,
      rows,
      new Map(pages.map((page) => [page.id, page.score])),
    );
    for (const page of concerned) page.score *= factors?.get(page.id) ?? 1;
  }
}
