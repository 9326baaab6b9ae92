import { blob, index, integer, primaryKey, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import type { ChangeRow, PageRow, RevisionRow } from '../rows.ts';

// Permanent tables. rows.ts says what the columns mean.

export const pages = sqliteTable(
  'pages',
  {
    id: integer('id').primaryKey({ autoIncrement: true }),
    key: text('key').notNull().unique(),
    path: text('path').notNull(),
    state: text('state').$type<PageRow['state']>().notNull(),
    movedTo: integer('moved_to'),
    rev: integer('rev').notNull(),
    title: text('title').notNull(),
    sha256: text('sha256').notNull(),
    size: integer('size').notNull(),
    author: text('author').notNull(),
    time: integer('time').notNull(),
    createdBy: text('created_by').notNull(),
    createdAt: integer('created_at').notNull(),
    fields: text('fields', { mode: 'json' }).$type<PageRow['fields']>().notNull(),
  },
  (table) => [
    index('pages_by_state').on(table.state, table.key),
    index('pages_by_time').on(table.time),
  ],
);

/** Apart from `pages`, so that listings and filters scan narrow rows. */
export const bodies = sqliteTable('bodies', {
  pageId: integer('page_id').primaryKey(),
  content: text('content').notNull(),
});

export const revisions = sqliteTable(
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
    time: integer('time').notNull(),
    location: text('location').notNull(),
    leftAt: integer('left_at'),
    purged: text('purged', { mode: 'json' }).$type<RevisionRow['purged']>(),
  },
  (table) => [primaryKey({ columns: [table.key, table.rev] })],
);

export const changes = sqliteTable(
  'changes',
  {
    seq: integer('seq').primaryKey(),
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
    time: integer('time').notNull(),
  },
  (table) => [
    index('changes_by_author').on(table.author),
    index('changes_by_key').on(table.key),
    index('changes_by_from_key').on(table.fromKey),
  ],
);

export const entries = sqliteTable(
  'entries',
  {
    space: text('space').notNull(),
    key: text('key').notNull(),
    value: text('value', { mode: 'json' }).notNull(),
  },
  (table) => [primaryKey({ columns: [table.space, table.key] })],
);

// Derived tables, which `reindex` rebuilds. Drizzle cannot declare `search_terms`, an FTS5 table,
// nor WITHOUT ROWID, so the migration adds those by hand.

export const nodes = sqliteTable(
  'nodes',
  {
    key: text('key').primaryKey(),
    parent: text('parent'),
    path: text('path').notNull(),
    pages: integer('pages').notNull(),
  },
  (table) => [index('nodes_by_parent').on(table.parent, table.key)],
);

export const editCounts = sqliteTable(
  'edit_counts',
  {
    prefix: text('prefix').notNull(),
    author: text('author').notNull(),
    edits: integer('edits').notNull(),
  },
  (table) => [primaryKey({ columns: [table.prefix, table.author] })],
);

export const facets = sqliteTable(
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

export const searchRows = sqliteTable('search_rows', {
  pageId: integer('page_id').primaryKey(),
  data: blob('data', { mode: 'buffer' }).notNull(),
});

export const words = sqliteTable('words', {
  word: text('word').primaryKey(),
  pages: integer('pages').notNull(),
});
