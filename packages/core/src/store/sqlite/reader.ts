import type { Database } from 'better-sqlite3';
import { and, between, desc, eq, gt, gte, lt, lte, max, sql } from 'drizzle-orm';
import { drizzle } from 'drizzle-orm/better-sqlite3';
import { endOfRange, pageCondition } from '../conditions.ts';
import type { Reader } from '../store.ts';
import { findChanges, findPages } from './listings.ts';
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
import { inList, once, slot } from './statements.ts';

const listed = (list: unknown[]) => ({ list: JSON.stringify(list) });

export function sqliteReader(connection: Database): Reader {
  const db = drizzle(connection);
  const limit = slot('limit');

  const head = once(() =>
    db
      .select({ page: pages, revision: revisions, content: bodies.content })
      .from(pages)
      .innerJoin(revisions, and(eq(revisions.key, pages.key), eq(revisions.rev, pages.rev)))
      .leftJoin(bodies, eq(bodies.pageId, pages.id))
      .where(eq(pages.key, slot('key')))
      .prepare(),
  );
  const pagesByKey = once(() => db.select().from(pages).where(inList(pages.key)).prepare());
  const pagesById = once(() => db.select().from(pages).where(inList(pages.id)).prepare());
  const bodiesById = once(() =>
    db
      .select({ id: pages.id, rev: pages.rev, content: bodies.content })
      .from(bodies)
      .innerJoin(pages, eq(pages.id, bodies.pageId))
      .where(inList(bodies.pageId))
      .prepare(),
  );
  const revisionsOf = once(() =>
    db
      .select()
      .from(revisions)
      .where(and(eq(revisions.key, slot('key')), lte(revisions.rev, slot('maxRev'))))
      .orderBy(desc(revisions.rev))
      .limit(limit)
      .prepare(),
  );
  const scanRevisions = once(() =>
    db
      .select()
      .from(revisions)
      .where(sql`(${revisions.key}, ${revisions.rev}) > (${slot('key')}, ${slot('rev')})`)
      .orderBy(revisions.key, revisions.rev)
      .limit(limit)
      .prepare(),
  );
  const lastChange = once(() =>
    db
      .select({ seq: max(changes.seq) })
      .from(changes)
      .prepare(),
  );
  const node = once(() =>
    db
      .select()
      .from(nodes)
      .where(eq(nodes.key, slot('key')))
      .prepare(),
  );
  const children = once(() =>
    db
      .select()
      .from(nodes)
      .where(and(eq(nodes.parent, slot('parent')), gt(nodes.key, slot('after'))))
      .orderBy(nodes.key)
      .limit(limit)
      .prepare(),
  );
  const editCountsOf = once(() =>
    db
      .select()
      .from(editCounts)
      .where(and(eq(editCounts.prefix, slot('prefix')), gt(editCounts.author, slot('after'))))
      .orderBy(editCounts.author)
      .limit(limit)
      .prepare(),
  );
  const facetsOf = once(() =>
    db
      .select({ name: facets.name, value: facets.value })
      .from(facets)
      .where(eq(facets.pageId, slot('pageId')))
      .prepare(),
  );
  const facetsNamed = once(() =>
    db
      .select()
      .from(facets)
      .where(and(eq(facets.name, slot('name')), inList(facets.value)))
      .prepare(),
  );
  // One JSON array a term: a row for each posting would cost several times as much.
  const postings = once(() =>
    connection
      .prepare<[string], string>(
        `select (select json_group_array(rowid) from search_terms where search_terms match '"' || term.value || '"')
         from json_each(?) as term`,
      )
      .pluck(),
  );
  const searchRowsById = once(() =>
    db.select().from(searchRows).where(inList(searchRows.pageId)).prepare(),
  );
  const wordsListed = once(() => db.select().from(words).where(inList(words.word)).prepare());
  const wordsStarting = once(() =>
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
      .prepare(),
  );
  const entriesListed = once(() =>
    db
      .select()
      .from(entries)
      .where(and(eq(entries.space, slot('space')), inList(entries.key)))
      .prepare(),
  );
  const scanEntries = once(() =>
    db
      .select()
      .from(entries)
      .where(
        and(
          eq(entries.space, slot('space')),
          gte(entries.key, slot('start')),
          lt(entries.key, slot('end')),
        ),
      )
      .orderBy(entries.key)
      .limit(limit)
      .prepare(),
  );

  return {
    head: async (key) => head().get({ key }),
    pagesByKey: async (keys) => pagesByKey().all(listed(keys)),
    pagesById: async (ids) => pagesById().all(listed(ids)),
    findPages: async (query) => findPages(db, query),
    async filterPages(ids, filter) {
      const passes = pageCondition({ pages, facets }, filter, () => true);
      const candidates = inList(pages.id, JSON.stringify(ids));
      const rows = db.select({ id: pages.id }).from(pages).where(and(candidates, passes)).all();
      return rows.map((row) => row.id);
    },
    bodies: async (ids) => bodiesById().all(listed(ids)),

    revisions: async (key, maxRev, limit) => revisionsOf().all({ key, maxRev, limit }),
    scanRevisions: async (after, limit) =>
      scanRevisions().all({ key: after?.key ?? '', rev: after?.rev ?? 0, limit }),
    changes: async (query) => findChanges(db, query),
    lastChange: async () => lastChange().get()?.seq ?? 0,

    node: async (key) => node().get({ key }),
    children: async (parent, after, limit) => children().all({ parent, after: after ?? '', limit }),
    editCounts: async (prefix, after, limit) =>
      editCountsOf().all({ prefix, after: after ?? '', limit }),
    facetsOf: async (pageId) => facetsOf().all({ pageId }),
    facetsNamed: async (name, values) => facetsNamed().all({ name, ...listed(values) }),

    postings: async (terms) =>
      postings()
        .all(JSON.stringify(terms))
        .map((ids) => JSON.parse(ids)),
    searchRows: async (pageIds) => searchRowsById().all(listed(pageIds)),
    words: async (list) => wordsListed().all(listed(list)),
    wordsStarting: async (start, minLength, maxLength) =>
      wordsStarting().all({ start, end: endOfRange(start), minLength, maxLength }),

    entries: async (space, keys) => entriesListed().all({ space, ...listed(keys) }),
    scanEntries: async (space, { startsWith = '', after, limit }) =>
      scanEntries().all({
        space,
        // No key holds a NUL, so this is the first possible key past the cursor.
        start: after?.startsWith(startsWith) ? `${after}\u0001` : startsWith,
        end: endOfRange(startsWith),
        limit,
      }),
  };
}
