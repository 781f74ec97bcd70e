import type { ItemChanges } from '#shared/contracts/items';
import { limits } from '#shared/limits';
import { checkLength } from '#shared/rules/text';
import { invalidField } from '#server/platform/problem';
import { isFromElsewhere, type Kind, kindOf, takesPromise } from './kinds';
import { outsideColumns } from './outside';
import { fundedOf } from './progress';
import type { ItemRow, ItemUpdate } from './queries';
import type { Tally } from './tally-queries';

function unitColumns(item: ItemRow, changes: ItemChanges, tally: Tally): ItemUpdate {
  const purchasedUnits = tally.purchasedUnits + (takesPromise(item) ? tally.heldUnits : 0);
  const { quantity = item.quantity } = changes;
  const receivedElsewhere = changes.receivedUnits ?? item.received_elsewhere;
  // Surplus payments can already have passed the quantity, which must not block other edits.
  if (quantity < purchasedUnits + receivedElsewhere) {
    if (quantity < item.quantity)
      throw invalidField('quantity', 'below_purchased', purchasedUnits + receivedElsewhere);
    if (receivedElsewhere > item.received_elsewhere)
      throw invalidField('receivedUnits', 'too_big', Math.max(0, quantity - purchasedUnits));
  }
  return { quantity, received_elsewhere: receivedElsewhere };
}

function targetColumns(
  item: ItemRow,
  changes: ItemChanges,
  tally: Tally,
  adoptedPriceCents?: number,
): ItemUpdate {
  const { quantity = item.quantity, receivedUnits } = changes;
  if (receivedUnits !== undefined && receivedUnits > quantity)
    throw invalidField('receivedUnits', 'too_big', quantity);
  const counts = {
    quantity,
    received_elsewhere: receivedUnits ?? Math.min(quantity, item.received_elsewhere),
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

function fundColumns({ name, nameTranslation, targetCents }: ItemChanges): ItemUpdate {
  const issue = name === undefined ? null : checkLength(name, limits.fundName);
  if (issue) throw invalidField('name', issue.code, issue.limit);
  return { fund_name: name, name_translation: nameTranslation, fund_target_cents: targetCents };
}

const columnsBy: Record<Kind['runsOutOf'], typeof targetColumns> = {
  units: unitColumns,
  target: targetColumns,
  nothing: (_item, { amountCents }) => ({ own_price_cents: amountCents }),
};

export function changedColumns(
  item: ItemRow,
  changes: ItemChanges,
  tally: Tally,
  adoptedPriceCents?: number,
): ItemUpdate {
  const { runsOutOf, isNamedByOwner } = kindOf(item);
  return {
    note: changes.note,
    most_wanted: (changes.mostWanted ?? item.most_wanted) ? 1 : 0,
    ...(isNamedByOwner && (isFromElsewhere(item) ? outsideColumns(changes) : fundColumns(changes))),
    ...columnsBy[runsOutOf](item, changes, tally, adoptedPriceCents),
  };
}
