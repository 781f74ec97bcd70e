import type { ItemChanges, NewItem } from '#shared/contracts/items';
import { refreshItems } from './registries';
import { request } from './request';

export async function addItem(id: string, body: NewItem): Promise<void> {
  await request('POST /registries/{id}/items', { params: { id }, body });
  await refreshItems();
}

export async function changeItem(id: string, itemId: string, body: ItemChanges): Promise<void> {
  await request('PATCH /registries/{id}/items/{itemId}', { params: { id, itemId }, body });
  await refreshItems();
}

export async function removeItem(id: string, itemId: string): Promise<void> {
  await request('DELETE /registries/{id}/items/{itemId}', { params: { id, itemId } });
  await refreshItems();
}
