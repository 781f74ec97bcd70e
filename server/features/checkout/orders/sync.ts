import type { AppContext } from '#server/app-context';
import { setFlags } from '#server/platform/alerts/flags';
import { checkoutOf } from './cart-ids';
import { flagForgottenList } from './forgotten';
import { isUnderstood, unmatchedFlags } from './order-flags';
import { recordOrder } from './record';
import { recoverCheckout, traceOrder } from './recovery';
import { netPaidByLine } from './refunds';
import { reportOf } from './report';

/**
 * Reads an order from the store and appends whatever the ledger lacks. Safe to run any number of times.
 * It answers false for an order that has nothing to do with any list.
 */
export async function syncOrder(ctx: AppContext, orderId: number): Promise<boolean> {
  const { db, store } = ctx;
  const order = await store.order(orderId);
  if (!order) return false;
  const known = await checkoutOf(db, order);
  const trace = known ? null : await traceOrder(ctx, order);
  const checkout = known ?? (trace && (await recoverCheckout(ctx, order, trace)));
  const { lines } = order;
  if (!checkout && !trace && lines.every((line) => line.kind === 'product')) return false;
  if (!(await isUnderstood(ctx, order))) return true;
  if (checkout) await recordOrder(ctx, checkout, await reportOf(store, order));
  else if (trace) await flagForgottenList(ctx, order, trace);
  else await setFlags(ctx, unmatchedFlags(order, lines, netPaidByLine(lines, await store.refunds(orderId))));
  return true;
}
