import type { Product, ProductQuery } from '#shared/contracts/catalog';
import { type Paging, usePages } from '#client/lib/api/use-pages';

const pageSize = 24;

export function useProductSearch(
  search: ProductQuery,
): Paging<Product> & { matchesGiftCard: boolean; near: Product[] } {
  const paging = usePages(
    'GET /products',
    { query: { ...search, limit: pageSize, near: search.search ? 'yes' : undefined } },
    { revalidateFirstPage: false },
  );
  // The store's order can shift between two pages and repeat a product.
  const byId = new Map(paging.data?.map((product) => [product.id, product]));
  return {
    ...paging,
    data: paging.data && [...byId.values()],
    matchesGiftCard: paging.first?.matchesGiftCard ?? false,
    near: paging.first?.near ?? [],
  };
}
