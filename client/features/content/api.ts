import type { Post } from '#shared/contracts/content';
import { type Body } from '#client/lib/api/request';
import { type ApiResponse, oneTimeCode, useApi } from '#client/lib/api/use-api';
import { type Paging, usePages } from '#client/lib/api/use-pages';

const confirmRoute = 'POST /newsletter-subscriptions/confirm';
const postsOnPage = 12;

/** Keeps the old language's page until the new one comes, so key the component by its path. */
export function useStorePage(path: string): ApiResponse<'GET /pages'> {
  return useApi('GET /pages', { query: { path } }, { revalidateOnFocus: false, keepPreviousData: true });
}

export function usePosts(): Paging<Post> {
  return usePages('GET /posts', { query: { limit: postsOnPage } }, { revalidateFirstPage: false });
}

export function useSubscriptionConfirmation(
  body: Body<typeof confirmRoute> | null,
): ApiResponse<typeof confirmRoute> {
  return useApi(confirmRoute, body && { body }, oneTimeCode);
}
