import { z } from 'zod';
import { limits, maxCartLines, maxParcels } from '../limits';
import { deliveryChoices, places, privacyLevels, registryTypes } from '../vocabulary';
import { address } from './address';
import { branchErrors, branchFilter, branchName } from './branches';
import { cartLine } from './cart';
import {
  calendarDate,
  cents,
  clearable,
  integer,
  line,
  listOf,
  ourId,
  paging,
  paragraphs,
  reportIssue,
  storeId,
} from './fields';
import { statement } from './gift-cards';
import { gift } from './gifts';
import { item } from './items';
import { operation } from './operation';
import { delivery, deliveryRequest, ownOrder, receiving, unitErrors } from './receiving';
import { sample } from './sample';

export const listSummary = z
  .object({
    id: z.string(),
    listNumber: z.int(),
    name: z.string().describe("Empty once its owner's account is erased."),
    type: z.enum(registryTypes),
    ownerNames: z.string(),
    eventDate: calendarDate.nullable(),
    city: z.string().nullable(),
    privacy: z.enum(privacyLevels),
    state: z.enum(['open', 'closed', 'deleted']),
    isSuspended: z.boolean(),
    isOwn: z.boolean().describe('The caller owns it, and so cannot act on it as staff.'),
  })
  .meta({ id: 'ListSummary' });
export type ListSummary = z.output<typeof listSummary>;

export const staffDelivery = delivery
  .extend({ list: listSummary, dueOn: calendarDate, isOverdue: z.boolean(), revision: z.string() })
  .meta({ id: 'StaffDelivery' });
export type StaffDelivery = z.output<typeof staffDelivery>;

const note = z.object({ id: z.string(), author: z.string(), text: z.string(), at: z.iso.datetime() });

const recordedSale = z
  .object({
    id: z.string(),
    orderId: z.int(),
    receipt: z.string(),
    branch: branchName.nullable(),
    clerkName: z.string(),
    soldAt: z.iso.datetime(),
    giverName: z.string().nullable(),
    wishes: z.string().nullable(),
    totalCents: cents,
    refundedCents: cents,
    isChecked: z.boolean(),
    isUndone: z.boolean().describe('It was cancelled or wholly refunded.'),
  })
  .meta({ id: 'RecordedSale' });
export type RecordedSale = z.output<typeof recordedSale>;

const storedAddresses = ['gifts', 'equipment', 'home'] as const;

const record = listSummary
  .extend({
    endDate: calendarDate.nullable(),
    suspensionReason: z.string().nullable(),
    delivery: z.enum(deliveryChoices).nullable(),
    contacts: z.array(
      z.object({
        name: z.string(),
        email: z.string(),
        phone: z.string().nullable(),
        emailConfirmed: z.boolean(),
      }),
    ),
    addresses: z.object({
      gifts: address.nullable(),
      equipment: address.nullable(),
      home: address.nullable(),
    }),
    items: z.array(item),
    onlineOnlyItemIds: z.array(z.string()).describe('Items that cannot be sold at the till.'),
    mayAddProducts: z.boolean().describe('Its owners let staff add products.'),
    sales: z.array(recordedSale).describe('At the till, newest first.'),
    receiving,
    ownOrders: z.array(ownOrder),
    statement,
    cards: z.array(z.object({ amountCents: cents, collectedAt: z.iso.datetime(), isIssued: z.boolean() })),
    deliveries: z.array(delivery).describe('The ten newest.'),
    deliveriesNextCursor: z.string().nullable().describe('For `GET /staff/registries/{id}/deliveries`.'),
    notes: z.array(note),
  })
  .meta({ id: 'ListRecord' });
export type ListRecord = z.output<typeof record>;

const arrangement = z.strictObject({
  ...deliveryRequest.pick({ method: true, branchId: true, lines: true, notBefore: true, note: true }).shape,
  to: z
    .enum(storedAddresses)
    .optional()
    .describe("One of the list's stored addresses. Staff can give no other."),
});
export type Arrangement = z.output<typeof arrangement>;

export const sale = z
  .object({
    id: z.string(),
    registryId: z.string(),
    orderId: z.int(),
    receipt: z.string(),
    totalCents: cents,
    isRepeat: z.boolean().describe('This sale had been entered before, and no second order was made.'),
  })
  .meta({ id: 'Sale' });
export type Sale = z.output<typeof sale>;

const giver = z.object({
  giverName: line({ ...limits.giverName, min: 1 }),
  wishes: clearable(paragraphs(limits.wishes)),
});
export type SaleGiver = z.output<typeof giver>;

const saleFields = z.object({
  lines: z.array(cartLine).max(maxCartLines),
  unlisted: z
    .array(z.object({ productId: storeId, variantId: storeId.nullish(), quantity: integer(limits.quantity) }))
    .max(maxCartLines)
    .optional()
    .describe('Products that are not on the list. They become gifts, and stay off it.'),
  ...giver.shape,
  receipt: line(limits.receipt),
  branchId: ourId.optional().describe("Without it, the clerk's own branch, if they have one."),
  takenAway: z.boolean().optional().describe('The guest took the products with them.'),
  expectedTotalCents: cents.optional().describe('What the clerk was shown. Any other total is refused.'),
  otherThanOrderIds: z
    .array(z.int())
    .max(1000)
    .optional()
    .describe('The orders of `receipt_used`, once the clerk has said that this sale is none of them.'),
});
const newSale = saleFields.superRefine(({ lines, unlisted = [] }, context) =>
  reportIssue(context, lines.length + unlisted.length > 0 ? null : { code: 'too_short', limit: 1 }, [
    'lines',
  ]),
);
export type NewSale = z.output<typeof newSale>;

const tracking = z.object({
  carrier: clearable(line(limits.carrier)),
  trackingNumbers: z
    .array(line({ ...limits.trackingNumber, min: 1 }))
    .max(maxParcels)
    .describe('One for each parcel.'),
});

export const listErrors = ['registry_not_found', 'own_registry'] as const;
const deliveryErrors = ['delivery_not_found', 'delivery_closed', 'own_registry'] as const;

export const staffDeskOperations = {
  getListRecord: operation('GET /staff/registries/{id}', {
    summary: "A list's record; opening it is noted in the history",
    access: 'staff',
    response: record,
    errors: listErrors,
  }),
  listGiftsAsStaff: operation('GET /staff/registries/{id}/gifts', {
    summary: "A list's gifts and where they are",
    access: 'staff',
    query: z.object({ ...paging, place: z.enum(places).optional() }),
    response: listOf(gift).extend({ total: z.int() }),
    errors: listErrors,
  }),
  listDeliveriesAsStaff: operation('GET /staff/registries/{id}/deliveries', {
    summary: "A list's deliveries, newest first",
    access: 'staff',
    query: z.object(paging),
    response: listOf(delivery),
    errors: listErrors,
  }),
  addStaffNote: operation('POST /staff/registries/{id}/notes', {
    summary: 'Leave a note for colleagues',
    access: 'staff',
    body: z.object({ text: paragraphs(limits.staffText) }),
    status: 201,
    response: note,
    errors: listErrors,
    example: { request: { text: 'Phoned: they are away until 20 June.' } },
  }),
  sellAtTill: operation('POST /staff/registries/{id}/sales', {
    summary: 'Record a sale at the till as a paid order of the store',
    description:
      'The same branch, receipt, gifts and giver on the same day answer with the first sale, unless it was undone. A sale that only resembles an earlier one is refused with `receipt_used`, whose `sales` the clerk must be shown.',
    access: 'staff',
    body: newSale,
    status: 201,
    response: sale,
    errors: [
      ...listErrors,
      'registry_closed',
      'registry_suspended',
      'item_not_found',
      'product_unavailable',
      'not_enough_left',
      'shop_address_missing',
      'selling_paused',
      'online_only',
      'price_changed',
      'receipt_used',
      ...branchErrors,
      'product_not_found',
      'checkout_in_progress',
      'store_unavailable',
      'store_refused',
    ],
    example: {
      request: {
        lines: [{ itemId: sample.itemId, quantity: 1 }],
        giverName: 'Θεία Μαρία',
        receipt: 'A-1042',
      },
    },
  }),
  correctSale: operation('PUT /staff/registries/{id}/sales/{saleId}/giver', {
    summary: "Correct the giver's name and wishes on a sale at the till",
    access: 'staff',
    body: giver,
    response: recordedSale,
    errors: [...listErrors, 'sale_not_found'],
    example: { request: { giverName: 'Θεία Μαρίνα' } },
  }),
  undoSale: operation('POST /staff/registries/{id}/sales/{saleId}/undo', {
    summary: "Cancel a sale's order at the store, which takes its gifts back and frees its receipt",
    description: 'No money moves: the till gives it back.',
    access: 'staff',
    response: recordedSale,
    errors: [
      ...listErrors,
      'sale_not_found',
      'sale_checked',
      'sale_delivered',
      'selling_paused',
      'store_unavailable',
      'store_refused',
    ],
  }),
  requestDeliveryAsStaff: operation('POST /staff/registries/{id}/deliveries', {
    summary: 'Request a delivery for an owner, who is mailed',
    access: 'staff',
    body: arrangement,
    status: 201,
    response: staffDelivery.extend({ otherDeliveryIds: z.array(z.string()) }),
    errors: [...listErrors, ...unitErrors, ...branchErrors, 'nothing_held'],
    example: { request: { method: 'address', to: 'gifts' } },
  }),
  listDeliveryQueue: operation('GET /staff/deliveries', {
    summary: 'Deliveries that have not left, by their first possible day, so overdue ones come first',
    access: 'staff',
    query: z.object({ ...paging, branchId: branchFilter }),
    response: listOf(staffDelivery),
  }),
  getDeliveryAsStaff: operation('GET /staff/deliveries/{deliveryId}', {
    summary: 'One delivery, for its pick list and packing slip',
    access: 'staff',
    response: staffDelivery,
    errors: ['delivery_not_found', 'own_registry'],
  }),
  changeDeliveryAsStaff: operation('PUT /staff/deliveries/{deliveryId}', {
    summary: 'Change a delivery for an owner, who is mailed',
    access: 'staff',
    body: arrangement,
    response: staffDelivery,
    errors: [...deliveryErrors, ...unitErrors, ...branchErrors],
    example: { request: { method: 'pickup' } },
  }),
  cancelDeliveryAsStaff: operation('DELETE /staff/deliveries/{deliveryId}', {
    summary: 'Cancel a delivery for an owner, who is mailed',
    access: 'staff',
    errors: deliveryErrors,
  }),
  prepareDelivery: operation('POST /staff/deliveries/{deliveryId}/prepare', {
    summary: 'Start on a delivery, so that its owner can no longer change it',
    access: 'staff',
    response: staffDelivery,
    errors: deliveryErrors,
  }),
  dispatchDelivery: operation('POST /staff/deliveries/{deliveryId}/dispatch', {
    summary: 'Record that a delivery was sent or handed over',
    access: 'staff',
    body: z.object({
      ...tracking.partial().shape,
      trackingNumber: clearable(line(limits.trackingNumber)).describe('For a single parcel.'),
      revision: z
        .string()
        .optional()
        .describe(
          'Of the delivery as the clerk packed it. If its gifts or its address have changed since, nothing is dispatched.',
        ),
    }),
    response: staffDelivery,
    errors: [...deliveryErrors, 'catching_up', 'delivery_not_due', 'delivery_changed', 'registry_suspended'],
    example: { request: { carrier: 'ACS', trackingNumber: '7400123456' } },
  }),
  trackDelivery: operation('PUT /staff/deliveries/{deliveryId}/tracking', {
    summary: 'Correct or add the tracking numbers of a delivery that was sent; its owner is mailed',
    access: 'staff',
    body: tracking,
    response: staffDelivery,
    errors: ['delivery_not_found', 'delivery_not_sent', ...listErrors],
    example: { request: { carrier: 'ACS', trackingNumbers: ['7400123456', '7400123457'] } },
  }),
};
