import type { NewItem } from '#shared/contracts/items';
import { request } from '#client/lib/api/request';
import { type ApiResponse, useApi } from '#client/lib/api/use-api';
import { revalidateItems } from '#client/entities/registry/api';
import { track } from '#client/entities/tracking/events';

export function useCategories(): ApiResponse<'GET /categories'> {
  return useApi('GET /categories', {}, { revalidateOnFocus: false, keepPreviousData: true });
}

export async function addItem(id: string, body: NewItem): Promise<void> {
  await request('POST /registries/{id}/items', { params: { id }, body });
  track('add_product', { product_id: body.productId, kind: body.kind ?? 'product' });
  await revalidateItems();
}
