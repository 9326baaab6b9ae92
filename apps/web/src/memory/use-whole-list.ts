import { useEffect } from 'react';
import { useList } from '../api/queries.ts';

/** Every page of a list, for a view that puts it in an order of its own. */
export const useWholeList: typeof useList = (name, input, options) => {
  const list = useList(name, input, options);
  const { hasNextPage, isFetching, isError, fetchNextPage, data } = list.query;
  useEffect(() => {
    if (data && hasNextPage && !isFetching && !isError) void fetchNextPage();
  }, [data, hasNextPage, isFetching, isError, fetchNextPage]);
  return list;
};
