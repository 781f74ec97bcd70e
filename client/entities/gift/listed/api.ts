import type { Item, ItemChanges } from '#shared/contracts/items';
import { request } from '#client/lib/api/request';
import { type Editable, ifMatch } from '#client/lib/api/revisions';
import { setCached } from '#client/lib/api/use-api';
import { revalidateItems } from '#client/entities/registry/api';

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
  await revalidateItems();
  return item;
}

export function editableItem(id: string, item: Item): Editable<Item, ItemChanges> {
  return {
    send: (changes, revision) => changeItem(id, item.id, changes, revision),
    reload: async () => {
      const list = await request('GET /registries/{id}/items', { params: { id } });
      await setCached('GET /registries/{id}/items', { params: { id } }, list);
      // If it has gone meanwhile, the next attempt to save says so.
      return list.items.find((listed) => listed.id === item.id) ?? item;
    },
  };
}

export async function removeItem(id: string, itemId: string): Promise<void> {
  await request('DELETE /registries/{id}/items/{itemId}', { params: { id, itemId } });
  await revalidateItems();
}
