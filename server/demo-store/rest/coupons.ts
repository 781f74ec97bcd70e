import { Router } from 'express';
import { z } from 'zod';
import { found, parseInput, Refusal } from '../errors';
import { applyCoupon } from '../shop/bill';
import { findCart } from '../shop/carts';
import type { Coupon } from '../shop/records';
import type { Shop } from '../shop/shop';
import { checkoutJson } from './cart-json';
import { dateInput, paging, sendV2List, v2Date, v2Money, v2MoneyInput, v3Item, type Json } from './format';

const couponInput = z
  .object({
    name: z.string().min(1).max(100),
    code: z.string().regex(/^[\w -]{1,50}$/),
    type: z.literal('per_total_discount', 'The demo store issues only amounts off the total'),
    amount: v2MoneyInput.pipe(z.int().positive()),
    min_purchase: v2MoneyInput.default(0),
    applies_to: z.object({ entity: z.literal('products'), ids: z.array(z.int()).min(1) }),
    max_uses: z.int().min(0).default(0),
    enabled: z.boolean().default(false),
    expires: z
      .string()
      .regex(/^\w{3}, \d\d? \w{3} \d{4} [\d:]{8} [+-]\d{4}$/, 'Expected an RFC 2822 date')
      .pipe(dateInput)
      .optional(),
  })
  .transform((input) => ({
    name: input.name,
    code: input.code,
    amountCents: input.amount,
    minPurchaseCents: input.min_purchase,
    productIds: input.applies_to.ids,
    maxUses: input.max_uses,
    enabled: input.enabled,
    expiresAt: input.expires,
  }));

const couponQuery = paging.extend({ code: z.string().default('') });

function couponJson(coupon: Coupon): Json {
  return {
    id: coupon.id,
    name: coupon.name,
    code: coupon.code,
    type: 'per_total_discount',
    amount: v2Money(coupon.amountCents),
    min_purchase: v2Money(coupon.minPurchaseCents),
    applies_to: { entity: 'products', ids: coupon.productIds },
    enabled: coupon.enabled,
    expires: coupon.expiresAt ? v2Date(coupon.expiresAt) : '',
    max_uses: coupon.maxUses,
    num_uses: coupon.uses,
    date_created: v2Date(coupon.createdAt),
  };
}

export function couponRoutes(shop: Shop): Router {
  const { storage } = shop;
  const router = Router();

  function save(coupon: Coupon): Json {
    const others = storage.coupons.all().filter(({ id }) => id !== coupon.id);
    if (
      others.some(
        ({ name, code }) => name === coupon.name || code.toUpperCase() === coupon.code.toUpperCase(),
      )
    )
      throw new Refusal(409, 'A coupon with this name or code already exists.');
    return couponJson(storage.coupons.put(coupon));
  }

  router.get('/v2/coupons', (request, response) => {
    const query = parseInput(couponQuery, request.query, 400);
    sendV2List(
      response,
      storage.coupons.all().filter(({ code }) => code.includes(query.code)),
      query,
      couponJson,
    );
  });

  router.post('/v2/coupons', (request, response) => {
    const input = parseInput(couponInput, request.body, 400);
    response
      .status(201)
      .json(save({ ...input, id: storage.nextId('coupon'), uses: 0, createdAt: shop.time() }));
  });

  router.put('/v2/coupons/:id', (request, response) => {
    const before = found(storage.coupons.get(Number(request.params.id)), 'coupon');
    response.json(save({ ...before, ...parseInput(couponInput, request.body, 400) }));
  });

  router.post('/v3/checkouts/:id/coupons', (request, response) => {
    const { coupon_code: code } = parseInput(z.object({ coupon_code: z.string() }), request.body);
    const cart = applyCoupon(shop, found(findCart(shop, request.params.id), 'cart'), code);
    if (!cart) throw new Refusal(400, 'The coupon code is not valid for this checkout.');
    response.json(v3Item(checkoutJson(shop, cart)));
  });

  return router;
}
