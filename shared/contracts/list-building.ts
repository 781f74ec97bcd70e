import { z } from 'zod';
import { dearGiftCents, limits, maxItemsPerRegistry, maxProductsAtOnce } from '../limits';
import { priceBuckets } from '../vocabulary';
import { clearable, integer, line, ourId, storeId, withoutIban } from './fields';
import { item, nameTranslation } from './items';
import { operation } from './operation';
import { imageUpload } from './registries';
import { sample } from './sample';

const skippedProduct = z.object({
  productId: z.int(),
  reason: z.enum(['listed', 'unavailable', 'needsOptions']),
});
export type SkippedProduct = z.output<typeof skippedProduct>;

const newFund = z.object({
  name: withoutIban(line(limits.fundName)),
  nameTranslation,
  note: clearable(withoutIban(line(limits.itemNote))),
  targetCents: integer(limits.fundTargetCents).nullish(),
});
export type NewFund = z.output<typeof newFund>;

const checklist = z
  .object({
    needs: z
      .array(z.object({ categoryId: z.int(), name: z.string(), gifts: z.int() }))
      .describe("The categories that the event type's first starter collection draws on."),
    guestCount: z.int(),
    bands: z.array(
      z.object({
        bucket: z.enum(priceBuckets),
        units: z.int().describe('Given already, or on the list and in stock.'),
        suggestedUnits: z.int().describe('Together they make one gift for every two guests.'),
      }),
    ),
    takesAnyAmount: z.boolean().describe('The list has a gift to which guests give money.'),
  })
  .meta({ id: 'Checklist' });
export type Checklist = z.output<typeof checklist>;

export const listBuildingOperations = {
  addProducts: operation('POST /registries/{id}/item-batches', {
    summary: 'Add one each of several products that need no options',
    access: 'owner',
    description: 'A product that is on the list already is skipped, so a second call changes nothing.',
    body: z.object({
      productIds: z.array(storeId).min(1).max(maxProductsAtOnce),
      areStarters: z
        .boolean()
        .optional()
        .describe(
          `They are from a starter collection, so those of €${dearGiftCents / 100} or more become group gifts.`,
        ),
    }),
    status: 201,
    response: z.object({ itemIds: z.array(z.string()), skipped: z.array(skippedProduct) }),
    errors: ['item_limit', 'store_unavailable'],
    example: { request: { productIds: [1101, 1115] } },
  }),
  removeItems: operation('POST /registries/{id}/item-removals', {
    summary: 'Take several gifts off the list; those that are not on it are ignored',
    access: 'owner',
    body: z.object({ itemIds: z.array(ourId).min(1).max(maxProductsAtOnce) }),
    example: { request: { itemIds: [sample.itemId] } },
  }),
  orderItems: operation('PUT /registries/{id}/item-order', {
    summary: 'Put gifts in order',
    access: 'owner',
    description: 'The named gifts swap places among themselves, and the others stay where they are.',
    body: z.object({ itemIds: z.array(ourId).min(1).max(maxItemsPerRegistry) }),
    errors: ['item_not_found'],
    example: { request: { itemIds: [sample.itemId] } },
  }),
  getChecklist: operation('GET /registries/{id}/checklist', {
    summary: 'Which needs the list covers, and whether it has enough gifts at each price',
    access: 'owner',
    response: checklist,
    errors: ['store_unavailable'],
  }),
  addFund: operation('POST /registries/{id}/funds', {
    summary: 'Add a named fund, which is paid out as store credit',
    access: 'owner',
    description: 'It is an item of the kind `fund`, and is changed and removed like any other.',
    body: newFund,
    status: 201,
    response: item,
    errors: ['product_not_found', 'product_unavailable', 'item_limit', 'store_unavailable'],
    example: { request: { name: 'Honeymoon in Naxos', targetCents: 150_000 } },
  }),
  getFundPicture: operation('GET /registries/{id}/items/{itemId}/picture', {
    summary: "A fund's picture",
    access: 'viewer',
    download: 'image/jpeg',
    errors: ['not_found'],
  }),
  setFundPicture: operation('PUT /registries/{id}/items/{itemId}/picture', {
    summary: "Set a fund's picture; it is shrunk to 640 pixels a side and stripped of metadata",
    access: 'owner',
    throttle: 'upload',
    upload: imageUpload,
    response: item,
    errors: ['item_not_found', 'not_an_image', 'too_many_pixels', 'server_busy', 'too_heavy'],
  }),
  removeFundPicture: operation('DELETE /registries/{id}/items/{itemId}/picture', {
    summary: "Remove a fund's picture",
    access: 'owner',
    errors: ['item_not_found'],
  }),
};
