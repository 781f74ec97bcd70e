import { z } from 'zod';
import { languages } from '../languages';
import { daysToClaimList, limits } from '../limits';
import { registryTypes } from '../vocabulary';
import { calendarDate, cents, email, line, listOf } from './fields';
import { item } from './items';
import { operation } from './operation';
import { mailedInvitation } from './owners';
import { newRegistry } from './registries';
import { sample } from './sample';
import { listErrors } from './staff-desk';

const newStartedList = newRegistry
  .pick({
    type: true,
    name: true,
    ownerName: true,
    ownerSurname: true,
    partnerName: true,
    partnerSurname: true,
    eventDate: true,
    guestCount: true,
  })
  .extend({
    homeAddress: newRegistry.shape.homeAddress.unwrap().unwrap(),
    email,
    language: z.enum(languages).describe('Of the mail.'),
  });
export type NewStartedList = z.output<typeof newStartedList>;

const startedList = z
  .object({
    id: z.string(),
    email: z.string(),
    name: z.string(),
    type: z.enum(registryTypes),
    ownerNames: z.string(),
    eventDate: calendarDate.nullable(),
    clerkName: z.string(),
    expiresAt: z.iso.datetime(),
  })
  .meta({ id: 'StartedList' });
export type StartedList = z.output<typeof startedList>;

const claim = newRegistry.pick({ privacy: true, searchable: true, termsAccepted: true }).extend({
  ...mailedInvitation.shape,
  staffMayAdd: z.boolean().optional().describe("Lets the shop's staff add products."),
});
export type Claim = z.output<typeof claim>;

const staffConsent = z
  .object({
    givenAt: z.iso.datetime().nullable().describe('Null while staff may add nothing.'),
    added: z
      .array(z.object({ itemId: z.string(), name: z.string(), quantity: z.int(), at: z.iso.datetime() }))
      .describe('What staff have added, the latest first, even if it has left the list since.'),
  })
  .meta({ id: 'StaffConsent' });
export type StaffConsent = z.output<typeof staffConsent>;

const scannedProduct = item
  .pick({ name: true, sku: true, selectedOptions: true })
  .extend({ productId: z.int(), variantId: z.int().nullable(), priceCents: cents })
  .meta({ id: 'ScannedProduct' });
export type ScannedProduct = z.output<typeof scannedProduct>;

const scan = z.object({ code: line(limits.productCode).describe('A SKU, in either keyboard layout.') });
const scanErrors = [
  ...listErrors,
  'code_unknown',
  'product_needs_options',
  'product_unavailable',
  'goods_not_taken',
  'store_unavailable',
] as const;

export const staffHelpOperations = {
  startList: operation('POST /staff/started-lists', {
    summary: 'Take down a list for a couple, who are mailed a link to claim it',
    description: `It replaces any that waits for the same address. It is no registry until it is claimed, and is erased after ${daysToClaimList} days.`,
    access: 'staff',
    throttle: 'mail',
    body: newStartedList,
    status: 201,
    response: startedList,
    example: {
      request: {
        email: 'eleni@example.com',
        language: 'el',
        type: 'wedding',
        name: 'Ελένη & Νίκος',
        ownerName: 'Ελένη',
        ownerSurname: 'Παπαδοπούλου',
        eventDate: '2027-06-12',
        guestCount: 150,
        homeAddress: {
          address: 'Ερμού 10',
          city: 'Αθήνα',
          zip: '105 63',
          country: 'GR',
          phone: '6900000001',
        },
      },
    },
  }),
  listStartedLists: operation('GET /staff/started-lists', {
    summary: 'The lists that wait to be claimed, newest first',
    access: 'staff',
    response: listOf(startedList),
  }),
  withdrawStartedList: operation('DELETE /staff/started-lists/{startedId}', {
    summary: 'Erase a list that waits to be claimed, which ends its link',
    access: 'staff',
    errors: ['started_list_gone'],
  }),
  checkStartedList: operation('POST /started-lists/check', {
    summary: 'What a mailed link to claim a list is for',
    access: 'public',
    body: mailedInvitation,
    response: startedList.omit({ id: true, clerkName: true }),
    errors: ['code_invalid'],
    example: { request: { code: sample.code } },
  }),
  claimList: operation('POST /started-lists/claim', {
    summary: "Make it one's own registry, signed in with the address that was mailed",
    access: 'user',
    body: claim,
    status: 201,
    response: z.object({ registryId: z.string() }),
    errors: ['code_invalid', 'invited_address_differs', 'registry_limit'],
    example: { request: { code: sample.code, privacy: 'shareable', termsAccepted: true } },
  }),
  getStaffConsent: operation('GET /registries/{id}/staff-consent', {
    summary: "Whether the shop's staff may add products, and what they have added",
    access: 'owner',
    response: staffConsent,
  }),
  setStaffConsent: operation('PUT /registries/{id}/staff-consent', {
    summary: "Let the shop's staff add products, or stop them",
    access: 'owner',
    body: z.object({ isGiven: z.boolean() }),
    response: staffConsent,
    example: { request: { isGiven: true } },
  }),
  scanProduct: operation('GET /staff/registries/{id}/scan', {
    summary: 'The product with a code, at its price for this list',
    access: 'staff',
    query: scan,
    response: scannedProduct,
    errors: scanErrors,
  }),
  addScannedProduct: operation('POST /staff/registries/{id}/items', {
    summary: "Add one unit of a product to a list, with its owners' consent",
    access: 'staff',
    body: scan,
    status: 201,
    response: item,
    errors: [...scanErrors, 'consent_missing', 'registry_suspended', 'item_limit'],
    example: { request: { code: 'DR-1014' } },
  }),
};
