import { type Query, useQuery } from '@tanstack/react-query';
import { type Change, isWithin, keyOf } from '@wiki/core/api';
import { api, hasCode } from './client.ts';
import { queryClient } from './queries.ts';

const POLL_MS = 1500;

/** Reads that can be large, and that only a change at or below their own path makes stale. */
const READS_OF_ONE_PATH = new Set(['getPage', 'tree', 'listRevisions', 'getBlame', 'diff']);

function isAffected({ queryKey: [name, input], state }: Query, changes: Change[]): boolean {
  if (name === 'whoami') return false;
  if (!READS_OF_ONE_PATH.has(String(name)) || state.status === 'error') return true;
  const key = keyOf((input as { path?: string }).path ?? '');
  return changes.some(({ kind, path }) => kind === 'move' || isWithin(keyOf(path), key));
}

let cursor: string | undefined;

/** Notes where the feed stands. Done before anything is read, no later change can be missed. */
export async function joinFeed(): Promise<void> {
  cursor ??= (await api.call('listChanges', { order: 'newest', limit: 1 })).cursor;
}

const refresh = (predicate: (query: Query) => boolean) =>
  void queryClient.invalidateQueries({
    predicate: (query) => !query.meta?.local && predicate(query),
  });

async function catchUp(): Promise<null> {
  const wasOffline = queryClient.getQueryState(['feed'])?.error;
  const feed = await api.call('listChanges', { cursor, limit: 100 }).catch((error) => {
    // The server now holds another wiki, such as a restored backup.
    if (!hasCode(error, 'VALIDATION')) throw error;
  });
  if (feed?.next_cursor === null) {
    cursor = feed.cursor;
    if (feed.items.length > 0) refresh((query) => isAffected(query, feed.items));
  } else {
    cursor = (await api.call('listChanges', { order: 'newest', limit: 1 })).cursor;
    refresh(() => true);
  }
  if (wasOffline) refresh((query) => query.state.status === 'error');
  return null;
}

/** Follows the change feed and reloads what is on screen. Says whether the server answers. */
export function useLiveUpdates(): boolean {
  return !useQuery({
    queryKey: ['feed'],
    queryFn: catchUp,
    meta: { local: true },
    refetchInterval: POLL_MS,
    refetchOnWindowFocus: 'always',
  }).isError;
}
