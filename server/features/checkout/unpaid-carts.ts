import type { AppContext } from '#server/app-context';
import { hour, later, timestamp } from '#server/platform/clock';
import type { Db } from '#server/platform/db/schema';
import type { Platform } from '#server/platform/platform';
import { lockRegistry } from '../registries/queries';
import { type CheckoutRow, findCheckout, updateCheckout } from './queries';

const cartOutlivesHoldMs = 2 * hour;

export function planCartDrop({ jobs }: Platform, db: Db, { id, hold_until }: CheckoutRow): Promise<void> {
  return jobs.enqueue(
    db,
    'drop-cart',
    { checkoutId: id },
    { subject: id, runAt: later(hold_until, cartOutlivesHoldMs) },
  );
}

/** A store cart stays payable for a month, long after its gifts may have gone to someone else. */
export async function dropUnpaidCart(ctx: AppContext, checkoutId: string): Promise<void> {
  const cartId = await ctx.db.transaction().execute(async (trx) => {
    const seen = await findCheckout(trx, 'id', checkoutId);
    if (seen?.registry_id) await lockRegistry(trx, seen.registry_id);
    const checkout = await findCheckout(trx, 'id', checkoutId);
    if (checkout?.state === 'expired') return checkout.store_cart_id;
    if (checkout?.state !== 'open') return null;
    if (later(checkout.hold_until, cartOutlivesHoldMs) > timestamp(ctx.clock)) {
      await planCartDrop(ctx, trx, checkout);
      return null;
    }
    await updateCheckout(trx, checkoutId, { state: 'expired' });
    return checkout.store_cart_id;
  });
  if (cartId) await ctx.store.deleteCart(cartId);
}
