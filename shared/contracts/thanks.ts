import { z } from 'zod';
import { workbookType } from '../facade';
import { languages } from '../languages';
import { limits, maxDeliveryLines } from '../limits';
import { ourId, paragraphs } from './fields';
import { operation } from './operation';

const wording = z
  .object({ en: paragraphs(limits.mailText), el: paragraphs(limits.mailText) })
  .describe('`{giver}` and `{gift}` are filled in for each note.');
export type ThanksWording = z.output<typeof wording>;

const note = z
  .object({
    giftIds: z.array(z.string()),
    parts: z
      .array(z.object({ giftId: z.string(), name: z.string(), giverName: z.string().nullable() }))
      .describe('The same gifts, with who gave each.'),
    giverName: z.string().nullable().describe('Of a merged note, all its givers.'),
    giverEmail: z.string().nullable(),
    guest: z
      .object({ id: z.string(), name: z.string() })
      .nullable()
      .describe('The one whose invitation the giver came by, or else the one with the same e-mail address.'),
    giverPhone: z.string().nullable().describe("The guest's."),
    language: z.enum(languages).describe('The one in which the gift was bought.'),
    gifts: z.string(),
    wishes: z.string().nullable(),
    message: z.string(),
    status: z
      .enum(['waiting', 'queued', 'failed', 'unsubscribed', 'mailed', 'marked'])
      .describe('`mailed` and `marked` count as thanked: by a mail that went out, or by an owner’s tick.'),
  })
  .meta({ id: 'ThankYouNote' });
export type ThankYouNote = z.output<typeof note>;

const thanks = z.object({ wording, notes: z.array(note) }).meta({ id: 'Thanks' });
export type Thanks = z.output<typeof thanks>;

const newThanks = z.object({
  giftIds: z
    .array(ourId)
    .max(maxDeliveryLines)
    .optional()
    .describe('Only the notes for these gifts. Without it, all that are `waiting`.'),
  message: paragraphs(limits.mailText).optional().describe('Instead of the saved wording.'),
});
export type NewThanks = z.output<typeof newThanks>;

export const thanksOperations = {
  getThanks: operation('GET /registries/{id}/thanks', {
    summary: 'A thank-you note for each giver, with their paid gifts filled in',
    access: 'owner',
    response: thanks,
  }),
  saveThanksWording: operation('PUT /registries/{id}/thanks/wording', {
    summary: 'Save the wording of the notes',
    access: 'owner',
    body: wording,
    example: {
      request: { en: 'Dear {giver}, thank you for {gift}.', el: 'Ευχαριστούμε για το δώρο σας: {gift}.' },
    },
  }),
  groupThanks: operation('PUT /registries/{id}/thanks/note', {
    summary: 'Merge or split notes: make one note of exactly these gifts',
    description:
      'It goes to the giver of the first gift, in their language. What is left of each earlier note stays together. Gifts that are thanked already stay apart from those that are not.',
    access: 'owner',
    body: z.object({ giftIds: z.array(ourId).min(1).max(maxDeliveryLines) }),
    errors: ['gift_not_found'],
    example: { request: { giftIds: ['101-1', '102-1'] } },
  }),
  sendThanks: operation('POST /registries/{id}/thanks', {
    summary: 'Queue a mail for each note; its gifts count as thanked once it has gone out',
    access: 'owner',
    body: newThanks,
    status: 201,
    response: z.object({ queued: z.int() }),
    errors: ['email_unconfirmed', 'quota_reached'],
    example: { request: {} },
  }),
  exportThanks: operation('GET /registries/{id}/thanks/workbook', {
    summary: 'The notes as an Excel workbook, for paper cards',
    access: 'owner',
    download: workbookType,
  }),
};
