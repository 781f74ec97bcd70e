import { z } from 'zod';
import { daysEventsAreKept, limits } from '../limits';
import { checkoutOperations } from './checkout';
import { cents, queryInteger } from './fields';
import { operation } from './operation';
import { sample } from './sample';

const ofRegistry = z.object({ registryId: z.string() });
const ofGift = ofRegistry.extend({ giftId: z.string().describe('As in `GET /registries/{id}/gifts`.') });

const paidGift = ofGift
  .extend({
    itemId: z.string(),
    orderId: z.int(),
    giverName: z.string().nullable(),
    quantity: z.int().describe('Units of a product, less those returned; 1 for money.'),
    amountCents: cents.describe('What stands paid after this event.'),
    refundedCents: cents.describe('All refunds so far.'),
  })
  .meta({ id: 'GiftEventData' });

const ofCheckout = z
  .object({
    checkoutId: z.string(),
    reference: z.string().nullable(),
    registryId: z.string().nullable(),
    status: checkoutOperations.getCheckout.response.shape.status,
    orderId: z.int().nullable(),
    totalCents: cents.describe("The store's own total, once there is an order."),
    refundedCents: cents.describe('All refunds so far.'),
  })
  .meta({ id: 'CheckoutEventData' });

/** Everything that a partner can hear of, in its feed and by webhook. */
export const eventTypes = {
  'checkout.paid': ofCheckout.describe('A checkout of yours was paid.'),
  'checkout.awaiting_payment': ofCheckout.describe('It became an order that waits for a bank transfer.'),
  'checkout.refunded': ofCheckout.describe('Its order was refunded in part or whole, or cancelled.'),
  'checkout.lapsed': ofCheckout.describe('It ended unpaid. A late payment can still follow.'),
  'gift.paid': paidGift.describe('A gift on a list was paid for, on any site or at the till.'),
  'gift.refunded': paidGift.describe('A gift was refunded in part or whole.'),
  'gift.changed': ofGift.describe('A gift was promised, recorded, awaited, corrected or withdrawn.'),
  'registry.changed': ofRegistry.describe("A list's details or items changed, or it was reopened."),
  'registry.closed': ofRegistry.describe('A list stopped taking gifts.'),
  'registry.deleted': ofRegistry.describe('A list was deleted.'),
  'registry.disconnected': ofRegistry.describe('Your key to a list no longer works.'),
  'webhook.test': z.object({}).describe('A manager sent a test.'),
};
export type EventType = keyof typeof eventTypes;
export type EventData<Type extends EventType> = z.output<(typeof eventTypes)[Type]>;
export const eventType = z.enum(Object.keys(eventTypes) as [EventType]);

export const eventSchemas = eventType.options.map((type) =>
  z.object({
    id: z.string().describe('The same in the feed and in every attempt at its webhook.'),
    type: z.literal(type),
    at: z.iso.datetime(),
    data: eventTypes[type],
  }),
);

const feedEvent = z.union(eventSchemas).meta({ id: 'FeedEvent' });
export type FeedEvent = z.output<typeof feedEvent>;

export const feedOperations = {
  listEvents: operation('GET /events', {
    summary: `What has happened in the last ${daysEventsAreKept} days, oldest first`,
    description:
      "A key reads its registry's events, and those of the checkouts made with it. A partner's secret reads those of its own checkouts, and of each registry while it is connected.",
    access: 'partner',
    query: z.object({
      after: z.string().max(100).optional().describe("A `nextCursor`, or an event's id."),
      limit: queryInteger(limits.pageSize).optional(),
    }),
    response: z.object({
      items: z.array(feedEvent),
      nextCursor: z
        .string()
        .nullable()
        .describe('Null when nothing has happened since `after`. Keep that one, and ask again later.'),
    }),
    errors: ['cursor_gone'],
    example: {
      response: {
        items: [
          {
            id: 'evt_b7k2m9x4q1w8z5c3v6n0hd',
            type: 'registry.closed',
            at: '2035-01-01T10:00:00.000Z',
            data: { registryId: sample.registryId },
          },
        ],
        nextCursor: 'evt_b7k2m9x4q1w8z5c3v6n0hd',
      },
    },
  }),
};
