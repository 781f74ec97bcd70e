import type { Item, ItemChanges, NewItem } from '#shared/contracts/items';
import { track } from '../tracking/events';
import { refreshItems } from './registries';
import { request } from './request';
import { type Editable, ifMatch } from './revisions';
import { remember } from './use-api';

export async function addItem(id: string, body: NewItem): Promise<void> {
  await request('POST /registries/{id}/items', { params: { id }, body });
  track('add_product', { product_id: body.productId, kind: body.kind ?? 'product' });
  await refreshItems();
}

export async function changeItem(
  id: string,
  itemId: string,
  body: ItemChanges,
  revision?: string,
): Promise<Item> {
  const item = await request('PATCH /registries/{id}/items/{itemId}', {
    params: { id, itemId },
    headers: ifMatch(revision),
    body,
  });
  await refreshItems();
  return item;
}

export function editableItem(id: string, item: Item): Editable<Item, ItemChanges> {
  return {
    send: (changes, revision) => changeItem(id, item.id, changes, revision),
    reload: async () => {
      const list = await request('GET /registries/{id}/items', { params: { id } });
      await remember('GET /registries/{id}/items', { params: { id } }, list);
      // If it has gone meanwhile, the next attempt to save says so.
      return list.items.find((listed) => listed.id === item.id) ?? item;
    },
  };
}

export async function removeItem(id: string, itemId: string): Promise<void> {
  await request('DELETE /registries/{id}/items/{itemId}', { params: { id, itemId } });
  await refreshItems();
}
