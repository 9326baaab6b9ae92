import { canSee } from '../access/scope.ts';
import type { Context } from '../context.ts';
import type { RevisionRow } from '../store/rows.ts';
import type { Reader, RevisionId } from '../store/store.ts';

const BATCH = 64;

const parentOf = ({ parentKey, parentRev }: RevisionRow): RevisionId | undefined =>
  parentKey === null || parentRev === null ? undefined : { key: parentKey, rev: parentRev };

/** A revision, its parent, and so on back, across deletions and moves. */
async function* ancestry(read: Reader, start: RevisionId): AsyncGenerator<RevisionRow> {
  let next: RevisionId | undefined = start;
  while (next) {
    const wanted: RevisionId = next;
    for (const row of await read.revisions(wanted.key, wanted.rev, BATCH)) {
      if (row.key !== next?.key || row.rev !== next.rev) break;
      yield row;
      next = parentOf(row);
    }
    if (next === wanted) return;
  }
}

/** The ancestry as far as the caller may see it. */
export async function* visibleAncestry(
  context: Context,
  start: RevisionId,
): AsyncGenerator<RevisionRow> {
  for await (const row of ancestry(context.read, start)) {
    if (!canSee(context, row.key)) return;
    yield row;
  }
}

export async function contributorsOf(read: Reader, newest: RevisionId): Promise<Set<string>> {
  const authors = new Set<string>();
  for await (const row of ancestry(read, newest)) authors.add(row.author);
  return authors;
}
