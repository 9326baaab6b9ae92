import {
  and,
  asc,
  type Column,
  desc,
  eq,
  gt,
  gte,
  lt,
  lte,
  or,
  type SQL,
  type SQLWrapper,
  sql,
} from 'drizzle-orm';
import type { ChangeRow, FacetRow, PageRow } from './rows.ts';
import type { ChangeQuery, PageFilter, PageQuery } from './store.ts';

// The filters whose SQL is the same in every dialect.

type Columns<Row> = Record<keyof Row, Column> & SQLWrapper;

export interface PageTables {
  pages: Columns<PageRow>;
  facets: Columns<FacetRow>;
}

/** Sorts after every text that starts with `prefix`. */
export const endOfRange = (prefix: string): string => `${prefix}\u{10FFFF}`;

/** A range, so that an index serves it: `0` is the character after `/`. */
function within(key: Column, prefix: string | undefined): SQL | undefined {
  if (!prefix) return undefined;
  return and(gte(key, prefix), lt(key, `${prefix}0`), or(eq(key, prefix), gt(key, `${prefix}/`)));
}

export type WantedFacet = NonNullable<PageFilter['facets']>[number];

/** The ids of the pages that have any of the values. */
export const holdersOf = (facets: PageTables['facets'], { name, values }: WantedFacet): SQL =>
  sql`select ${facets.pageId} from ${facets} where ${facets.name} = ${name} and ${facets.value} in ${values}`;

/** A facet that is `probed` is looked up page by page; of any other, all holders are collected. */
export function pageCondition(
  { pages, facets }: PageTables,
  filter: PageFilter,
  probed: (facet: WantedFacet) => boolean,
): SQL | undefined {
  return and(
    // Nearly every page is live. Concatenating hides the test from the planner, which would
    // otherwise prefer this index to one that narrows or orders the result.
    filter.state && filter.state !== 'live'
      ? eq(pages.state, filter.state)
      : sql`${pages.state} || '' = 'live'`,
    within(pages.key, filter.prefix),
    filter.since === undefined ? undefined : gte(pages.time, filter.since),
    filter.until === undefined ? undefined : lte(pages.time, filter.until),
    ...(filter.facets ?? []).map((facet) => {
      if (facet.values.length === 0) return sql`false`;
      const holders = holdersOf(facets, facet);
      return probed(facet)
        ? sql`exists (${holders} and ${facets.pageId} = ${pages.id})`
        : sql`${pages.id} in (${holders})`;
    }),
  );
}

export function pageListing(
  tables: PageTables,
  query: PageQuery,
  probed = (_: WantedFacet) => false,
) {
  const { pages } = tables;
  const { after } = query;
  const pastCursor =
    after &&
    (query.order === 'key' && 'key' in after
      ? gt(pages.key, after.key)
      : 'time' in after
        ? sql`(${pages.time}, ${pages.id}) < (${after.time}, ${after.id})`
        : undefined);
  return {
    // The cursor comes first: of two lower bounds on a column, SQLite seeks to the first.
    where: and(pastCursor, pageCondition(tables, query, probed)),
    orderBy: query.order === 'key' ? [asc(pages.key)] : [desc(pages.time), desc(pages.id)],
  };
}

export function changeListing(changes: Columns<ChangeRow>, query: ChangeQuery) {
  const [past, direction] = query.order === 'oldest' ? [gt, asc] : [lt, desc];
  return {
    where: and(
      query.after === undefined ? undefined : past(changes.seq, query.after),
      query.author === undefined ? undefined : eq(changes.author, query.author),
      or(within(changes.key, query.prefix), within(changes.fromKey, query.prefix)),
    ),
    orderBy: direction(changes.seq),
  };
}
