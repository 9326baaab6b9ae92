import {
  MutationCache,
  QueryCache,
  QueryClient,
  useInfiniteQuery,
  useMutation,
  useQuery,
} from '@tanstack/react-query';
import { useMemo } from 'react';
import { api, hasCode, type Input, type OperationName, type Output } from './client.ts';

// Every query's key is [operation, input], which is how live.ts finds the stale ones.

function recheckSession(error: Error): void {
  if (!hasCode(error, 'UNAUTHORIZED')) return;
  if (queryClient.getQueryState(['whoami', {}])?.status !== 'success') return;
  void queryClient.invalidateQueries({ queryKey: ['whoami'] }, { cancelRefetch: false });
}

export const queryClient = new QueryClient({
  queryCache: new QueryCache({ onError: recheckSession }),
  mutationCache: new MutationCache({ onError: recheckSession }),
  defaultOptions: {
    // A loopback server is reachable even when the browser believes that it is offline.
    queries: {
      networkMode: 'always',
      staleTime: 60_000,
      retry: false,
      refetchOnWindowFocus: false,
    },
    mutations: { networkMode: 'always' },
  },
});

interface ReadOptions {
  enabled?: boolean;
  /** Show the last answer while the next one loads, as a search box should. */
  keepPrevious?: boolean;
}

export function useOperation<Name extends OperationName>(
  name: Name,
  input: Input<Name>,
  { enabled = true, keepPrevious = false }: ReadOptions = {},
) {
  return useQuery<Output<Name>>({
    queryKey: [name, input],
    queryFn: ({ signal }) => api.call(name, input, signal),
    enabled,
    placeholderData: (previous) => (keepPrevious ? previous : undefined),
  });
}

type List = { items: unknown[]; next_cursor: string | null };
type ListName = {
  [Name in OperationName]: Output<Name> extends List ? Name : never;
}[OperationName];

/** A paged operation: `items` holds every page loaded so far, and `LoadMore` loads the next. */
export function useList<Name extends ListName>(
  name: Name,
  input: Input<Name>,
  { enabled = true, keepPrevious = false }: ReadOptions = {},
) {
  const query = useInfiniteQuery({
    queryKey: [name, input, 'list'],
    queryFn: ({ pageParam, signal }): Promise<Output<Name>> =>
      api.call(name, { ...input, cursor: pageParam }, signal),
    initialPageParam: undefined as string | undefined,
    getNextPageParam: (last: List) => last.next_cursor,
    enabled,
    placeholderData: (previous) => (keepPrevious ? previous : undefined),
  });
  const pages = query.data?.pages;
  const items = useMemo(
    () => (pages?.flatMap((page: List) => page.items) ?? []) as Output<Name>['items'][number][],
    [pages],
  );
  return { query, items, first: pages?.[0] };
}

/** A write. Everything read before it is read again, since any of it may have changed. */
export function useWrite<Name extends OperationName>(name: Name) {
  return useMutation<Output<Name>, Error, Input<Name>>({
    mutationFn: (input) => api.call(name, input),
    onSuccess: forgetReads,
  });
}

export function forgetReads(): void {
  queryClient.removeQueries({ type: 'inactive' });
  void queryClient.invalidateQueries({ predicate: ({ meta }) => !meta?.local });
}
