import type { Item, ItemChanges } from '#shared/contracts/items';
import type { NewFund } from '#shared/contracts/list-building';
import { type Attempt, request } from '#client/lib/api/request';
import { type Editable, ifMatch } from '#client/lib/api/revisions';
import { setCached } from '#client/lib/api/use-api';
import { revalidateItems } from '#client/entities/registry/api';
import { track } from '#client/entities/tracking/events';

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

export async function addFund(id: string, body: NewFund, attempt: Attempt): Promise<Item> {
  const fund = await request('POST /registries/{id}/funds', { params: { id }, body }, attempt).finally(
    revalidateItems,
  );
  track('add_product', { product_id: fund.productId, kind: fund.kind });
  return fund;
}

/** Null removes the picture. */
export async function setFundPicture(id: string, itemId: string, file: Blob | null): Promise<void> {
  const params = { id, itemId };
  if (file) await request('PUT /registries/{id}/items/{itemId}/picture', { params, file });
  else await request('DELETE /registries/{id}/items/{itemId}/picture', { params });
  await revalidateItems();
}
