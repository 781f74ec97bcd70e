import { z } from 'zod';
import { limits, maxShareRecipients } from '../limits';
import { clearable, line, paragraphs } from './fields';
import { operation } from './operation';

const sharing = z
  .object({
    url: z.string().describe('The link for guests, in the language asked for.'),
    embedHtml: z.string().describe('A snippet that shows the list in a frame on another site.'),
    embedScriptHtml: z.string().describe('Beside `embedHtml`, it makes the frame as tall as the list.'),
    smsText: z
      .string()
      .nullable()
      .describe(
        "The fixed text of an SMS, less the recipient's own opt-out token; null while SMS is not set up.",
      ),
    mailsLeftToday: z.int(),
    undelivered: z.array(z.string()).describe('Addresses and numbers that a share could not be sent to.'),
  })
  .meta({ id: 'Sharing' });
export type Sharing = z.output<typeof sharing>;

const newShare = z.object({
  channel: z.enum(['email', 'sms']).default('email'),
  recipients: z
    .union([z.string().max(20_000), z.array(z.string().max(limits.email.max)).max(maxShareRecipients)])
    .describe('A list, or text as it was pasted. If any piece is refused, nothing is sent.'),
  consent: z
    .boolean()
    .optional()
    .describe('Needed for SMS: the owner affirms that every recipient has agreed to be texted.'),
  subject: clearable(line({ ...limits.subject, min: 0 })).describe('For e-mail, like `message`.'),
  message: clearable(paragraphs({ ...limits.mailText, min: 0 })),
});
export type NewShare = z.output<typeof newShare>;

export const sendingErrors = ['email_unconfirmed', 'private_not_shared', 'quota_reached'] as const;

export const sharingOperations = {
  getSharing: operation('GET /registries/{id}/sharing', {
    summary: 'The link to share, and what can be sent today',
    access: 'owner',
    response: sharing,
  }),
  getQrCode: operation('GET /registries/{id}/qr-code', {
    summary: 'That link as a QR code',
    access: 'owner',
    download: 'image/svg+xml',
  }),
  share: operation('POST /registries/{id}/shares', {
    summary: 'Send the link by e-mail or SMS',
    access: 'owner',
    body: newShare,
    status: 201,
    response: z.object({
      queued: z.int(),
      unsubscribed: z.array(z.string()).describe('Addresses and numbers that were left out.'),
    }),
    errors: [...sendingErrors, 'recipients_refused', 'sms_unavailable'],
    example: {
      request: { recipients: 'one@example.com; two@example.com', subject: 'Our list' },
      response: { queued: 2, unsubscribed: [] },
    },
  }),
  clearUndelivered: operation('DELETE /registries/{id}/sharing/undelivered', {
    summary: 'Empty the list of shares that could not be sent',
    access: 'owner',
  }),
  unsubscribe: operation('POST /unsubscriptions/{token}', {
    summary: 'Stop all invitations and shares to the address or number that the token was sent to',
    access: 'public',
    params: z.object({ token: z.string().max(200) }),
    errors: ['code_invalid'],
  }),
};
