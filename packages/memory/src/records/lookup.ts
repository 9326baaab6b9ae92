import { type Fields, isWithin, keyOf, WikiError } from '@wiki/core/api';
import {
  type Context,
  canSee,
  fieldFilter,
  followPath,
  headToWrite,
  type PageQuery,
  type PageRow,
  requireLive,
  summarisePages,
  type Version,
  visiblePath,
} from '@wiki/core/extend';
import { folderOf, type Place, placeOf } from '../api/places.ts';
import { nextStatuses, type RecordType } from '../api/record-types.ts';
import type { ExcerptedRecord, MemoryRecord } from '../api/records.ts';
import { problemsOf, statusOf } from './fields.ts';
import { excerptOf } from './wording.ts';

export interface RecordQuery extends Place, Pick<PageQuery, 'since' | 'until' | 'after' | 'limit'> {
  /** Looked up in the index of all pages, so best for values that few pages have. */
  fields?: Fields;
}

/** Last changed first. Records that the caller may not see are left out. */
export async function findRecords(context: Context, query: RecordQuery): Promise<PageRow[]> {
  const { repo, type, fields, ...bounds } = query;
  const folder = folderOf(repo, type);
  const { scope = '' } = context.actor;
  const prefix = isWithin(scope, folder) ? scope : folder;
  // An empty folder is common, and known without a query.
  if (!canSee(context, prefix) || !(await context.read.node(prefix))) return [];
  const facets = fields && fieldFilter(fields);
  const pages = await context.read.findPages({ ...bounds, prefix, facets, order: 'newest' });
  // The folder may have a page of its own, which is no record.
  const records = pages.filter((page) => page.key !== folder);
  const last = pages.at(-1);
  if (records.length === pages.length || pages.length < query.limit || !last) return records;
  return [...records, ...(await findRecords(context, { ...query, after: last, limit: 1 }))];
}

/** For what is ranked by anything but its last change, where any window could miss the first. */
export const allRecords = (context: Context, query: Omit<RecordQuery, 'limit'>) =>
  findRecords(context, { ...query, limit: Number.MAX_SAFE_INTEGER });

/** Like `findRecords`, for a status that many pages have: the newest are tried before the index. */
export async function findByStatus(
  context: Context,
  query: RecordQuery,
  status: string,
): Promise<PageRow[]> {
  const window = query.limit * 4;
  const newest = await findRecords(context, { ...query, limit: window });
  const found = newest.filter((page) => statusOf(page) === status);
  if (found.length >= query.limit || newest.length < window) return found.slice(0, query.limit);
  return findRecords(context, { ...query, fields: { status } });
}

export async function presentRecords(context: Context, pages: PageRow[]): Promise<MemoryRecord[]> {
  const summaries = await summarisePages(context, pages);
  return pages.flatMap((page, index) => {
    const place = placeOf(page.key);
    const summary = summaries[index];
    if (!place || !summary) return [];
    const status = statusOf(page);
    const { changes: _, ...brief } = page.fields;
    return {
      ...summary,
      ...place,
      status,
      fields: place.type === 'proposal' ? brief : page.fields,
      next_statuses: place.type === 'proposal' ? [] : nextStatuses(place.type, status),
      problems: problemsOf(place.type, page.fields),
    };
  });
}

/** Each page's text by its key, unless it has changed since its row was read. */
export async function contentsOf(
  { read }: Context,
  pages: PageRow[],
): Promise<Map<string, string>> {
  const bodies = pages.length > 0 ? await read.bodies(pages.map((page) => page.id)) : [];
  const byRevision = new Map(bodies.map(({ id, rev, content }) => [`${id}@${rev}`, content]));
  return new Map(pages.map(({ id, rev, key }) => [key, byRevision.get(`${id}@${rev}`) ?? '']));
}

export async function presentExcerpts(
  context: Context,
  pages: PageRow[],
  most?: number,
): Promise<ExcerptedRecord[]> {
  const contents = await contentsOf(context, pages);
  return (await presentRecords(context, pages)).map((record) => ({
    ...record,
    excerpt: excerptOf(record.type, contents.get(keyOf(record.path)) ?? '', most),
  }));
}

export interface FoundRecord extends Version, Place {
  /** The revision that the caller named, if it gave `path@rev`. */
  citedRev?: number;
}

/** The live record at a path. Context cites `path@rev`, so that is understood too. */
export async function recordAt(
  context: Context,
  given: string,
  { type, toWrite }: { type?: RecordType; toWrite?: boolean } = {},
): Promise<FoundRecord> {
  const [, bare, rev] = /^(.+)@(\d{1,9})$/.exec(given) ?? [];
  const cited = bare && !(await context.read.head(visiblePath(context, given).key));
  const path = cited ? bare : given;
  const version = requireLive(
    await (toWrite ? headToWrite(context, path) : followPath(context, visiblePath(context, path))),
  );
  const place = placeOf(version.page.key);
  if (place && (!type || place.type === type))
    return { ...version, ...place, ...(cited && { citedRev: Number(rev) }) };
  throw new WikiError(
    'VALIDATION',
    `${version.page.path} is not a ${type ?? 'record'}. Those are under repos/<name>/${type ?? '<type>'}s/ or personal/${type ?? '<type>'}s/.`,
  );
}

/** The live pages that paths in frontmatter lead to, by the keys given. Moves do not rewrite those. */
export async function followKeys(context: Context, keys: string[]): Promise<Map<string, PageRow>> {
  const found = new Map<string, PageRow>();
  for (const row of keys.length > 0 ? await context.read.pagesByKey(keys) : []) {
    const [page] = row.movedTo === null ? [row] : await context.read.pagesById([row.movedTo]);
    if (page?.state === 'live' && canSee(context, page.key)) found.set(row.key, page);
  }
  return found;
}
