import { z } from 'zod';
import { limits } from '../limits';
import { normalisePhone } from '../rules/phone';
import { checkEmail, tidyEmail } from '../rules/text';
import { answer, rsvp } from './answers';
import { idempotencyKey, integer, line, listOf, ourId, paging, reportIssue } from './fields';
import { partIds } from './guests';
import { byToken, openedInvitation } from './invitations';
import { operation } from './operation';

const replyLink = z
  .object({
    url: z.string().nullable().describe('Null while it is switched off.'),
    partIds: z
      .array(z.string())
      .nullable()
      .describe('The parts that it shows and asks about, or null for all.'),
    message: z.string().nullable().describe('A text with the link, for a group chat.'),
  })
  .meta({ id: 'ReplyLink' });
export type ReplyLink = z.output<typeof replyLink>;

const linkChanges = z.object({
  replaces: line(limits.link)
    .optional()
    .describe('The present `url`, to end it for good and get a new one. A repeat renews nothing more.'),
  partIds: partIds.optional(),
});
export type LinkChanges = z.output<typeof linkChanges>;

function readContact(typed: string): string | null {
  if (!typed.includes('@')) return normalisePhone(typed, 'GR');
  const email = tidyEmail(typed);
  return checkEmail(email) ? null : email;
}

const newReply = answer.extend({
  name: line(limits.guestName),
  partySize: integer(limits.headcount).optional().describe('How many are coming; one by default.'),
  contact: line({ ...limits.email, min: 0 })
    .nullable()
    .transform((typed, context) => {
      const contact = typed ? readContact(typed) : null;
      if (typed && !contact) reportIssue(context, { code: 'invalid_contact' });
      return contact;
    })
    .describe(
      "An e-mail address or a phone. The owners see it, and the guest's own contacts stay as they are.",
    )
    .optional(),
});
export type NewReply = z.output<typeof newReply>;

const candidate = z.object({
  id: z.string(),
  name: z.string(),
  partySize: z.int(),
  partIds: z.array(z.string()).nullable(),
  group: z.string().nullable(),
  contact: z.string().nullable(),
  rsvp: rsvp.nullable(),
  hasRoom: z.boolean().describe('Their party has room for this yes beside the one that they have given.'),
  exceeds: z.boolean().describe('The reply is for more people or parts than this guest is invited to.'),
});
export type Candidate = z.output<typeof candidate>;

const waitingReply = z
  .object({
    id: z.string(),
    name: z.string(),
    contact: z.string().nullable(),
    rsvp,
    receivedAt: z.iso.datetime(),
    reason: z
      .enum(['unknown', 'doubtful', 'differs', 'exceeds'])
      .describe(
        'No guest has such a name; it is not certain who does; the guest has answered otherwise; or it is for more than they are invited to.',
      ),
    candidates: z.array(candidate).describe('The guests who may have sent it, the likeliest first.'),
  })
  .meta({ id: 'WaitingReply' });
export type WaitingReply = z.output<typeof waitingReply>;

const waitingPage = listOf(waitingReply).extend({
  total: z.int(),
  lastId: z.string().nullable().describe('The newest reply that waits, on any page.'),
});
export type WaitingPage = z.output<typeof waitingPage>;

const decision = z.discriminatedUnion('action', [
  z.object({
    action: z.literal('join'),
    guestId: ourId,
    inAddition: z
      .boolean()
      .optional()
      .describe("It is from others of the same household, and is added to the guest's answer."),
    withinInvitation: z
      .boolean()
      .optional()
      .describe(
        "Counts only the people and parts that are invited. Otherwise the guest's invitation grows to fit.",
      ),
  }),
  z.object({ action: z.enum(['add', 'drop']) }),
]);
export type Decision = z.output<typeof decision>;

export const replyLinkOperations = {
  getReplyLink: operation('GET /registries/{id}/reply-link', {
    summary: 'The one link by which any guest can reply',
    access: 'owner',
    response: replyLink,
  }),
  saveReplyLink: operation('PUT /registries/{id}/reply-link', {
    summary: 'Switch the reply link on, renew it, or choose its parts',
    description: 'It keeps its address, also after being switched off, until `replaces` renews it.',
    access: 'owner',
    body: linkChanges,
    response: replyLink,
    example: { request: {} },
  }),
  switchOffReplyLink: operation('DELETE /registries/{id}/reply-link', {
    summary: 'Switch the reply link off. The replies stay.',
    access: 'owner',
  }),
  getReplyLinkQrCode: operation('GET /registries/{id}/reply-link/qr-code', {
    summary: 'The reply link as a QR code',
    access: 'owner',
    download: 'image/svg+xml',
    errors: ['not_found'],
  }),
  listWaitingReplies: operation('GET /registries/{id}/waiting-replies', {
    summary: 'Replies through the link that wait for an owner, the oldest first',
    access: 'owner',
    query: z.object(paging),
    response: waitingPage,
  }),
  listCandidates: operation('GET /registries/{id}/waiting-replies/{replyId}/candidates', {
    summary: 'The first ten guests whom a search finds, and how the reply would fit each',
    access: 'owner',
    query: z.object({ search: line(limits.productSearch).default('') }),
    response: listOf(candidate),
    errors: ['reply_not_found', 'reply_decided'],
  }),
  decideReply: operation('PUT /registries/{id}/waiting-replies/{replyId}', {
    summary: 'Join a reply to a guest, add its sender as a new guest, or drop it',
    access: 'owner',
    body: decision,
    errors: ['reply_not_found', 'reply_decided', 'guest_not_found', 'guest_limit'],
    example: { request: { action: 'add' } },
  }),
  dropWaitingReplies: operation('DELETE /registries/{id}/waiting-replies', {
    summary: 'Drop every waiting reply up to this one, and none that came later',
    access: 'owner',
    query: z.object({ lastId: ourId }),
    errors: ['reply_not_found'],
  }),
  openReplyLink: operation('GET /reply-links/{token}', {
    ...byToken,
    summary: 'The invitation that the reply link shows, which is the same for everyone',
    response: openedInvitation.meta({ id: 'OpenInvitation' }),
  }),
  getReplyLinkBackground: operation('GET /reply-links/{token}/background', {
    ...byToken,
    summary: 'Its background picture',
    download: 'image/jpeg',
    errors: ['invitation_not_found', 'not_found'],
  }),
  getReplyLinkCalendar: operation('GET /reply-links/{token}/calendar', {
    ...byToken,
    summary: 'Its parts as an iCalendar file',
    download: 'text/calendar',
    errors: ['invitation_not_found', 'date_undecided'],
  }),
  sendReply: operation('POST /reply-links/{token}/replies', {
    ...byToken,
    summary: 'Reply under a name',
    description: 'The name is looked up afterwards, so neither the answer nor its time tells who is invited.',
    throttle: 'linkReply',
    headers: idempotencyKey,
    body: newReply,
    status: 201,
    response: z.object({ received: z.literal(true) }),
    errors: ['invitation_not_found', 'reply_deadline_passed', 'reply_link_full', 'invited_to_no_part'],
    example: { request: { name: 'Μαρία Δοκιμή', attending: true, partySize: 2 } },
  }),
};
