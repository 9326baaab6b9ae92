import { isWithin } from '../api/paths.ts';
import type { SearchHit } from '../api/search.ts';
import type { Context } from '../context.ts';
import { parseMarkdown } from '../markdown/index.ts';
import { summarisePages } from '../pages/present.ts';
import type { PageRow } from '../store/rows.ts';
import type { PageFilter, Reader } from '../store/store.ts';
import { prepareSearchEntry } from './entry.ts';
import { fingerprintOf, PageRecord } from './page-record.ts';
import type { RankedPage, Ranking } from './ranking.ts';
import { excerptOf } from './snippet.ts';

/** A page's row, content and record, all of one revision. */
interface PageView {
  row: PageRow;
  content: string;
  record: PageRecord;
}

/** Pages that were deleted, or moved out of the subtree, since they were ranked are dropped. */
export async function presentHits(
  context: Context,
  pages: RankedPage[],
  filter: PageFilter | undefined,
  ranking?: Pick<Ranking, 'passageOf'>,
): Promise<SearchHit[]> {
  if (pages.length === 0) return [];
  const ids = pages.map((page) => page.id);
  const rows = new Map((await context.read.pagesById(ids)).map((row) => [row.id, row]));
  const bodies = new Map((await context.read.bodies(ids)).map((body) => [body.id, body]));

  const views: (PageView & Pick<RankedPage, 'score' | 'offset'>)[] = [];
  for (const { id, record, score, offset } of pages) {
    const row = rows.get(id);
    const body = bodies.get(id);
    if (row?.state !== 'live' || !body || !isWithin(row.key, filter?.prefix ?? '')) continue;
    const agree = body.rev === row.rev && fingerprintOf(row.sha256) === record.fingerprint;
    const view = agree
      ? { row, content: body.content, record }
      : await freshView(context.read, row.key);
    if (view) views.push({ ...view, score, offset: agree ? offset : undefined });
  }

  const summaries = await summarisePages(
    context,
    views.map((view) => view.row),
  );
  return views.flatMap(({ content, record, score, offset }, index) => {
    const summary = summaries[index];
    if (!summary) return [];
    const excerpt = excerptOf(content, record, ranking?.passageOf(record), offset);
    return { ...summary, score: Math.round(score * 1000) / 1000, ...excerpt };
  });
}

/** For a page that was written between two of a search's reads. */
async function freshView(reader: Reader, key: string): Promise<PageView | undefined> {
  const head = await reader.head(key);
  if (!head || head.content === null) return undefined;
  const { page: row, content } = head;
  const { record } = prepareSearchEntry({ ...row, content, document: parseMarkdown(content) });
  return { row, content, record: new PageRecord(record) };
}
