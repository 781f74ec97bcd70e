import { randomUUID } from 'node:crypto';
import { Router } from 'express';
import { z } from 'zod';
import { found, parseInput, Refusal } from '../errors';
import { addLines, MAX_QUANTITY, type WantedLine } from '../shop/cart-lines';
import { createCart, deleteCart } from '../shop/carts';
import { CURRENCY, toCents } from '../shop/money';
import { changeOrder, placeOrder, type OrderChange } from '../shop/orders';
import { findProduct } from '../shop/products';
import type { Address, OrderLine } from '../shop/records';
import { panelOf, type Shop } from '../shop/shop';
import type { Webhooks } from '../webhooks';
import { apiUrlOf, orderJson } from './order-json';

const PENDING = 1;

const text = z.string().max(255).default('');
const staffNotes = z.string().max(65_535);
const price = z.number().min(0).transform(toCents).optional();

const address = z
  .object({
    first_name: text,
    last_name: text,
    company: text,
    street_1: text,
    street_2: text,
    city: text,
    state: text,
    zip: z.string().min(2).max(255),
    country_iso2: z.string().regex(/^[A-Z]{2}$/),
    phone: text,
    email: text,
  })
  .transform(({ street_1, street_2, state, zip, country_iso2, ...same }): Address => ({
    ...same,
    address1: street_1,
    address2: street_2,
    state_or_province: state,
    postal_code: zip,
    country_code: country_iso2,
  }));

type WantedProduct = WantedLine & { netCents?: number };

const product = z
  .object({
    product_id: z.int(),
    variant_id: z.int().optional(),
    quantity: z.int().min(1).max(MAX_QUANTITY),
    name: z.string().min(1).max(250).optional(),
    price_inc_tax: price,
    price_ex_tax: price,
    product_options: z.array(z.object({ id: z.int(), value: z.string() })).optional(),
  })
  .refine(
    (each) => (each.price_inc_tax === undefined) === (each.price_ex_tax === undefined),
    'Override both prices, or neither',
  )
  .transform((each): WantedProduct => ({
    productId: each.product_id,
    variantId: each.variant_id,
    quantity: each.quantity,
    name: each.name,
    priceCents: each.price_inc_tax,
    netCents: each.price_ex_tax,
    options: each.product_options?.map(({ id, value }) => ({ optionId: id, value })),
  }));

const newOrder = z.object({
  billing_address: address,
  shipping_addresses: z.array(address).default([]),
  products: z.array(product).min(1),
  status_id: z.int().default(PENDING),
  channel_id: z.int().default(1),
  customer_id: z.int().min(0).default(0),
  customer_locale: z.string().optional(),
  customer_message: z.string().default(''),
  staff_notes: staffNotes.optional(),
  external_order_id: z.string().optional(),
  default_currency_code: z.literal(CURRENCY).optional(),
});

const orderChange = z.strictObject({
  staff_notes: staffNotes.optional(),
  status_id: z.int().min(0).max(14).optional(),
});

function refusePickLists(shop: Shop, { productId, options = [] }: WantedLine): void {
  for (const option of findProduct(shop, productId)?.options ?? [])
    if (
      option.type === 'choice' &&
      option.isPickList &&
      options.some(({ optionId }) => optionId === option.id)
    )
      throw new Refusal(400, 'The API does not support pick list options.');
}

function asPriced(shop: Shop, line: OrderLine, netCents: number | undefined): OrderLine {
  if (netCents !== undefined) return { ...line, unitNetCents: netCents };
  if (!panelOf(shop).automaticTax) return line;
  return { ...line, unitCents: line.unitNetCents, payableCents: line.unitNetCents * line.quantity };
}

/** Priced like a cart, but no cart is left on it and no lines are merged. Everything goes to the first address. */
function createOrder(shop: Shop, input: z.infer<typeof newOrder>): OrderChange {
  const { billing_address: billing } = input;
  for (const wanted of input.products) refusePickLists(shop, wanted);
  const cart = createCart(shop, {
    channelId: input.channel_id,
    customerId: input.customer_id,
    locale: input.customer_locale,
    lines: [],
  });
  const lines = input.products.flatMap((wanted) => addLines(shop, [], [wanted], cart.language));
  const consignments = [
    { id: randomUUID(), address: input.shipping_addresses[0] ?? billing, lineIds: lines.map(({ id }) => id) },
  ];
  const { order, events } = placeOrder(
    shop,
    { ...cart, lines, consignments },
    {
      buyer: { name: `${billing.first_name} ${billing.last_name}`, email: billing.email },
      paymentMethod: 'card',
      message: input.customer_message,
      statusId: input.status_id,
    },
  );
  deleteCart(shop, cart.id);
  return {
    order: shop.storage.orders.put({
      ...order,
      cartId: '',
      lines: order.lines.map((line, index) => asPriced(shop, line, input.products[index]?.netCents)),
      billing,
      staffNotes: input.staff_notes,
      externalId: input.external_order_id,
    }),
    events: events.filter(({ scope }) => scope.startsWith('store/order/')),
  };
}

export function orderWriteRoutes(shop: Shop, webhooks: Webhooks): Router {
  const router = Router();

  function commit(work: () => OrderChange): object {
    const { order, events } = shop.storage.transaction(work);
    void webhooks.publish(events);
    return orderJson(order, apiUrlOf(shop));
  }

  router.post('/v2/orders', (request, response) => {
    response.json(commit(() => createOrder(shop, parseInput(newOrder, request.body, 400))));
  });

  router.put('/v2/orders/:id', (request, response) => {
    const order = found(shop.storage.orders.get(Number(request.params.id)), 'order');
    const { staff_notes: notes = order.staffNotes, status_id: statusId = order.statusId } = parseInput(
      orderChange,
      request.body,
      400,
    );
    response.json(commit(() => changeOrder(shop, order, { staffNotes: notes, statusId })));
  });

  return router;
}
