import { z } from 'zod';
import { cents, listOf, ourId, paging, registryParams } from './fields';
import { item } from './items';
import { operation } from './operation';

const gift = item
  .pick({ kind: true, name: true, primaryImage: true, selectedOptions: true })
  .extend({
    id: z.string(),
    itemId: z.string(),
    orderId: z.int(),
    status: z.enum(['paid', 'awaitingPayment', 'refunded']),
    givenAt: z.iso.datetime(),
    giverName: z.string().nullable(),
    giverEmail: z.string().nullable(),
    wishes: z.string().nullable(),
    quantity: z.int().describe('Units of a product, less those returned; 1 for money.'),
    amountCents: cents.describe('What stands paid, or what is awaited.'),
    refundedCents: cents,
    thanked: z.boolean(),
  })
  .meta({ id: 'Gift' });
export type Gift = z.output<typeof gift>;

export const giftOperations = {
  listGifts: operation({
    method: 'GET',
    path: '/registries/{id}/gifts',
    summary: 'Who gave what, newest first',
    access: 'owner',
    openToKeys: true,
    params: registryParams,
    query: z.object(paging),
    status: 200,
    response: listOf(gift).extend({ total: z.int(), unthanked: z.int() }),
  }),
  exportGifts: operation({
    method: 'GET',
    path: '/registries/{id}/gifts/export',
    summary: 'Who gave what, as CSV for Excel',
    description:
      'UTF-8 with a byte-order mark. In Greek it has semicolons and decimal commas, as Greek Excel expects.',
    access: 'owner',
    params: registryParams,
    status: 200,
    download: 'text/csv',
  }),
  updateGift: operation({
    method: 'PATCH',
    path: '/registries/{id}/gifts/{giftId}',
    summary: 'Tick or untick "thanked"',
    access: 'owner',
    params: registryParams.extend({ giftId: ourId }),
    body: z.object({ thanked: z.boolean() }),
    status: 200,
    response: gift,
    errors: ['gift_not_found'],
  }),
};
