import type {
  BodyRow,
  ChangeRow,
  EditCountRow,
  EntryRow,
  Facet,
  FacetRow,
  NodeRow,
  PageRow,
  RevisionRow,
  SearchRow,
  WordRow,
} from './rows.ts';

/** Every condition given must hold. */
export interface PageFilter {
  /** Default: live. */
  state?: PageRow['state'];
  /** A key; matches whole segments. */
  prefix?: string;
  /** Bounds on the last change, both inclusive. */
  since?: number;
  until?: number;
  /** For each entry the page has a facet of that name with one of the values. */
  facets?: { name: string; values: string[] }[];
}

export interface PageQuery extends PageFilter {
  /** By key, or by time and then id, both falling. */
  order: 'key' | 'newest';
  after?: Pick<PageRow, 'key'> | Pick<PageRow, 'time' | 'id'>;
  limit: number;
}

export interface ChangeQuery {
  order: 'oldest' | 'newest';
  /** Exclusive, in the direction of `order`. */
  after?: number;
  /** Matches the old path of a move too. */
  prefix: string;
  author?: string;
  limit: number;
}

export interface KeyRange {
  /** Plain text that keys start with. */
  startsWith?: string;
  after?: string;
  limit: number;
}

export type RevisionId = Pick<RevisionRow, 'key' | 'rev'>;

/**
 * Queries, with no rules in them. Outside a transaction each sees the latest commit, so two calls
 * may see different states. Lookups by list take lists of any length and answer in any order.
 */
export interface Reader {
  /** The row at a key with its newest revision and, if live, its body, all from one state. */
  head(
    key: string,
  ): Promise<{ page: PageRow; revision: RevisionRow; content: string | null } | undefined>;
  pagesByKey(keys: string[]): Promise<PageRow[]>;
  pagesById(ids: number[]): Promise<PageRow[]>;
  findPages(query: PageQuery): Promise<PageRow[]>;
  /** Those of the ids that pass the filter. */
  filterPages(ids: number[], filter: PageFilter): Promise<number[]>;
  bodies(ids: number[]): Promise<BodyRow[]>;

  /** A key's revisions up to `maxRev`, newest first. */
  revisions(key: string, maxRev: number, limit: number): Promise<RevisionRow[]>;
  /** All revisions, by key and then number. */
  scanRevisions(after: RevisionId | undefined, limit: number): Promise<RevisionRow[]>;
  changes(query: ChangeQuery): Promise<(ChangeRow & { title: string })[]>;
  /** The newest change's number, or 0. */
  lastChange(): Promise<number>;

  node(key: string): Promise<NodeRow | undefined>;
  children(parent: string, after: string | undefined, limit: number): Promise<NodeRow[]>;
  editCounts(prefix: string, after: string | undefined, limit: number): Promise<EditCountRow[]>;
  facetsOf(pageId: number): Promise<Facet[]>;
  facetsNamed(name: string, values: string[]): Promise<FacetRow[]>;

  /** For each term, in the order given, the ids of the pages indexed under it. */
  postings(terms: string[]): Promise<number[][]>;
  searchRows(pageIds: number[]): Promise<SearchRow[]>;
  words(words: string[]): Promise<WordRow[]>;
  /** Lengths are in code points, both inclusive. */
  wordsStarting(prefix: string, minLength: number, maxLength: number): Promise<WordRow[]>;

  entries(space: string, keys: string[]): Promise<EntryRow[]>;
  /** By key. */
  scanEntries(space: string, range: KeyRange): Promise<EntryRow[]>;
}

/** A transaction under the wiki's one write lock. Its reads see its own writes. */
export interface Writer extends Reader {
  insertPage(page: Omit<PageRow, 'id'>): Promise<number>;
  /** Inserts the row, with its id, if there is none. */
  updatePage(page: PageRow): Promise<void>;
  removePage(id: number): Promise<void>;
  /** Null removes the body. */
  setBody(pageId: number, content: string | null): Promise<void>;
  insertRevision(revision: RevisionRow): Promise<void>;
  updateRevision(revision: RevisionRow): Promise<void>;
  /** Numbers start at 1, rise in commit order and have no gaps. */
  insertChange(change: Omit<ChangeRow, 'seq'>): Promise<void>;

  /** Adds each `pages` to its node, sets its `path`, and drops nodes that reach zero. */
  addToNodes(nodes: NodeRow[]): Promise<void>;
  addEditCounts(counts: EditCountRow[]): Promise<void>;
  addFacets(facets: FacetRow[]): Promise<void>;
  removeFacets(facets: FacetRow[]): Promise<void>;

  /** Replaces the pages' rows and terms. Spaces part the terms, which have no other ASCII but a-z and 0-9. */
  putSearchRows(rows: (SearchRow & { terms: string })[]): Promise<void>;
  removeSearchRows(pageIds: number[]): Promise<void>;
  /** Adds each `pages` to its word, and drops words that reach zero. */
  addToWords(words: WordRow[]): Promise<void>;
  /** Empties nodes, edit counts, facets, search rows and words. */
  clearDerived(): Promise<void>;

  putEntries(entries: EntryRow[]): Promise<void>;
  removeEntries(space: string, keys: string[]): Promise<void>;
}

export interface Store {
  readonly read: Reader;
  /** Resolves once the work is durable; if it throws, none of it happened. Never nest it. */
  write<T>(work: (writer: Writer) => Promise<T>): Promise<T>;
  /** If the wiki was migrated away from here, the notice that says where to. */
  retirement(): Promise<string | undefined>;
  /** The database's own integrity check: its complaints, if any. */
  check(): Promise<string[]>;
  /** Rewrites the database's files so that they no longer hold anything that was removed. */
  scrub(): Promise<void>;
  close(): Promise<void>;
}

export interface ArchiveFile {
  /** `/`-separated, below `revisions/`. */
  location: string;
  content: string;
}

/** Where displaced bodies live. */
export interface Archive {
  /** Durable when it resolves. Called only under the write lock; replaces what is there. */
  put(files: ArchiveFile[]): Promise<void>;
  get(location: string): Promise<Buffer | undefined>;
  remove(location: string): Promise<void>;
}
