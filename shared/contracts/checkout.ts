import { z } from 'zod';
import { limits, maxCartLines } from '../limits';
import { itemKinds } from '../vocabulary';
import { productType } from './catalog';
import { cents, clearable, idempotencyKey, integer, line, ourId, paragraphs, storeId } from './fields';
import { optionChoices, selectedOption } from './items';
import { operation } from './operation';

const cartLine = z
  .object({
    itemId: ourId.nullish().describe("Names the gift in a registry's cart."),
    productId: storeId
      .nullish()
      .describe('Names the product in personal shopping, with variant and options.'),
    variantId: storeId.nullish(),
    options: optionChoices.optional(),
    quantity: integer(limits.quantity)
      .optional()
      .describe('Units; on a group gift, the count of contributions.'),
    amountCents: integer(limits.amountCents).optional().describe('The whole amount of a money gift.'),
  })
  .meta({ id: 'CartLine' });
export type CartLine = z.output<typeof cartLine>;

const cart = z
  .object({
    registryId: ourId.nullable().describe('Null for personal shopping.'),
    lines: z.array(cartLine).max(maxCartLines),
  })
  .meta({ id: 'Cart' });
export type Cart = z.output<typeof cart>;

const pricedLine = z
  .object({
    id: z.string().describe('Tells the lines of one cart apart.'),
    itemId: z.string().nullable(),
    productId: z.int().nullable(),
    variantId: z.int().nullable(),
    options: optionChoices.optional(),
    kind: z.enum(itemKinds),
    isGroupGifting: z.boolean(),
    sku: z.string(),
    name: z.string(),
    type: productType,
    url: z.string(),
    primaryImage: z.string().nullable(),
    selectedOptions: z.array(selectedOption),
    quantity: z.int(),
    amountCents: cents.optional(),
    priceCents: cents.describe(
      'The unit price; on a group gift, the average contribution, for display only.',
    ),
    totalCents: cents,
    remaining: z.int().optional().describe('The most units that this line can hold.'),
    minCents: cents.optional().describe('The smallest amount that this line can hold.'),
    remainingCents: cents.optional().describe('The largest.'),
    problem: z
      .enum([
        'item_not_found',
        'product_unavailable',
        'not_enough_left',
        'amount_too_small',
        'amount_too_big',
      ])
      .nullable()
      .describe('Why checkout would refuse this line. With `item_not_found` the name is empty.'),
  })
  .meta({ id: 'PricedLine' });
export type PricedLine = z.output<typeof pricedLine>;

const pricedCart = z
  .object({
    registryId: z.string().nullable(),
    registryName: z.string().nullable(),
    registryClosed: z.boolean(),
    lines: z.array(pricedLine),
    totalCents: cents,
    stale: z.boolean().describe('The store could not be reached, so these are the last known prices.'),
  })
  .meta({ id: 'PricedCart' });
export type PricedCart = z.output<typeof pricedCart>;

const replaces = ourId.optional().describe("For a client without cookies: its earlier checkout's id.");

const newCheckout = z.object({
  cart,
  giverName: clearable(line(limits.giverName)).describe(
    'Who the gift is from; otherwise the name on the order.',
  ),
  wishes: clearable(paragraphs(limits.wishes)),
  replaces,
});
export type NewCheckout = z.output<typeof newCheckout>;

const checkoutLinks = z
  .object({ id: z.string(), cartUrl: z.string(), checkoutUrl: z.string(), totalCents: cents })
  .meta({ id: 'CheckoutLinks', description: 'Each URL works once. Do not store, log or prefetch them.' });
export type CheckoutLinks = z.output<typeof checkoutLinks>;

const checkout = z
  .object({
    id: z.string(),
    status: z
      .enum(['open', 'awaitingPayment', 'paid', 'expired'])
      .describe(
        "`open` can be resumed. `expired` means that the store's cart is gone and nothing stands paid.",
      ),
    registryId: z.string().nullable(),
    registryName: z.string().nullable(),
    totalCents: cents,
    cart: cart.describe('What was checked out, to put back into a cart.'),
  })
  .meta({ id: 'Checkout' });
export type Checkout = z.output<typeof checkout>;

const checkoutParams = z.object({ checkoutId: ourId });

const cartErrors = [
  'registry_not_found',
  'registry_private',
  'registry_suspended',
  'registry_closed',
  'item_not_found',
  'product_not_found',
  'product_unavailable',
  'not_enough_left',
  'store_unavailable',
] as const;

export const checkoutOperations = {
  priceCart: operation({
    method: 'POST',
    path: '/cart',
    summary: 'Merge `add` into `cart` and price the result',
    description:
      'Nothing is stored or held. An added line that cannot be bought is an error; any other such line comes back with a `problem`.',
    access: 'public',
    body: z.object({ cart: cart.nullish(), add: cart.nullish(), replaces }),
    status: 200,
    response: pricedCart,
    errors: cartErrors,
  }),
  createCheckout: operation({
    method: 'POST',
    path: '/checkouts',
    summary: "Hold a cart's gifts for 20 minutes and get the store's payment link",
    description: "A visitor's new checkout replaces their earlier hold.",
    access: 'public',
    throttle: 'checkout',
    headers: idempotencyKey,
    body: newCheckout,
    status: 201,
    response: checkoutLinks,
    errors: [
      ...cartErrors,
      'store_refused',
      'idempotency_key_reused',
      'checkout_in_progress',
      'checkout_gone',
    ],
  }),
  getCheckout: operation({
    method: 'GET',
    path: '/checkouts/{checkoutId}',
    summary: 'Whether a checkout was paid',
    access: 'public',
    params: checkoutParams,
    status: 200,
    response: checkout,
    errors: ['checkout_not_found', 'registry_not_found', 'registry_private', 'registry_suspended'],
  }),
  resumeCheckout: operation({
    method: 'POST',
    path: '/checkouts/{checkoutId}/resume',
    summary: 'Get fresh links for an unpaid checkout, checking and holding its gifts again',
    access: 'public',
    throttle: 'checkout',
    params: checkoutParams,
    status: 200,
    response: checkoutLinks,
    errors: [...cartErrors, 'checkout_not_found', 'checkout_in_progress', 'checkout_gone'],
  }),
};
