import { z } from 'zod';
import { later, second } from '#server/platform/clock';
import type { OrderChange, OrderLine, PaymentStatus, ShippingAddress, StoreOrder } from '../store';
import { decodeLine } from './money-lines';
import { allV2Rows } from './paging';
import { decimalCents, instant, shippingAddress, text, v2List } from './reply-parts';
import type { RestClient } from './rest-client';
import type { StoreProducts } from './settings';

const pageSize = 50;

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

const orderHead = z.object({
  id: z.number(),
  cart_id: text,
  external_order_id: text,
  status_id: z.number(),
  total_inc_tax: decimalCents,
  date_modified: instant,
});

const order = orderHead.extend({
  date_created: instant,
  gift_certificate_amount: decimalCents.nullish(),
  store_credit_amount: decimalCents.nullish(),
  default_currency_code: text,
  customer_message: text,
  staff_notes: text,
  billing_address: z.object({ first_name: text, last_name: text, email: text }).nullish(),
});

const orderLine = z
  .object({
    id: z.number(),
    product_id: z.number(),
    variant_id: z.number().nullish(),
    order_address_id: z.number().nullish(),
    name: text,
    quantity: z.number(),
    quantity_refunded: z.number().default(0),
    quantity_shipped: z.number().default(0),
    discounted_total_inc_tax: decimalCents,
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
    addressId: line.order_address_id || null,
    options: line.product_options.map((option) => ({
      optionId: option.product_option_id,
      value: option.value,
    })),
  }));

const addressById = z
  .object({ id: z.number() })
  .and(shippingAddress)
  .transform(({ id, ...address }): [number, ShippingAddress] => [id, address]);

function toChange(head: z.output<typeof orderHead>): OrderChange {
  return {
    id: head.id,
    cartId: head.cart_id || null,
    reference: head.external_order_id || null,
    statusId: head.status_id,
    paymentStatus: paymentStatusOf(head.status_id),
    isDeclined: head.status_id === declinedStatusId,
    totalCents: head.total_inc_tax,
    modifiedAt: head.date_modified,
  };
}

export function readOrderRows(rest: RestClient, orderId: number): Promise<z.output<typeof orderLine>[]> {
  return allV2Rows(rest, `/v2/orders/${orderId}/products`, orderLine);
}

async function readLines(rest: RestClient, products: StoreProducts, orderId: number): Promise<OrderLine[]> {
  const rows = await readOrderRows(rest, orderId);
  const addresses = new Map(
    rows.some(({ addressId }) => addressId)
      ? await allV2Rows(rest, `/v2/orders/${orderId}/shipping_addresses`, addressById)
      : [],
  );
  return rows.map(({ addressId, ...row }) =>
    decodeLine(products, { ...row, shipTo: addresses.get(addressId ?? 0) ?? null }),
  );
}

export async function readOrder(
  rest: RestClient,
  products: StoreProducts,
  orderId: number,
): Promise<StoreOrder | null> {
  const head = await rest.requestUnlessMissing({ method: 'GET', path: `/v2/orders/${orderId}` }, order);
  if (!head) return null;
  const lines = await readLines(rest, products, orderId);
  const billing = head.billing_address;
  return {
    ...toChange(head),
    markedRefunded: refundStatuses[head.status_id] ?? null,
    isDisputed: head.status_id === disputedStatusId,
    staffNotes: head.staff_notes,
    currency: head.default_currency_code || 'EUR',
    placedAt: head.date_created,
    cardCents: (head.gift_certificate_amount ?? 0) + (head.store_credit_amount ?? 0),
    buyer: {
      name: billing ? `${billing.first_name} ${billing.last_name}` : '',
      email: billing?.email ?? '',
      message: head.customer_message,
    },
    lines,
  };
}

export async function readOrderSummary(rest: RestClient, orderId: number): Promise<OrderChange | null> {
  const head = await rest.requestUnlessMissing({ method: 'GET', path: `/v2/orders/${orderId}` }, orderHead);
  return head && toChange(head);
}

export async function readOrderIdsOfCart(rest: RestClient, cartId: string): Promise<number[]> {
  const orders = await rest.request(
    { method: 'GET', path: '/v2/orders', query: { cart_id: cartId } },
    v2List(orderHead),
  );
  return orders.map(({ id }) => id);
}

export async function readOrderIdsOfReference(rest: RestClient, reference: string): Promise<number[]> {
  const orders = await rest.request(
    { method: 'GET', path: '/v2/orders', query: { external_order_id: reference } },
    v2List(orderHead),
  );
  return orders.filter((each) => each.external_order_id === reference).map(({ id }) => id);
}

/**
 * An order that changes meanwhile moves to the end and shifts every later page, so each request starts from
 * the last time seen. Page numbers serve only to get through many orders of the same second.
 */
export async function readOrdersChangedSince(
  rest: RestClient,
  since: string,
  enough = Infinity,
): Promise<OrderChange[]> {
  const changes = new Map<number, OrderChange>();
  for (let from = since, page = 1; ;) {
    const query = {
      min_date_modified: `${from.slice(0, 19)}+00:00`,
      sort: 'date_modified:asc',
      page,
      limit: pageSize,
    };
    const rows = await rest.request({ method: 'GET', path: '/v2/orders', query }, v2List(orderHead));
    for (const row of rows) {
      changes.delete(row.id);
      changes.set(row.id, toChange(row));
    }
    const last = rows[pageSize - 1];
    if (!last) return [...changes.values()];
    const nextFrom = later(last.date_modified, -second);
    if (changes.size >= enough && nextFrom > from) return [...changes.values()];
    [from, page] = nextFrom > from ? [nextFrom, 1] : [from, page + 1];
  }
}
