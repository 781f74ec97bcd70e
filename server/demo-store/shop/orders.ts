import { billOf, type Bill } from './bill';
import { deleteCart } from './carts';
import { consignmentsInForce } from './delivery';
import { sum } from './money';
import type { Cart, Order } from './records';
import { panelOf, type Shop } from './shop';
import { STATUS } from './statuses';
import { withStockTaken } from './stock';

export interface StoreEvent {
  scope: string;
  data: Record<string, unknown>;
}

/** An order as saved, and the events that its change calls for. */
export interface OrderChange {
  order: Order;
  events: StoreEvent[];
}

interface Payment extends Pick<Order, 'buyer' | 'paymentMethod' | 'isPickup'> {
  message?: string;
  statusId?: number;
  billingSameAsShipping?: boolean;
}

const UNFINISHED: number[] = [STATUS.incomplete, STATUS.pending, STATUS.declined];

function firstStatus(bill: Bill, method: Order['paymentMethod']): number {
  if (method === 'transfer' && bill.dueCents > 0) return STATUS.awaitingPayment;
  return bill.lines.every((line) => line.isDigital) ? STATUS.completed : STATUS.awaitingFulfillment;
}

function statusEvents(order: Order, previousStatusId: number): StoreEvent[] {
  if (order.statusId === previousStatusId) return [];
  const status = { previous_status_id: previousStatusId, new_status_id: order.statusId };
  return [{ scope: 'store/order/statusUpdated', data: { type: 'order', id: order.id, status } }];
}

/** An order exists from the moment that a payment begins, but its cart stands until one has gone through. */
function convertCart(shop: Shop, { id: orderId, cartId, statusId }: Order): StoreEvent[] {
  if (UNFINISHED.includes(statusId) || !shop.storage.carts.get(cartId)) return [];
  if (panelOf(shop).keepsCartMetafields) shop.storage.carts.delete(cartId);
  else deleteCart(shop, cartId);
  return [{ scope: 'store/cart/converted', data: { type: 'cart', id: cartId, orderId } }];
}

export function placeOrder(shop: Shop, cart: Cart, payment: Payment): OrderChange {
  const { storage } = shop;
  const bill = billOf(shop, cart);
  const consignments = consignmentsInForce(shop, cart);
  const addressIndexOf = (lineId: string): number =>
    Math.max(
      0,
      consignments.findIndex(({ lineIds }) => lineIds.includes(lineId)),
    );
  const order = storage.transaction(() => {
    for (const { certificate, spentCents } of bill.certificates) {
      storage.certificates.put({ ...certificate, balanceCents: certificate.balanceCents - spentCents });
    }
    if (bill.coupon) storage.coupons.put({ ...bill.coupon, uses: bill.coupon.uses + 1 });
    const placed: Order = {
      id: storage.nextId('order'),
      cartId: cart.id,
      channelId: cart.channelId,
      customerId: cart.customerId,
      locale: cart.locale,
      statusId: payment.statusId ?? firstStatus(bill, payment.paymentMethod),
      paymentMethod: payment.paymentMethod,
      buyer: payment.buyer,
      message: payment.message ?? cart.message,
      addresses: consignments.map(({ address }) => address),
      billing: payment.billingSameAsShipping ? consignments[0]?.address : undefined,
      isPickup: payment.isPickup,
      lines: bill.lines.map((line) => ({
        ...line,
        id: storage.nextId('order line'),
        addressIndex: addressIndexOf(line.id),
      })),
      certificateCents: bill.totalCents - bill.dueCents,
      refunds: [],
      createdAt: shop.time(),
      modifiedAt: shop.time(),
    };
    return storage.orders.put(withStockTaken(shop, placed));
  });
  const events = [
    { scope: 'store/order/created', data: { type: 'order', id: order.id } },
    ...statusEvents(order, STATUS.incomplete),
    ...convertCart(shop, order),
  ];
  return { order, events };
}

export function changeOrder(shop: Shop, before: Order, change: Partial<Order>): OrderChange {
  const modifiedAt = Math.max(before.modifiedAt, shop.time());
  const order = shop.storage.orders.put(withStockTaken(shop, { ...before, ...change, modifiedAt }));
  const updated = { scope: 'store/order/updated', data: { type: 'order', id: order.id } };
  return { order, events: [...statusEvents(order, before.statusId), updated, ...convertCart(shop, order)] };
}

export function orderTotal(order: Order): number {
  return sum(order.lines, (line) => line.payableCents);
}
