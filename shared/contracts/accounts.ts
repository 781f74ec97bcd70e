import { z } from 'zod';
import { languages } from '../languages';
import { limits } from '../limits';
import { composed, tidyCode, tidyEmail } from '../rules/text';
import { staffRoles } from '../vocabulary';
import { email, newPassword, optionalPhone, personName } from './fields';
import { operation } from './operation';
import { sample } from './sample';

const giftMails = z
  .enum(['each', 'daily'])
  .describe('A mail for each paid gift, or one each morning with all of them.');

const marketing = z.boolean().describe('The shop may contact them with offers, by e-mail or phone.');

const account = z
  .object({
    id: z.string(),
    firstName: z.string(),
    lastName: z.string(),
    email: z.string(),
    phone: z.string().nullable(),
    language: z.enum(languages),
    giftMails,
    marketing,
    emailConfirmed: z.boolean(),
    staffRole: z.enum(staffRoles).nullable(),
    pendingEmail: z.string().nullable().describe('A new address that has not been confirmed yet.'),
  })
  .meta({ id: 'Account' });
export type Account = z.output<typeof account>;

const typedPassword = z.string().overwrite(composed).min(1).max(200);

const credentials = z.object({
  email: z.string().overwrite(tidyEmail).min(1).max(limits.email.max),
  password: typedPassword,
});

const code = z.string().overwrite(tidyCode).min(1).max(100);
const mailedCode = z.object({ email, code });
const signUpId = z.string().min(1).max(100);
const codeErrors = ['code_wrong', 'code_expired', 'code_tried_out', 'too_many_codes', 'email_taken'] as const;

const accountChanges = z
  .object({
    firstName: personName(limits.accountName),
    lastName: personName(limits.accountName),
    phone: optionalPhone,
    language: z.enum(languages).describe('The language of mail.'),
    giftMails,
    marketing,
    email: email.describe(
      'Takes effect once `POST /email-confirmations` has the six digits that are mailed to it. The answer does not show whether it is taken. The present address cancels a pending change.',
    ),
    currentPassword: typedPassword.describe('Needed to change `email`, where gift cards are sent.'),
  })
  .partial();
export type AccountChanges = z.output<typeof accountChanges>;

export const accountOperations = {
  register: operation('POST /accounts', {
    summary: 'Start a sign-up, which mails a six-digit code',
    description:
      "The code is in the mail's subject, and no account exists until it is confirmed. The answer is the same for an address that has an account, whose mail says so and has no code.",
    access: 'public',
    throttle: 'signUp',
    body: z.object({
      firstName: personName(limits.accountName),
      lastName: personName(limits.accountName),
      email,
      phone: optionalPhone,
      password: newPassword,
      marketing: marketing.optional(),
    }),
    status: 202,
    response: z.object({ signUpId }),
    errors: ['too_many_codes', 'mail_paused'],
    example: {
      request: { firstName: 'Ελένη', lastName: 'Δοκιμή', email: sample.email, password: sample.password },
    },
  }),
  confirmSignUp: operation('POST /accounts/confirm', {
    summary: 'Create the account with its mailed code, and sign in',
    description:
      'A code works once, for 30 minutes and five tries. Only the right one can get `email_taken`.',
    access: 'public',
    throttle: 'signUp',
    body: z.object({ signUpId, code }),
    status: 201,
    response: account,
    errors: [...codeErrors, 'sign_up_gone'],
    example: { request: { signUpId: 'from-the-first-answer', code: '042517' } },
  }),
  resendSignUpCode: operation('POST /accounts/resend', {
    summary: 'Mail a new code for a sign-up, in place of the last',
    access: 'public',
    throttle: 'signUp',
    body: z.object({ signUpId }),
    errors: ['sign_up_gone', 'too_many_codes', 'mail_paused'],
    example: { request: { signUpId: 'from-the-first-answer' } },
  }),
  signIn: operation('POST /sessions', {
    summary: 'Sign in with a session cookie',
    access: 'public',
    throttle: 'signIn',
    body: credentials,
    status: 201,
    response: account,
    errors: ['credentials_wrong'],
    example: { request: { email: sample.email, password: sample.password } },
  }),
  getSession: operation('GET /sessions/current', {
    summary: 'Who is signed in, if anyone',
    access: 'public',
    response: z.object({ account: account.nullable() }),
  }),
  signOut: operation('DELETE /sessions/current', {
    summary: 'Sign out, ending the session or the bearer token in use',
    access: 'public',
  }),
  createToken: operation('POST /tokens', {
    summary: 'Get a bearer token, valid for 30 days',
    access: 'public',
    throttle: 'signIn',
    body: credentials,
    status: 201,
    response: z.object({ token: z.string(), expiresAt: z.iso.datetime() }),
    errors: ['credentials_wrong'],
    example: {
      request: { email: sample.email, password: sample.password },
      response: { token: 'a-secret', expiresAt: '2035-01-31T10:00:00.000Z' },
    },
  }),
  getAccount: operation('GET /me', {
    summary: 'The signed-in account',
    access: 'user',
    response: account,
  }),
  confirmEmail: operation('POST /email-confirmations', {
    summary: "Confirm the account's new or unconfirmed address with the code that was mailed to it",
    description:
      'A new address gets six digits. An account that was made without confirming gets a link with a longer code.',
    access: 'user',
    throttle: 'mailedCode',
    body: mailedCode,
    errors: [...codeErrors, 'code_invalid'],
    example: { request: { email: sample.email, code: '042517' } },
  }),
  resendConfirmation: operation('POST /me/email-confirmation', {
    summary: 'Mail the confirmation code or link again',
    access: 'user',
    throttle: 'mail',
    errors: ['too_many_codes', 'mail_paused'],
  }),
  updateAccount: operation('PATCH /me', {
    summary: 'Change the account',
    access: 'user',
    throttle: 'accountChange',
    body: accountChanges,
    response: account,
    errors: ['too_many_codes', 'mail_paused'],
    example: { request: { phone: '690 000 0001', language: 'el' } },
  }),
  changePassword: operation('PUT /me/password', {
    summary: 'Change the password, ending all other sessions and tokens',
    access: 'user',
    throttle: 'accountChange',
    body: z.object({ currentPassword: typedPassword, newPassword }),
    example: { request: { currentPassword: sample.password, newPassword: 'another long phrase' } },
  }),
  requestPasswordReset: operation('POST /password-resets', {
    summary: 'Mail a reset link, valid for an hour',
    description: 'The answer is the same whether or not the address has an account.',
    access: 'public',
    throttle: 'mail',
    body: z.object({ email }),
    example: { request: { email: sample.email } },
  }),
  checkPasswordReset: operation('POST /password-resets/check', {
    summary: 'Check a reset code without using it',
    access: 'public',
    throttle: 'mailedCode',
    body: mailedCode,
    errors: ['code_invalid'],
    example: { request: { email: sample.email, code: sample.code } },
  }),
  completePasswordReset: operation('POST /password-resets/complete', {
    summary: 'Set a new password with a reset code, ending all sessions and tokens',
    access: 'public',
    throttle: 'newPassword',
    body: mailedCode.extend({ password: newPassword }),
    errors: ['code_invalid'],
    example: { request: { email: sample.email, code: sample.code, password: sample.password } },
  }),
  exportAccount: operation('GET /me/export', {
    summary: 'Download everything that is kept about the account and its registries',
    access: 'user',
    download: 'application/json',
  }),
  previewDeletion: operation('GET /me/deletion', {
    summary: 'What deleting the account would send, from the lists that it alone owns',
    access: 'user',
    response: z.object({
      undeliveredUnits: z.int(),
      balanceCents: z.int(),
      withheldCents: z.int().describe('The part of it that waits for the shop to check an order.'),
      pendingOrders: z.int(),
      sharedRegistries: z.int(),
    }),
  }),
  deleteAccount: operation('POST /me/deletion', {
    summary: 'Delete the account',
    description:
      'A registry with another owner passes to them. The others are deleted, and their money is mailed as gift cards before the personal details are erased.',
    access: 'user',
    throttle: 'accountChange',
    body: z.object({ password: typedPassword }),
    errors: ['email_unconfirmed'],
    example: { request: { password: sample.password } },
  }),
};
