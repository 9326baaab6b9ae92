import {
  changeListing,
  endOfRange,
  pageCondition,
  pageListing,
  type Reader,
} from '@wiki/core/extend';
import { once, slot } from '@wiki/core/transfer';
import {
  and,
  between,
  type Column,
  DrizzleQueryError,
  desc,
  eq,
  getTableColumns,
  gt,
  gte,
  lt,
  lte,
  max,
  type Placeholder,
  sql,
} from 'drizzle-orm';
import { drizzle } from 'drizzle-orm/pg-proxy';
import type { Query } from './connections.ts';
import { readPostings } from './postings.ts';
import {
  bodies,
  changes,
  editCounts,
  entries,
  facets,
  nodes,
  pages,
  revisions,
  searchRows,
  words,
} from './schema.ts';

type Values = Record<string, unknown>;

interface Executable<Result> {
  execute(values?: Values): Promise<Result>;
}

/** Drizzle's own error quotes every value of the statement. */
const run = <Result>(statement: Executable<Result>, values?: Values): Promise<Result> =>
  statement
    .execute(values)
    .catch((error) => Promise.reject(error instanceof DrizzleQueryError ? error.cause : error));

/** Builds its SQL once. PostgreSQL plans each run anew, so no plan outlives a table's growth. */
function reused<Result>(build: () => { prepare(name: string): Executable<Result> }) {
  const statement = once(() => build().prepare(''));
  return (values?: Values) => run(statement(), values);
}

const inList = (column: Column, list: Placeholder | number[] = slot('list')) =>
  sql`${column} = any (${Array.isArray(list) ? sql.param(list) : list})`;

/** The form in which the schema's hashed indexes serve. */
const hashedEq = (column: Column, name: string) =>
  sql`md5(${column}) = md5(${slot(name)}::text collate "C")`;

export function postgresReader(query: Query): Reader {
  const db = drizzle(async (text, values) => ({ rows: await query({ text, values }) }));
  const limit = slot('limit');

  const head = reused(() =>
    db
      .select({ page: pages, revision: revisions, content: bodies.content })
      .from(pages)
      .innerJoin(revisions, and(eq(revisions.key, pages.key), eq(revisions.rev, pages.rev)))
      .leftJoin(bodies, eq(bodies.pageId, pages.id))
      .where(eq(pages.key, slot('key'))),
  );
  const pagesByKey = reused(() => db.select().from(pages).where(inList(pages.key)));
  const pagesById = reused(() => db.select().from(pages).where(inList(pages.id)));
  const bodiesById = reused(() =>
    db
      .select({ id: pages.id, rev: pages.rev, content: bodies.content })
      .from(bodies)
      .innerJoin(pages, eq(pages.id, bodies.pageId))
      .where(and(inList(bodies.pageId), inList(pages.id))),
  );
  const revisionsOf = reused(() =>
    db
      .select()
      .from(revisions)
      .where(
        and(eq(revisions.key, slot('key')), lte(revisions.rev, sql`${slot('maxRev')}::bigint`)),
      )
      .orderBy(desc(revisions.rev))
      .limit(limit),
  );
  const scanRevisions = reused(() =>
    db
      .select()
      .from(revisions)
      .where(sql`(${revisions.key}, ${revisions.rev}) > (${slot('key')}, ${slot('rev')})`)
      .orderBy(revisions.key, revisions.rev)
      .limit(limit),
  );
  const lastChange = reused(() => db.select({ seq: max(changes.seq) }).from(changes));
  const node = reused(() =>
    db
      .select()
      .from(nodes)
      .where(eq(nodes.key, slot('key'))),
  );
  const children = reused(() =>
    db
      .select()
      .from(nodes)
      .where(and(hashedEq(nodes.parent, 'parent'), gt(nodes.key, slot('after'))))
      .orderBy(nodes.key)
      .limit(limit),
  );
  const editCountsOf = reused(() =>
    db
      .select()
      .from(editCounts)
      .where(and(hashedEq(editCounts.prefix, 'prefix'), gt(editCounts.author, slot('after'))))
      .orderBy(editCounts.author)
      .limit(limit),
  );
  const facetsOf = reused(() =>
    db
      .select({ name: facets.name, value: facets.value })
      .from(facets)
      .where(eq(facets.pageId, slot('pageId')))
      .orderBy(facets.name, facets.value),
  );
  const facetsNamed = reused(() =>
    db
      .select()
      .from(facets)
      .where(and(eq(facets.name, slot('name')), inList(facets.value))),
  );
  const searchRowsById = reused(() =>
    db
      .select({ pageId: searchRows.pageId, data: searchRows.data })
      .from(searchRows)
      .where(inList(searchRows.pageId)),
  );
  const wordsListed = reused(() => db.select().from(words).where(inList(words.word)));
  const wordsStarting = reused(() =>
    db
      .select()
      .from(words)
      .where(
        and(
          gte(words.word, slot('start')),
          lt(words.word, slot('end')),
          between(sql`length(${words.word})`, slot('minLength'), slot('maxLength')),
        ),
      )
      .orderBy(words.word),
  );
  const entriesListed = reused(() =>
    db
      .select()
      .from(entries)
      .where(and(eq(entries.space, slot('space')), inList(entries.key))),
  );
  const scanEntries = reused(() =>
    db
      .select()
      .from(entries)
      .where(
        and(
          eq(entries.space, slot('space')),
          gte(entries.key, slot('start')),
          lt(entries.key, slot('end')),
          sql`(${slot('after')}::text is null or ${entries.key} > ${slot('after')})`,
        ),
      )
      .orderBy(entries.key)
      .limit(limit),
  );

  /** An empty list needs no round trip. */
  const byList =
    <Row>(statement: (values: Values) => Promise<Row[]>, others?: Values) =>
    async (list: unknown[]) =>
      list.length === 0 ? [] : statement({ list, ...others });

  return {
    head: async (key) => (await head({ key }))[0],
    pagesByKey: byList(pagesByKey),
    pagesById: byList(pagesById),
    findPages(listing) {
      const { where, orderBy } = pageListing({ pages, facets }, listing);
      return run(
        db
          .select()
          .from(pages)
          .where(where)
          .orderBy(...orderBy)
          .limit(listing.limit),
      );
    },
    async filterPages(ids, filter) {
      const passes = and(
        inList(pages.id, ids),
        pageCondition({ pages, facets }, filter, () => true),
      );
      const rows = await run(db.select({ id: pages.id }).from(pages).where(passes));
      return rows.map((row) => row.id);
    },
    bodies: byList(bodiesById),

    revisions: (key, maxRev, limit) => revisionsOf({ key, maxRev, limit }),
    scanRevisions: (after, limit) =>
      scanRevisions({ key: after?.key ?? '', rev: after?.rev ?? 0, limit }),
    changes(listing) {
      const { where, orderBy } = changeListing(changes, listing);
      const title = sql<string>`(select title from ${revisions} where (key, rev) = (changes.key, changes.rev))`;
      return run(
        db
          .select({ ...getTableColumns(changes), title })
          .from(changes)
          .where(where)
          .orderBy(orderBy)
          .limit(listing.limit),
      );
    },
    lastChange: async () => (await lastChange())[0]?.seq ?? 0,

    node: async (key) => (await node({ key }))[0],
    children: (parent, after, limit) => children({ parent, after: after ?? '', limit }),
    editCounts: (prefix, after, limit) => editCountsOf({ prefix, after: after ?? '', limit }),
    facetsOf: (pageId) => facetsOf({ pageId }),
    facetsNamed: (name, values) => byList(facetsNamed, { name })(values),

    postings: (terms) => readPostings(query, terms),
    searchRows: byList(searchRowsById),
    words: byList(wordsListed),
    wordsStarting: (start, minLength, maxLength) =>
      wordsStarting({ start, end: endOfRange(start), minLength, maxLength }),

    entries: (space, keys) => byList(entriesListed, { space })(keys),
    scanEntries: (space, { startsWith = '', after, limit }) =>
      scanEntries({
        space,
        start: startsWith,
        end: endOfRange(startsWith),
        after: after ?? null,
        limit,
      }),
  };
}
