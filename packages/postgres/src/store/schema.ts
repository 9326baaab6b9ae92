import type { ChangeRow, PageRow, RevisionRow } from '@wiki/core/extend';
import { sql } from 'drizzle-orm';
import {
  bigint,
  customType,
  index,
  integer,
  pgTable,
  primaryKey,
  uniqueIndex,
} from 'drizzle-orm/pg-core';

/** Sorts by bytes, whatever the database's locale, and so does not change with the system's libraries. */
const text = customType<{ data: string }>({ dataType: () => 'text COLLATE "C"' });
const bytes = customType<{ data: Buffer }>({ dataType: () => 'bytea' });
const bigNumber = (name: string) => bigint(name, { mode: 'number' });

/** Text, since `jsonb` reorders keys and refuses an escaped NUL. */
const json = customType<{ data: unknown; driverData: string }>({
  dataType: () => 'text',
  toDriver: (value) => JSON.stringify(value),
  fromDriver: (stored) => JSON.parse(stored),
});

/** One row. Locking it is the wiki's write lock. */
export const state = pgTable('wiki_state', {
  /** Also kept in the archive, which ties the two together. */
  id: text('id').primaryKey(),
  /** The number of migrations applied. */
  format: integer('format').notNull(),
  /** Where the archive was when it was tied; for messages only. */
  archive: text('archive'),
  /** Once the wiki has been migrated away: what to tell a writer. */
  retired: text('retired'),
});

// Permanent tables. Core's rows.ts says what the columns mean.

export const pages = pgTable(
  'pages',
  {
    id: integer('id').primaryKey(),
    key: text('key').notNull().unique(),
    path: text('path').notNull(),
    state: text('state').$type<PageRow['state']>().notNull(),
    movedTo: integer('moved_to'),
    rev: integer('rev').notNull(),
    title: text('title').notNull(),
    sha256: text('sha256').notNull(),
    size: integer('size').notNull(),
    author: text('author').notNull(),
    time: bigNumber('time').notNull(),
    createdBy: text('created_by').notNull(),
    createdAt: bigNumber('created_at').notNull(),
    fields: json('fields').$type<PageRow['fields']>().notNull(),
  },
  (table) => [
    index('pages_by_state').on(table.state, table.key).where(sql`state <> 'live'`),
    index('pages_by_time').on(table.time, table.id),
    // For its statistics. Core tests for live pages in this form, and a planner that took them
    // to be rare would sort the whole table for each listing.
    index('pages_liveness').on(sql`(state || '')`),
  ],
);

export const bodies = pgTable('bodies', {
  pageId: integer('page_id').primaryKey(),
  content: text('content').notNull(),
});

export const revisions = pgTable(
  'revisions',
  {
    key: text('key').notNull(),
    rev: integer('rev').notNull(),
    path: text('path').notNull(),
    parentKey: text('parent_key'),
    parentPath: text('parent_path'),
    parentRev: integer('parent_rev'),
    title: text('title').notNull(),
    sha256: text('sha256').notNull(),
    size: integer('size').notNull(),
    author: text('author').notNull(),
    comment: text('comment').notNull(),
    via: text('via').$type<RevisionRow['via']>().notNull(),
    time: bigNumber('time').notNull(),
    location: text('location').notNull(),
    leftAt: bigNumber('left_at'),
    purged: json('purged').$type<RevisionRow['purged']>(),
  },
  (table) => [primaryKey({ columns: [table.key, table.rev] })],
);

export const changes = pgTable(
  'changes',
  {
    seq: bigNumber('seq').primaryKey(),
    kind: text('kind').$type<ChangeRow['kind']>().notNull(),
    key: text('key').notNull(),
    path: text('path').notNull(),
    rev: integer('rev').notNull(),
    fromKey: text('from_key'),
    fromPath: text('from_path'),
    sha256: text('sha256').notNull(),
    author: text('author').notNull(),
    comment: text('comment').notNull(),
    via: text('via').$type<ChangeRow['via']>().notNull(),
    time: bigNumber('time').notNull(),
  },
  (table) => [index('changes_by_author').on(table.author, table.seq)],
);

export const entries = pgTable(
  'entries',
  {
    space: text('space').notNull(),
    key: text('key').notNull(),
    value: json('value').notNull(),
  },
  (table) => [primaryKey({ columns: [table.space, table.key] })],
);

// Derived tables, which `reindex` rebuilds. An index entry holds 2,704 bytes and a key can take
// 2,048, so an index on a key and a second long text holds a hash of one of them.

export const nodes = pgTable(
  'nodes',
  {
    key: text('key').primaryKey(),
    parent: text('parent'),
    path: text('path').notNull(),
    pages: integer('pages').notNull(),
  },
  (table) => [index('nodes_by_parent').on(sql`md5(parent)`, table.key)],
);

export const editCounts = pgTable(
  'edit_counts',
  {
    prefix: text('prefix').notNull(),
    author: text('author').notNull(),
    edits: integer('edits').notNull(),
  },
  (table) => [uniqueIndex('edit_counts_by_prefix').on(sql`md5(prefix)`, table.author)],
);

export const facets = pgTable(
  'facets',
  {
    pageId: integer('page_id').notNull(),
    name: text('name').notNull(),
    value: text('value').notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.pageId, table.name, table.value] }),
    index('facets_by_value').on(table.name, table.value),
  ],
);

export const searchRows = pgTable('search_rows', {
  pageId: integer('page_id').primaryKey(),
  data: bytes('data').notNull(),
  /** Separated by spaces. They tell which postings an edit changes. */
  terms: text('terms').notNull(),
});

/** See postings.ts. */
export const postings = pgTable(
  'postings',
  {
    term: text('term').notNull(),
    block: integer('block').notNull(),
    ids: integer('ids').array().notNull(),
  },
  (table) => [primaryKey({ columns: [table.term, table.block] })],
);

export const words = pgTable('words', {
  word: text('word').primaryKey(),
  pages: integer('pages').notNull(),
});

export const derivedTables = [nodes, editCounts, facets, searchRows, postings, words];
