import { bankAccountOperations as operations } from '#shared/contracts/bank-account';
import { type Caller, type Route, route } from '#server/http/route';
import type { Platform } from '#server/platform/platform';
import { ProblemError } from '#server/platform/problem';
import type { OwnerAction } from '../owners/service';
import {
  cancelReplacement,
  confirmBankAccount,
  describeBankAccounts,
  dropUnconfirmed,
  proposeBankAccount,
  removeBankAccount,
} from './service';

/** A program that holds an owner's token must neither read where the money goes nor change it. */
function inSession(
  call: OwnerAction & { caller: Caller; setHeader: (name: string, value: string) => void },
): OwnerAction {
  if (call.caller.bearerToken) throw new ProblemError('session_required');
  call.setHeader('Cache-Control', 'no-store');
  return call;
}

export function bankAccountRoutes(ctx: Platform): Route[] {
  return [
    route(operations.getBankAccount, (call) => describeBankAccounts(ctx.db, inSession(call))),
    route(operations.setBankAccount, async (call) => {
      await proposeBankAccount(ctx, inSession(call), call.body);
      return describeBankAccounts(ctx.db, call);
    }),
    route(operations.confirmBankAccount, (call) => confirmBankAccount(ctx, inSession(call), call.body.code)),
    route(operations.dropUnconfirmedAccount, (call) => dropUnconfirmed(ctx, inSession(call))),
    route(operations.cancelReplacement, (call) => cancelReplacement(ctx, inSession(call))),
    route(operations.removeBankAccount, (call) => removeBankAccount(ctx, inSession(call))),
  ];
}
