import type { Language } from '#shared/languages';
import type { AppContext } from '#server/app-context';
import type { Db } from '#server/platform/db/schema';
import { withRegistryLock } from '../lock-queries';
import { getRegistry, type RegistryRow } from '../queries';
import { isPlainMoney } from './kinds';
import { draftItem } from './new-item';
import { newItemRow } from './placing';
import { allItemsOf, insertItem, type ItemRow } from './queries';

// Money for nothing in particular goes to the list's one gift card. A list that takes money sells it without listing it.

function isOnOffer(item: ItemRow, registry: RegistryRow): boolean {
  return !item.archived_at || (registry.takes_money === 1 && isPlainMoney(item));
}

/** Those that a cart can hold. The till can also sell the `unlistedIds`. */
export async function itemsOnOffer(
  db: Db,
  registryId: string,
  unlistedIds: string[] = [],
): Promise<ItemRow[]> {
  const items = await allItemsOf(db, registryId);
  const hasUnlistedCard = items.some((item) => item.archived_at && isPlainMoney(item));
  const registry = hasUnlistedCard && (await getRegistry(db, registryId));
  return items.filter(
    (item) => unlistedIds.includes(item.id) || (registry ? isOnOffer(item, registry) : !item.archived_at),
  );
}

/** Its row is made for the first guest who gives, so that making a list does not depend on the store. */
export async function plainMoneyOf(
  ctx: AppContext,
  registry: RegistryRow,
  language: Language,
): Promise<ItemRow> {
  const known = (await allItemsOf(ctx.db, registry.id)).find(isPlainMoney);
  if (known) return known;
  const draft = await draftItem(ctx, registry, { kind: 'giftCard' }, language);
  return withRegistryLock(ctx, registry.id, async (tx) => {
    const items = await allItemsOf(tx.db, registry.id);
    const row = newItemRow(tx, items.length, draft);
    return items.find(isPlainMoney) ?? insertItem(tx, { ...row, archived_at: row.created_at });
  });
}
