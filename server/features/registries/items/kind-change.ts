import type { ItemKind } from '#shared/vocabulary';
import { timestamp } from '#server/platform/clock';
import { newId } from '#server/platform/ids';
import { invalidField, ProblemError } from '#server/platform/problem';
import type { Offer } from '#server/store/store';
import type { RegistryTx } from '../lock-queries';
import { canReceiveGoods } from '../rules';
import { canBecome, kindOf, takesUnits } from './kinds';
import { draftAs } from './new-item';
import { readShelf } from './placing';
import { fundedOf } from './progress';
import {
  copyQuantityLog,
  insertItem,
  isInPayableCart,
  type ItemRow,
  updateItemRow,
  wasEverOrdered,
} from './queries';
import { emptyTally, type Tally } from './tally-queries';

/** What the item could become now, as far as the ledger and the holds say. */
export function otherKindOf(item: ItemRow, tally: Tally = emptyTally): 'product' | 'group' | undefined {
  const { purchasedUnits, heldUnits, heldCents, collectedCents } = tally;
  const isTouched = [purchasedUnits, fundedOf(tally), heldUnits, heldCents, collectedCents].some(Boolean);
  return isTouched ? undefined : kindOf(item).canBecome;
}

export async function changeKind(
  tx: RegistryTx,
  item: ItemRow,
  kind: ItemKind,
  productType: Offer['type'] | undefined,
): Promise<ItemRow> {
  if (kindOf({ kind }) === kindOf(item)) return item;
  if (!canBecome(item, kind)) throw invalidField('kind', 'wrong_kind');
  const { items, tallies } = await readShelf(tx);
  if (!otherKindOf(item, tallies.get(item.id)) || (await isInPayableCart(tx.db, item)))
    throw new ProblemError('item_in_use', { itemId: item.id });
  if (takesUnits({ kind }) && productType === 'Physical' && !canReceiveGoods(tx.registry))
    throw invalidField('homeAddress', 'required');

  const changed = { ...draftAs(item, kind), own_price_cents: null, frozen_target_cents: null };
  const twin = items.find(({ identity }) => identity === changed.identity);
  if (twin) {
    const isOver = kindOf(twin).isGroupGift && tallies.get(twin.id)?.collectedByOwner;
    if (!twin.archived_at && !isOver) throw new ProblemError('item_listed_twice', { itemId: twin.id });
    await updateItemRow(tx, twin.id, { identity: twin.id });
  }
  if (!(await wasEverOrdered(tx.db, item)))
    return updateItemRow(tx, item.id, { ...changed, kind: kindOf(changed).storedAs, has_changed_kind: 1 });

  // A refunded or cancelled order can still turn paid, and must then find the kind that it was sold as.
  const successor = await insertItem(tx, { ...changed, id: newId() });
  await copyQuantityLog(tx, item, successor);
  await updateItemRow(tx, item.id, { archived_at: timestamp(tx.clock), position: items.length });
  return successor;
}
