import type { AppContext } from '#server/app-context';
import { hour, later, timestamp } from '#server/platform/clock';
import type { Context } from '#server/platform/platform';
import { inTransaction } from '#server/platform/transaction';
import { lockRegistryIfAny } from '../registries/queries';
import { type CheckoutRow, findCheckout, updateCheckout } from './queries';

const cartOutlivesHoldMs = 2 * hour;

export function planCartDrop(ctx: Context, { id, hold_until }: CheckoutRow): Promise<void> {
  return ctx.jobs.enqueue(
    'drop-cart',
    { checkoutId: id },
    { subject: id, runAt: later(hold_until, cartOutlivesHoldMs) },
  );
}

/** A store cart stays payable for a month, long after its gifts may have gone to someone else. */
export async function dropUnpaidCart(ctx: AppContext, checkoutId: string): Promise<void> {
  const cartId = await inTransaction(ctx, async (tx) => {
    const checkout = await findCheckout(tx.db, 'id', checkoutId);
    if (checkout?.state === 'expired') return checkout.store_cart_id;
    if (checkout?.state !== 'open') return null;
    if (later(checkout.hold_until, cartOutlivesHoldMs) > timestamp(tx.clock)) {
      await planCartDrop(tx, checkout);
      return null;
    }
    await updateCheckout(await lockRegistryIfAny(tx, checkout.registry_id), checkoutId, { state: 'expired' });
    return checkout.store_cart_id;
  });
  if (cartId) await ctx.store.deleteCart(cartId);
}
