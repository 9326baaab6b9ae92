import type * as z from 'zod';
import type { Actor, Operation, OutputOf, ParsedInputOf } from './api/operation.ts';
import type { digestPages } from './pages/digest.ts';
import type { Transaction } from './pages/transaction.ts';
import type { PageRow } from './store/rows.ts';
import type { Archive, Reader, Store } from './store/store.ts';

/** What a handler works with. Inside a transaction, `read` sees that transaction's writes. */
export interface Context {
  actor: Actor;
  read: Reader;
  store: Store;
  archive: Archive;
  extensions: readonly Extension[];
  digestPages: typeof digestPages;
}

export interface Handler {
  operation: Operation;
  run(context: Context, input: z.output<z.ZodObject>): Promise<unknown>;
}

export const implement = <O extends Operation>(
  operation: O,
  run: (context: Context, input: ParsedInputOf<O>) => Promise<OutputOf<O>>,
): Handler => ({ operation, run });

/** A page as a write finds it or leaves it. */
export interface PageState {
  page: PageRow;
  content: string;
}

/** One page's part in a write. A creation has no `before`, a deletion no `after`. */
export interface PageChange {
  kind: 'create' | 'update' | 'delete' | 'move' | 'restore' | 'import' | 'relink';
  before?: PageState;
  after?: PageState;
}

/** A page that may answer a search, whether or not it holds the query's words. */
export interface Suggestion {
  id: number;
  /** Of the content that was judged. The suggestion is dropped if the page has changed since. */
  sha256: string;
  /** Where in that content the passage to show starts. */
  offset: number;
}

/** How a package built on the wiki adds operations and rules, without core knowing what they mean. */
export interface Extension {
  handlers?: Handler[];
  /** Runs in the write's transaction. Throwing refuses the write; what it returns are warnings. */
  onChange?(transaction: Transaction, change: PageChange): Promise<string[] | undefined>;
  /** What readers of these live pages should be told, by page id. */
  notices?(context: Context, pages: PageRow[]): Promise<Map<number, string[]>>;
  /** Which pages `weights` is asked about, by key. Without it every search loads every candidate. */
  weighs?(key: string): boolean;
  /** Factors for the search scores of these pages, by page id. */
  weights?(
    context: Context,
    pages: PageRow[],
    scores: Map<number, number>,
  ): Promise<Map<number, number>>;
  /**
   * Another ranking for a search, best first, to be fused with the ranking by words. The search
   * applies its filters and the caller's scope afterwards; `prefix` only saves work.
   */
  suggest?(
    context: Context,
    search: { query: string; prefix: string },
  ): Promise<{ pages: Suggestion[]; notices: string[] }>;
  /** Brings up to date what it derives from pages and keeps outside the store. */
  reindex?(context: Context): Promise<void>;
  /** Ends a purge: removes from what it keeps outside the store all that no live page says. */
  scrub?(context: Context): Promise<void>;
  /** Hears of each call that succeeded. It must not throw or make the caller wait. */
  onCall?(context: Context, call: { operation: Operation; input: unknown; output: unknown }): void;
  /** Runs before the store closes. */
  close?(): Promise<void>;
}
