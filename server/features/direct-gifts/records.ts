import type { NewRecord } from '#shared/contracts/direct-gifts';
import type { GiftChanges } from '#shared/contracts/gifts';
import type { Language } from '#shared/languages';
import { timestamp } from '#server/platform/clock';
import type { Platform } from '#server/platform/platform';
import { invalidField, ProblemError } from '#server/platform/problem';
import { requireGuest } from '../invitations/guests/service';
import { isOpenEnded, takesPromise } from '../registries/items/kinds';
import { progressOf } from '../registries/items/progress';
import { findItem, type ItemRow, updateItemRow } from '../registries/items/queries';
import { requireListedItem } from '../registries/items/service';
import { talliesOf } from '../registries/items/tally-queries';
import { type RegistryTx, withRegistryLock } from '../registries/lock-queries';
import { blankGift, nobody, worthOf } from './from-guests';
import { freePromise } from './promises';
import { type DirectGiftRow, directGiftsOf, insertDirectGift, updateDirectGift } from './queries';

const isMoney = ({ form }: Pick<DirectGiftRow, 'form'>): boolean =>
  form === 'envelope' || form === 'transfer';

/** A present counts as received some other way, as if its owner had said so on the listed gift. */
async function fillUnits(tx: RegistryTx, itemId: string, quantity: number): Promise<ItemRow> {
  const registryId = tx.registry.id;
  const item = await requireListedItem(tx.db, { registryId, itemId });
  if (isOpenEnded(item)) throw invalidField('itemId', 'wrong_kind');
  const tally = (await talliesOf(tx.db, registryId, timestamp(tx.clock))).get(itemId);
  const { purchased, available } = progressOf(item, 0, tally);
  // A promised unit is received by confirming its promise, or it would count twice.
  const left = takesPromise(item) ? available : Math.max(0, item.quantity - purchased);
  if (quantity > left) throw invalidField('quantity', 'too_big', left);
  return updateItemRow(tx, itemId, { received_elsewhere: item.received_elsewhere + quantity });
}

export function recordGift(
  ctx: Platform,
  registryId: string,
  record: NewRecord,
  language: Language,
): Promise<DirectGiftRow> {
  const { amountCents, guestId, kind: form = amountCents ? 'envelope' : 'present' } = record;
  if (isMoney({ form }) && !amountCents) throw invalidField('amountCents', 'required');
  if (!isMoney({ form }) && amountCents) throw invalidField('amountCents', 'invalid');
  const { itemId = null, quantity = 1 } = amountCents ? {} : record;
  return withRegistryLock(ctx, registryId, async (tx) => {
    const guest = guestId ? await requireGuest(tx, { registryId, guestId }) : undefined;
    const filled = itemId && (await fillUnits(tx, itemId, quantity));
    return insertDirectGift(tx, {
      ...(await blankGift(tx, record.giverName, guest?.language ?? language)),
      form,
      item_id: itemId,
      quantity,
      amount_cents: filled ? worthOf(filled, quantity) : (amountCents ?? 0),
      description: record.description ?? null,
      guest_id: guest?.id ?? null,
    });
  });
}

async function requireDirectGift({ db, registry }: RegistryTx, id: string): Promise<DirectGiftRow> {
  const [gift] = await directGiftsOf(db, registry.id, { where: { id } });
  if (!gift) throw new ProblemError('gift_not_found');
  return gift;
}

export async function correctGift(
  tx: RegistryTx,
  id: string,
  { received, giverName, description, amountCents }: GiftChanges,
): Promise<void> {
  const gift = await requireDirectGift(tx, id);
  if (amountCents && !isMoney(gift)) throw invalidField('amountCents', 'invalid');
  if (received === false && !gift.visitor_id) throw invalidField('received', 'invalid');
  await updateDirectGift(tx, id, {
    state: received === undefined ? undefined : received ? 'received' : 'expected',
    giver_name: giverName,
    // Another name may be another person, whose thanks must not go to this guest.
    guest_id: giverName && giverName !== gift.giver_name ? null : undefined,
    description,
    amount_cents: amountCents,
  });
}

export function removeGift(ctx: Platform, registryId: string, id: string): Promise<void> {
  return withRegistryLock(ctx, registryId, async (tx) => {
    const gift = await requireDirectGift(tx, id);
    if (gift.form === 'promise') return freePromise(tx, gift);
    const item = gift.item_id ? await findItem(tx.db, registryId, gift.item_id) : undefined;
    if (item)
      await updateItemRow(tx, item.id, {
        received_elsewhere: Math.max(0, item.received_elsewhere - gift.quantity),
      });
    await updateDirectGift(tx, id, { ...nobody, state: 'dropped' });
  });
}
