import type { Attachment } from '#shared/contracts/staff-management';
import { sum } from '#shared/money';
import { timestamp } from '#server/platform/clock';
import type { Context } from '#server/platform/platform';
import { ProblemError } from '#server/platform/problem';
import type { Refund, StoreOrder } from '#server/store/store';
import { debtOf } from '../../gift-money/rules';
import { progressOf } from '../../registries/items/progress';
import { allItemsOf } from '../../registries/items/queries';
import { talliesOf } from '../../registries/items/tally-queries';
import type { RegistryTx } from '../../registries/lock-queries';
import { writeMark } from '../marks';
import { checkoutOf } from './cart-ids';
import { matchLine } from './matching';
import { queueOrderSync } from './queue-sync';
import { deleteOrder } from './queries';
import { insertAttachedCheckout } from './recovery';
import { netPaidByLine } from './refunds';

/** What an order that came from no checkout of ours would credit to a registry. */
export async function planAttachment(
  { db, clock }: Context,
  registryId: string,
  order: StoreOrder,
  refunds: Refund[],
): Promise<Attachment> {
  if ((await checkoutOf(db, order))?.registry_id) throw new ProblemError('order_attached');
  const candidates = { items: await allItemsOf(db, registryId), sent: [] };
  const netPaid = netPaidByLine(order.lines, refunds);
  const tallies = await talliesOf(db, registryId, timestamp(clock));
  const wanted = new Map(
    candidates.items.map((item) => [
      item.id,
      item.archived_at ? 0 : Math.max(0, item.quantity - progressOf(item, 0, tallies.get(item.id)).purchased),
    ]),
  );
  const lines = order.lines.map((line) => {
    const { units = 0, cents = 0 } = netPaid.get(line.id) ?? {};
    const itemId = matchLine(line, candidates)?.id ?? null;
    const planned = { name: line.name, quantity: units, cents, itemId, surplusUnits: 0 };
    if (!itemId || line.kind !== 'product') return planned;
    const left = wanted.get(itemId) ?? 0;
    wanted.set(itemId, Math.max(0, left - units));
    return { ...planned, surplusUnits: Math.max(0, units - left) };
  });
  const moneyLines = lines.filter(({ itemId }, index) => itemId && order.lines[index]?.kind !== 'product');
  return {
    orderId: order.id,
    buyerName: order.buyer.name,
    isPaid: order.paymentStatus === 'paid',
    lines,
    creditCents: sum(lines, (line) => (line.itemId ? line.cents : 0)),
    repaysCents: Math.min(
      sum(moneyLines, (line) => line.cents),
      debtOf(tallies),
    ),
  };
}

/** From here on the order is synced like any other. */
export async function attachOrder(tx: RegistryTx, order: StoreOrder, refunds: Refund[]): Promise<Attachment> {
  const registryId = tx.registry.id;
  const plan = await planAttachment(tx, registryId, order, refunds);
  if (!plan.lines.some((line) => line.itemId)) throw new ProblemError('order_unmatched');
  // It may have been recorded as personal shopping, which credits nothing.
  await deleteOrder(tx, order.id);
  const checkout = await insertAttachedCheckout(tx, order, plan.creditCents);
  const mark = writeMark(tx, tx.registry, checkout, { isAttached: true });
  await tx.jobs.enqueue('mark-order', { orderId: order.id, mark });
  await queueOrderSync(tx, order.id);
  return plan;
}
