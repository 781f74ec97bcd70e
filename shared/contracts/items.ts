import { z } from 'zod';
import { limits } from '../limits';
import { availabilities, itemKinds, priceBuckets, takesChoices } from '../vocabulary';
import { productType } from './catalog';
import {
  cents,
  clearable,
  ifMatch,
  integer,
  line,
  listOf,
  ourId,
  storeId,
  webLink,
  withoutIban,
} from './fields';
import { operation } from './operation';
import { sample } from './sample';

const optionChoice = z
  .object({ optionId: storeId, valueId: storeId.optional(), text: line(limits.optionText).optional() })
  .meta({ id: 'OptionChoice' });
export type OptionChoice = z.output<typeof optionChoice>;
export const optionChoices = z.array(optionChoice).max(50);

export const selectedOption = z
  .object({ optionId: z.int(), valueId: z.int().nullable(), name: z.string(), label: z.string() })
  .meta({ id: 'SelectedOption' });
export type SelectedOption = z.output<typeof selectedOption>;

export const item = z
  .object({
    id: z.string(),
    kind: z.enum(itemKinds),
    takes: z
      .enum(takesChoices)
      .describe(
        'Whether a cart line for it has a `quantity` or an `amountCents`. With `promise` it goes in no cart.',
      ),
    isOpenEnded: z.boolean().describe('It never runs out, and `priceCents` is only a suggestion.'),
    isGroupGifting: z.boolean(),
    productId: z.int().describe('0 for a gift from elsewhere.'),
    variantId: z.int().nullable(),
    sku: z.string(),
    name: z.string(),
    type: productType,
    url: z
      .string()
      .describe("The product's path at the store. For a gift from elsewhere, its whole link or nothing."),
    brandName: z.string().nullable(),
    primaryImage: z.string().nullable(),
    selectedOptions: z.array(selectedOption),
    priceCents: cents.describe("The unit price with tax; for a gift card, the owner's suggested amount."),
    cataloguePriceCents: cents
      .optional()
      .describe(
        "For owners, when the tax at the list's address makes `priceCents` differ from the catalogue's.",
      ),
    priceBucket: z.enum(priceBuckets),
    quantity: z.int(),
    purchased: z.int().describe('Includes `receivedElsewhere`.'),
    receivedElsewhere: z.int().describe('Units that the owner has marked as received some other way.'),
    mostWanted: z.boolean(),
    note: z.string().nullable().describe('From the owner, for guests.'),
    held: z.int().describe("Units in other guests' running checkouts, or promised."),
    available: z.int().describe('Units that can be bought now.'),
    isDone: z.boolean(),
    availability: z.enum(availabilities).describe('It can be given now only if this is `open`.'),
    inStock: z.boolean(),
    hide: z.boolean().describe('The product has left the store. Only owners get such items.'),
    categoryId: z
      .int()
      .optional()
      .describe('For owners: where to look for a replacement of a gift that is not on sale.'),
    topCategory: z
      .string()
      .optional()
      .describe(
        "In a long list, the name of the store's top category that the gift is in. An open-ended gift has none, and none has while the store's categories are unknown.",
      ),
    stale: z.boolean().describe('The store could not be reached, so this is the last known price.'),
    targetCents: cents
      .nullable()
      .optional()
      .describe('On money gifts. A gift card has no target, and a fund may pass its own.'),
    fundedCents: cents.optional(),
    heldCents: cents.optional(),
    roomCents: cents.nullable().optional().describe('What can still be given.'),
    collected: z
      .boolean()
      .optional()
      .describe('A group gift that its owner has collected takes no more money.'),
    minCents: cents.optional().describe('The smallest amount that a guest can give now.'),
    maxCents: cents.optional().describe('The largest.'),
    presetsCents: z.array(cents).optional().describe('Amounts to offer a guest.'),
    shareCents: cents.optional().describe("In a Group Activity, the next person's equal share."),
    liveTargetCents: cents
      .optional()
      .describe(
        "For owners, when today's price differs from the frozen target. `adoptPrice` moves the target.",
      ),
    canBecome: z.enum(['product', 'group']).optional().describe('For owners, while nothing is paid or held.'),
    typedName: z
      .object({ name: z.string(), translation: z.string().nullable() })
      .optional()
      .describe("For owners: a fund's names as they were saved. `name` above is in the reader's language."),
    revision: z.string().describe('Put it in quotes in `If-Match`.'),
  })
  .meta({ id: 'Item' });
export type Item = z.output<typeof item>;

const counts = z
  .object({ total: z.int(), buckets: z.record(z.enum(priceBuckets), z.int()) })
  .meta({ id: 'UnitCounts' });

const statistics = z
  .object({
    added: counts,
    purchased: counts,
    available: counts,
    giftItems: z.int().describe('Gift cards and virtual products.'),
    groupGiftingItems: z.int(),
    fundedCents: cents.describe('All that guests have given as money, less refunds.'),
  })
  .meta({ id: 'Statistics' });
export type Statistics = z.output<typeof statistics>;

const suggestedAmount = integer(limits.giftCardCents).optional().describe("A gift card's suggested amount.");

const ownName = withoutIban(line(limits.itemName));

const outsideFields = {
  url: webLink.optional().describe('Where a gift from elsewhere is sold.'),
  priceCents: integer(limits.outsidePriceCents)
    .nullish()
    .describe('What a gift from elsewhere costs, if known.'),
};

const newItem = z.object({
  kind: z
    .enum(itemKinds)
    .exclude(['fund'])
    .optional()
    .describe(
      'By default `virtual` for a virtual product, `group` in a Group Activity, and otherwise `product`.',
    ),
  name: ownName.optional().describe('Needed for a gift from elsewhere, whose `kind` is `outside`.'),
  ...outsideFields,
  productId: storeId.nullish().describe('Not needed for a gift card or a gift from elsewhere.'),
  variantId: storeId.nullish(),
  options: optionChoices.optional().describe('Those that `variantId` implies can be left out.'),
  quantity: integer(limits.quantity).optional(),
  amountCents: suggestedAmount,
  replaces: ourId
    .optional()
    .describe(
      'A listed gift that leaves the list. The new one takes its place, its star and, by default, its kind.',
    ),
});
export type NewItem = z.output<typeof newItem>;

export const nameTranslation = clearable(withoutIban(line({ ...limits.fundName, min: 0 }))).describe(
  "A fund's name in the other language: English if `name` is in Greek letters, and otherwise Greek.",
);

const itemChanges = z.object({
  kind: z
    .enum(['product', 'group'])
    .optional()
    .describe(
      'Turns a product into a group gift or back, while nothing is paid, held or in a cart at the store. A gift with a refunded or cancelled order gets a new `id`.',
    ),
  quantity: integer(limits.quantity).optional(),
  amountCents: suggestedAmount,
  mostWanted: z.boolean().optional(),
  note: clearable(withoutIban(line(limits.itemNote))),
  receivedUnits: integer({ ...limits.quantity, min: 0 })
    .optional()
    .describe('How many units came some other way. A gift that is open-ended ignores it.'),
  ...outsideFields,
  name: ownName.optional().describe('Of a fund, or of a gift from elsewhere.'),
  nameTranslation,
  targetCents: integer(limits.fundTargetCents).nullish().describe("A fund's target. Null removes it."),
  adoptPrice: z
    .boolean()
    .optional()
    .describe("Moves a frozen target to today's price, never below funded + held."),
});
export type ItemChanges = z.output<typeof itemChanges>;

const sampleItem = {
  id: sample.itemId,
  kind: 'product',
  takes: 'units',
  isOpenEnded: false,
  isGroupGifting: false,
  productId: 1101,
  variantId: 110101,
  sku: 'DR-1101',
  name: 'Frying pan',
  type: 'Physical',
  url: '/products/frying-pan/',
  brandName: null,
  primaryImage: null,
  selectedOptions: [],
  priceCents: 5000,
  priceBucket: '50-100',
  quantity: 2,
  purchased: 1,
  receivedElsewhere: 0,
  mostWanted: false,
  note: null,
  held: 0,
  available: 1,
  isDone: false,
  availability: 'open',
  inStock: true,
  hide: false,
  stale: false,
  revision: '9a41be77',
};

export const itemOperations = {
  listItems: operation('GET /registries/{id}/items', {
    summary: "All of a registry's gifts, priced, with the most wanted first and the taken ones last",
    access: 'viewer',
    response: listOf(item),
    example: { response: { items: [sampleItem], nextCursor: null } },
  }),
  addItem: operation('POST /registries/{id}/items', {
    summary: 'Add a gift',
    description:
      'A gift that is listed already gains the quantity, a gift card takes the new amount, and a group gift that was collected starts anew.',
    access: 'owner',
    body: newItem,
    status: 201,
    response: item,
    errors: [
      'product_not_found',
      'product_unavailable',
      'item_not_found',
      'item_limit',
      'outside_gifts_off',
      'store_unavailable',
    ],
    example: {
      request: { kind: 'product', productId: 1101, quantity: 2 },
      response: { ...sampleItem, purchased: 0, available: 2 },
    },
  }),
  updateItem: operation('PATCH /registries/{id}/items/{itemId}', {
    summary: 'Change a gift',
    access: 'owner',
    headers: ifMatch,
    body: itemChanges,
    response: item,
    errors: ['item_not_found', 'item_in_use', 'item_listed_twice', 'edit_conflict', 'store_unavailable'],
    example: { request: { quantity: 3, mostWanted: true } },
  }),
  removeItem: operation('DELETE /registries/{id}/items/{itemId}', {
    summary: 'Take a gift off the list; what was given for it is kept',
    access: 'owner',
    errors: ['item_not_found'],
  }),
  getStatistics: operation('GET /registries/{id}/statistics', {
    summary: 'Units added, purchased and available, by price bucket',
    description:
      'Gift cards, and products that have left the store, are in no bucket. A product that is out of stock is not available.',
    access: 'viewer',
    response: statistics,
  }),
};
