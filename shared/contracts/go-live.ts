import { z } from 'zod';
import { limits } from '../limits';
import { checkTopics, goLiveTasks } from '../vocabulary';
import { email, listOf, newPassword, personName } from './fields';
import { operation } from './operation';
import { sample } from './sample';

const finding = z
  .object({
    topic: z.enum(checkTopics),
    subject: z.string().optional().describe('The scope, the language or the script that was tried.'),
    outcome: z
      .enum(['ok', 'warning', 'failed', 'untested'])
      .describe('With a `warning` the site works, but for what `detail` names.'),
    detail: z.string().describe('What was seen, in English.'),
  })
  .meta({ id: 'Finding' });
export type Finding = z.output<typeof finding>;

const goLive = z
  .object({
    isOpen: z.boolean().describe('Until it is, only staff see the pages.'),
    isStoreSetUp: z.boolean().describe("Whether the store's set-up has been done from the desk."),
    visitorAddress: z.string().describe("The caller's network address, as rate limits see it."),
    isVisitorAddressPrivate: z.boolean(),
    ticked: z.array(z.enum(goLiveTasks)),
  })
  .meta({ id: 'GoLive' });
export type GoLive = z.output<typeof goLive>;

const firstManager = z.object({
  token: z.string().min(1).max(100).describe('The end of the link that the server printed.'),
  firstName: personName(limits.accountName),
  lastName: personName(limits.accountName),
  email,
  password: newPassword,
});
export type FirstManager = z.output<typeof firstManager>;

export const goLiveOperations = {
  createFirstManager: operation('POST /setup', {
    summary: "Make the first manager's account with the server's one-time link, and sign in",
    access: 'public',
    throttle: 'signUp',
    body: firstManager,
    errors: ['setup_link_gone', 'email_taken'],
    example: {
      request: {
        token: 'from-the-link',
        firstName: 'Ελένη',
        lastName: 'Δοκιμή',
        email: sample.email,
        password: sample.password,
      },
    },
  }),
  getGoLive: operation('GET /staff/go-live', {
    summary: 'How far going live has come',
    access: 'manager',
    response: goLive,
  }),
  listChannels: operation('GET /staff/channels', {
    summary: "The store's storefronts, if its API account may list them",
    access: 'manager',
    response: listOf(z.object({ id: z.int(), name: z.string() })),
  }),
  setUpStore: operation('POST /staff/go-live/store-setup', {
    summary: 'Make or mend what Doro needs at the store',
    description: 'It is safe to repeat. The answer says what could not be done.',
    access: 'manager',
    response: listOf(finding),
    errors: ['selling_paused'],
  }),
  runChecks: operation('POST /staff/go-live/checks', {
    summary: 'Try the store, the mail server and the settings, without paying',
    access: 'manager',
    response: listOf(finding),
    errors: ['selling_paused'],
  }),
  sendTestMail: operation('POST /staff/go-live/test-mail', {
    summary: 'Mail the caller at once, and say what the mail server answered',
    access: 'manager',
    throttle: 'accountChange',
    response: finding,
  }),
  changeGoLive: operation('PATCH /staff/go-live', {
    summary: 'Tick or untick what only a person can try, or open the site',
    access: 'manager',
    body: z.object({
      ticks: z.partialRecord(z.enum(goLiveTasks), z.boolean()).optional(),
      isOpen: z.literal(true).optional(),
    }),
    response: goLive,
    example: { request: { ticks: { paidGift: true } } },
  }),
};
