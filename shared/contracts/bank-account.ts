import { z } from 'zod';
import { hoursReplacementWaits, limits } from '../limits';
import { parseIban } from '../rules/iban';
import { tidyCode } from '../rules/text';
import { line, reportIssue } from './fields';
import { operation } from './operation';

const typedIban = line({ min: 1, max: 100 }).transform((typed, context) => {
  const iban = parseIban(typed);
  if (!iban) reportIssue(context, { code: 'invalid_iban' });
  return iban ?? '';
});

const newBankAccount = z.object({ iban: typedIban, holder: line(limits.accountHolder) });
export type NewBankAccount = z.output<typeof newBankAccount>;

const details = z.object({ iban: z.string(), holder: z.string() });

const bankAccounts = z
  .object({
    current: details
      .extend({ isShown: z.boolean().describe('If not, give it again and confirm it.') })
      .nullable(),
    replacement: details.extend({ showsAt: z.iso.datetime() }).nullable(),
    unconfirmed: details.nullable().describe("What waits for the caller's own code."),
  })
  .meta({ id: 'BankAccounts' });
export type BankAccounts = z.output<typeof bankAccounts>;

const errors = ['session_required'] as const;

export const bankAccountOperations = {
  getBankAccount: operation('GET /registries/{id}/bank-account', {
    summary: 'The account to which guests can transfer money',
    description: 'Like the other operations on it, this takes a session cookie and no bearer token.',
    access: 'owner',
    response: bankAccounts,
    errors,
  }),
  setBankAccount: operation('PUT /registries/{id}/bank-account', {
    summary: 'Give an account, and be mailed six digits that confirm it',
    access: 'owner',
    body: newBankAccount,
    status: 202,
    response: bankAccounts,
    errors: [...errors, 'transfers_off', 'email_unconfirmed', 'too_many_codes', 'mail_paused'],
    example: { request: { iban: 'GR16 0110 1250 0000 0001 2300 695', holder: 'Ελένη Δοκιμή' } },
  }),
  confirmBankAccount: operation('POST /registries/{id}/bank-account/confirm', {
    summary: 'Confirm the account',
    description: `Both owners are mailed. A list's first account is shown at once, and any other after ${hoursReplacementWaits} hours.`,
    access: 'owner',
    throttle: 'mailedCode',
    body: z.object({ code: z.string().overwrite(tidyCode).min(1).max(100) }),
    response: bankAccounts,
    answersWithSecret: true,
    errors: [...errors, 'transfers_off', 'code_wrong', 'code_expired', 'code_tried_out', 'too_many_codes'],
    example: { request: { code: '123456' } },
  }),
  dropUnconfirmedAccount: operation('DELETE /registries/{id}/bank-account/unconfirmed', {
    summary: "Forget the account that waits for the caller's code",
    access: 'owner',
    errors,
  }),
  cancelReplacement: operation('DELETE /registries/{id}/bank-account/replacement', {
    summary: 'Cancel the replacement that waits',
    access: 'owner',
    errors,
  }),
  removeBankAccount: operation('DELETE /registries/{id}/bank-account', {
    summary: 'Stop taking transfers',
    access: 'owner',
    errors,
  }),
};
