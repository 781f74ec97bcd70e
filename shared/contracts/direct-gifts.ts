import { z } from 'zod';
import { limits, maxPromises } from '../limits';
import { recordedForms, registryTypes } from '../vocabulary';
import { cents, clearable, emailOrEmpty, idempotencyKey, integer, line, ourId, paragraphs } from './fields';
import { gift } from './gifts';
import { operation } from './operation';

const giverName = line({ ...limits.giverName, min: 1 });

const giver = {
  giverName,
  wishes: clearable(paragraphs(limits.wishes)),
  asInvited: z.boolean().optional().describe('As for a checkout.'),
};

const newPromise = z.object({
  ...giver,
  giverEmail: clearable(emailOrEmpty).describe(
    'Gets a link that takes the promise back, and one reminder if that link is opened.',
  ),
  quantity: integer(limits.quantity).optional(),
});
export type NewPromise = z.output<typeof newPromise>;

const newTransfer = z.object({ ...giver, amountCents: integer(limits.directCents) });
export type NewTransfer = z.output<typeof newTransfer>;

const newRecord = z.object({
  giverName,
  guestId: ourId.optional().describe('Ties the gift to one of the guest list.'),
  kind: z
    .enum(recordedForms)
    .optional()
    .describe('By default `envelope` with an amount, and `present` without.'),
  description: clearable(line(limits.giftDescription)),
  amountCents: integer(limits.directCents).optional(),
  itemId: ourId.optional().describe('The listed gift whose units a present fills. Money fills nothing.'),
  quantity: integer(limits.quantity).optional(),
});
export type NewRecord = z.output<typeof newRecord>;

const list = z
  .object({
    name: z.string(),
    path: z.string(),
    type: z.enum(registryTypes),
    theme: z.string(),
    returnTo: z
      .object({ url: z.string(), name: z.string() })
      .optional()
      .describe("The partner's page on which this browser saw the list embedded."),
  })
  .meta({ id: 'ListLink' });

const promise = z
  .object({
    status: z.enum(['promised', 'received', 'takenBack', 'freed', 'gone']),
    list: list.nullable().describe('Null, like `gift`, when the list is deleted, suspended or private.'),
    gift: z
      .object({
        name: z.string(),
        url: z.string(),
        primaryImage: z.string().nullable(),
        quantity: z.int(),
        isListed: z.boolean(),
      })
      .nullable(),
    mail: z.enum(['none', 'sent', 'opened']).describe('What became of the link by e-mail.'),
  })
  .meta({ id: 'Promise' });
export type GuestPromise = z.output<typeof promise>;

const bankDetails = z
  .object({
    iban: z.string(),
    holder: z.string(),
    reference: z.string().describe('Tells the owners whose transfer it is.'),
    amountCents: cents,
    qrCode: z.string().describe("A data URL of the SEPA QR code, which banks' apps scan."),
  })
  .meta({ id: 'BankDetails' });
export type BankDetails = z.output<typeof bankDetails>;

const transfer = z
  .object({
    status: z.enum(['declared', 'received', 'gone']),
    list: list.nullable(),
    details: bankDetails.nullable().describe('Only while it is `declared` and the list takes transfers.'),
  })
  .meta({ id: 'Transfer' });
export type GuestTransfer = z.output<typeof transfer>;

const pagePath = z.string().describe("The guest's own page for it, on this site.");
const guestErrors = ['registry_closed', 'direct_gift_limit', 'rate_limited'] as const;

export const directGiftOperations = {
  promiseGift: operation('POST /registries/{id}/items/{itemId}/promises', {
    summary: 'Promise to bring a gift from elsewhere',
    description: `Until an owner confirms them, a visitor can have ${maxPromises.visitor} on a list, and a network address ${maxPromises.address}.`,
    access: 'viewer',
    throttle: 'checkout',
    headers: idempotencyKey,
    body: newPromise,
    status: 201,
    response: z.object({ id: z.string(), path: pagePath }),
    errors: [...guestErrors, 'item_not_found', 'not_enough_left', 'promise_limit', 'outside_gifts_off'],
    example: { request: { giverName: 'The whole family', quantity: 1 } },
  }),
  openPromise: operation('POST /promises/{token}/open', {
    summary: 'How a promise stands',
    description: 'The token of its mailed link also asks for the reminder.',
    access: 'public',
    response: promise,
  }),
  takePromiseBack: operation('DELETE /promises/{token}', {
    summary: 'Take a promise back',
    access: 'public',
    errors: ['promise_received'],
  }),
  freePromises: operation('DELETE /registries/{id}/promises', {
    summary: 'Free all promises that are not confirmed',
    access: 'owner',
  }),
  declareTransfer: operation('POST /registries/{id}/transfers', {
    summary: "Say that a bank transfer is coming, and get the owners' account",
    description: 'It counts for nothing until an owner ticks it as received.',
    access: 'viewer',
    throttle: 'checkout',
    headers: idempotencyKey,
    body: newTransfer,
    status: 201,
    response: bankDetails.extend({ id: z.string(), path: pagePath }),
    errors: [...guestErrors, 'transfers_off'],
    example: { request: { giverName: 'The whole family', amountCents: 10_000 } },
  }),
  getTransfer: operation('GET /transfers/{token}', {
    summary: 'How a declared transfer stands, with where to send it',
    access: 'public',
    openToKeys: false,
    response: transfer,
  }),
  recordGift: operation('POST /registries/{id}/gifts', {
    summary: 'Record an envelope, a transfer or a present that came without the shop',
    description: "It joins who gave what and the thank-yous, and never the balance or the shop's sales.",
    access: 'owner',
    body: newRecord,
    status: 201,
    response: gift,
    errors: ['guest_not_found', 'item_not_found', 'direct_gift_limit'],
    example: { request: { giverName: 'The whole family', amountCents: 15_000 } },
  }),
  removeGift: operation('DELETE /registries/{id}/gifts/{giftId}', {
    summary: 'Remove a recorded gift or a declared transfer, or free a promise',
    access: 'owner',
    errors: ['gift_not_found'],
  }),
};
