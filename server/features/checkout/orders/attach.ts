import { defaultLanguage } from '#shared/languages';
import { sum } from '#shared/money';
import type { AppContext } from '#server/app-context';
import { timestamp } from '#server/platform/clock';
import { newId } from '#server/platform/ids';
import { OperatorError } from '#server/platform/problem';
import type { OrderLine } from '#server/store/store';
import { allItemsOf } from '../../registries/items/queries';
import { withRegistryLock } from '../../registries/queries';
import { insertCheckout } from '../queries';
import { matchLine } from './matching';
import { queueOrderSync } from './poll';
import { deleteOrder } from './queries';
import { attachedCartId, checkoutOf } from './sync';

/** Ties an order that came from no checkout of ours to a registry. From then on it is synced like any other. */
export async function attachOrder(
  ctx: AppContext,
  orderId: number,
  registryId: string,
): Promise<{ matched: OrderLine[]; unmatched: OrderLine[] }> {
  const order = await ctx.store.order(orderId);
  if (!order) throw new OperatorError(`The store has no order ${orderId}.`);

  return withRegistryLock(ctx, registryId, async (tx) => {
    const earlier = await checkoutOf(tx.db, order);
    if (earlier?.registry_id)
      throw new OperatorError(
        `Order ${orderId} belongs to registry ${earlier.registry_id} already. If a line of it matches no gift, have the owner list that gift, then run \`resync ${orderId}\`.`,
      );
    const candidates = { items: await allItemsOf(tx.db, registryId), sent: [] };
    const matched = order.lines.filter((line) => matchLine(line, candidates));
    if (matched.length === 0) {
      const names = order.lines.map(({ name }) => `“${name}”`).join(', ');
      throw new OperatorError(`Nothing in order ${orderId} is on that list. It holds ${names}.`);
    }

    const now = timestamp(tx.clock);
    // It may have been recorded as personal shopping, which credits nothing.
    await deleteOrder(tx, orderId);
    await insertCheckout(tx, {
      id: newId(),
      registry_id: registryId,
      visitor_id: newId(),
      idempotency_hash: null,
      request_hash: '',
      language: defaultLanguage,
      cart: JSON.stringify({ registryId, lines: [] }),
      total_cents: sum(matched, (line) => line.totalCents),
      giver_name: null,
      wishes: null,
      state: 'expired',
      store_cart_id: attachedCartId(orderId),
      hold_until: now,
      created_at: now,
    });
    await queueOrderSync(tx, orderId);
    return { matched, unmatched: order.lines.filter((line) => !matched.includes(line)) };
  });
}
