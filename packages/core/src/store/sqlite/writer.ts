import type { Database } from 'better-sqlite3';
import { and, eq, lte, sql } from 'drizzle-orm';
import { drizzle } from 'drizzle-orm/better-sqlite3';
import type { Writer } from '../store.ts';
import { sqliteReader } from './reader.ts';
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
import { excluded, inList, once, overwrite, slot, slotsOf } from './statements.ts';

export function sqliteWriter(connection: Database): Writer {
  const db = drizzle(connection);

  const putPage = once(() =>
    db
      .insert(pages)
      .values(slotsOf(pages))
      .onConflictDoUpdate({ target: pages.id, set: overwrite(pages) })
      .prepare(),
  );
  const removePage = once(() =>
    db
      .delete(pages)
      .where(eq(pages.id, slot('id')))
      .prepare(),
  );
  const putBody = once(() =>
    db
      .insert(bodies)
      .values(slotsOf(bodies))
      .onConflictDoUpdate({ target: bodies.pageId, set: overwrite(bodies) })
      .prepare(),
  );
  const removeBody = once(() =>
    db
      .delete(bodies)
      .where(eq(bodies.pageId, slot('pageId')))
      .prepare(),
  );
  const insertRevision = once(() => db.insert(revisions).values(slotsOf(revisions)).prepare());
  const updateRevision = once(() =>
    db
      .insert(revisions)
      .values(slotsOf(revisions))
      .onConflictDoUpdate({ target: [revisions.key, revisions.rev], set: overwrite(revisions) })
      .prepare(),
  );
  const insertChange = once(() => db.insert(changes).values(slotsOf(changes)).prepare());
  const addToNode = once(() =>
    db
      .insert(nodes)
      .values(slotsOf(nodes))
      .onConflictDoUpdate({
        target: nodes.key,
        set: { path: excluded(nodes.path), pages: sql`${nodes.pages} + ${excluded(nodes.pages)}` },
      })
      .prepare(),
  );
  const dropEmptyNodes = once(() =>
    db
      .delete(nodes)
      .where(and(inList(nodes.key), lte(nodes.pages, 0)))
      .prepare(),
  );
  const addEditCount = once(() =>
    db
      .insert(editCounts)
      .values(slotsOf(editCounts))
      .onConflictDoUpdate({
        target: [editCounts.prefix, editCounts.author],
        set: { edits: sql`${editCounts.edits} + ${excluded(editCounts.edits)}` },
      })
      .prepare(),
  );
  // A page has dozens of facets and hundreds of words, and Drizzle's binding costs as much as a row.
  const addFacet = once(() =>
    connection.prepare('insert or ignore into facets (page_id, name, value) values (?, ?, ?)'),
  );
  const addToWord = once(() =>
    connection.prepare(
      'insert into words (word, pages) values (?, ?) on conflict do update set pages = pages + excluded.pages',
    ),
  );
  const removeFacet = once(() =>
    db
      .delete(facets)
      .where(
        and(
          eq(facets.pageId, slot('pageId')),
          eq(facets.name, slot('name')),
          eq(facets.value, slot('value')),
        ),
      )
      .prepare(),
  );
  const insertSearchRow = once(() => db.insert(searchRows).values(slotsOf(searchRows)).prepare());
  const removeSearchRows = once(() =>
    db
      .delete(searchRows)
      .where(inList(searchRows.pageId))
      .returning({ pageId: searchRows.pageId })
      .prepare(),
  );
  const insertTerms = once(() =>
    connection.prepare('insert into search_terms (rowid, terms) values (?, ?)'),
  );
  const removeTerms = once(() => connection.prepare('delete from search_terms where rowid = ?'));
  const dropUnusedWords = once(() =>
    db
      .delete(words)
      .where(and(inList(words.word), lte(words.pages, 0)))
      .prepare(),
  );
  const putEntry = once(() =>
    db
      .insert(entries)
      .values(slotsOf(entries))
      .onConflictDoUpdate({
        target: [entries.space, entries.key],
        set: { value: excluded(entries.value) },
      })
      .prepare(),
  );
  const removeEntries = once(() =>
    db
      .delete(entries)
      .where(and(eq(entries.space, slot('space')), inList(entries.key)))
      .prepare(),
  );

  function unindex(pageIds: number[]): void {
    for (const { pageId } of removeSearchRows().all({ list: JSON.stringify(pageIds) })) {
      removeTerms().run(pageId);
    }
  }

  return {
    ...sqliteReader(connection),

    insertPage: async (page) => Number(putPage().run({ ...page, id: null }).lastInsertRowid),
    updatePage: async (page) => void putPage().run({ ...page }),
    removePage: async (id) => void removePage().run({ id }),
    setBody: async (pageId, content) =>
      void (content === null ? removeBody() : putBody()).run({ pageId, content }),
    insertRevision: async (revision) => void insertRevision().run({ ...revision }),
    updateRevision: async (revision) => void updateRevision().run({ ...revision }),
    insertChange: async (change) => void insertChange().run({ ...change, seq: null }),

    async addToNodes(rows) {
      for (const row of rows) addToNode().run({ ...row });
      const shrunk = rows.filter((row) => row.pages <= 0).map((row) => row.key);
      if (shrunk.length > 0) dropEmptyNodes().run({ list: JSON.stringify(shrunk) });
    },
    async addEditCounts(rows) {
      for (const row of rows) addEditCount().run({ ...row });
    },
    async addFacets(rows) {
      for (const { pageId, name, value } of rows) addFacet().run(pageId, name, value);
    },
    async removeFacets(rows) {
      for (const row of rows) removeFacet().run({ ...row });
    },

    async putSearchRows(rows) {
      // FTS5 writes a new segment whenever a rowid is not above the one before it.
      const rising = rows.toSorted((a, b) => a.pageId - b.pageId);
      unindex(rising.map((row) => row.pageId));
      for (const { pageId, data } of rising) insertSearchRow().run({ pageId, data });
      for (const { pageId, terms } of rising) insertTerms().run(pageId, terms);
    },
    removeSearchRows: async (pageIds) => unindex(pageIds),
    async addToWords(rows) {
      for (const { word, pages } of rows) addToWord().run(word, pages);
      const rarer = rows.filter((row) => row.pages <= 0).map((row) => row.word);
      if (rarer.length > 0) dropUnusedWords().run({ list: JSON.stringify(rarer) });
    },
    async clearDerived() {
      for (const table of [nodes, editCounts, facets, searchRows, words]) db.delete(table).run();
      db.run(sql`insert into search_terms (search_terms) values ('delete-all')`);
    },

    async putEntries(rows) {
      for (const row of rows) putEntry().run({ ...row });
    },
    removeEntries: async (space, keys) =>
      void removeEntries().run({ space, list: JSON.stringify(keys) }),
  };
}
