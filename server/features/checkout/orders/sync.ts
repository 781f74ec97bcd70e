import type { AppContext } from '#server/app-context';
import { setFlags } from '#server/platform/alerts/flags';
import { later, minute } from '#server/platform/clock';
import type { ListedOrder, StoreOrder } from '#server/store/store';
import { labelledListNumber } from '../labels';
import type { CheckoutRow } from '../queries';
import { checkoutOf } from './cart-ids';
import { flagForgottenList } from './forgotten';
import { isUnderstood, unmatchedFlags } from './order-flags';
import { findOrder } from './queries';
import { recordOrder } from './record';
import { recoverCheckout, traceOrder } from './recovery';
import { mayHaveRefunds } from './refund-notices';
import { netPaidByLine } from './refunds';
import { hasRecords, reportOf } from './report';

/** With the order, its refunds, its shipments and its exchanges. */
export const callsForAnOrder = 4;

const ordersSearched = 200;

/** When an order's refunds are read. */
type Refunds = 'always' | 'ifAny';

async function takeIn(ctx: AppContext, order: StoreOrder | null, refunds: Refunds): Promise<void> {
  if (!order) return;
  const { db, store } = ctx;
  const known = await checkoutOf(db, order);
  const trace = known ? null : await traceOrder(ctx, order);
  const checkout = known ?? (trace && (await recoverCheckout(ctx, order, trace)));
  const { id, lines } = order;
  if (!checkout && !trace && lines.every((line) => line.kind === 'product')) return;
  if (!(await isUnderstood(ctx, order))) return;
  if (checkout) {
    // Any other order can be older than the poll for refunds.
    const canSkip = refunds === 'ifAny' && known?.store_cart_id === order.cartId;
    await recordOrder(ctx, checkout, await reportOf(store, order, canSkip ? null : await store.refunds(id)));
  } else if (trace) await flagForgottenList(ctx, order, trace);
  else await setFlags(ctx, unmatchedFlags(order, lines, netPaidByLine(lines, await store.refunds(id))));
}

/** Reads all that the store has of an order, and appends whatever the ledger lacks. Safe to run any number of times. */
export async function syncOrder(ctx: AppContext, orderId: number): Promise<void> {
  await takeIn(ctx, await ctx.store.order(orderId), 'always');
}

/** As `syncOrder`, for an order that a list may have brought whole. */
export async function syncListedOrder(
  ctx: AppContext,
  { id, whole }: ListedOrder,
  refunds: Refunds,
): Promise<void> {
  await takeIn(ctx, whole ?? (await ctx.store.order(id)), refunds);
}

async function hasOnlyMovedGoods({ db }: AppContext, order: StoreOrder): Promise<boolean> {
  const known = await findOrder(db, order.id);
  return (
    [known?.payment_status, order.paymentStatus].every((status) => status === 'paid') &&
    known?.total_cents === order.totalCents &&
    !(await mayHaveRefunds(db, order, known))
  );
}

/** What changes an order's money comes before everything else. Reading its shipments gives way to guests. */
export async function syncQueuedOrder(ctx: AppContext, orderId: number): Promise<void> {
  const order = await ctx.store.order(orderId);
  const isBusy = ctx.store.quota.waitMs('background', callsForAnOrder) > 0;
  if (order && isBusy && hasRecords(order) && (await hasOnlyMovedGoods(ctx, order)))
    await ctx.jobs.enqueue('reread-order', { orderId }, { subject: orderId });
  else await takeIn(ctx, order, 'ifAny');
}

/** For a cart that has gone without an order: the store may have merged it into another, which was then paid. */
export async function syncMergedOrders(
  ctx: AppContext,
  { registry_id, created_at }: CheckoutRow,
): Promise<void> {
  if (!registry_id) return;
  for (const { whole } of await ctx.store.ordersChangedSince(later(created_at, -minute), ordersSearched))
    if (whole && labelledListNumber(ctx.config, whole) && !(await checkoutOf(ctx.db, whole)))
      await takeIn(ctx, whole, 'always');
}
