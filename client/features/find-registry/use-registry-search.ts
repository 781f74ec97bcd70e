import useSWRInfinite from 'swr/infinite';
import type { FoundRegistry, RegistryQuery } from '#shared/contracts/search';
import type { ApiError } from '#client/lib/api/api-error';
import { type Reply, request } from '#client/lib/api/request';

type Page = Reply<'GET /registries'>;
type PageKey = [route: 'GET /registries', query: RegistryQuery];

interface RegistrySearch {
  registries: FoundRegistry[] | undefined;
  error: ApiError | undefined;
  hasMore: boolean;
  isLoadingMore: boolean;
  loadMore: () => void;
  retry: () => void;
}

const pageSize = 12;

export function useRegistrySearch(query: RegistryQuery): RegistrySearch {
  const { data, error, size, setSize, mutate } = useSWRInfinite<Page, ApiError>(
    (_, previous: Page | null): PageKey | null =>
      previous?.nextCursor === null
        ? null
        : ['GET /registries', { ...query, limit: pageSize, cursor: previous?.nextCursor }],
    ([route, pageQuery]: PageKey) => request(route, { query: pageQuery }),
    { revalidateOnFocus: false },
  );
  const pages = data?.length ?? 0;
  return {
    registries: data?.flatMap((page) => page.items),
    error,
    hasMore: Boolean(data?.at(-1)?.nextCursor),
    isLoadingMore: !error && size > pages,
    loadMore: () => void setSize(pages + 1),
    retry: () => void mutate(),
  };
}
