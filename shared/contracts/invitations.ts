import { z } from 'zod';
import { alignments, invitationFonts } from '../invitation-look';
import { templateNames } from '../invitation-templates';
import { languages } from '../languages';
import { limits, maxGuests } from '../limits';
import { answer, questionnaire, rsvp } from './answers';
import { programme } from './event';
import { ifMatch, integer, line, ourId, paragraphs, withoutIban } from './fields';
import { operation } from './operation';
import { imageUpload, registry } from './registries';
import { sendingErrors } from './sharing';

const color = z.string().regex(/^#[\da-fA-F]{6}$/);

const look = z.object({
  font: z.enum(invitationFonts),
  fontSize: integer(limits.fontSize).describe('In pixels.'),
  textColor: color,
  backgroundColor: color,
  align: z.enum(alignments),
});

const words = z.object({ subject: line(limits.subject), message: paragraphs(limits.mailText) });

const template = z.enum(templateNames).describe('The drawing and the border.');

const designFields = look.extend({
  template,
  texts: z.object({ en: words, el: words }).describe('Each guest gets the one in their language.'),
});
export type DesignFields = z.output<typeof designFields>;

const backgroundImage = z.string().nullable().describe('A path on this host.');

const design = designFields
  .extend({ backgroundImage, revision: z.string() })
  .meta({ id: 'InvitationDesign' });
export type InvitationDesign = z.output<typeof design>;

/** What a personal link and the reply link both show. */
export const openedInvitation = look.extend({
  ...words.shape,
  template,
  programme,
  revision: z.string().describe('It changes with the time or the place. Send it with the answer.'),
  questionnaire,
  isOver: z.boolean().describe('The event has taken place.'),
  isPastDeadline: z.boolean(),
  backgroundImage,
  registry: registry.pick({ name: true, type: true, eventDate: true }),
  registryPath: z.string().nullable().describe("The list's page; null while it is private."),
});
export type OpenedInvitation = z.output<typeof openedInvitation>;

const personalInvitation = openedInvitation
  .extend({
    isTest: z.boolean().describe("The link came in an owner's test mail, and answers are not kept."),
    language: z.enum(languages).describe("The guest's own. `subject` and `message` follow `lang`."),
    guestName: z.string(),
    partySize: z.int().describe('How many people the invitation is for.'),
    children: z.int().describe('How many of them are children.'),
    rsvp: rsvp.nullable(),
  })
  .meta({ id: 'PersonalInvitation' });
export type PersonalInvitation = z.output<typeof personalInvitation>;

const audience = z.object({
  to: z
    .enum(['notSent', 'failed', 'unanswered', 'outdated'])
    .default('notSent')
    .describe(
      'The guests with an e-mail address whose invitation has this status; `notSent` leaves out those who have answered or were told otherwise. `unanswered` sends a reminder instead, to each guest at most once in three days, and `outdated` tells of a changed time or place.',
    ),
  guestIds: z
    .array(ourId)
    .max(maxGuests)
    .optional()
    .describe('Instead of `to`: these guests, even if invited before.'),
});
export type Audience = z.output<typeof audience>;

export const byToken = { access: 'public', errors: ['invitation_not_found'] } as const;

export const invitationOperations = {
  getDesign: operation('GET /registries/{id}/invitation', {
    summary: "The invitation's words and look; a ready one until the owner saves their own",
    access: 'owner',
    response: design,
  }),
  saveDesign: operation('PUT /registries/{id}/invitation', {
    summary: "Save the invitation's words and look",
    access: 'owner',
    headers: ifMatch,
    body: withoutIban(designFields),
    response: design,
    errors: ['edit_conflict'],
    example: {
      request: {
        template: 'plain',
        font: 'literata',
        fontSize: 18,
        textColor: '#153e64',
        backgroundColor: '#faf6ef',
        align: 'center',
        texts: {
          en: { subject: 'We are getting married', message: 'We would love you to be there.' },
          el: { subject: 'Παντρευόμαστε', message: 'Θα χαρούμε πολύ να είστε κοντά μας.' },
        },
      },
    },
  }),
  getBackground: operation('GET /registries/{id}/invitation/background', {
    summary: "The invitation's background picture; a PNG if it has transparent parts",
    access: 'viewer',
    download: 'image/jpeg',
    errors: ['not_found'],
  }),
  setBackground: operation('PUT /registries/{id}/invitation/background', {
    summary: 'Set the background picture',
    access: 'owner',
    throttle: 'upload',
    upload: imageUpload,
    response: design,
    errors: ['not_an_image', 'too_many_pixels', 'server_busy', 'too_heavy'],
  }),
  removeBackground: operation('DELETE /registries/{id}/invitation/background', {
    summary: 'Remove the background picture',
    access: 'owner',
    response: design,
  }),
  sendTestInvitation: operation('POST /registries/{id}/invitation/test', {
    summary: 'Mail the saved invitation to oneself, in the language asked for',
    access: 'owner',
    query: z.object({ language: z.enum(languages).optional().describe("By default the request's.") }),
    throttle: 'mail',
    errors: ['email_unconfirmed'],
  }),
  sendInvitations: operation('POST /registries/{id}/invitations', {
    summary: 'Queue one message for each guest',
    access: 'owner',
    body: audience,
    status: 201,
    response: z.object({
      queued: z.int(),
      unsubscribed: z.int().optional().describe('Chosen guests who were left out for that reason, if any.'),
    }),
    errors: sendingErrors,
    example: { request: { to: 'notSent' } },
  }),
  dismissUpdate: operation('DELETE /registries/{id}/invitations/update', {
    summary: 'Count all invited guests as knowing the present time and place',
    access: 'owner',
  }),
  getOrnament: operation('GET /invitation-ornaments/{template}', {
    summary: "A template's drawing, for mail",
    access: 'public',
    params: z.object({ template }),
    download: 'image/png',
    errors: ['not_found'],
  }),
  getInvitationBackground: operation('GET /invitations/{token}/background', {
    ...byToken,
    summary: "The background picture, by a guest's personal link",
    download: 'image/jpeg',
    errors: ['invitation_not_found', 'not_found'],
  }),
  getInvitationCalendar: operation('GET /invitations/{token}/calendar', {
    ...byToken,
    summary: "The event as an iCalendar file, by a guest's personal link",
    download: 'text/calendar',
    errors: ['invitation_not_found', 'date_undecided'],
  }),
  openInvitation: operation('GET /invitations/{token}', {
    ...byToken,
    summary: "A guest's invitation, by their personal link",
    response: personalInvitation,
  }),
  answerInvitation: operation('PUT /invitations/{token}/rsvp', {
    ...byToken,
    summary: 'Answer the invitation, or change the answer',
    body: answer,
    errors: ['invitation_not_found', 'reply_deadline_passed', 'invited_to_no_part'],
    response: personalInvitation,
    example: { request: { attending: true, partySize: 2 } },
  }),
};
