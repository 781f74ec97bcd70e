import { accountOperations as operations } from '#shared/contracts/accounts';
import { type Route, route } from '#server/http/route';
import type { Platform } from '#server/platform/platform';
import { updateAccount } from './account-changes';
import { confirmEmail, resendConfirmation } from './email-confirmation';
import { changePassword, checkPasswordReset, completePasswordReset } from './password-changes';
import { getUser } from './queries';
import { authenticate, createToken, revokeToken, toAccount } from './service';
import { confirmSignUp, resendSignUpCode, startSignUp } from './sign-up';

export function accountRoutes(ctx: Platform): Route[] {
  const { db, jobs } = ctx;
  return [
    route(operations.register, async ({ body, language }) => ({
      signUpId: await startSignUp(ctx, body, language),
    })),
    route(operations.resendSignUpCode, ({ body }) => resendSignUpCode(ctx, body.signUpId)),
    route(operations.confirmSignUp, async ({ body, caller }) => {
      const user = await confirmSignUp(ctx, body.signUpId, body.code);
      await caller.signIn(user.id);
      return toAccount(user);
    }),
    route(operations.signIn, async ({ body, caller }) => {
      const user = await authenticate(ctx, body);
      await caller.signIn(user.id);
      return toAccount(user);
    }),
    route(operations.getSession, async ({ userId }) => ({
      account: userId ? toAccount(await getUser(db, userId)) : null,
    })),
    route(operations.signOut, ({ caller }) =>
      caller.bearerToken ? revokeToken(ctx, caller.bearerToken) : caller.signOut(),
    ),
    route(operations.createToken, async ({ body }) => createToken(ctx, (await authenticate(ctx, body)).id)),
    route(operations.getAccount, async ({ userId }) => toAccount(await getUser(db, userId))),
    route(operations.confirmEmail, ({ userId, body }) => confirmEmail(ctx, userId, body)),
    route(operations.resendConfirmation, ({ userId }) => resendConfirmation(ctx, userId)),
    route(operations.updateAccount, async ({ userId, body }) =>
      toAccount(await updateAccount(ctx, userId, body)),
    ),
    route(operations.changePassword, async ({ userId, body, caller }) => {
      await changePassword(ctx, userId, body, caller.bearerToken);
      if (!caller.bearerToken) await caller.signIn(userId);
    }),
    route(operations.requestPasswordReset, ({ body }) =>
      jobs.enqueue('send-password-reset', body, { subject: body.email }),
    ),
    route(operations.checkPasswordReset, ({ body }) => checkPasswordReset(ctx, body)),
    route(operations.completePasswordReset, ({ body }) => completePasswordReset(ctx, body)),
  ];
}
