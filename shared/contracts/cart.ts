import { z } from 'zod';
import { limits, maxCartLines } from '../limits';
import { productType } from './catalog';
import { cents, integer, ourId, shortage, storeId } from './fields';
import { item, optionChoices, selectedOption } from './items';
import { operation } from './operation';
import { sample } from './sample';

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

export const cart = z
  .object({
    registryId: ourId.nullable().describe('Null for personal shopping.'),
    lines: z.array(cartLine).max(maxCartLines),
  })
  .meta({ id: 'Cart' });
export type Cart = z.output<typeof cart>;

export const pricedLine = z
  .object({
    id: z.string().describe('Tells the lines of one cart apart.'),
    itemId: z.string().nullable(),
    productId: z.int().nullable(),
    variantId: z.int().nullable(),
    options: optionChoices.optional(),
    ...item.pick({ kind: true, takes: true, isOpenEnded: true, isGroupGifting: true }).shape,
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
    cutFrom: z
      .int()
      .optional()
      .describe('The units or cents that putting gifts back came to, if the line was cut to what is left.'),
    isContested: z
      .boolean()
      .optional()
      .describe('Another guest may still pay for this without a hold. Both payments would be honoured.'),
  })
  .meta({ id: 'PricedLine' });
export type PricedLine = z.output<typeof pricedLine>;

export const invitedAs = z
  .string()
  .optional()
  .describe("The guest's name, in a browser that has opened their personal invitation to this registry.");

const pricedCart = z
  .object({
    registryId: z.string().nullable(),
    registryName: z.string().nullable(),
    registryClosed: z.boolean(),
    invitedAs,
    destination: z
      .enum(['owner', 'store', 'guest'])
      .nullable()
      .describe(
        "Where the cart's goods go: to the shop, which sends them on to the `owner` or keeps them in `store`, or in personal shopping to an address that the `guest` types. Null when nothing is shipped.",
      ),
    lines: z.array(pricedLine),
    totalCents: cents,
    stale: z.boolean().describe('The store could not be reached, so these are the last known prices.'),
    cartKey: z.string().nullable().describe('The key to keep with these lines, in place of the one sent.'),
  })
  .meta({ id: 'PricedCart' });
export type PricedCart = z.output<typeof pricedCart>;

export const replaces = ourId
  .optional()
  .describe(
    "For a client without cookies: its earlier checkout's id. If that has become an order, a new checkout is refused with `checkout_already_paid`.",
  );

export const cartKey = z
  .string()
  .min(1)
  .max(200)
  .describe(
    'The `Idempotency-Key` with which this cart was sent to checkout, or gifts were put back into it.',
  );

export const cartErrors = [
  'registry_not_found',
  'registry_private',
  'registry_suspended',
  'registry_closed',
  'item_not_found',
  'product_not_found',
  'product_unavailable',
  'not_enough_left',
  'shop_address_missing',
  'store_unavailable',
] as const;

export const sampleCart = { registryId: sample.registryId, lines: [{ itemId: sample.itemId, quantity: 1 }] };

export const cartOperations = {
  priceCart: operation('POST /cart', {
    summary: 'Merge `add` into `cart` and price the result',
    description:
      'Nothing is held. With `cartKey`, what a checkout took from the cart leaves it, and what was put back joins it. An added line that cannot be bought is an error; any other such line comes back with a `problem`.',
    access: 'public',
    body: z.object({ cart: cart.nullish(), add: cart.nullish(), cartKey: cartKey.nullish(), replaces }),
    response: pricedCart,
    errors: cartErrors,
    example: { request: { cart: sampleCart, add: sampleCart } },
  }),
};
