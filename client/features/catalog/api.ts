import type { Product } from '#shared/contracts/catalog';
import type { Item, NewItem } from '#shared/contracts/items';
import { type Attempt, type Reply, request } from '#client/lib/api/request';
import { type ApiResponse, useApi } from '#client/lib/api/use-api';
import { hasReceived } from '#client/entities/gift/listed/replacing';
import { revalidateItems } from '#client/entities/registry/api';
import { track } from '#client/entities/tracking/events';

export function useCategories(): ApiResponse<'GET /categories'> {
  return useApi('GET /categories', {}, { revalidateOnFocus: false, keepPreviousData: true });
}

export function useChecklist(id: string): ApiResponse<'GET /registries/{id}/checklist'> {
  return useApi('GET /registries/{id}/checklist', { params: { id } });
}

export function useItemsIfAny(id: string | undefined): Item[] {
  return useApi('GET /registries/{id}/items', id ? { params: { id } } : null).data?.items ?? [];
}

/** Adding a listed gift again asks for more of it, whatever its kind. */
export async function addItem(id: string, item: NewItem, attempt?: Attempt): Promise<Item> {
  const listed = await request('POST /registries/{id}/items', { params: { id }, body: item }, attempt);
  track('add_product', { product_id: item.productId, kind: item.kind ?? 'product' });
  await revalidateItems();
  return listed;
}

/** One of each. Those that are listed already are skipped, so a second tap or tab adds nothing twice. */
export async function addProducts(
  id: string,
  products: Product[],
  { areStarters = false } = {},
): Promise<Reply<'POST /registries/{id}/item-batches'>> {
  const body = { productIds: products.map((product) => product.id), areStarters };
  const batch = await request('POST /registries/{id}/item-batches', { params: { id }, body });
  for (const product of products)
    if (!batch.skipped.some(({ productId }) => productId === product.id))
      track('add_product', { product_id: product.id, kind: product.isVirtual ? 'virtual' : 'product' });
  await revalidateItems();
  return batch;
}

/** Whether guests have given toward any of them, as of now. */
export async function hasAnyReceived(id: string, itemIds: string[]): Promise<boolean> {
  const { items } = await request('GET /registries/{id}/items', { params: { id } });
  return items.some((item) => itemIds.includes(item.id) && hasReceived(item));
}

export async function removeItems(id: string, itemIds: string[]): Promise<void> {
  await request('POST /registries/{id}/item-removals', { params: { id }, body: { itemIds } });
  await revalidateItems();
}

export async function orderItems(id: string, itemIds: string[]): Promise<void> {
  await request('PUT /registries/{id}/item-order', { params: { id }, body: { itemIds } });
  await revalidateItems();
}
