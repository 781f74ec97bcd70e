import { type Loaded, useApi } from '#client/lib/api/use-api';

export function useProduct(productId: number | null): Loaded<'GET /products/{productId}'> {
  return useApi('GET /products/{productId}', productId === null ? null : { params: { productId } }, {
    revalidateOnFocus: false,
    keepPreviousData: true,
  });
}
