import { z } from 'zod';
import { limits, maxCartLines, maxDeliveryLines } from '../limits';
import { deliveryMethods, deliveryStatuses } from '../vocabulary';
import { address, typedAddress } from './address';
import { branch, branchErrors } from './branches';
import {
  calendarDate,
  cents,
  clearable,
  integer,
  line,
  listOf,
  optionalPhone,
  ourId,
  paging,
  paragraphs,
} from './fields';
import { payout } from './gift-cards';
import { gift, parcels, units } from './gifts';
import { item } from './items';
import { operation } from './operation';
import { sample } from './sample';

const described = item.pick({ name: true, sku: true, primaryImage: true, selectedOptions: true });

export const delivery = z
  .object({
    id: z.string(),
    registryId: z.string(),
    method: z.enum(deliveryMethods),
    status: z.enum(deliveryStatuses),
    recipient: z.string().nullable(),
    phone: z.string().nullable(),
    address: address.nullable().describe('Null for pickup.'),
    branch: branch.nullable().describe('Where it is picked up, if that is a branch.'),
    notBefore: calendarDate.nullable(),
    note: z.string().nullable(),
    isAutomatic: z.boolean().describe('Nobody asked: the list was deleted, or stayed closed for 14 days.'),
    lines: z.array(
      described.extend({
        giftId: z.string(),
        orderId: z.int(),
        quantity: z.int(),
        refundedQuantity: z.int().describe('Units that a refund took out of this delivery.'),
      }),
    ),
    carrier: z.string().nullable(),
    trackingNumber: z.string().nullable(),
    trackingUrl: z.string().nullable(),
    parcels,
    requestedAt: z.iso.datetime(),
    dispatchedAt: z.iso.datetime().nullable(),
  })
  .meta({ id: 'Delivery' });
export type DeliveryView = z.output<typeof delivery>;

export const deliveryRequest = z.object({
  method: z.enum(deliveryMethods),
  lines: z
    .array(z.object({ giftId: ourId, quantity: integer(limits.quantity) }))
    .min(1)
    .max(maxDeliveryLines)
    .optional()
    .describe('Without it, all that is held.'),
  address: typedAddress
    .optional()
    .describe("Without it, the list's gifts address, and its equipment address for bulky goods."),
  branchId: ourId
    .optional()
    .describe(
      "For pickup. Without it, a changed delivery keeps its branch, and a new one waits at the shop's own address.",
    ),
  recipient: clearable(line(limits.giverName)).describe("Without it, the list's owner."),
  phone: optionalPhone,
  notBefore: calendarDate.nullish().describe('The first possible day.'),
  note: clearable(paragraphs(limits.deliveryNote)),
});
export type DeliveryRequest = z.output<typeof deliveryRequest>;

export const receiving = z
  .object({
    units,
    unknownUnits: z.int().describe('Paid units whose place the store has not yet told us.'),
    awaitingStaffUnits: z
      .int()
      .describe('Held units of which staff have yet to say whether they were sent by hand.'),
    automaticDeliveryOn: calendarDate
      .nullable()
      .describe('The day on which all that is held is requested unasked.'),
    hasAddress: z.boolean().describe('Without one, an automatic request is for pickup.'),
    pickupAddress: address.nullable(),
    branches: z.array(branch).describe('The open ones, to choose from for pickup.'),
    exchangesEnabled: z.boolean(),
    pendingOrders: z.int().describe('Orders that can still become paid.'),
    payout,
  })
  .meta({ id: 'Receiving' });
export type Receiving = z.output<typeof receiving>;

const discountObstacle = z.enum(['beforeEvent', 'tooLittleReceived', 'used', 'usedThisYear']);

const completionOffer = z
  .object({
    items: z.array(
      described.extend({
        itemId: z.string(),
        kind: item.shape.kind,
        takes: item.shape.takes,
        priceCents: cents,
        available: z.int(),
        discountedQuantity: z.int().describe('How many of those were listed before the event.'),
        fundedCents: cents,
        isFunded: z.boolean(),
        collectableCents: cents.describe('What collecting this gift would put on a card now.'),
      }),
    ),
    discount: z
      .object({
        percent: z.int(),
        maxValueCents: cents,
        minReceivedCents: cents,
        obstacle: discountObstacle.nullable(),
      })
      .nullable()
      .describe('Null when the shop offers none. It applies to goods worth at most `maxValueCents`.'),
  })
  .meta({ id: 'CompletionOffer' });
export type CompletionOffer = z.output<typeof completionOffer>;

const newCompletion = z.object({
  lines: z
    .array(z.object({ itemId: ourId, quantity: integer(limits.quantity) }))
    .min(1)
    .max(maxCartLines),
  useDiscount: z.boolean().optional().describe('False saves the discount for a later order.'),
  useCards: z
    .boolean()
    .optional()
    .describe('False opens the checkout with no gift card, and collects nothing.'),
  collect: z
    .enum(['ordered', 'all'])
    .optional()
    .describe(
      'Also pay with the money that was given toward the `ordered` gifts, or with `all` that the list has.',
    ),
  expectedCardsCents: cents
    .optional()
    .describe(
      'What the owner was shown that cards would pay, with the money to collect. If there is less, no checkout opens, and no more than this is collected.',
    ),
});
export type NewCompletion = z.output<typeof newCompletion>;

const completion = z
  .object({
    id: z.string(),
    checkoutUrl: z.string().describe('It works once.'),
    totalCents: cents.describe('Before the discount, the cards and delivery.'),
    discountCents: cents,
    discountRefused: z.boolean().describe('The discount was due, but the store did not take its coupon.'),
    cards: z.array(z.object({ code: z.string(), remainingCents: cents })),
  })
  .meta({ id: 'Completion' });
export type Completion = z.output<typeof completion>;

export const ownOrder = z
  .object({
    orderId: z.int(),
    placedAt: z.iso.datetime(),
    status: z
      .enum(['paid', 'awaitingPayment', 'undone'])
      .describe('`undone` is cancelled, refunded or disputed.'),
    totalCents: cents,
    lines: z.array(z.object({ name: z.string(), quantity: z.int() })),
  })
  .meta({ id: 'OwnOrder' });
export type OwnOrderView = z.output<typeof ownOrder>;

const addressDifference = z.object({
  deliveryId: z.string(),
  address,
  listAddress: address,
  isStarted: z.boolean().describe('Staff are packing it, so only they can change it.'),
});
export type AddressDifference = z.output<typeof addressDifference>;

export const unitErrors = ['gift_not_found', 'not_enough_held', 'place_unknown'] as const;

export const receivingOperations = {
  getReceiving: operation('GET /registries/{id}/receiving', {
    summary: "Where the list's paid gifts are, what money there is, and what happens next",
    access: 'owner',
    response: receiving,
  }),
  listDeliveries: operation('GET /registries/{id}/deliveries', {
    summary: "The list's deliveries, newest first",
    access: 'owner',
    query: z.object({
      ...paging,
      status: z
        .enum([...deliveryStatuses, 'open'])
        .optional()
        .describe('`open` is requested or preparing.'),
    }),
    response: listOf(delivery),
  }),
  requestDelivery: operation('POST /registries/{id}/deliveries', {
    summary: 'Ask for gifts that the store holds',
    access: 'owner',
    body: deliveryRequest,
    status: 201,
    response: delivery.extend({
      otherDeliveryIds: z
        .array(z.string())
        .describe('Bulky goods for another address make a further delivery, and so does every 3,000th line.'),
    }),
    errors: [...branchErrors, ...unitErrors, 'nothing_held'],
    example: { request: { method: 'address', notBefore: '2027-06-20' } },
  }),
  changeDelivery: operation('PUT /registries/{id}/deliveries/{deliveryId}', {
    summary: 'Change a delivery, until staff have started on it',
    description: 'Without `lines` it keeps its gifts, and without `address` its address.',
    access: 'owner',
    body: deliveryRequest,
    response: delivery,
    errors: [...branchErrors, ...unitErrors, 'delivery_not_found', 'delivery_started', 'delivery_closed'],
    example: { request: { method: 'pickup', note: 'On Saturday morning' } },
  }),
  cancelDelivery: operation('DELETE /registries/{id}/deliveries/{deliveryId}', {
    summary: 'Cancel a delivery, until staff have started on it; its gifts are held again',
    access: 'owner',
    errors: ['delivery_not_found', 'delivery_started', 'delivery_closed'],
  }),
  listAddressDifferences: operation('GET /registries/{id}/address-differences', {
    summary: "The deliveries that have not left and are not addressed to the list's present address",
    access: 'owner',
    response: listOf(addressDifference),
  }),
  readdressDelivery: operation('POST /registries/{id}/deliveries/{deliveryId}/readdress', {
    summary: "Send a delivery to the list's present address, until staff have started on it",
    access: 'owner',
    response: delivery,
    errors: ['delivery_not_found', 'delivery_started', 'delivery_closed'],
  }),
  exchangeGift: operation('POST /registries/{id}/gifts/{giftId}/exchange', {
    summary: 'Take what was paid for held units as credit instead',
    description: 'It cannot be undone. The giver is not told, and the gift still counts as purchased.',
    access: 'owner',
    body: z.object({
      quantity: integer(limits.quantity),
      expectedCents: cents.optional().describe('The credit that the owner was shown. Any other is refused.'),
    }),
    response: gift.extend({
      creditCents: cents.describe('What the owner gains.'),
      repaidCents: cents.describe('What paid off a negative balance instead.'),
    }),
    errors: [...unitErrors, 'exchanges_off', 'exchange_waits', 'amount_changed', 'store_unavailable'],
    example: { request: { quantity: 1 } },
  }),
  getCompletionOffer: operation('GET /registries/{id}/completion-offer', {
    summary: 'What is left for the owner to order, and the completion discount',
    access: 'owner',
    response: completionOffer,
  }),
  listCompletions: operation('GET /registries/{id}/completions', {
    summary: "The owners' own orders, newest first",
    access: 'owner',
    response: listOf(ownOrder),
  }),
  createCompletion: operation('POST /registries/{id}/completions', {
    summary: "Get a store checkout for the owner's own order, with their address, cards and discount",
    description:
      "It opens with the list's unspent cards, or not at all. Money is collected last, so a refused order collects none; if the store then fails to issue or take the new card, the next try uses that card. It replaces the list's earlier unpaid one. A group gift or virtual product is ordered as the product itself.",
    access: 'owner',
    throttle: 'checkout',
    answersWithSecret: true,
    body: newCompletion,
    status: 201,
    response: completion,
    errors: [
      'item_not_found',
      'product_unavailable',
      'not_enough_left',
      'selling_paused',
      'store_unavailable',
      'store_refused',
      'checkout_in_progress',
      'checkout_already_paid',
      'payment_under_way',
      'card_not_issued',
      'card_refused',
      'amount_changed',
      'email_unconfirmed',
    ],
    example: { request: { lines: [{ itemId: sample.itemId, quantity: 1 }] } },
  }),
};
