import { and, eq, getTableColumns, inArray, type SQL, sql } from 'drizzle-orm';
import type { BetterSQLite3Database } from 'drizzle-orm/better-sqlite3';
import { changeListing, holdersOf, pageListing, type WantedFacet } from '../conditions.ts';
import type { ChangeQuery, PageQuery } from '../store.ts';
import { changes, facets, pages, revisions } from './schema.ts';

// A filter that many rows pass is quickest served by reading in order, and one that few pass by its
// own index. SQLite keeps no statistics to tell which, so these take a short look first.

const MANY_HOLDERS = 400;
const ROWS_TRIED_PER_RESULT = 20;

export function findPages(db: BetterSQLite3Database, query: PageQuery) {
  const isCommon = (facet: WantedFacet) =>
    db.get(sql`${holdersOf(facets, facet)} limit 1 offset ${MANY_HOLDERS}`) !== undefined;
  const { where, orderBy } = pageListing({ pages, facets }, query, isCommon);
  return db
    .select()
    .from(pages)
    .where(where)
    .orderBy(...orderBy)
    .limit(query.limit)
    .all();
}

export function findChanges(db: BetterSQLite3Database, query: ChangeQuery) {
  const select = (where: SQL | undefined) =>
    db
      .select({ ...getTableColumns(changes), title: revisions.title })
      .from(changes)
      .crossJoin(revisions)
      .where(and(eq(revisions.key, changes.key), eq(revisions.rev, changes.rev), where))
      .orderBy(unfiltered.orderBy)
      .limit(query.limit)
      .all();
  const unfiltered = changeListing(changes, { ...query, prefix: '' });
  if (!query.prefix) return select(unfiltered.where);

  const numbers = (where: SQL | undefined) =>
    db.select({ seq: changes.seq }).from(changes).where(where);
  const size = query.limit * ROWS_TRIED_PER_RESULT;
  const stretch = numbers(unfiltered.where).orderBy(unfiltered.orderBy).limit(size);
  const inSubtree = changeListing(changes, { ...query, after: undefined, author: undefined }).where;
  const found = select(and(inArray(changes.seq, stretch), inSubtree));
  const reachedEnd = () =>
    db.get(sql`select 1 from ${stretch} limit 1 offset ${size - 1}`) === undefined;
  if (found.length === query.limit || reachedEnd()) return found;
  return select(and(inArray(changes.seq, numbers(inSubtree)), unfiltered.where));
}
