import type { Order, Stock } from './records';
import { panelOf, type Shop } from './shop';
import { isPaid, STATUS } from './statuses';

export function adjustStock({ storage }: Shop, stock: Stock, countedId: number, units: number): void {
  storage.stock.put({
    ...stock,
    levels: { ...stock.levels, [countedId]: (stock.levels[countedId] ?? 0) + units },
  });
}

function isDue(shop: Shop, { statusId }: Order): boolean {
  return panelOf(shop).stockAtShipment
    ? statusId === STATUS.shipped || statusId === STATUS.completed
    : isPaid(statusId) || statusId === STATUS.awaitingPayment;
}

/** An order takes all of its units at once, whether or not they were shipped. */
export function withStockTaken(shop: Shop, order: Order): Order {
  if (order.hasTakenStock || !isDue(shop, order)) return order;
  for (const { productId, variantId, quantity } of order.lines) {
    const stock = shop.storage.stock.get(productId);
    if (stock) adjustStock(shop, stock, stock.tracking === 'product' ? productId : variantId, -quantity);
  }
  return { ...order, hasTakenStock: true };
}
