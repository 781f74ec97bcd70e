import type { StoreEvent } from './orders';
import type { Cart, CartLine } from './records';

/** One event for each line that differs from `before`. */
export function lineEvents(before: CartLine[], { id: cartId, lines }: Cart): StoreEvent[] {
  const event = (action: string, { id }: CartLine): StoreEvent => ({
    scope: `store/cart/lineItem/${action}`,
    data: { type: 'cart_line_item', id, cartId },
  });
  const changed = lines.flatMap((line) => {
    const earlier = before.find(({ id }) => id === line.id);
    if (!earlier) return event('created', line);
    const isSame = earlier.quantity === line.quantity && earlier.listPriceCents === line.listPriceCents;
    return isSame ? [] : event('updated', line);
  });
  const removed = before.filter(({ id }) => !lines.some((line) => line.id === id));
  return [...changed, ...removed.map((line) => event('deleted', line))];
}
