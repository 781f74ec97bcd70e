import type { Language } from '#shared/languages';
import type { AppContext } from '#server/app-context';
import { withRegistryLock } from '../lock-queries';
import type { RegistryRow } from '../queries';
import { draftItem } from './new-item';
import { newItemRow, readShelf } from './placing';
import { insertItem, type ItemRow, updateItemRow } from './queries';
import { emptyTally } from './tally-queries';

interface Unlisted {
  productId: number;
  variantId?: number | null;
  quantity: number;
}

/** The row that a product which nobody asked for is given on. It is archived from the start, so the list never shows it. */
export async function unlistedItemOf(
  ctx: AppContext,
  registry: RegistryRow,
  { productId, variantId, quantity }: Unlisted,
  language: Language,
): Promise<ItemRow> {
  const draft = await draftItem(ctx, registry, { kind: 'product', productId, variantId, quantity }, language);
  return withRegistryLock(ctx, registry.id, async (tx) => {
    const { items, tallies } = await readShelf(tx);
    const same = items.find(({ identity }) => identity === draft.identity);
    if (!same) {
      const row = newItemRow(tx, items.length, draft);
      return insertItem(tx, { ...row, archived_at: row.created_at });
    }
    if (!same.archived_at) return same;
    const { purchasedUnits, heldUnits } = tallies.get(same.id) ?? emptyTally;
    const needed = purchasedUnits + heldUnits + same.received_elsewhere + quantity;
    return needed > same.quantity ? updateItemRow(tx, same.id, { quantity: needed }) : same;
  });
}
