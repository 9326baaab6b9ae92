import * as z from 'zod';
import { canSee, visiblePath, visiblePrefix } from '../access/scope.ts';
import { type Ref, revNumber } from '../api/common.ts';
import { WikiError } from '../api/errors.ts';
import { type Change, listAuthors, listChanges, listRevisions } from '../api/history.ts';
import { type Context, implement } from '../context.ts';
import { decodeCursor, pageOf } from '../pages/cursor.ts';
import { isoTime } from '../pages/dates.ts';
import { followPath, isLive } from '../pages/locate.ts';
import { presentRevision } from '../pages/present.ts';
import type { ChangeRow, RevisionRow } from '../store/rows.ts';
import { visibleAncestry } from './ancestry.ts';
import { citedIn } from './versions.ts';

const revisionPosition = z.object({ key: z.string(), rev: revNumber });

/** The last revision of another history at this path: one that was deleted or moved away before. */
async function predecessorOf({ read }: Context, row: RevisionRow): Promise<Ref | undefined> {
  if (row.parentKey === row.key || row.rev === 1) return undefined;
  const [before] = await read.revisions(row.key, row.rev - 1, 1);
  return before && { path: before.path, rev: before.rev };
}

const revisionsHandler = implement(listRevisions, async (context, { path, limit, cursor }) => {
  const cited = await citedIn(context, path);
  const name = visiblePath(context, cited?.path ?? path);
  const head = (cited && (await context.read.head(name.key))) || (await followPath(context, name));
  const newest = { key: head.page.key, rev: Math.min(cited?.rev ?? head.page.rev, head.page.rev) };
  const rows: RevisionRow[] = [];
  for await (const row of visibleAncestry(
    context,
    decodeCursor(cursor, revisionPosition) ?? newest,
  )) {
    if (rows.push(row) > limit) break;
  }
  const { items, next_cursor } = pageOf(rows, limit, (last) => ({
    key: last.parentKey,
    rev: last.parentRev,
  }));
  const earlier = await Promise.all(items.map((row) => predecessorOf(context, row)));
  return {
    path: head.page.path,
    current_rev: isLive(head) ? head.page.rev : null,
    items: items.map((row, index) => ({
      ...presentRevision(context, row),
      ...(earlier[index] && { earlier: earlier[index] }),
    })),
    next_cursor,
  };
});

function presentChange(context: Context, row: ChangeRow & { title: string }): Change {
  const { seq, kind, path, rev, title, sha256, author, comment, via, fromKey, fromPath } = row;
  const change = {
    seq,
    kind,
    path,
    rev,
    title,
    sha256,
    author,
    comment,
    via,
    time: isoTime(row.time),
  };
  if (fromKey === null || fromPath === null) return change;
  // To a token that sees only one end of a move, the page came or went.
  if (!canSee(context, fromKey)) return { ...change, kind: 'create' };
  if (canSee(context, row.key)) return { ...change, from: fromPath };
  return { ...change, kind: 'delete', path: fromPath, rev: 0, title: '', sha256: '', comment: '' };
}

const changesHandler = implement(
  listChanges,
  async (context, { order, author, limit, cursor, ...input }) => {
    // Read first: whatever commits later has a higher number, so a follower misses nothing.
    const newest = await context.read.lastChange();
    const after = cursor ? Number(cursor) : undefined;
    if (after !== undefined && !(Number.isInteger(after) && after >= 0 && after <= newest)) {
      throw new WikiError(
        'VALIDATION',
        'The cursor is not from this feed. Leave it out to start from the beginning.',
      );
    }
    const prefix = visiblePrefix(context, input.prefix);
    const rows = await context.read.changes({ order, after, prefix, author, limit: limit + 1 });
    const items = rows.slice(0, limit).map((row) => presentChange(context, row));
    const next_cursor = rows.length > limit ? String(items.at(-1)?.seq) : null;
    const caughtUp = String(Math.max(newest, ...items.map((item) => item.seq)));
    return {
      items,
      next_cursor,
      cursor: order === 'oldest' ? (next_cursor ?? caughtUp) : caughtUp,
    };
  },
);

const authorsHandler = implement(listAuthors, async (context, { prefix, limit, cursor }) => {
  const after = decodeCursor(cursor, z.string());
  const rows = await context.read.editCounts(visiblePrefix(context, prefix), after, limit + 1);
  return pageOf(
    rows.map(({ author, edits }) => ({ author, edits })),
    limit,
    (last) => last.author,
  );
});

export const historyListingHandlers = [revisionsHandler, changesHandler, authorsHandler];
