import { sum } from '#shared/money';
import { type FlagId, raiseFlag, resolveFlag } from '#server/platform/alerts/flags';
import type { Refund } from '#server/store/store';
import type { RegistryTx } from '../../registries/lock-queries';
import { queueSweep } from '../../registries/queue-sweep';
import { deleteRefundReview, findRefundReview, saveRefundReview } from './queries';
import type { OrderReport } from './report';

// With a gateway that the store cannot refund through, staff refund at the gateway and set the order's status by
// hand. The store then knows no amount, so the order's money waits until a person gives it.

const flagOf = (orderId: number): FlagId => ({ kind: 'refund-unrecorded', subject: orderId });

/** The store's refunds with the one that a person has given, and whether the order has begun or ceased to wait. */
export async function reviewRefunds(
  tx: RegistryTx,
  { order, refundedByHandCents }: OrderReport,
  recorded: Refund[],
  isRecorded: boolean,
): Promise<{ refunds: Refund[]; hasChanged: boolean }> {
  if (refundedByHandCents !== undefined) {
    await saveRefundReview(tx, order.id, refundedByHandCents);
    await resolveFlag(tx, flagOf(order.id));
    await queueSweep(tx, tx.registry.id);
  }
  const mayHaveReview = isRecorded || refundedByHandCents !== undefined;
  const review = mayHaveReview ? await findRefundReview(tx.db, order.id) : undefined;
  const settledCents = review?.refunded_cents ?? null;
  if (settledCents !== null) {
    // If staff have since recorded that refund at the store too, it counts once.
    const cents = settledCents - sum(recorded, (refund) => refund.totalCents);
    const byHand = cents > 0 ? [{ totalCents: cents, orderLevelCents: cents, lines: [] }] : [];
    return { refunds: [...recorded, ...byHand], hasChanged: refundedByHandCents !== undefined };
  }

  const isExplained = recorded.length > 0 || order.lines.some((line) => line.quantityRefunded > 0);
  // A later status, such as "shipped", does not undo the refund, so only a record or a person ends the wait.
  const waits =
    !isExplained &&
    order.markedRefunded !== 'fully' &&
    (review !== undefined || order.markedRefunded === 'partly');
  const hasChanged = waits !== (review !== undefined);
  if (hasChanged && waits) {
    await saveRefundReview(tx, order.id, null);
    const message = `Order ${order.id} is marked as partly refunded, but the store has no record of the amount. Its money cannot be collected until you run \`refunded ${order.id} <amount>\`.`;
    await raiseFlag(tx, flagOf(order.id), message);
  } else if (hasChanged) {
    await deleteRefundReview(tx, order.id);
    await resolveFlag(tx, flagOf(order.id));
    await queueSweep(tx, tx.registry.id);
  }
  return { refunds: recorded, hasChanged };
}
