import { dateInAthens } from '#shared/calendar';
import type { AppContext } from '#server/app-context';
import { raiseFlag, resolveFlag } from '#server/platform/alerts/flags';
import { ProblemError } from '#server/platform/problem';
import { inTransaction, type Tx } from '#server/platform/transaction';
import { StoreRefusedError } from '#server/store/errors';
import type { StoreCart, StoreCartLine } from '#server/store/store';
import { thawUnusedTargets } from '../registries/items/service';
import type { Visitor } from '../registries/items/tally-queries';
import { lockRegistry, lockRegistryIfAny } from '../registries/lock-queries';
import { getRegistry } from '../registries/queries';
import { writeMark } from './marks';
import {
  type CheckoutRow,
  dismissCheckouts,
  requireCheckout,
  unpaidCheckoutsOf,
  updateCheckout,
} from './queries';
import { endCheckout, isBeingMade, planCartDrop, refreshFromStore, requireUnplaced } from './unpaid-carts';

/** Without its address, a guest would send the gift wherever they typed. An owner can type their own. */
async function requireAddressTaken(ctx: AppContext, checkout: CheckoutRow, cart: StoreCart): Promise<void> {
  if (!checkout.registry_id || checkout.completion) return;
  const flag = { kind: 'address-refused', subject: checkout.registry_id } as const;
  if (!cart.addressRefused) return resolveFlag(ctx, flag);
  const message = `On ${dateInAthens(ctx.clock.now())} the store refused the shop's address for registry ${checkout.registry_id}, so its guests cannot give products.`;
  await raiseFlag(ctx, flag, message);
  throw new StoreRefusedError(message);
}

/** The cart is marked, and its id saved, before anyone gets a link, so that every payment can be traced back. */
export async function openAtStore(
  ctx: AppContext,
  checkout: CheckoutRow,
  lines: StoreCartLine[],
  frozenItemIds: string[],
): Promise<StoreCart> {
  const registryId = checkout.registry_id;
  try {
    const cart = await ctx.store.createCart(checkout.language, lines);
    if (lines.some((line) => line.kind === 'product' && line.shipTo))
      await requireAddressTaken(ctx, checkout, cart);
    if (registryId)
      await ctx.store.markCart(cart.id, writeMark(ctx, await getRegistry(ctx.db, registryId), checkout));
    await inTransaction(ctx, async (unlocked) => {
      const tx = await lockRegistryIfAny(unlocked, registryId);
      if ((await requireCheckout(tx.db, checkout.id)).state !== 'creating')
        throw new ProblemError('checkout_gone');
      await updateCheckout(tx, checkout.id, {
        state: 'open',
        store_cart_id: cart.id,
        store_line_ids: JSON.stringify(cart.lineIds),
      });
      await planCartDrop(tx, checkout);
      await dismissCheckouts(tx.db, { id: checkout.visitor_id }, ['paid', 'expired']);
    });
    return cart;
  } catch (error) {
    await inTransaction(ctx, async (tx) => {
      await endCheckout(tx, checkout, null);
      if (registryId) await thawUnusedTargets(await lockRegistry(tx, registryId), registryId, frozenItemIds);
    });
    if (!(error instanceof StoreRefusedError)) throw error;
    ctx.log.warn({ err: error }, 'The store refused a cart');
    throw new ProblemError('store_refused');
  }
}

/** The buyer's earlier checkouts, once the store has said that none of them is paid. */
export async function confirmUnpaid(ctx: AppContext, visitor: Visitor): Promise<CheckoutRow[]> {
  const earlier = await unpaidCheckoutsOf(ctx.db, visitor);
  for (const checkout of earlier) {
    if (isBeingMade(checkout, ctx.clock)) throw new ProblemError('checkout_in_progress');
    requireUnplaced(await refreshFromStore(ctx, checkout));
  }
  return earlier;
}

/** Ends the checkouts whose carts this request has deleted. Any other was made meanwhile, in another tab, and can be paid. */
export async function endReplaced(tx: Tx, visitor: Visitor, replaced: CheckoutRow[]): Promise<void> {
  for (const earlier of replaced) requireUnplaced(await endCheckout(tx, earlier, 'replaced'));
  if ((await unpaidCheckoutsOf(tx.db, visitor)).length > 0) throw new ProblemError('checkout_in_progress');
}
