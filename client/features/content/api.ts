import useSWRInfinite from 'swr/infinite';
import type { Post } from '#shared/contracts/content';
import type { ApiError } from '#client/lib/api/api-error';
import { type Body, type Reply, request } from '#client/lib/api/request';
import { type ApiResponse, oneTimeCode, useApi } from '#client/lib/api/use-api';
import { useLanguage } from '#client/lib/i18n/language';

type PostPage = Reply<'GET /posts'>;
type PostsKey = [route: 'GET /posts', cursor: string | undefined, language: string];

interface Posts {
  data: Post[] | undefined;
  error: ApiError | undefined;
  mutate: () => unknown;
  hasMore: boolean;
  isLoadingMore: boolean;
  loadMore: () => void;
}

const confirmRoute = 'POST /newsletter-subscriptions/confirm';
const postsOnPage = 12;

/** Keeps the old language's page until the new one comes, so key the component by its path. */
export function useStorePage(path: string): ApiResponse<'GET /pages'> {
  return useApi('GET /pages', { query: { path } }, { revalidateOnFocus: false, keepPreviousData: true });
}

export function usePosts(): Posts {
  const language = useLanguage();
  const { data, error, size, setSize, mutate } = useSWRInfinite<PostPage, ApiError>(
    (_, previous: PostPage | null): PostsKey | null =>
      previous?.nextCursor === null ? null : ['GET /posts', previous?.nextCursor, language],
    ([route, cursor]: PostsKey) => request(route, { query: { limit: postsOnPage, cursor } }),
    { revalidateFirstPage: false, revalidateOnFocus: false },
  );
  const pages = data?.length ?? 0;
  return {
    data: data?.flatMap((page) => page.items),
    error,
    mutate,
    hasMore: Boolean(data?.at(-1)?.nextCursor),
    isLoadingMore: !error && size > pages,
    loadMore: () => void setSize(pages + 1),
  };
}

export function useSubscriptionConfirmation(
  body: Body<typeof confirmRoute> | null,
): ApiResponse<typeof confirmRoute> {
  return useApi(confirmRoute, body && { body }, oneTimeCode);
}
