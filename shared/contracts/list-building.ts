import { z } from 'zod';
import { limits, maxItemsPerRegistry, maxProductsAtOnce } from '../limits';
import { priceBuckets } from '../vocabulary';
import { clearable, integer, line, ourId, registryParams, storeId } from './fields';
import { item, itemParams } from './items';
import { operation } from './operation';
import { imageUpload } from './registries';
import { sample } from './sample';

const skippedProduct = z.object({
  productId: z.int(),
  reason: z.enum(['listed', 'unavailable', 'needsOptions']),
});
export type SkippedProduct = z.output<typeof skippedProduct>;

const newFund = z.object({
  name: line(limits.fundName),
  note: clearable(line(limits.itemNote)),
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

const forOwners = { access: 'owner', params: registryParams } as const;
const picturePath = '/registries/{id}/items/{itemId}/picture';

export const listBuildingOperations = {
  addProducts: operation({
    ...forOwners,
    method: 'POST',
    path: '/registries/{id}/item-batches',
    summary: 'Add one each of several products that need no options',
    description: 'A product that is on the list already is skipped, so a second call changes nothing.',
    body: z.object({ productIds: z.array(storeId).min(1).max(maxProductsAtOnce) }),
    status: 201,
    response: z.object({ itemIds: z.array(z.string()), skipped: z.array(skippedProduct) }),
    errors: ['item_limit', 'store_unavailable'],
    example: { request: { productIds: [1101, 1115] } },
  }),
  removeItems: operation({
    ...forOwners,
    method: 'POST',
    path: '/registries/{id}/item-removals',
    summary: 'Take several gifts off the list; those that are not on it are ignored',
    body: z.object({ itemIds: z.array(ourId).min(1).max(maxProductsAtOnce) }),
    status: 204,
    example: { request: { itemIds: [sample.itemId] } },
  }),
  orderItems: operation({
    ...forOwners,
    method: 'PUT',
    path: '/registries/{id}/item-order',
    summary: 'Put gifts in order',
    description: 'The named gifts swap places among themselves, and the others stay where they are.',
    body: z.object({ itemIds: z.array(ourId).min(1).max(maxItemsPerRegistry) }),
    status: 204,
    errors: ['item_not_found'],
    example: { request: { itemIds: [sample.itemId] } },
  }),
  getChecklist: operation({
    ...forOwners,
    method: 'GET',
    path: '/registries/{id}/checklist',
    summary: 'Which needs the list covers, and whether it has enough gifts at each price',
    status: 200,
    response: checklist,
    errors: ['store_unavailable'],
  }),
  addFund: operation({
    ...forOwners,
    method: 'POST',
    path: '/registries/{id}/funds',
    summary: 'Add a named fund, which is paid out as store credit',
    description: 'It is an item of the kind `fund`, and is changed and removed like any other.',
    body: newFund,
    status: 201,
    response: item,
    errors: ['product_not_found', 'product_unavailable', 'item_limit', 'store_unavailable'],
    example: { request: { name: 'Honeymoon in Naxos', targetCents: 150_000 } },
  }),
  getFundPicture: operation({
    method: 'GET',
    path: picturePath,
    summary: "A fund's picture",
    access: 'viewer',
    params: itemParams,
    status: 200,
    download: 'image/jpeg',
    errors: ['not_found'],
  }),
  setFundPicture: operation({
    method: 'PUT',
    path: picturePath,
    summary: "Set a fund's picture; it is cropped to a square and stripped of metadata",
    access: 'owner',
    params: itemParams,
    throttle: 'upload',
    upload: imageUpload,
    status: 200,
    response: item,
    errors: ['item_not_found', 'not_an_image', 'too_many_pixels', 'server_busy', 'too_heavy'],
  }),
  removeFundPicture: operation({
    method: 'DELETE',
    path: picturePath,
    summary: "Remove a fund's picture",
    access: 'owner',
    params: itemParams,
    status: 204,
    errors: ['item_not_found'],
  }),
};
