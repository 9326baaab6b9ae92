import {
  queryOptions,
  experimental_streamedQuery as streamedQuery,
  useQueries,
} from '@tanstack/react-query';
import { keyOf } from '@wiki/core/api';
import { useCallback } from 'react';
import { api, type Output } from '../api/client.ts';

export type Entry = Output<'tree'>['items'][number];

export interface Row {
  entry: Entry;
  key: string;
  level: number;
  /** Among its siblings, from 1, and how many they are. */
  position: number;
  siblings: number;
  open: boolean;
}

async function* childrenOf(path: string, signal: AbortSignal): AsyncIterable<Entry[]> {
  let cursor: string | undefined;
  do {
    const { items, next_cursor } = await api.call('tree', { path, limit: 1000, cursor }, signal);
    yield items;
    cursor = next_cursor ?? undefined;
  } while (cursor);
}

/** The visible rows of the tree. Only the root and the open folders, named by key, are loaded. */
export function useRows(open: string[]) {
  const combine = useCallback(
    (folders: { data?: Entry[][]; isError: boolean }[]) => {
      const loaded = new Map(open.map((key, index) => [key, folders[index]?.data?.flat() ?? []]));
      const rows: Row[] = [];
      const add = (folder: string, level: number) =>
        loaded.get(folder)?.forEach((entry, index, { length }) => {
          const key = keyOf(entry.path);
          const isOpen = entry.descendants > 0 && loaded.has(key);
          rows.push({ entry, key, level, position: index + 1, siblings: length, open: isOpen });
          if (isOpen) add(key, level + 1);
        });
      add('', 1);
      const root = folders[open.indexOf('')];
      return { rows, loaded: root?.data !== undefined, failed: root?.isError };
    },
    [open],
  );
  return useQueries({
    queries: open.map((path) =>
      queryOptions({
        queryKey: ['tree', { path }, 'all'],
        queryFn: streamedQuery({
          streamFn: ({ signal }) => childrenOf(path, signal),
          refetchMode: 'replace',
        }),
      }),
    ),
    combine,
  });
}
