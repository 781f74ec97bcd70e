import { z } from 'zod';
import { languages } from '../languages';
import { limits } from '../limits';
import {
  clearable,
  emailOrEmpty,
  integer,
  line,
  listOf,
  optionalPhone,
  ourId,
  paging,
  registryParams,
} from './fields';
import { operation } from './operation';

export const rsvp = z
  .object({ attending: z.boolean(), partySize: z.int(), note: z.string().nullable() })
  .meta({ id: 'Rsvp' });

export const invitationStatuses = ['notSent', 'queued', 'sent', 'failed', 'unsubscribed'] as const;

export const guestDetails = z.object({
  name: z.string(),
  email: z.string().nullable(),
  phone: z.string().nullable(),
  partySize: z.int(),
  language: z.enum(languages),
});
export type GuestDetails = z.output<typeof guestDetails>;

export const guestExtras = z.object({
  group: z.string().nullable().describe('A group, or a side of the family.'),
  table: z.string().nullable(),
  notes: z.string().nullable().describe("The owners' own, which the guest never sees."),
  children: z.int().describe('How many of `partySize` are children.'),
});
export type GuestExtras = z.output<typeof guestExtras>;

const guest = guestDetails
  .extend({
    ...guestExtras.shape,
    id: z.string(),
    invitationStatus: z.enum(invitationStatuses),
    invitationUrl: z
      .string()
      .describe("The guest's personal link, to pass on by hand to one with no e-mail."),
    rsvp: rsvp.nullable(),
  })
  .meta({ id: 'Guest' });
export type Guest = z.output<typeof guest>;

const guestTotals = z
  .object({
    guests: z.int(),
    people: z.int().describe('The sum of party sizes.'),
    withoutEmail: z.int(),
    invitations: z
      .record(z.enum(invitationStatuses), z.int())
      .describe('Guests with an e-mail address, by status.'),
    peopleComing: z.int(),
    declined: z.int(),
    unanswered: z.int(),
  })
  .meta({ id: 'GuestTotals' });
export type GuestTotals = z.output<typeof guestTotals>;

export const guestPage = listOf(guest).extend({
  totals: guestTotals.describe('Of the whole list, whatever the search.'),
});
export const guestQuery = z.object({
  search: line(limits.productSearch).optional(),
  status: z.enum(invitationStatuses).optional(),
  ...paging,
});
export type GuestQuery = z.output<typeof guestQuery>;

const newGuest = z.object({
  name: line(limits.guestName),
  email: clearable(emailOrEmpty),
  phone: optionalPhone,
  partySize: integer(limits.partySize).optional(),
  language: z.enum(languages).optional().describe("By default the request's."),
});
export type NewGuest = z.output<typeof newGuest>;

const guestParams = registryParams.extend({ guestId: ourId });

export const guestOperations = {
  listGuests: operation({
    method: 'GET',
    path: '/registries/{id}/guests',
    summary: 'The guest list, in the order in which it was entered',
    access: 'owner',
    params: registryParams,
    query: guestQuery,
    status: 200,
    response: guestPage,
  }),
  addGuest: operation({
    method: 'POST',
    path: '/registries/{id}/guests',
    summary: 'Add a guest or a household',
    access: 'owner',
    params: registryParams,
    body: newGuest,
    status: 201,
    response: guest,
    errors: ['guest_limit'],
  }),
  exportGuests: operation({
    method: 'GET',
    path: '/registries/{id}/guests/export',
    summary: 'The guest list as CSV for Excel, which imports again',
    access: 'owner',
    params: registryParams,
    status: 200,
    download: 'text/csv',
  }),
  updateGuest: operation({
    method: 'PATCH',
    path: '/registries/{id}/guests/{guestId}',
    summary: 'Change a guest; a new e-mail address counts as not yet invited',
    access: 'owner',
    params: guestParams,
    body: newGuest.partial(),
    status: 200,
    response: guest,
    errors: ['guest_not_found'],
  }),
  removeGuest: operation({
    method: 'DELETE',
    path: '/registries/{id}/guests/{guestId}',
    summary: 'Remove a guest, whose personal link then stops working',
    access: 'owner',
    params: guestParams,
    status: 204,
    errors: ['guest_not_found'],
  }),
};
