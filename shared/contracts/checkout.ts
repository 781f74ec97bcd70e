import { z } from 'zod';
import { limits, maxCartLines } from '../limits';
import { itemKinds } from '../vocabulary';
import { productType } from './catalog';
import {
  cents,
  clearable,
  idempotencyKey,
  integer,
  line,
  listOf,
  ourId,
  paragraphs,
  queryInteger,
  registryParams,
  shortage,
  storeId,
} from './fields';
import { optionChoices, selectedOption } from './items';
import { operation } from './operation';

export const cartLine = z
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
    seenPriceCents: cents
      .optional()
      .describe("A product's unit price when the guest chose it, to be told of a change."),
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
    previousPriceCents: cents
      .optional()
      .describe('The `seenPriceCents` that was sent, when the price is another now.'),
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
    shortage: shortage.optional(),
  })
  .meta({ id: 'PricedLine' });
export type PricedLine = z.output<typeof pricedLine>;

const pricedCart = z
  .object({
    registryId: z.string().nullable(),
    registryName: z.string().nullable(),
    registryClosed: z.boolean(),
    destination: z
      .enum(['owner', 'store', 'guest'])
      .nullable()
      .describe(
        "Where the cart's goods go: to the owner, to the store that holds them, or to an address that the guest types. Null when nothing is shipped.",
      ),
    lines: z.array(pricedLine),
    totalCents: cents,
    stale: z.boolean().describe('The store could not be reached, so these are the last known prices.'),
  })
  .meta({ id: 'PricedCart' });
export type PricedCart = z.output<typeof pricedCart>;

const replaces = ourId.optional().describe("For a client without cookies: its earlier checkout's id.");

const expectedTotalCents = cents
  .optional()
  .describe('The total that the guest was shown. Any other is refused with `price_changed`.');

const hold = {
  heldUntil: z.iso.datetime().nullable().describe('Null when nothing is held.'),
  unheldItemIds: z
    .array(z.string())
    .describe('Gifts that can be paid for but are not held, so that another guest may take them first.'),
};

const newCheckout = z.object({
  cart,
  giverName: clearable(line(limits.giverName)).describe(
    'Who the gift is from; otherwise the name on the order.',
  ),
  wishes: clearable(paragraphs(limits.wishes)),
  replaces,
  unlessPaid: z
    .boolean()
    .optional()
    .describe(
      'Answer `checkout_already_paid` also when the checkout in `replaces` was known to be paid before this request.',
    ),
  expectedTotalCents,
});
export type NewCheckout = z.output<typeof newCheckout>;

const checkoutLinks = z
  .object({ id: z.string(), cartUrl: z.string(), checkoutUrl: z.string(), totalCents: cents, ...hold })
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
    outcome: z
      .enum(['open', 'awaitingPayment', 'paid', 'refunded', 'cancelled', 'lapsed', 'replaced', 'givenUp'])
      .describe('Tells apart the ways in which `status` can be `expired`.'),
    order: z
      .object({
        id: z.int(),
        totalCents: cents
          .nullable()
          .describe("The store's own total, with delivery and discounts. Null until the store has said."),
        refundedCents: cents,
      })
      .nullable(),
    giverName: z.string().nullable().describe('Only for the browser that made the checkout, as is `wishes`.'),
    wishes: z.string().nullable(),
    ...hold,
  })
  .meta({ id: 'Checkout' });
export type Checkout = z.output<typeof checkout>;

const heldGifts = z
  .object({
    id: z.string(),
    heldUntil: z.iso.datetime(),
    awaitingPayment: z.boolean().describe('The order is placed, and the store waits for a bank transfer.'),
    giverName: z.string().nullable(),
    lines: z.array(z.object({ itemId: z.string(), name: z.string(), quantity: z.int(), amountCents: cents })),
  })
  .meta({ id: 'Hold' });
export type Hold = z.output<typeof heldGifts>;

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
    description:
      "A visitor's new checkout replaces their earlier one, whose cart is then deleted at the store. With the registry's own key, the limit on holds for one network address does not apply.",
    access: 'public',
    openToKeys: true,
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
      'checkout_already_paid',
      'price_changed',
      'key_read_only',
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
    openToKeys: true,
    query: z.object({
      expectedTotalCents: queryInteger({ min: 0, max: Number.MAX_SAFE_INTEGER })
        .optional()
        .describe('As for a new checkout.'),
    }),
    throttle: 'checkout',
    params: checkoutParams,
    status: 200,
    response: checkoutLinks,
    errors: [
      ...cartErrors,
      'checkout_not_found',
      'checkout_in_progress',
      'checkout_gone',
      'price_changed',
      'key_read_only',
    ],
  }),
  refreshCheckout: operation({
    method: 'POST',
    path: '/checkouts/{checkoutId}/refresh',
    summary: 'Ask the store whether a checkout was paid',
    description: "For a guest who is back before the store's webhook.",
    access: 'public',
    throttle: 'checkout',
    params: checkoutParams,
    status: 200,
    response: checkout,
    errors: [
      'checkout_not_found',
      'registry_not_found',
      'registry_private',
      'registry_suspended',
      'store_unavailable',
    ],
  }),
  cancelCheckout: operation({
    method: 'DELETE',
    path: '/checkouts/{checkoutId}',
    summary: 'Give an unpaid checkout up',
    description: 'Its cart is deleted at the store, and its gifts are free at once.',
    access: 'public',
    throttle: 'checkout',
    params: checkoutParams,
    status: 204,
    errors: ['checkout_not_found', 'checkout_in_progress', 'checkout_already_paid', 'store_unavailable'],
  }),
  listHolds: operation({
    method: 'GET',
    path: '/registries/{id}/holds',
    summary: 'What guests are holding while they pay, and until when',
    access: 'owner',
    params: registryParams,
    status: 200,
    response: listOf(heldGifts),
  }),
  releaseHold: operation({
    method: 'DELETE',
    path: '/registries/{id}/holds/{holdId}',
    summary: 'Free held gifts for other guests',
    description:
      'The guest can still pay, and that payment is credited. A hold that has ended already is no error.',
    access: 'owner',
    params: registryParams.extend({ holdId: ourId }),
    status: 204,
  }),
};
