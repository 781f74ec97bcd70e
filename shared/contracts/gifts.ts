import { z } from 'zod';
import { limits } from '../limits';
import { itemKinds, places, recordedForms } from '../vocabulary';
import { cents, clearable, integer, line, listOf, paging } from './fields';
import { item } from './items';
import { operation } from './operation';

export const units = z
  .object({
    held: z.int().describe('Kept by the store for the owner.'),
    requested: z.int().describe('In a delivery that has not left.'),
    dispatched: z.int().describe('Sent or handed over.'),
    exchanged: z.int(),
    direct: z.int().describe("The order goes to the owner's address, or has nothing to ship."),
    elsewhere: z
      .int()
      .describe('The order goes to another address, usually that of the guest, who brings it.'),
  })
  .meta({ id: 'Units' });

export const parcels = z
  .array(z.object({ trackingNumber: z.string(), trackingUrl: z.string().nullable() }))
  .describe('One for each tracking number. `trackingNumber` and `trackingUrl` repeat the first.');

export const gift = item
  .pick({ takes: true, name: true, primaryImage: true, selectedOptions: true })
  .extend({
    id: z.string(),
    kind: z.enum([...itemKinds, ...recordedForms]),
    itemId: z.string().nullable(),
    orderId: z.int().nullable().describe('Null for a gift that came without the shop.'),
    status: z
      .enum(['paid', 'awaitingPayment', 'refunded', 'promised', 'declared', 'received'])
      .describe("The first three are of the shop's orders. `paid` and `received` count as given."),
    description: z.string().nullable().optional().describe('As an owner recorded it.'),
    reference: z.string().optional().describe('What a guest was told to write on their transfer.'),
    givenAt: z.iso.datetime(),
    giverName: z.string().nullable(),
    giverEmail: z.string().nullable(),
    wishes: z.string().nullable(),
    quantity: z.int().describe('Units of a product, less those returned; 1 for money.'),
    amountCents: cents.describe(
      'What stands paid, or what is awaited. For a gift from elsewhere, its price on the list.',
    ),
    refundedCents: cents,
    thanked: z.boolean(),
    units: units
      .nullable()
      .optional()
      .describe('For owners, on a product. Null while the store has not said where it goes.'),
    awaitsStaff: z
      .boolean()
      .optional()
      .describe('Staff have yet to say whether its held units were sent by hand.'),
    exchangeWaits: z
      .boolean()
      .optional()
      .describe('Its held units can be exchanged once staff have checked its till receipt or refund.'),
    exchangeCreditsCents: z
      .array(cents)
      .optional()
      .describe(
        'What the owner gains by exchanging one unit, two units, and so on, once any negative balance is paid off. Empty when it cannot be exchanged.',
      ),
    exchangeRepaysCents: z
      .array(cents)
      .optional()
      .describe('For each of those, what would pay off a negative balance instead.'),
    shipments: z
      .array(
        z.object({
          quantity: z.int(),
          wasPickedUp: z.boolean(),
          carrier: z.string().nullable(),
          trackingNumber: z.string().nullable(),
          trackingUrl: z.string().nullable(),
          parcels,
          dispatchedAt: z.iso.datetime(),
        }),
      )
      .optional(),
  })
  .meta({ id: 'Gift' });
export type Gift = z.output<typeof gift>;

const giftChanges = z
  .object({
    thanked: z.boolean(),
    received: z
      .boolean()
      .describe(
        'Confirms a promise or a declared transfer. It and the rest are only for gifts without an order.',
      ),
    giverName: line({ ...limits.giverName, min: 1 }),
    description: clearable(line(limits.giftDescription)),
    amountCents: integer(limits.directCents),
  })
  .partial();
export type GiftChanges = z.output<typeof giftChanges>;

export const giftOperations = {
  listGifts: operation('GET /registries/{id}/gifts', {
    summary: 'Who gave what, newest first',
    access: 'owner',
    openToKeys: true,
    query: z.object({
      ...paging,
      place: z.enum(places).optional().describe('For owners: only gifts with units there.'),
      only: z.literal('toConfirm').optional().describe('The promises and declared transfers.'),
    }),
    response: listOf(gift).extend({
      total: z.int().describe('Promises and declared transfers are left out until they are confirmed.'),
      unthanked: z.int(),
    }),
  }),
  exportGifts: operation('GET /registries/{id}/gifts/export', {
    summary: 'Who gave what, as CSV for Excel',
    description:
      'UTF-8 with a byte-order mark. In Greek it has semicolons and decimal commas, as Greek Excel expects.',
    access: 'owner',
    download: 'text/csv',
  }),
  updateGift: operation('PATCH /registries/{id}/gifts/{giftId}', {
    summary: 'Tick or untick "thanked", or correct a gift that came without the shop',
    access: 'owner',
    body: giftChanges,
    response: gift,
    errors: ['gift_not_found'],
    example: { request: { thanked: true } },
  }),
};
