import { Refusal } from '../errors';
import { namesOf } from './delivery';
import { sum } from './money';
import { changeOrder, type OrderChange } from './orders';
import type { Address, Order, OrderLine, Shipment } from './records';
import { refunded } from './refunds';
import type { Shop } from './shop';
import { STATUS } from './statuses';

export interface WantedShipment extends Omit<Shipment, 'id' | 'address' | 'createdAt'> {
  /** Where it differs from the order's. */
  address?: Partial<Address>;
}

const unitsIn = (items: Shipment['items'], line: OrderLine): number =>
  sum(items, (item) => (item.lineId === line.id ? item.quantity : 0));

export function shippedUnits({ shipments = [] }: Pick<Order, 'shipments'>, line: OrderLine): number {
  return sum(shipments, ({ items }) => unitsIn(items, line));
}

export function unitsToShip(order: Order, line: OrderLine): number {
  return line.isDigital
    ? 0
    : Math.max(0, line.quantity - refunded(order, line).quantity - shippedUnits(order, line));
}

function requireShippable(order: Order, { addressIndex, items }: WantedShipment): void {
  if (items.length === 0) throw new Refusal(400, 'A shipment needs at least one item.');
  for (const { lineId } of items) {
    const line = order.lines.find(({ id }) => id === lineId);
    if (!line || line.isDigital || (line.addressIndex ?? 0) !== addressIndex)
      throw new Refusal(400, `Order product ${lineId} is not a physical item for this address.`);
    if (unitsIn(items, line) > line.quantity - shippedUnits(order, line))
      throw new Refusal(400, `Order product ${lineId} has fewer units left to ship.`);
  }
}

/** Whatever the order's status was, it becomes "shipped" or "partially shipped". */
export function shipOrder(
  shop: Shop,
  order: Order,
  wanted: WantedShipment,
): OrderChange & { shipment: Shipment } {
  requireShippable(order, wanted);
  const shipment: Shipment = {
    ...wanted,
    id: shop.storage.nextId('shipment'),
    address: { ...(order.addresses[wanted.addressIndex] ?? namesOf(order.buyer.name)), ...wanted.address },
    createdAt: shop.time(),
  };
  const shipments = [...(order.shipments ?? []), shipment];
  const isWhole = order.lines.every((line) => unitsToShip({ ...order, shipments }, line) === 0);
  const change = changeOrder(shop, order, {
    shipments,
    statusId: isWhole ? STATUS.shipped : STATUS.partiallyShipped,
  });
  const created = {
    scope: 'store/shipment/created',
    data: { type: 'shipment', id: shipment.id, orderId: order.id },
  };
  return { order: change.order, events: [created, ...change.events], shipment };
}
