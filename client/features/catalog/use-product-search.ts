import type { Product, ProductQuery } from '#shared/contracts/catalog';
import { request } from '#client/lib/api/request';
import { type Paging, usePages } from '#client/lib/api/use-pages';
import { useLanguage } from '#client/lib/i18n/language';

interface ProductSearch extends Paging {
  products: Product[] | undefined;
  matchesGiftCard: boolean;
}

const route = 'GET /products';
const pageSize = 24;

export function useProductSearch(search: ProductQuery): ProductSearch {
  const { pages, ...paging } = usePages(
    [route, useLanguage()],
    { ...search, limit: pageSize },
    (query) => request(route, { query }),
    { revalidateFirstPage: false },
  );
  // The store's order can shift between two pages and repeat a product.
  const byId = new Map(pages?.flatMap((page) => page.items).map((product) => [product.id, product]));
  return {
    ...paging,
    products: pages && [...byId.values()],
    matchesGiftCard: pages?.some((page) => page.matchesGiftCard) ?? false,
  };
}
