import { z } from 'zod';
import { workbookType } from '../facade';
import { languages } from '../languages';
import { limits, maxEventParts } from '../limits';
import { guestFilters, messageKinds, phoneChannels } from '../vocabulary';
import { answer, askedOption, askedPart, askedQuestion, rsvp } from './answers';
import {
  clearable,
  emailOrEmpty,
  integer,
  line,
  listOf,
  optionalPhone,
  ourId,
  paging,
  paragraphs,
} from './fields';
import { operation } from './operation';

export const invitationStatuses = [
  'notSent',
  'queued',
  'sent',
  'failed',
  'unsubscribed',
  'handedOver',
] as const;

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

export const partIds = z.array(ourId).min(1).max(maxEventParts).nullable();

const guest = guestDetails
  .extend({
    ...guestExtras.shape,
    id: z.string(),
    invitationStatus: z
      .enum(invitationStatuses)
      .describe('`handedOver` when an owner says that they gave it themselves, and no mail has brought it.'),
    invitationUrl: z
      .string()
      .describe("The guest's personal link, to pass on by hand to one with no e-mail."),
    partIds: z.array(z.string()).nullable().describe('The parts that they are invited to, or null for all.'),
    rsvp: rsvp.nullable(),
    linkReply: z
      .object({ name: z.string(), contact: z.string().nullable() })
      .optional()
      .describe('What was typed, if `rsvp` came through the reply link. Nobody has checked the contact.'),
    openedIn: z
      .enum(phoneChannels)
      .nullable()
      .describe('Where an owner last opened their message. It may not have been sent.'),
    remindedAt: z.iso.datetime().nullable(),
  })
  .meta({ id: 'Guest' });
export type Guest = z.output<typeof guest>;

const partTotals = askedPart.extend({
  adults: z.int(),
  children: z.int(),
  notComing: z.int(),
  unanswered: z.int().describe('With the three before it, everyone who is listed for this part.'),
});
export type PartTotals = z.output<typeof partTotals>;

const questionTotals = askedQuestion.extend({
  options: z.array(askedOption.extend({ people: z.int() })),
  unanswered: z.int().describe('People who are coming and chose nothing, or whose party wrote nothing.'),
});
export type QuestionTotals = z.output<typeof questionTotals>;

const guestTotals = z
  .object({
    guests: z.int(),
    people: z.int().describe('The sum of party sizes.'),
    children: z.int(),
    invitations: z
      .record(z.enum(invitationStatuses), z.int())
      .describe('Guests by status. `notSent` counts only those whom a mailing to `notSent` would reach.'),
    peopleComing: z.int().describe('This and the next three add up to `people`.'),
    peopleNotComing: z.int().describe('Parties that declined, and the rest of those that come in part.'),
    peopleUnanswered: z.int().describe('Also those who were added to a party after its yes.'),
    peopleNotInvited: z.int(),
    declined: z.int(),
    unanswered: z.int(),
    childrenComing: z.int(),
    parts: z.array(partTotals),
    questions: z.array(questionTotals),
  })
  .meta({ id: 'GuestTotals' });
export type GuestTotals = z.output<typeof guestTotals>;

const outlook = z
  .object({
    isOver: z.boolean().describe('The event has taken place.'),
    isPastDeadline: z.boolean(),
    waiting: z
      .record(z.enum(messageKinds), z.object({ byMail: z.int(), byPhone: z.int() }))
      .describe('Guests who are due each message. `byPhone` counts those whom mail cannot reach.'),
    withoutOwnWording: z
      .array(z.enum(languages))
      .describe('Languages of guests that have only ready-made words.'),
  })
  .meta({ id: 'SendingOutlook' });
export type Outlook = z.output<typeof outlook>;

const guestPage = listOf(guest).extend({
  totals: guestTotals.describe('Of the whole list, whatever the search.'),
  matching: z.int().describe('How many guests the search finds, on all its pages.'),
  groups: z.array(z.string()),
  outlook,
});
export type GuestPage = z.output<typeof guestPage>;
const guestChoice = z.object({
  search: line(limits.productSearch).optional(),
  status: z.enum(invitationStatuses).optional(),
  filter: z.enum(guestFilters).optional(),
  group: line(limits.guestGroup).optional(),
  partId: ourId.optional().describe('Only those who are invited to this part.'),
});
export type GuestChoice = z.output<typeof guestChoice>;

const guestQuery = guestChoice.extend({
  byPhone: z
    .enum(messageKinds)
    .optional()
    .describe('Only those who are due this message, and whom mail cannot reach.'),
  ...paging,
});
export type GuestQuery = z.output<typeof guestQuery>;

const newGuest = z.object({
  name: line(limits.guestName),
  email: clearable(emailOrEmpty),
  phone: optionalPhone,
  partySize: integer(limits.partySize).optional(),
  language: z
    .enum(languages)
    .optional()
    .describe("By default Greek for a name in Greek letters, or else the request's."),
  children: integer(limits.children).optional().describe('How many of `partySize` are children.'),
  group: clearable(line(limits.guestGroup)),
  table: clearable(line(limits.guestTable)),
  notes: clearable(paragraphs(limits.guestNotes)),
  partIds: partIds.optional().describe('The parts that they are invited to. By default, or with null, all.'),
});
export type NewGuest = z.output<typeof newGuest>;

const messageKind = z.enum(messageKinds).default('invitation');

const handover = z.object({
  kind: messageKind,
  openedIn: z.enum(phoneChannels).optional(),
  handedOver: z.boolean().optional(),
});
export type Handover = z.output<typeof handover>;

export const guestOperations = {
  listGuests: operation('GET /registries/{id}/guests', {
    summary: 'The guest list, in the order in which it was entered',
    access: 'owner',
    query: guestQuery,
    response: guestPage,
  }),
  addGuest: operation('POST /registries/{id}/guests', {
    summary: 'Add a guest or a household',
    access: 'owner',
    body: newGuest,
    status: 201,
    response: guest,
    errors: ['guest_limit'],
    example: {
      request: { name: 'Οικογένεια Δοκιμή', email: 'guest@example.com', partySize: 4, language: 'el' },
    },
  }),
  exportGuests: operation('GET /registries/{id}/guests/export', {
    summary: 'The guest list as CSV for Excel, which imports again',
    access: 'owner',
    download: 'text/csv',
  }),
  exportGuestWorkbook: operation('GET /registries/{id}/guests/workbook', {
    summary: 'The guest list as an Excel workbook, which imports again',
    access: 'owner',
    download: workbookType,
  }),
  exportCatering: operation('GET /registries/{id}/guests/catering', {
    summary: "A workbook for the caterer: each part's totals and who comes, without contacts or links",
    access: 'owner',
    download: workbookType,
  }),
  setGuestParts: operation('PUT /registries/{id}/guest-parts', {
    summary: 'Invite all the guests whom a search finds to these parts, and to no others',
    access: 'owner',
    body: z.object({ guests: guestChoice, partIds }),
    response: z.object({ guests: z.int().describe('How many the search found.') }),
    example: { request: { guests: { group: 'Colleagues' }, partIds: null } },
  }),
  getGuestMessage: operation('GET /registries/{id}/guests/{guestId}/message', {
    summary: "A message in the guest's language, with their link, for an owner to send from a phone",
    access: 'owner',
    query: z.object({ kind: messageKind }),
    response: z.object({ text: z.string() }),
    errors: ['guest_not_found'],
  }),
  recordHandover: operation('PATCH /registries/{id}/guests/{guestId}/handover', {
    summary: 'Note that an owner opened a message in an app, or passed it on themselves',
    access: 'owner',
    body: handover,
    response: guest,
    errors: ['guest_not_found'],
    example: { request: { openedIn: 'viber' } },
  }),
  recordHandovers: operation('PUT /registries/{id}/guest-handovers', {
    summary: 'Note that every guest who was not yet invited has been given an invitation by hand',
    access: 'owner',
    response: z.object({ guests: z.int() }),
  }),
  recordAnswer: operation('PUT /registries/{id}/guests/{guestId}/rsvp', {
    summary: 'Record an answer that was given in person, also after the deadline',
    access: 'owner',
    body: answer,
    response: guest,
    errors: ['guest_not_found', 'invited_to_no_part'],
    example: { request: { attending: true, partySize: 2, diet: 'One vegetarian' } },
  }),
  removeAnswer: operation('DELETE /registries/{id}/guests/{guestId}/rsvp', {
    summary: "Take a guest's answer away",
    access: 'owner',
    response: guest,
    errors: ['guest_not_found'],
  }),
  updateGuest: operation('PATCH /registries/{id}/guests/{guestId}', {
    summary: 'Change a guest; a new e-mail address counts as not yet invited',
    description:
      'Correcting an address or a phone that the invitation went to also replaces the personal link.',
    access: 'owner',
    body: newGuest.partial(),
    response: guest,
    errors: ['guest_not_found'],
    example: { request: { partySize: 3 } },
  }),
  removeGuest: operation('DELETE /registries/{id}/guests/{guestId}', {
    summary: 'Remove a guest, whose personal link then stops working',
    access: 'owner',
    errors: ['guest_not_found'],
  }),
};
