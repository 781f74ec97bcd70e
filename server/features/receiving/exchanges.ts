import type { AppContext } from '#server/app-context';
import { timestamp } from '#server/platform/clock';
import { ProblemError } from '#server/platform/problem';
import { queueOrderSync } from '../checkout/orders/queue-sync';
import { findOrder } from '../checkout/orders/queries';
import { reconcilePlaces, requirePlace } from '../custody/places';
import { updatePlace } from '../custody/queries';
import { creditForMore, paidLineOf, parseGiftId } from '../custody/rules';
import { entriesOfOrder } from '../gift-money/queries';
import { debtOf } from '../gift-money/rules';
import { talliesOf, withheldOrderIds } from '../registries/items/tally-queries';
import { withRegistryLock } from '../registries/lock-queries';
import { isStoreFailure } from '#server/store/errors';
import { syncOrder } from '../checkout/orders/sync';

interface Exchange {
  registryId: string;
  giftId: string;
  quantity: number;
  expectedCents?: number;
}

/** Answers with what the owner gains, and what went to a negative balance instead. */
export async function exchangeGift(
  ctx: AppContext,
  { registryId, giftId, quantity, expectedCents }: Exchange,
): Promise<{ creditCents: number; repaidCents: number }> {
  if (!ctx.config.exchanges) throw new ProblemError('exchanges_off');
  const orderId = parseGiftId(giftId).order_id;
  if ((await findOrder(ctx.db, orderId))?.registry_id !== registryId)
    throw new ProblemError('gift_not_found');
  // The store may know of a refund or a shipment that has not reached us. If it cannot say, the credit follows later.
  await syncOrder(ctx, orderId).catch((error: unknown) => {
    if (!isStoreFailure(error)) throw error;
    return queueOrderSync(ctx, orderId);
  });

  return withRegistryLock(ctx, registryId, async (tx) => {
    const place = await requirePlace(tx, giftId);
    if (quantity > place.held)
      throw new ProblemError('not_enough_held', { itemId: place.item_id, remaining: place.held });
    if (place.awaits_staff || (await withheldOrderIds(tx.db, registryId)).includes(orderId))
      throw new ProblemError('exchange_waits');
    const entries = (await entriesOfOrder(tx.db, orderId)).filter(
      (entry) => entry.order_line_id === place.line_id,
    );
    const cents = creditForMore(paidLineOf(place, entries), place, quantity);
    const repaidCents = Math.min(cents, debtOf(await talliesOf(tx.db, registryId, timestamp(tx.clock))));
    const creditCents = cents - repaidCents;
    if ((expectedCents ?? creditCents) !== creditCents)
      throw new ProblemError('amount_changed', { remainingCents: creditCents });
    await updatePlace(tx, place, { units_ever_exchanged: place.units_ever_exchanged + quantity });
    await reconcilePlaces(tx, [orderId]);
    return { creditCents, repaidCents };
  });
}
