import useSWRInfinite, { type SWRInfiniteConfiguration } from 'swr/infinite';
import type { ApiError } from './api-error';

export interface Paging {
  error: ApiError | undefined;
  hasMore: boolean;
  isLoadingMore: boolean;
  loadMore: () => void;
  retry: () => void;
}

/** A list that grows by one page at a time. `scope` names the list in the cache, together with `query`. */
export function usePages<Query extends object, Page extends { nextCursor: string | null }>(
  scope: string[],
  query: Query,
  read: (query: Query & { cursor?: string }) => Promise<Page>,
  options?: Pick<SWRInfiniteConfiguration, 'revalidateFirstPage'>,
): Paging & { pages: Page[] | undefined } {
  type PageKey = [scope: string[], query: Query & { cursor?: string }];
  const { data, error, size, setSize, mutate } = useSWRInfinite<Page, ApiError>(
    (_, previous: Page | null): PageKey | null =>
      previous?.nextCursor === null ? null : [scope, { ...query, cursor: previous?.nextCursor }],
    ([, pageQuery]: PageKey) => read(pageQuery),
    { revalidateOnFocus: false, ...options },
  );
  const count = data?.length ?? 0;
  return {
    pages: data,
    error,
    hasMore: Boolean(data?.at(-1)?.nextCursor),
    isLoadingMore: !error && size > count,
    loadMore: () => void setSize(count + 1),
    retry: () => void mutate(),
  };
}
