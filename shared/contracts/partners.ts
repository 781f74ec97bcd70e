import { z } from 'zod';
import { daysFormerSecretWorks, limits, maxPartnerAddresses } from '../limits';
import { webhookOutcomes } from '../vocabulary';
import { eventType } from './feed';
import { clearable, line, listOf } from './fields';
import { operation } from './operation';

const address = line(limits.link);
const addresses = z.array(address).max(maxPartnerAddresses);

const partnerFields = z.object({
  name: line(limits.partnerName).describe('Couples and guests see it.'),
  origins: addresses.describe(
    'Each may call the facade from a browser, and have guests sent back to it. It is https, or http on loopback.',
  ),
  redirectUris: addresses
    .optional()
    .describe('Where a couple may be sent after connecting, matched exactly.'),
  webhookUrl: clearable(address).describe('A public https address. The demo also takes loopback.'),
});
export type PartnerFields = z.output<typeof partnerFields>;

const partnerChanges = partnerFields.extend({ isSwitchedOff: z.boolean() }).partial();
export type PartnerChanges = z.output<typeof partnerChanges>;

const partner = z
  .object({
    id: z.string().describe('Also its OAuth client id.'),
    name: z.string(),
    origins: z.array(z.string()),
    redirectUris: z.array(z.string()),
    webhookUrl: z.string().nullable(),
    isSwitchedOff: z.boolean(),
    formerSecretsEndAt: z.iso.datetime().nullable(),
    connectedLists: z.int(),
    failingWebhooks: z.int().describe('Events that have failed, and will be tried again.'),
  })
  .meta({ id: 'Partner' });
export type Partner = z.output<typeof partner>;

const withSecrets = partner
  .extend({
    secret: z.string().describe('Its bearer token and OAuth client secret. It stays on its server.'),
    webhookSecret: z.string().describe('It verifies webhooks with this.'),
  })
  .meta({ id: 'PartnerWithSecrets', description: 'The secrets are shown only here.' });
export type PartnerWithSecrets = z.output<typeof withSecrets>;

const attempt = z
  .object({
    eventId: z.string(),
    type: eventType,
    attempts: z.int(),
    attemptedAt: z.iso.datetime().nullable(),
    outcome: z.enum(webhookOutcomes).nullable().describe('Of the last attempt. Null before the first.'),
    status: z.int().nullable().describe("The HTTP status of the receiver's answer."),
    nextAttemptAt: z.iso.datetime().nullable(),
  })
  .meta({ id: 'WebhookAttempt' });
export type WebhookAttempt = z.output<typeof attempt>;

const sendErrors = [
  'partner_not_found',
  'partner_switched_off',
  'webhook_missing',
  'webhooks_paused',
] as const;

export const partnerOperations = {
  listPartners: operation('GET /staff/partners', {
    summary: 'The partner sites, without their secrets',
    access: 'manager',
    response: listOf(partner),
  }),
  addPartner: operation('POST /staff/partners', {
    summary: 'Register a partner site',
    access: 'manager',
    body: partnerFields,
    status: 201,
    response: withSecrets,
    errors: ['partner_name_taken', 'partner_limit'],
    answersWithSecret: true,
    example: {
      request: {
        name: 'Wedding site',
        origins: ['https://weddings.example.com'],
        redirectUris: ['https://weddings.example.com/connected'],
      },
    },
  }),
  changePartner: operation('PATCH /staff/partners/{partnerId}', {
    summary: 'Change a partner, or switch it off or on',
    description:
      'While it is off, its secrets, keys and origins are refused, and its webhooks wait. Nothing is deleted.',
    access: 'manager',
    body: partnerChanges,
    response: partner,
    errors: ['partner_not_found', 'partner_name_taken'],
    example: { request: { name: 'Our wedding site' } },
  }),
  rotatePartnerSecrets: operation('POST /staff/partners/{partnerId}/secrets', {
    summary: 'Give a partner new secrets',
    description: `The former ones work beside them for ${daysFormerSecretWorks} days, and webhooks carry a signature for each.`,
    access: 'manager',
    status: 201,
    response: withSecrets,
    errors: ['partner_not_found', 'secret_limit'],
    answersWithSecret: true,
  }),
  endFormerSecrets: operation('DELETE /staff/partners/{partnerId}/former-secrets', {
    summary: 'Stop all but the newest secrets at once',
    access: 'manager',
    errors: ['partner_not_found'],
  }),
  listWebhookAttempts: operation('GET /staff/partners/{partnerId}/webhooks', {
    summary: "The 50 events that were last tried at a partner's webhook",
    access: 'manager',
    response: listOf(attempt),
    errors: ['partner_not_found'],
  }),
  testWebhook: operation('POST /staff/partners/{partnerId}/webhooks', {
    summary: 'Send a `webhook.test` event, once, and wait for the answer',
    access: 'manager',
    response: attempt,
    errors: sendErrors,
  }),
  resendWebhook: operation('POST /staff/partners/{partnerId}/webhooks/{eventId}', {
    summary: 'Send an event again, and wait for the answer',
    access: 'manager',
    response: attempt,
    errors: [...sendErrors, 'event_not_found'],
  }),
};
