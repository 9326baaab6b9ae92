import type { Fields } from '../api/common.ts';
import type { ChangeKind } from '../api/history.ts';
import type { Door } from '../api/operation.ts';

// Times are milliseconds since the epoch. Keys sort by their UTF-8 bytes in every store.

/** One row for each path ever used. A moved page takes its id along and leaves a `moved` row. */
export interface PageRow {
  id: number;
  key: string;
  path: string;
  state: 'live' | 'deleted' | 'moved';
  /** The id of the page that moved away from this path. */
  movedTo: number | null;
  /** The highest revision number used at this path. */
  rev: number;
  title: string;
  sha256: string;
  size: number;
  /** Who last changed, deleted or moved it, and when. */
  author: string;
  time: number;
  createdBy: string;
  createdAt: number;
  /** The frontmatter; empty unless live. */
  fields: Fields;
}

export interface RevisionRow {
  key: string;
  rev: number;
  path: string;
  parentKey: string | null;
  parentPath: string | null;
  parentRev: number | null;
  title: string;
  sha256: string;
  size: number;
  author: string;
  comment: string;
  via: Door;
  time: number;
  /** Where the archive keeps the body once it is displaced. */
  location: string;
  /** When the page was deleted or moved away while this was its current revision. */
  leftAt: number | null;
  purged: { by: string; reason: string; time: number } | null;
}

export interface ChangeRow {
  seq: number;
  kind: ChangeKind;
  key: string;
  path: string;
  rev: number;
  fromKey: string | null;
  fromPath: string | null;
  sha256: string;
  author: string;
  comment: string;
  via: Door;
  time: number;
}

/** A page, or a folder that has pages below it. The root has the empty key and no parent. */
export interface NodeRow {
  key: string;
  parent: string | null;
  path: string;
  /** Live pages in the subtree, its own included. */
  pages: number;
}

/** Revisions that an author wrote in a subtree. */
export interface EditCountRow {
  prefix: string;
  author: string;
  edits: number;
}

/** One thing by which a live page can be looked up: a tag, a field's value, a link, a name. */
export interface Facet {
  name: string;
  value: string;
}

export interface FacetRow extends Facet {
  pageId: number;
}

export interface BodyRow {
  id: number;
  rev: number;
  content: string;
}

/** What search keeps about a live page. The store does not look inside `data`. */
export interface SearchRow {
  pageId: number;
  data: Buffer;
}

/** A word of the vocabulary, and how many pages hold it. */
export interface WordRow {
  word: string;
  pages: number;
}

/** A row of a side table; see `sideTable`. `value` is JSON. */
export interface EntryRow {
  space: string;
  key: string;
  value: unknown;
}
