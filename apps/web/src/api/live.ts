import { type Query, useQuery } from '@tanstack/react-query';
import { type Change, isWithin, keyOf } from '@wiki/core/api';
import { useRef } from 'react';
import { api, hasCode } from './client.ts';
import { queryClient } from './queries.ts';

const POLL_MS = 1500;

/** Reads that can be large, and that only a change at or below their own path makes stale. */
const READS_OF_ONE_PATH = new Set(['getPage', 'tree', 'listRevisions', 'getBlame', 'diff']);

function isAffected({ queryKey: [name, input], meta, state }: Query, changes: Change[]): boolean {
  if (meta?.local || name === 'whoami') return false;
  if (!READS_OF_ONE_PATH.has(String(name)) || state.status === 'error') return true;
  const key = keyOf((input as { path?: string }).path ?? '');
  return changes.some(({ kind, path }) => kind === 'move' || isWithin(keyOf(path), key));
}

async function catchUp(cursor: string | undefined): Promise<string> {
  if (cursor !== undefined) {
    try {
      const { items, ...feed } = await api.call('listChanges', { cursor, limit: 100 });
      if (feed.next_cursor === null) {
        if (items.length > 0) refresh((query) => isAffected(query, items));
        return feed.cursor;
      }
    } catch (error) {
      // The server now holds another wiki, such as a restored backup.
      if (!hasCode(error, 'VALIDATION')) throw error;
    }
  }
  const newest = await api.call('listChanges', { order: 'newest', limit: 1 });
  if (cursor !== undefined) refresh((query) => !query.meta?.local);
  return newest.cursor;
}

const refresh = (predicate: (query: Query) => boolean) =>
  void queryClient.invalidateQueries({ predicate });

/** Follows the change feed and reloads what is on screen. Says whether the server answers. */
export function useLiveUpdates(): boolean {
  const cursor = useRef<string>(undefined);
  const { isError } = useQuery({
    queryKey: ['feed'],
    meta: { local: true },
    queryFn: async () => {
      const wasOffline = queryClient.getQueryState(['feed'])?.error;
      cursor.current = await catchUp(cursor.current);
      if (wasOffline) refresh((query) => !query.meta?.local && query.state.status === 'error');
      return null;
    },
    refetchInterval: POLL_MS,
    refetchOnWindowFocus: 'always',
  });
  return !isError;
}
