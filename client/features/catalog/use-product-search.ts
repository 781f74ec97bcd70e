import useSWRInfinite from 'swr/infinite';
import type { Product, ProductQuery } from '#shared/contracts/catalog';
import type { ApiError } from '#client/lib/api/api-error';
import { type Reply, request } from '#client/lib/api/request';
import { useLanguage } from '#client/lib/i18n/language';

type Page = Reply<'GET /products'>;
type PageKey = [route: 'GET /products', query: ProductQuery, language: string];

interface ProductSearch {
  products: Product[] | undefined;
  error: ApiError | undefined;
  matchesGiftCard: boolean;
  hasMore: boolean;
  isLoadingMore: boolean;
  loadMore: () => void;
  retry: () => void;
}

const pageSize = 24;

export function useProductSearch(query: ProductQuery): ProductSearch {
  const language = useLanguage();
  const { data, error, size, setSize, mutate } = useSWRInfinite<Page, ApiError>(
    (_, previous: Page | null): PageKey | null =>
      previous?.nextCursor === null
        ? null
        : ['GET /products', { ...query, limit: pageSize, cursor: previous?.nextCursor }, language],
    ([route, pageQuery]: PageKey) => request(route, { query: pageQuery }),
    { revalidateFirstPage: false, revalidateOnFocus: false },
  );
  const pages = data?.length ?? 0;
  // The store's order can shift between two pages and repeat a product.
  const byId = new Map(data?.flatMap((page) => page.items).map((product) => [product.id, product]));
  return {
    products: data && [...byId.values()],
    error,
    matchesGiftCard: data?.some((page) => page.matchesGiftCard) ?? false,
    hasMore: Boolean(data?.at(-1)?.nextCursor),
    isLoadingMore: !error && size > pages,
    loadMore: () => void setSize(pages + 1),
    retry: () => void mutate(),
  };
}
