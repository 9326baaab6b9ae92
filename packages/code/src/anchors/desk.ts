import type { InputOf, OutputOf, operations, ParsedInputOf, SavedPage } from '@wiki/core/api';
import type { AnchoredNote, anchorOperations } from './api.ts';
import type { WorkingTree } from './checkout/index.ts';
import { canDrift, driftNotices, UNCHECKED } from './notices.ts';

type Listing = (typeof anchorOperations)['listAnchors'];
type Texts = (typeof anchorOperations)['listAnchorTexts'];
type Query = Omit<ParsedInputOf<Listing>, 'limit' | 'cursor'>;

/**
 * Where notes meet code, for one call. The store has one for callers over HTTP, and a client has
 * one around its own checkout, so that each report is written once for both.
 */
export interface Desk {
  cacheDir: string;
  /** Where the caller works, if on this machine. */
  directory?: string | undefined;
  /** The repository that is named, or the caller's own. Refuses to guess. */
  repository(named: string | undefined): Promise<string>;
  checkout(repo: string): Promise<string | undefined>;
  list(query: ParsedInputOf<Listing>): Promise<OutputOf<Listing>>;
  listTexts(query: ParsedInputOf<Texts>): Promise<OutputOf<Texts>>;
  content(note: AnchoredNote): Promise<string>;
  /** Writes as one who works in `repo`. */
  update(repo: string, input: InputOf<typeof operations.updatePage>): Promise<SavedPage>;
}

const LISTED = 1000;

async function wholeList<Item>(
  fetch: (part: {
    limit: number;
    cursor?: string;
  }) => Promise<{ items: Item[]; next_cursor: string | null }>,
): Promise<Item[]> {
  const parts = [await fetch({ limit: LISTED })];
  for (let cursor = parts[0]?.next_cursor; cursor; cursor = parts.at(-1)?.next_cursor)
    parts.push(await fetch({ limit: LISTED, cursor }));
  return parts.flatMap(({ items }) => items);
}

export const allNotes = (desk: Pick<Desk, 'list'>, query: Query): Promise<AnchoredNote[]> =>
  wholeList((part) => desk.list({ ...query, ...part }));

export const allAnchors = (desk: Desk, repo: string): Promise<string[]> =>
  wholeList((part) => desk.listTexts({ repo, ...part }));

export type Trees = (repo: string | null) => Promise<WorkingTree | undefined>;

/** Each repository's working tree, opened once. */
export function treesOf(desk: Pick<Desk, 'cacheDir' | 'checkout'>): Trees {
  const trees = new Map<string, ReturnType<Trees>>();
  async function open(repo: string) {
    const root = await desk.checkout(repo);
    if (!root) return undefined;
    return (await import('./checkout/index.ts')).workingTree(root, desk.cacheDir);
  }
  return async (repo) => {
    if (repo === null) return undefined;
    if (!trees.has(repo)) trees.set(repo, open(repo));
    return trees.get(repo);
  };
}

/** What a reader of the note is told. A checkout that cannot be read must not hide the page. */
export async function noticesFor(trees: Trees, note: AnchoredNote): Promise<string[]> {
  if (!note.active || !note.anchors.some(canDrift)) return [];
  try {
    const tree = await trees(note.repo);
    if (!tree) return [UNCHECKED];
    const { inspectAll } = await import('./checkout/index.ts');
    return driftNotices(await inspectAll(tree, note.anchors, { search: false }));
  } catch {
    return ['anchored code could not be read'];
  }
}
