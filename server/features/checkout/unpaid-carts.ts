import { setImmediate } from 'node:timers/promises';
import { holdMinutes, maxHoldMinutes } from '#shared/limits';
import type { AppContext } from '#server/app-context';
import { openFlags } from '#server/platform/alerts/flags';
import { type Clock, day, later, minute, timestamp } from '#server/platform/clock';
import type { Context, Platform } from '#server/platform/platform';
import { ProblemError } from '#server/platform/problem';
import { inTransaction, type Tx } from '#server/platform/transaction';
import { lockRegistryIfAny } from '../registries/lock-queries';
import { changeCheckout } from './holds';
import { recordCheckoutEvents } from './orders/feed-events';
import { ordersOfCheckout } from './orders/queries';
import { syncListedOrder, syncMergedOrders } from './orders/sync';
import {
  type CheckoutRow,
  deleteUnpaidCheckouts,
  findCheckout,
  replaceHeldLines,
  requireCheckout,
} from './queries';

/** The guest may be typing a card number. With the hold's 20 minutes it is less than the hour after which the store can mail about an abandoned cart. */
const cartOutlivesHoldMs = 30 * minute;

/** How long after its last sign of life a payment that has begun counts as under way. */
const paymentTakesAtMostMs = day;

/** A checkout still without a store cart after this long was cut off by a crash. */
const creatingTakesAtMostMs = minute;

/** Asking for a cart's orders, deleting it, and asking again. */
export const callsToWithdraw = 3;

type Times = Pick<CheckoutRow, 'hold_until' | 'hold_limit' | 'payable_until'>;

/** The times of a checkout that is made or renewed now. It inherits the limit of those that it continues. */
export function timesFromNow(clock: Clock, continued: CheckoutRow[]): Times {
  const limits = continued.map(
    (earlier) => earlier.hold_limit ?? later(earlier.created_at, maxHoldMinutes * minute),
  );
  const [limit = timestamp(clock, maxHoldMinutes * minute)] = limits.sort();
  const usual = timestamp(clock, holdMinutes * minute);
  return {
    hold_until: usual < limit ? usual : limit,
    hold_limit: limit,
    payable_until: later(usual, cartOutlivesHoldMs),
  };
}

const payableUntil = (checkout: CheckoutRow): string =>
  checkout.payable_until ?? later(checkout.hold_until, cartOutlivesHoldMs);

export function isBeingMade({ state, created_at }: CheckoutRow, clock: Clock): boolean {
  return state === 'creating' && later(created_at, creatingTakesAtMostMs) >= timestamp(clock);
}

export const isPlaced = ({ state }: CheckoutRow): boolean => state === 'paid' || state === 'awaitingPayment';

export function requireUnplaced(checkout: CheckoutRow): void {
  if (isPlaced(checkout)) throw new ProblemError('checkout_already_paid', { checkoutId: checkout.id });
}

export function planCartDrop({ jobs }: Context, checkout: CheckoutRow): Promise<void> {
  return jobs.enqueue(
    'drop-cart',
    { checkoutId: checkout.id },
    { subject: checkout.id, runAt: payableUntil(checkout) },
  );
}

/** Reads the cart's orders, which may be ahead of their webhooks, and answers whether it has any. It throws if the store cannot say. */
export async function syncOrdersOfCart(
  ctx: AppContext,
  { store_cart_id: cartId }: CheckoutRow,
): Promise<boolean> {
  const orders = cartId ? await ctx.store.ordersOfCart(cartId) : [];
  for (const order of orders) await syncListedOrder(ctx, order, 'ifAny');
  return orders.length > 0;
}

export async function refreshFromStore(ctx: AppContext, checkout: CheckoutRow): Promise<CheckoutRow> {
  await syncOrdersOfCart(ctx, checkout);
  return (await findCheckout(ctx.db, 'id', checkout.id)) ?? checkout;
}

/** A guest who gave up or started over while their payment was going through would be charged for both. */
async function requireNoPaymentBegun(ctx: AppContext, { id: checkoutId }: CheckoutRow): Promise<void> {
  for (const { id, payment_status, modified_at } of await ordersOfCheckout(ctx.db, checkoutId)) {
    const isRecent =
      payment_status === 'unfinished' && later(modified_at, cartOutlivesHoldMs) > timestamp(ctx.clock);
    if (isRecent && !(await ctx.store.order(id))?.isDeclined)
      throw new ProblemError('payment_under_way', { checkoutId });
  }
}

/**
 * For a guest's own cart, whose orders have just been read. One that has an order is left in place. It asks once more
 * after deleting, since the guest may have paid in between.
 */
export async function withdrawCart(ctx: AppContext, checkout: CheckoutRow): Promise<CheckoutRow> {
  await requireNoPaymentBegun(ctx, checkout);
  const hasOrder = (await ordersOfCheckout(ctx.db, checkout.id)).length > 0;
  if (hasOrder || !checkout.store_cart_id) return requireCheckout(ctx.db, checkout.id);
  if (!(await ctx.store.deleteCart(checkout.store_cart_id))) await syncMergedOrders(ctx, checkout);
  const current = await refreshFromStore(ctx, checkout);
  await requireNoPaymentBegun(ctx, current);
  return current;
}

/** Frees the gifts of a checkout whose cart is gone, unless it has become an order. It answers with the checkout as it then is. */
export async function endCheckout(
  unlocked: Tx,
  { id, registry_id }: CheckoutRow,
  endedAs: CheckoutRow['ended_as'],
): Promise<CheckoutRow> {
  const tx = await lockRegistryIfAny(unlocked, registry_id);
  const checkout = await requireCheckout(tx.db, id);
  if (checkout.state !== 'open' && checkout.state !== 'creating') return checkout;
  const now = timestamp(tx.clock);
  const ended = {
    state: 'expired',
    ended_as: endedAs,
    hold_until: checkout.hold_until < now ? checkout.hold_until : now,
    // One that never reached the store leaves its key free for another try.
    idempotency_hash: checkout.store_cart_id ? checkout.idempotency_hash : null,
  } as const;
  await changeCheckout(tx, id, ended);
  await recordCheckoutEvents(
    tx,
    { checkout, orders: [] },
    { checkout: { ...checkout, ...ended }, orders: [] },
  );
  return { ...checkout, ...ended };
}

/** A cart with an unfinished order holds its gifts again, unless the owner has freed them or the order has gone quiet. */
async function awaitPayment(unlocked: Tx, { id, registry_id }: CheckoutRow): Promise<void> {
  const tx = await lockRegistryIfAny(unlocked, registry_id);
  const checkout = await requireCheckout(tx.db, id);
  if (checkout.state !== 'open') return;
  const signsOfLife = (await ordersOfCheckout(tx.db, id)).map((order) => order.modified_at).sort();
  const until = later(signsOfLife.at(-1) ?? checkout.created_at, paymentTakesAtMostMs);
  if (until <= timestamp(tx.clock)) return void (await endCheckout(tx, checkout, null));
  if (checkout.released_at) await replaceHeldLines(tx, id, []);
  const changes = { payable_until: until, ...(!checkout.released_at && { hold_until: until }) };
  await changeCheckout(tx, id, changes);
  await planCartDrop(tx, { ...checkout, ...changes });
}

/** Deletes a cart that its guest has left. One that has an order is never deleted, since its payment may be under way. */
export async function retireCart(ctx: AppContext, id: string): Promise<void> {
  const checkout = await requireCheckout(ctx.db, id);
  let hasOrder = await syncOrdersOfCart(ctx, checkout);
  if (!hasOrder && checkout.store_cart_id) {
    // The guest may have come back while the store was being asked.
    if ((await requireCheckout(ctx.db, id)).hold_until > timestamp(ctx.clock)) return;
    await ctx.store.deleteCart(checkout.store_cart_id);
    hasOrder = await syncOrdersOfCart(ctx, checkout);
  }
  await inTransaction<unknown>(ctx, (tx) =>
    hasOrder ? awaitPayment(tx, checkout) : endCheckout(tx, checkout, null),
  );
}

/** A store cart stays payable for a month, long after its gifts may have gone to someone else. */
export async function dropUnpaidCart(ctx: AppContext, checkoutId: string): Promise<void> {
  const checkout = await findCheckout(ctx.db, 'id', checkoutId);
  if (!checkout || isPlaced(checkout) || checkout.ended_as) return;
  if (checkout.state === 'open' && payableUntil(checkout) > timestamp(ctx.clock))
    return planCartDrop(ctx, checkout);
  await ctx.store.quota.spend('background', callsToWithdraw, () => retireCart(ctx, checkoutId));
}

/** The store forgets a cart after 30 days, so by now no order can come of it. */
export async function purgeUnpaidCheckouts(platform: Platform): Promise<void> {
  // An order that could not be read is not recorded, so only its checkout says which list it is for.
  const [since = timestamp(platform.clock)] = (await openFlags(platform.db))
    .filter(({ kind }) => kind === 'unknown-order-status' || kind === 'foreign-currency')
    .map((flag) => flag.raised_at)
    .sort();
  const [before, limit] = [later(since, -45 * day), 200];
  while ((await inTransaction(platform, (tx) => deleteUnpaidCheckouts(tx, before, limit))) === limit)
    await setImmediate();
}
