import { useEffect, useRef } from 'react';
import { useNear } from './use-near.ts';

interface Paged {
  hasNextPage: boolean;
  isFetching: boolean;
  isError: boolean;
  fetchNextPage: () => unknown;
}

/** Ends a list from `useList`, and loads more of it on coming into view. */
export function LoadMore({ query }: { query: Paged }) {
  const { hasNextPage, isFetching, isError, fetchNextPage } = query;
  const end = useRef<HTMLDivElement>(null);
  const near = useNear(end);
  useEffect(() => {
    if (!near || !hasNextPage || isFetching || isError) return;
    // Long enough for the observer to notice that new items have pushed the end away.
    const timer = setTimeout(fetchNextPage, 100);
    return () => clearTimeout(timer);
  }, [near, hasNextPage, isFetching, isError, fetchNextPage]);
  return (
    <div ref={end} className="load-more">
      {hasNextPage && (
        <button type="button" className="button" onClick={() => fetchNextPage()}>
          {isError ? 'Could not load more. Try again' : 'Show more'}
        </button>
      )}
    </div>
  );
}
