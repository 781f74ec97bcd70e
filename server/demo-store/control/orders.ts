import { Router, type Response } from 'express';
import type { z } from 'zod';
import { found, parseInput, Refusal } from '../errors';
import { applyCertificate, applyCoupon } from '../shop/bill';
import { lineEvents } from '../shop/cart-events';
import { addLines } from '../shop/cart-lines';
import { changeCart, createCart, findCart, signIn } from '../shop/carts';
import { deliverTo } from '../shop/delivery';
import { changeOrder, orderTotal, placeOrder, type OrderChange } from '../shop/orders';
import type { Cart, Order } from '../shop/records';
import { refunded, refundOrder } from '../shop/refunds';
import { shipOrder, unitsToShip } from '../shop/shipments';
import type { Shop } from '../shop/shop';
import type { Webhooks } from '../webhooks';
import * as inputs from './inputs';

/** Takes a redirect URL, spent or not, or the address of the page that it led to. */
function cartBehind(shop: Shop, url: string): Cart {
  const [, kind, key = ''] = /\/(go|carts)\/([\w-]+)/.exec(url) ?? [];
  const cartId = kind === 'carts' ? key : found(shop.storage.links.get(key), 'checkout link').cartId;
  const cart = findCart(shop, cartId);
  if (!cart) throw new Refusal(409, 'The cart is gone: it was paid, emptied, deleted or has expired.');
  return cart;
}

function accepted(cart: Cart | undefined, field: string): Cart {
  if (!cart) throw new Refusal(422, `${field}: the store does not accept this code`);
  return cart;
}

function buy(shop: Shop, start: Cart, purchase: z.infer<typeof inputs.purchase>): OrderChange {
  const { name, email, message, statusId, coupon, giftCertificate, shipTo, billingSameAsShipping } = purchase;
  let cart = purchase.account ? signIn(shop, start, purchase.account) : start;
  if (shipTo) cart = deliverTo(shop, cart, shipTo, { name, email });
  if (coupon) cart = accepted(applyCoupon(shop, cart, coupon), 'coupon');
  if (giftCertificate) cart = accepted(applyCertificate(shop, cart, giftCertificate), 'giftCertificate');
  return placeOrder(shop, cart, {
    buyer: { name, email },
    paymentMethod: 'card',
    message,
    statusId,
    billingSameAsShipping,
    isPickup: purchase.pickup,
  });
}

function editCart(shop: Shop, cart: Cart, { quantities, add }: z.infer<typeof inputs.cartEdit>): Cart {
  const lines = cart.lines.map((line) => ({ ...line }));
  for (const { productId, variantId, quantity } of quantities) {
    const matches = lines.filter(
      (line) => line.productId === productId && (variantId ?? line.variantId) === line.variantId,
    );
    if (matches.length === 0) throw new Refusal(422, `The cart has no such line of product ${productId}.`);
    for (const line of matches) line.quantity = quantity;
  }
  return changeCart(shop, cart, { lines: addLines(shop, lines, add, cart.language) });
}

/** Without items, all that is left for the first address that still waits for something. */
function shipByHand(
  shop: Shop,
  order: Order,
  { trackingNumber, items, to }: z.infer<typeof inputs.shipment>,
): OrderChange {
  const waiting = order.lines.filter((line) => unitsToShip(order, line) > 0);
  const first = items ? order.lines.find(({ id }) => id === items[0]?.lineId) : waiting[0];
  if (!items && !first) throw new Refusal(409, 'The order has nothing left to ship.');
  return shipOrder(shop, order, {
    addressIndex: first?.addressIndex ?? 0,
    address: to && {
      company: '',
      address1: to.address,
      address2: '',
      city: to.city,
      postal_code: to.zip,
      country_code: to.country,
    },
    items:
      items ??
      waiting
        .filter((line) => line.addressIndex === first?.addressIndex)
        .map((line) => ({ lineId: line.id, quantity: unitsToShip(order, line) })),
    trackingNumber,
    carrier: '',
    comments: '',
  });
}

function shipmentsOf({ id: orderId, lines, shipments = [] }: Order): object[] {
  return shipments.map(({ trackingNumber, comments, items }) => ({
    orderId,
    trackingNumber: trackingNumber || null,
    comments,
    items: items.map((item) => ({
      ...item,
      productId: lines.find(({ id }) => id === item.lineId)?.productId,
    })),
  }));
}

function booksOf(order: Order): Record<string, unknown> {
  return {
    id: order.id,
    cartId: order.cartId,
    statusId: order.statusId,
    paidCents: orderTotal(order),
    refundedCents: refunded(order).amountCents,
    certificateCents: order.certificateCents,
    staffNotes: order.staffNotes ?? '',
    metafields: (order.metafields ?? []).map(({ key, value }) => ({ key, value })),
    lines: order.lines.map((line) => ({
      orderProductId: line.id,
      productId: line.productId,
      variantId: line.variantId,
      options: line.options.map(({ optionId, value }) => ({ optionId, value })),
      quantity: line.quantity,
      refundedQuantity: refunded(order, line).quantity,
      paidCents: line.payableCents,
      refundedCents: refunded(order, line).amountCents,
    })),
  };
}

export function orderControls(shop: Shop, webhooks: Webhooks): Router {
  const router = Router();
  const orderOf = (id: number): Order => found(shop.storage.orders.get(id), 'order');

  async function commit(response: Response, work: () => OrderChange): Promise<void> {
    const { order, events } = shop.storage.transaction(work);
    await webhooks.publish(events);
    response.json({ orderId: order.id });
  }

  router.post('/pay', (request, response) => {
    const input = parseInput(inputs.payment, request.body);
    return commit(response, () => buy(shop, cartBehind(shop, input.checkoutUrl), input));
  });

  router.post('/orders', (request, response) => {
    const input = parseInput(inputs.outsideOrder, request.body);
    return commit(response, () =>
      buy(shop, createCart(shop, { channelId: 1, customerId: 0, lines: input.lines }), input),
    );
  });

  router.put('/orders/:id/status', (request, response) => {
    const change = parseInput(inputs.statusChange, request.body);
    return commit(response, () => changeOrder(shop, orderOf(Number(request.params.id)), change));
  });

  router.post('/refund', (request, response) => {
    const input = parseInput(inputs.refund, request.body);
    return commit(response, () => refundOrder(shop, orderOf(input.orderId), input));
  });

  router.post('/ship', (request, response) => {
    const input = parseInput(inputs.shipment, request.body);
    return commit(response, () => shipByHand(shop, orderOf(input.orderId), input));
  });

  router.get('/shipments', (_request, response) => {
    response.json({ items: shop.storage.orders.all().flatMap(shipmentsOf) });
  });

  router.post('/cart-edits', async (request, response) => {
    const edit = parseInput(inputs.cartEdit, request.body);
    const before = cartBehind(shop, edit.checkoutUrl);
    const after = editCart(shop, before, edit);
    await webhooks.publish(lineEvents(before.lines, after));
    response.json({
      lines: after.lines.map(({ productId, variantId, quantity }) => ({ productId, variantId, quantity })),
    });
  });

  router.get('/orders', (_request, response) => {
    response.json({ items: shop.storage.orders.all().map(booksOf) });
  });

  return router;
}
