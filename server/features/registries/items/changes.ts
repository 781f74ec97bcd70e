import type { ItemChanges } from '#shared/contracts/items';
import { invalidField } from '#server/platform/problem';
import { isFund } from './options';
import { fundedOf } from './progress';
import type { ItemRow, ItemUpdate } from './queries';
import type { Tally } from './tally-queries';

function productColumns(item: ItemRow, changes: ItemChanges, { purchasedUnits }: Tally): ItemUpdate {
  const { quantity = item.quantity } = changes;
  const receivedElsewhere = changes.receivedUnits ?? changes.receivedElsewhere ?? item.received_elsewhere;
  // Surplus payments can already have passed the quantity, which must not block other edits.
  if (quantity < purchasedUnits + receivedElsewhere) {
    if (quantity < item.quantity)
      throw invalidField('quantity', 'below_purchased', purchasedUnits + receivedElsewhere);
    if (receivedElsewhere > item.received_elsewhere) {
      const field = changes.receivedUnits === undefined ? 'receivedElsewhere' : 'receivedUnits';
      throw invalidField(field, 'too_big', Math.max(0, quantity - purchasedUnits));
    }
  }
  return { quantity, received_elsewhere: receivedElsewhere };
}

function targetColumns(
  item: ItemRow,
  changes: ItemChanges,
  tally: Tally,
  adoptedPriceCents?: number,
): ItemUpdate {
  const { quantity = item.quantity, receivedElsewhere, receivedUnits } = changes;
  if (receivedUnits !== undefined && receivedUnits > quantity)
    throw invalidField('receivedUnits', 'too_big', quantity);
  const allOrNone = receivedElsewhere === undefined ? undefined : receivedElsewhere && quantity;
  const counts = {
    quantity,
    received_elsewhere: receivedUnits ?? allOrNone ?? Math.min(quantity, item.received_elsewhere),
  };
  if (item.frozen_target_cents === null || (quantity === item.quantity && adoptedPriceCents === undefined))
    return counts;

  const priceCents = adoptedPriceCents ?? item.own_price_cents ?? 0;
  const committedCents = fundedOf(tally) + tally.heldCents;
  if (quantity < item.quantity && priceCents * quantity < committedCents) {
    throw invalidField('quantity', 'below_funded', Math.ceil(committedCents / Math.max(1, priceCents)));
  }
  return {
    ...counts,
    own_price_cents: priceCents,
    frozen_target_cents: Math.max(priceCents * quantity, committedCents),
  };
}

export function changedColumns(
  item: ItemRow,
  changes: ItemChanges,
  tally: Tally,
  adoptedPriceCents?: number,
): ItemUpdate {
  const marks: ItemUpdate = {
    note: changes.note,
    most_wanted: (changes.mostWanted ?? item.most_wanted) ? 1 : 0,
  };
  const fund = isFund(item) && { fund_name: changes.name, fund_target_cents: changes.targetCents };
  if (item.kind === 'giftCard') return { ...marks, ...fund, own_price_cents: changes.amountCents };
  if (item.kind === 'product') return { ...marks, ...productColumns(item, changes, tally) };
  return { ...marks, ...targetColumns(item, changes, tally, adoptedPriceCents) };
}
