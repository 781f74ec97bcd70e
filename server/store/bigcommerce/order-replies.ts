import { z } from 'zod';
import { sum } from '#shared/money';
import { digest } from '#server/platform/ids';
import type { OrderChange, OrderLine, PaymentStatus, ShippingAddress, StoreOrder } from '../store';
import { decodeLine } from './money-lines';
import { decimalCents, instant, shippingAddress, text } from './reply-parts';
import type { StoreProducts } from './settings';

const statusIds: Record<PaymentStatus, number[]> = {
  paid: [2, 3, 8, 9, 10, 11, 14],
  awaitingPayment: [7, 12],
  unfinished: [0, 1, 6],
  undone: [4, 5, 13],
};

const declinedStatusId = 6;
const disputedStatusId = 13;
const refundStatuses: Record<number, StoreOrder['markedRefunded']> = { 4: 'fully', 14: 'partly' };

function paymentStatusOf(statusId: number): PaymentStatus | null {
  const statuses = Object.keys(statusIds) as PaymentStatus[];
  return statuses.find((status) => statusIds[status].includes(statusId)) ?? null;
}

export const orderLine = z
  .object({
    id: z.number(),
    product_id: z.number(),
    variant_id: z.number().nullish(),
    order_address_id: z.number().nullish(),
    order_pickup_method_id: z.number().nullish(),
    name: text,
    quantity: z.number(),
    quantity_refunded: z.number().default(0),
    quantity_shipped: z.number().default(0),
    discounted_total_inc_tax: decimalCents,
    // Worked out after discounts. Only the books need it, so an odd one must not stop a payment.
    total_tax: decimalCents.nullable().catch(null),
    // The cart's `option_id` comes back as `product_option_id`.
    product_options: z
      .array(z.object({ product_option_id: z.number(), value: z.coerce.string() }))
      .default([]),
  })
  .transform((line) => ({
    id: line.id,
    productId: line.product_id,
    variantId: line.variant_id || null,
    name: line.name,
    quantity: line.quantity,
    quantityRefunded: line.quantity_refunded,
    quantityShipped: line.quantity_shipped,
    totalCents: line.discounted_total_inc_tax,
    taxCents: line.total_tax,
    isPickup: Boolean(line.order_pickup_method_id),
    addressId: line.order_address_id || null,
    options: line.product_options.map((option) => ({
      optionId: option.product_option_id,
      value: option.value,
    })),
  }));

export type OrderRow = z.output<typeof orderLine>;

export const addressById = z
  .object({ id: z.number() })
  .and(shippingAddress)
  .transform(({ id, ...address }): [number, ShippingAddress] => [id, address]);

const consignment = z.object({ line_items: z.array(orderLine) });
const some = <T>(each: z.ZodType<T>): z.ZodType<T[]> => z.array(each).default([]);

const consignments = z
  .object({
    shipping: some(consignment.and(shippingAddress)),
    pickups: some(consignment),
    downloads: some(consignment),
    email: z.object({ gift_certificates: some(consignment) }).optional(),
  })
  .transform(({ shipping, pickups, downloads, email }): PlacedRow[] => [
    ...shipping.flatMap(({ line_items: rows, ...shipTo }) => rows.map((row) => ({ ...row, shipTo }))),
    ...pickups.flatMap(({ line_items: rows }) =>
      rows.map((row) => ({ ...row, shipTo: null, isPickup: true })),
    ),
    ...[...downloads, ...(email?.gift_certificates ?? [])].flatMap(({ line_items: rows }) =>
      rows.map((row) => ({ ...row, shipTo: null })),
    ),
  ]);

export type PlacedRow = OrderRow & Pick<OrderLine, 'shipTo'>;

/** Enough to tell whose an order is, and whether it has changed. It keeps the rest for `orderDetails`. */
export const orderHead = z.looseObject({
  id: z.number(),
  cart_id: text,
  external_order_id: text,
  status_id: z.number(),
  total_inc_tax: decimalCents,
  date_modified: instant,
  items_total: z.coerce.number().catch(-1),
  consignments: consignments.catch([]),
});
export type OrderHead = z.output<typeof orderHead>;

export const orderDetails = z.object({
  date_created: instant,
  customer_id: z.number().nullish(),
  gift_certificate_amount: decimalCents.nullish(),
  store_credit_amount: decimalCents.nullish(),
  default_currency_code: text,
  customer_message: text,
  staff_notes: text,
  billing_address: z.object({ first_name: text, last_name: text, email: text }).nullish(),
});

/** The docs do not say whether the lines that come with an order stop at 50. */
export function hasAllLines({ consignments: rows, items_total }: OrderHead): boolean {
  return rows.length > 0 && sum(rows, (row) => row.quantity) === items_total;
}

function versionOf(head: OrderHead): string {
  const { date_modified, status_id, total_inc_tax, items_total, items_shipped, staff_notes } = head;
  const lines = head.consignments.map((row) => [
    row.id,
    row.totalCents,
    row.quantityRefunded,
    row.quantityShipped,
  ]);
  const figures = [date_modified, status_id, total_inc_tax, items_total, items_shipped, staff_notes, lines];
  return digest(JSON.stringify(figures)).slice(0, 22);
}

export function toChange(head: OrderHead): OrderChange {
  return {
    id: head.id,
    cartId: head.cart_id || null,
    reference: head.external_order_id || null,
    statusId: head.status_id,
    paymentStatus: paymentStatusOf(head.status_id),
    isDeclined: head.status_id === declinedStatusId,
    totalCents: head.total_inc_tax,
    modifiedAt: head.date_modified,
    version: versionOf(head),
  };
}

export function toOrder(
  products: StoreProducts,
  head: OrderHead,
  details: z.output<typeof orderDetails>,
  rows: PlacedRow[],
): StoreOrder {
  const billing = details.billing_address;
  return {
    ...toChange(head),
    markedRefunded: refundStatuses[head.status_id] ?? null,
    isDisputed: head.status_id === disputedStatusId,
    staffNotes: details.staff_notes,
    currency: details.default_currency_code || 'EUR',
    placedAt: details.date_created,
    cardCents: (details.gift_certificate_amount ?? 0) + (details.store_credit_amount ?? 0),
    buyer: {
      name: billing ? `${billing.first_name} ${billing.last_name}` : '',
      email: billing?.email ?? '',
      message: details.customer_message,
      hasAccount: Boolean(details.customer_id),
    },
    lines: rows.toSorted((a, b) => a.id - b.id).map((row) => decodeLine(products, row)),
  };
}
