import { type ApiResponse, useApi } from '#client/lib/api/use-api';

export function useProduct(productId: number | null): ApiResponse<'GET /products/{productId}'> {
  return useApi('GET /products/{productId}', productId === null ? null : { params: { productId } }, {
    revalidateOnFocus: false,
    keepPreviousData: true,
  });
}
