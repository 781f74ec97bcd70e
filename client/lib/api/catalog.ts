import { type Loaded, useApi } from './use-api';

export function useCategories(): Loaded<'GET /categories'> {
  return useApi('GET /categories', {}, { revalidateOnFocus: false, keepPreviousData: true });
}

export function useProduct(productId: number | null): Loaded<'GET /products/{productId}'> {
  return useApi('GET /products/{productId}', productId === null ? null : { params: { productId } }, {
    revalidateOnFocus: false,
    keepPreviousData: true,
  });
}
