import { z } from 'zod';
import { languages } from '../languages';
import { limits } from '../limits';
import { normalisePhone } from '../rules/phone';
import { tidyEmail } from '../rules/text';
import { email, line, newPassword, personName, reportFault } from './fields';
import { operation } from './operation';

const account = z
  .object({
    id: z.string(),
    firstName: z.string(),
    lastName: z.string(),
    email: z.string(),
    phone: z.string().nullable(),
    language: z.enum(languages),
    emailConfirmed: z.boolean(),
  })
  .meta({ id: 'Account' });
export type Account = z.output<typeof account>;

const optionalPhone = line({ ...limits.phone, min: 0 })
  .nullable()
  .transform((typed, context) => {
    const phone = typed ? normalisePhone(typed, 'GR') : null;
    if (typed && !phone) reportFault(context, { code: 'invalid_phone' });
    return phone;
  })
  .describe('Read as a Greek number unless it has an international prefix.')
  .optional();

const credentials = z.object({
  email: z.string().overwrite(tidyEmail).min(1).max(limits.email.max),
  password: z.string().normalize('NFC').min(1).max(200),
});

const mailedCode = z.object({ email, code: z.string().trim().min(1).max(100) });

export const accountOperations = {
  register: operation({
    method: 'POST',
    path: '/accounts',
    summary: 'Create an account and sign in',
    access: 'public',
    throttle: 'signUp',
    body: z.object({
      firstName: personName(limits.accountName),
      lastName: personName(limits.accountName),
      email,
      phone: optionalPhone,
      password: newPassword,
    }),
    status: 201,
    response: account,
    errors: ['email_taken'],
  }),
  signIn: operation({
    method: 'POST',
    path: '/sessions',
    summary: 'Sign in with a session cookie',
    access: 'public',
    throttle: 'signIn',
    body: credentials,
    status: 201,
    response: account,
    errors: ['credentials_wrong'],
  }),
  getSession: operation({
    method: 'GET',
    path: '/sessions/current',
    summary: 'Who is signed in, if anyone',
    access: 'public',
    status: 200,
    response: z.object({ account: account.nullable() }),
  }),
  signOut: operation({
    method: 'DELETE',
    path: '/sessions/current',
    summary: 'Sign out, ending the session or the bearer token in use',
    access: 'public',
    status: 204,
  }),
  createToken: operation({
    method: 'POST',
    path: '/tokens',
    summary: 'Get a bearer token, valid for 30 days',
    access: 'public',
    throttle: 'signIn',
    body: credentials,
    status: 201,
    response: z.object({ token: z.string(), expiresAt: z.iso.datetime() }),
    errors: ['credentials_wrong'],
  }),
  getAccount: operation({
    method: 'GET',
    path: '/me',
    summary: 'The signed-in account',
    access: 'user',
    status: 200,
    response: account,
  }),
  confirmEmail: operation({
    method: 'POST',
    path: '/email-confirmations',
    summary: 'Confirm an e-mail address with the code that was mailed to it',
    access: 'public',
    throttle: 'signIn',
    body: mailedCode,
    status: 204,
    errors: ['code_invalid'],
  }),
  resendConfirmation: operation({
    method: 'POST',
    path: '/me/email-confirmation',
    summary: 'Mail the confirmation link again',
    access: 'user',
    throttle: 'mail',
    status: 204,
  }),
};
