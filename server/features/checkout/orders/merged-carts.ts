import { sizeOf } from '#shared/cart-lines';
import { sum } from '#shared/money';
import type { AppContext } from '#server/app-context';
import { day, later } from '#server/platform/clock';
import type { StoreOrder } from '#server/store/store';
import { allItemsOf, type ItemRow } from '../../registries/items/queries';
import { cartOf, type CheckoutRow, payableCheckoutsOf } from '../queries';
import { matchLines } from './matching';

function hasGiftsOf(order: StoreOrder, checkout: CheckoutRow, items: ItemRow[]): boolean {
  const matches = matchLines(order, checkout, items, []);
  const orderedOf = (itemId: string | null | undefined): number =>
    sum(matches, ({ item, line }) => {
      if (item.id !== itemId) return 0;
      return line.kind === 'product' ? line.quantity : line.totalCents;
    });
  const { lines } = cartOf(checkout);
  return lines.length > 0 && lines.every((line) => orderedOf(line.itemId) >= sizeOf(line));
}

/**
 * When a guest signs in at the store, it can merge our cart into one of theirs, and the order then names that. Ours is
 * the one checkout with these gifts whose cart has gone without an order.
 */
export async function findMergedCheckout(
  { db, store }: AppContext,
  registryId: string,
  order: StoreOrder,
): Promise<CheckoutRow | undefined> {
  if (!order.cartId || !order.buyer.hasAccount) return undefined;
  const items = await allItemsOf(db, registryId);
  const vanished: CheckoutRow[] = [];
  for (const checkout of await payableCheckoutsOf(db, registryId, later(order.placedAt, -day))) {
    const { state, completion, store_cart_id: cartId } = checkout;
    if (state !== 'open' || completion || !cartId || !hasGiftsOf(order, checkout, items)) continue;
    if (!(await store.cartLines(cartId)) && (await store.ordersOfCart(cartId)).length === 0)
      vanished.push(checkout);
  }
  return vanished.length === 1 ? vanished[0] : undefined;
}
