import { limits, maxItemsPerRegistry } from '#shared/limits';
import { timestamp } from '#server/platform/clock';
import { newId } from '#server/platform/ids';
import { invalidField, ProblemError } from '#server/platform/problem';
import type { RegistryTx } from '../lock-queries';
import { changedColumns } from './changes';
import { kindOf } from './kinds';
import type { ItemDraft } from './new-item';
import { fundedOf } from './progress';
import { allItemsOf, insertItem, type ItemRow, type ItemUpdate, updateItemRow } from './queries';
import { emptyTally, talliesOf, type Tally } from './tally-queries';

/** A registry's items, archived ones too, as read under its lock. `placeItem` keeps them up to date. */
export interface Shelf {
  items: ItemRow[];
  tallies: Map<string, Tally>;
}

export async function readShelf({ db, registry, clock }: RegistryTx): Promise<Shelf> {
  return {
    items: await allItemsOf(db, registry.id),
    tallies: await talliesOf(db, registry.id, timestamp(clock)),
  };
}

/** An item that comes back keeps only what was given for it, and money that was given keeps its frozen price. */
function relisted(archived: ItemRow, draft: ItemDraft, tally: Tally): ItemUpdate {
  const back = { received_elsewhere: 0, most_wanted: 0, note: null, archived_at: null } as const;
  const quantity = Math.max(draft.quantity, tally.purchasedUnits);
  const committedCents = fundedOf(tally) + tally.heldCents;
  if (archived.frozen_target_cents === null || committedCents <= 0)
    return { ...draft, kind: undefined, ...back, quantity, frozen_target_cents: null };
  const paidFor = Math.ceil(committedCents / Math.max(1, archived.own_price_cents ?? 0));
  const wanted = Math.max(quantity, Math.min(paidFor, archived.quantity));
  return { ...changedColumns(archived, { quantity: wanted }, tally), ...back };
}

function raised(listed: ItemRow, draft: ItemDraft, tally: Tally): ItemUpdate {
  const quantity = listed.quantity + draft.quantity;
  if (quantity > limits.quantity.max) throw invalidField('quantity', 'too_big', limits.quantity.max);
  return changedColumns(listed, { quantity }, tally);
}

export function newItemRow(
  { registry, clock }: Pick<RegistryTx, 'registry' | 'clock'>,
  position: number,
  draft: ItemDraft,
): ItemRow {
  return {
    id: newId(),
    registry_id: registry.id,
    position,
    frozen_target_cents: null,
    received_elsewhere: 0,
    most_wanted: 0,
    has_changed_kind: 0,
    note: null,
    fund_name: null,
    name_translation: null,
    fund_target_cents: null,
    link: null,
    picture_tag: null,
    created_at: timestamp(clock),
    archived_at: null,
    ...draft,
  };
}

/** Puts a draft on the list: as a new row, by bringing its old row back, or as more of a listed one. */
export async function placeItem(
  tx: RegistryTx,
  { items, tallies }: Shelf,
  draft: ItemDraft,
): Promise<ItemRow> {
  const change = async (item: ItemRow, changes: ItemUpdate): Promise<ItemRow> =>
    Object.assign(item, await updateItemRow(tx, item.id, changes));
  const same = items.find((item) => item.identity === draft.identity);
  const tally = tallies.get(same?.id ?? '') ?? emptyTally;
  // A collected group gift takes no more money, so wanting it again starts a new one.
  const startsAnew = kindOf(draft).isGroupGift && tally.collectedByOwner;
  if (same && !startsAnew && !same.archived_at) return change(same, raised(same, draft, tally));
  if (items.filter((item) => !item.archived_at).length >= maxItemsPerRegistry)
    throw new ProblemError('item_limit');
  if (same && !startsAnew) return change(same, relisted(same, draft, tally));
  if (same) await change(same, { identity: same.id });

  const item = await insertItem(tx, newItemRow(tx, items.length, draft));
  items.push(item);
  return item;
}
