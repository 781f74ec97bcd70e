import { randomUUID } from 'node:crypto';
import { Router, type Request } from 'express';
import { z } from 'zod';
import { found, parseInput, Refusal } from '../errors';
import { billOf } from '../shop/bill';
import { lineEvents } from '../shop/cart-events';
import { MAX_PRICE_CENTS, MAX_QUANTITY, requireWithinMaximums, type WantedLine } from '../shop/cart-lines';
import { changeCart, createCart, deleteCart, findCart } from '../shop/carts';
import { CURRENCY, toCents, toEuros } from '../shop/money';
import type { Cart, CartLine } from '../shop/records';
import type { Shop } from '../shop/shop';
import type { Webhooks } from '../webhooks';
import { cartJson, checkoutJson, mintRedirectUrls } from './cart-json';
import { v3Item } from './format';

const quantity = z.int().min(1).max(MAX_QUANTITY);
const unsupported = z.array(z.unknown()).max(0, 'The demo store sells catalogue products only').optional();
const optionalText = z.string().max(255).default('');

const lineItem = z
  .object({
    product_id: z.int(),
    variant_id: z.int().optional(),
    quantity,
    list_price: z.number().min(0).max(toEuros(MAX_PRICE_CENTS)).transform(toCents).optional(),
    name: z.string().min(1).max(250).optional(),
    option_selections: z
      .array(z.object({ option_id: z.int(), option_value: z.union([z.string(), z.int()]) }))
      .optional(),
  })
  .transform((item): WantedLine => ({
    productId: item.product_id,
    variantId: item.variant_id,
    quantity: item.quantity,
    priceCents: item.list_price,
    name: item.name,
    options: item.option_selections?.map((each) => ({ optionId: each.option_id, value: each.option_value })),
  }));

const newCart = z.object({
  channel_id: z.int().default(1),
  customer_id: z.int().min(0).default(0),
  currency: z.object({ code: z.string() }).default({ code: CURRENCY }),
  locale: z
    .string()
    .regex(/^[a-z]{2}(-[A-Z]{2})?$/)
    .optional(),
  line_items: z.array(lineItem).min(1),
  custom_items: unsupported,
  gift_certificates: unsupported,
});

const lineChange = z.object({ line_item: lineItem });

const newConsignments = z
  .array(
    z.object({
      address: z.object({
        email: z.string().regex(/^\S+@\S+$/, 'Expected an e-mail address'),
        country_code: z.string().regex(/^[A-Z]{2}$/),
        first_name: optionalText,
        last_name: optionalText,
        company: optionalText,
        address1: optionalText,
        address2: optionalText,
        city: optionalText,
        state_or_province: optionalText,
        postal_code: optionalText,
        phone: optionalText,
      }),
      line_items: z.array(z.object({ item_id: z.string(), quantity })).min(1),
    }),
  )
  .min(1);

const checkoutChange = z.object({ customer_message: z.string().max(2000), version: z.int().optional() });

function included({ query }: Request): string[] {
  return typeof query.include === 'string' ? query.include.split(',') : [];
}

export function cartRoutes(shop: Shop, webhooks: Webhooks): Router {
  const router = Router();
  const cartOf = (id: string): Cart => found(findCart(shop, id), 'cart');

  function changeLine(cart: Cart, lineId: string, change: Partial<CartLine>): Cart {
    const target = found(
      cart.lines.find(({ id }) => id === lineId),
      'line item',
    );
    const lines = cart.lines.map((line) => (line === target ? { ...line, ...change } : line));
    requireWithinMaximums(shop, lines);
    const changed = changeCart(shop, cart, { lines });
    void webhooks.publish(lineEvents(cart.lines, changed));
    return changed;
  }

  router.post('/v3/carts', (request, response) => {
    const input = parseInput(newCart, request.body);
    if (input.currency.code !== CURRENCY) throw new Refusal(400, `The store trades only in ${CURRENCY}.`);
    requireWithinMaximums(shop, input.line_items);
    const cart = createCart(shop, {
      channelId: input.channel_id,
      customerId: input.customer_id,
      locale: input.locale,
      lines: input.line_items,
    });
    void webhooks.publish(lineEvents([], cart));
    response.status(201).json(v3Item(cartJson(shop, cart, included(request))));
  });

  router.get('/v3/carts/:id', (request, response) => {
    response.json(v3Item(cartJson(shop, cartOf(request.params.id), included(request))));
  });

  router.delete('/v3/carts/:id', (request, response) => {
    deleteCart(shop, cartOf(request.params.id).id);
    response.status(204).end();
  });

  // The docs do not promise that a price of ours outlasts a change that leaves it out, so here it does not.
  router.put('/v3/carts/:id/items/:lineId', ({ params, body }, response) => {
    const { quantity: units, priceCents = null } = parseInput(lineChange, body).line_item;
    const cart = changeLine(cartOf(params.id), params.lineId, {
      quantity: units,
      listPriceCents: priceCents,
    });
    response.json(v3Item(cartJson(shop, cart)));
  });

  router.delete('/v3/carts/:id/items/:lineId', ({ params }, response) => {
    const cart = changeLine(cartOf(params.id), params.lineId, { quantity: 0 });
    if (cart.lines.length > 0) response.json(v3Item(cartJson(shop, cart)));
    else response.status(204).end();
  });

  router.post('/v3/carts/:id/redirect_urls', (request, response) => {
    response.status(201).json(v3Item(mintRedirectUrls(shop, cartOf(request.params.id))));
  });

  router.post('/v3/checkouts/:id/consignments', (request, response) => {
    const cart = cartOf(request.params.id);
    const wanted = parseInput(newConsignments, request.body);
    const items = wanted.flatMap((consignment) => consignment.line_items);
    const shippable = billOf(shop, cart).lines.filter((line) => !line.isDigital);
    if (
      !items.every((item) =>
        shippable.some((line) => line.id === item.item_id && line.quantity >= item.quantity),
      )
    ) {
      throw new Refusal(422, 'A consignment may hold only physical items that are in the cart.');
    }
    const consignments = wanted.map(({ address, line_items }) => ({
      id: randomUUID(),
      address,
      lineIds: line_items.map((item) => item.item_id),
    }));
    response.json(v3Item(checkoutJson(shop, changeCart(shop, cart, { consignments }))));
  });

  router.put('/v3/checkouts/:id', (request, response) => {
    const cart = cartOf(request.params.id);
    const { customer_message: message, version = cart.version } = parseInput(checkoutChange, request.body);
    if (version !== cart.version) throw new Refusal(409, 'The checkout has changed since that version.');
    response.json(v3Item(checkoutJson(shop, changeCart(shop, cart, { message }))));
  });

  return router;
}
