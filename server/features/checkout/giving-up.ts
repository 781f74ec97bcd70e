import type { AppContext } from '#server/app-context';
import { timestamp } from '#server/platform/clock';
import { digest, newId } from '#server/platform/ids';
import { ProblemError } from '#server/platform/problem';
import { inTransaction } from '#server/platform/transaction';
import { lockRegistryIfAny } from '../registries/lock-queries';
import { inTurnFor } from './errands';
import type { Buyer } from './service';
import {
  cancellation,
  type CheckoutRow,
  dismissCheckouts,
  findCheckout,
  insertCheckout,
  requireCheckout,
  unpaidCheckoutsOf,
  updateCheckout,
} from './queries';
import { endCheckout, isBeingMade, refreshFromStore, requireUnplaced, withdrawCart } from './unpaid-carts';

export async function cancelCheckout(ctx: AppContext, checkout: CheckoutRow): Promise<void> {
  requireUnplaced(checkout);
  if (isBeingMade(checkout, ctx.clock)) throw new ProblemError('checkout_in_progress');
  if (checkout.state === 'expired') return;
  await withdrawCart(ctx, await refreshFromStore(ctx, checkout));
  requireUnplaced(await inTransaction(ctx, (tx) => endCheckout(tx, checkout, 'givenUp')));
}

/** It can overtake the request that it takes back, so it leaves a row which that request will find. */
export async function cancelCurrentCheckout(
  ctx: AppContext,
  { visitor, address, language }: Pick<Buyer, 'visitor' | 'address' | 'language'>,
  key: string | undefined,
): Promise<void> {
  const hash = key ? digest(key) : null;
  const unpaid = await inTransaction(ctx, async (tx) => {
    const meant = (await unpaidCheckoutsOf(tx.db, visitor)).filter(
      (checkout) => !hash || checkout.idempotency_hash === hash,
    );
    // Nobody has the link of one that is being made.
    for (const checkout of meant)
      if (checkout.state === 'creating') await endCheckout(tx, checkout, 'givenUp');
    if (!hash || !(await findCheckout(tx.db, 'idempotency_hash', hash)))
      await insertCheckout(await lockRegistryIfAny(tx, null), {
        id: newId(),
        visitor_id: visitor.id,
        idempotency_hash: hash,
        request_hash: cancellation,
        language,
        cart: JSON.stringify({ registryId: null, lines: [] }),
        total_cents: 0,
        state: 'expired',
        ended_as: 'givenUp',
        hold_until: timestamp(tx.clock),
        created_at: timestamp(tx.clock),
      });
    return meant.filter(({ state }) => state === 'open');
  });
  for (const checkout of unpaid) {
    await inTurnFor(ctx, address, checkout, 'withdraw', () => cancelCheckout(ctx, checkout));
    // Its guest never saw it, and still has the cart.
    if (hash) await dismissCheckouts(ctx.db, { checkoutId: checkout.id }, ['expired']);
  }
}

/** The gifts join the cart when it is next priced, so a lost reply loses none and a repeat adds none. */
export async function putCheckoutBack(ctx: AppContext, id: string, cartKey: string): Promise<void> {
  const checkout = await requireCheckout(ctx.db, id);
  // A cart with an order was left in place, and may have been paid since.
  await cancelCheckout(ctx, checkout.state === 'expired' ? await refreshFromStore(ctx, checkout) : checkout);
  await inTransaction(ctx, async (unlocked) => {
    const tx = await lockRegistryIfAny(unlocked, checkout.registry_id);
    const { returned_to } = await requireCheckout(tx.db, id);
    await updateCheckout(tx, id, { returned_to: returned_to ?? digest(cartKey), dismissed_as: 'expired' });
  });
}
