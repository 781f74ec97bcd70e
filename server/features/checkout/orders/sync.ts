import type { AppContext } from '#server/app-context';
import { setFlags } from '#server/platform/alerts/flags';
import type { ListedOrder, StoreOrder } from '#server/store/store';
import { checkoutOf } from './cart-ids';
import { flagForgottenList } from './forgotten';
import { isUnderstood, unmatchedFlags } from './order-flags';
import { findOrder } from './queries';
import { recordOrder } from './record';
import { recoverCheckout, traceOrder } from './recovery';
import { netPaidByLine } from './refunds';
import { reportOf } from './report';

/** With the order, its refunds, its shipments and its exchanges. */
export const callsForAnOrder = 4;

async function takeIn(ctx: AppContext, order: StoreOrder | null, refunds: 'always' | 'ifAny'): Promise<void> {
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

/** As `syncOrder`, with as few calls as will do. */
export async function syncListedOrder(
  ctx: AppContext,
  { id, whole }: Pick<ListedOrder, 'id' | 'whole'>,
): Promise<void> {
  await takeIn(ctx, whole ?? (await ctx.store.order(id)), 'ifAny');
}

/** A payment comes before everything else. What happens to an order afterwards gives way to guests. */
export async function syncQueuedOrder(ctx: AppContext, id: number): Promise<void> {
  const { db, store } = ctx;
  const sync = (): Promise<void> => syncListedOrder(ctx, { id, whole: null });
  const canWait = store.quota.isLimited() && (await findOrder(db, id))?.payment_status === 'paid';
  await (canWait ? store.quota.spend('background', callsForAnOrder, sync) : sync());
}
