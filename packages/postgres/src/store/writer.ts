import { WikiError } from '@wiki/core/api';
import type { ChangeRow, FacetRow, RevisionRow, Writer } from '@wiki/core/extend';
import { getTableName } from 'drizzle-orm';
import { type Batch, deletion, insertion, Unsent, upsertion } from './batches.ts';
import type { Query, Statement } from './connections.ts';
import { replacePostings } from './postings.ts';
import { postgresReader } from './reader.ts';
import * as schema from './schema.ts';

const UNSENT_BYTES = 4 * 1024 * 1024;

const revisionId = ({ key, rev }: RevisionRow) => `${key}\n${rev}`;

function batches() {
  const removeFacets: Batch<FacetRow> = {
    table: 'facets',
    text: `delete from facets where page_id = any ($1)
      and (page_id, name, value) in (select * from unnest($1::int[], $2::text[], $3::text[]))`,
    valuesOf: ({ pageId, name, value }) => [pageId, name, value],
  };
  const removeEntries: Batch<[space: string, key: string]> = {
    table: 'entries',
    text: `delete from entries where space = any ($1) and key = any ($2)
      and (space, key) in (select * from unnest($1::text[], $2::text[]))`,
    valuesOf: (row) => row,
  };
  return {
    insertPages: insertion(schema.pages),
    putPages: upsertion(schema.pages, ['id'], (row) => row.id),
    removePages: deletion('pages', 'id'),
    putBodies: upsertion(schema.bodies, ['page_id'], (row) => row.pageId),
    removeBodies: deletion('bodies', 'page_id'),
    insertRevisions: insertion(schema.revisions),
    putRevisions: upsertion(schema.revisions, ['key', 'rev'], revisionId),
    insertChanges: insertion(schema.changes),
    addToNodes: insertion(
      schema.nodes,
      '(key) do update set path = excluded.path, pages = nodes.pages + excluded.pages',
      (row) => row.key,
    ),
    dropEmptyNodes: deletion('nodes', 'key', 'and pages <= 0'),
    addEditCounts: insertion(
      schema.editCounts,
      '(md5(prefix), author) do update set edits = edit_counts.edits + excluded.edits',
      (row) => `${row.prefix}\n${row.author}`,
    ),
    addFacets: insertion(schema.facets, 'do nothing'),
    removeFacets,
    putSearchRows: upsertion(schema.searchRows, ['page_id'], (row) => row.pageId),
    removeSearchRows: deletion('search_rows', 'page_id'),
    addToWords: insertion(
      schema.words,
      '(word) do update set pages = words.pages + excluded.pages',
      (row) => row.word,
    ),
    dropUnusedWords: deletion('words', 'word', 'and pages <= 0'),
    putEntries: upsertion(schema.entries, ['space', 'key'], (row) => `${row.space}\n${row.key}`),
    removeEntries,
  };
}

/** The highest numbers in use, read under the lock. */
export interface Counters {
  pageId: number;
  seq: ChangeRow['seq'];
}

/**
 * Serves one transaction after another. Changes wait until a read could see them, and then travel
 * with it, so a constraint's failure may surface at a later call or at `flush`.
 */
export function postgresWriter() {
  const batch = batches();
  const unsent = new Unsent();
  let open: { query: Query; counters: Counters } | undefined;
  /** The ids and keys of unsent new pages; undefined once any other page has an unsent change. */
  let newPages: Set<number | string> | undefined = new Set();

  function current() {
    if (!open) throw new WikiError('UNAVAILABLE', 'A transaction was used after it had ended.');
    return open;
  }

  async function flush(): Promise<void> {
    newPages = new Set();
    await Promise.all(unsent.take().map((statement) => current().query(statement)));
  }

  const query: Query = async <Row extends unknown[]>(statement: Statement) => {
    const transaction = current();
    const [, rows] = await Promise.all([flush(), transaction.query<Row>(statement)]);
    return rows;
  };

  async function add<Row>(kind: Batch<Row>, rows: Row[]): Promise<void> {
    current();
    unsent.add(kind, rows);
    if (unsent.size > UNSENT_BYTES) await flush();
  }

  function touch(page: number | string): void {
    if (!newPages?.has(page)) newPages = undefined;
  }

  const reader = postgresReader(query);
  const readerOfSent = postgresReader((statement) => current().query(statement));

  const writer: Writer = {
    ...reader,
    // An import asks about each key before it creates the page, which need not break up the batch.
    head: (key) => (newPages && !newPages.has(key) ? readerOfSent : reader).head(key),

    async insertPage(page) {
      const id = ++current().counters.pageId;
      newPages?.add(id).add(page.key);
      await add(batch.insertPages, [{ ...page, id }]);
      return id;
    },
    updatePage(page) {
      const { counters } = current();
      counters.pageId = Math.max(counters.pageId, page.id);
      newPages = undefined;
      return add(batch.putPages, [page]);
    },
    removePage(id) {
      touch(id);
      return add(batch.removePages, [id]);
    },
    setBody(pageId, content) {
      touch(pageId);
      return content === null
        ? add(batch.removeBodies, [pageId])
        : add(batch.putBodies, [{ pageId, content }]);
    },
    insertRevision(revision) {
      touch(revision.key);
      return add(batch.insertRevisions, [revision]);
    },
    updateRevision(revision) {
      touch(revision.key);
      return add(batch.putRevisions, [revision]);
    },
    insertChange: (change) =>
      add(batch.insertChanges, [{ ...change, seq: ++current().counters.seq }]),

    async addToNodes(rows) {
      await add(batch.addToNodes, rows);
      await add(
        batch.dropEmptyNodes,
        rows.filter((row) => row.pages <= 0).map((row) => row.key),
      );
    },
    addEditCounts: (rows) => add(batch.addEditCounts, rows),
    addFacets: (rows) => add(batch.addFacets, rows),
    removeFacets: (rows) => add(batch.removeFacets, rows),

    async putSearchRows(rows) {
      if (rows.length === 0) return;
      await replacePostings(query, unsent, new Map(rows.map((row) => [row.pageId, row.terms])));
      await add(batch.putSearchRows, rows);
    },
    async removeSearchRows(pageIds) {
      if (pageIds.length === 0) return;
      await replacePostings(query, unsent, new Map(pageIds.map((id) => [id, ''])));
      await add(batch.removeSearchRows, pageIds);
    },
    async addToWords(rows) {
      await add(batch.addToWords, rows);
      await add(
        batch.dropUnusedWords,
        rows.filter((row) => row.pages <= 0).map((row) => row.word),
      );
    },
    async clearDerived() {
      // TRUNCATE would block readers until the commit.
      for (const table of schema.derivedTables) {
        await query({ text: `delete from ${getTableName(table)}` });
      }
    },

    putEntries: (rows) => add(batch.putEntries, rows),
    removeEntries: (space, keys) =>
      add(
        batch.removeEntries,
        keys.map((key): [string, string] => [space, key]),
      ),
  };

  /** Resolves when every change has been sent and accepted; the caller commits. */
  return async function runOn<T>(
    transaction: { query: Query; counters: Counters },
    work: (writer: Writer) => Promise<T>,
  ): Promise<T> {
    open = transaction;
    try {
      const result = await work(writer);
      await flush();
      return result;
    } finally {
      unsent.take();
      newPages = new Set();
      open = undefined;
    }
  };
}
