import { useState } from 'react';
import useSWRInfinite, { type SWRInfiniteConfiguration } from 'swr/infinite';
import { useLanguage } from '../i18n/language';
import { useServedPage } from '../served/served-page';
import type { ApiError } from './api-error';
import { type Input, type Reply, request, type Route } from './request';

type PagedRoute = { [R in Route]: Reply<R> extends Page ? R : never }[Route];
type ItemOf<R extends Route> = Reply<R> extends { items: (infer Item)[] } ? Item : never;

interface Page {
  items: unknown[];
  nextCursor: string | null;
}

export interface Paging<Item> {
  /** The items of all the pages so far. */
  data: Item[] | undefined;
  error: ApiError | undefined;
  mutate: () => void;
  hasMore: boolean;
  isLoadingMore: boolean;
  loadMore: () => void;
}

/** A list that grows by one page at a time. */
export function usePages<R extends PagedRoute>(
  route: R,
  input: Input<R> & { query: object },
  options?: Pick<
    SWRInfiniteConfiguration,
    'revalidateFirstPage' | 'revalidateAll' | 'revalidateOnFocus' | 'refreshInterval'
  >,
): Paging<ItemOf<R>> & { first: Reply<R> | undefined } {
  const language = useLanguage();
  const served = useServedPage();
  const asked = JSON.stringify([input, language]);
  const [firstAsked] = useState(asked);
  const first = asked === firstAsked ? (served?.answers[route] as (Reply<R> & Page) | undefined) : undefined;
  const { data, error, size, setSize, mutate } = useSWRInfinite<Reply<R> & Page, ApiError>(
    (_, previous: Page | null) =>
      previous?.nextCursor === null ? null : { route, input, language, cursor: previous?.nextCursor },
    ({ cursor }: { cursor?: string }) => request(route, { ...input, query: { ...input.query, cursor } }),
    { revalidateOnFocus: false, fallbackData: first && [first], ...options },
  );
  const count = data?.length ?? 0;
  return {
    data: data?.flatMap((page) => page.items as ItemOf<R>[]),
    first: data?.[0],
    error,
    mutate: () => void mutate(),
    hasMore: Boolean(data?.at(-1)?.nextCursor),
    isLoadingMore: !error && size > count,
    loadMore: () => void setSize(count + 1),
  };
}
