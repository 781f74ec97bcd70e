import type { Order, OrderLine } from '../shop/records';
import type { Json } from './format';
import { orderProductJson, PICKUP_METHOD_ID, shippingAddressesJson } from './order-json';

const LINES_IN_A_PAGE = 50;

/** An order's lines, under the way in which each reaches its buyer. */
export function consignmentsJson(order: Order, hasAllLines: boolean): Json {
  const lines = hasAllLines ? order.lines : order.lines.slice(0, LINES_IN_A_PAGE);
  const withLines = (consignment: Json, isIn: (line: OrderLine) => boolean): Json[] => {
    const line_items = lines.filter(isIn).map((line) => orderProductJson(order, line));
    return line_items.length > 0 ? [{ ...consignment, line_items }] : [];
  };
  return {
    pickups: order.isPickup
      ? withLines({ id: order.id, pickup_method_id: PICKUP_METHOD_ID }, (line) => !line.isDigital)
      : [],
    shipping: shippingAddressesJson(order).flatMap((address, index) =>
      withLines(address, (line) => !line.isDigital && (line.addressIndex ?? 0) === index),
    ),
    downloads: withLines({ recipient_email: order.buyer.email }, (line) => line.isDigital),
    email: { gift_certificates: [] },
  };
}
