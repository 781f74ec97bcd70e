import { hour } from '#server/platform/clock';
import type { Db } from '#server/platform/db/schema';
import { deleteSessionsOf } from '#server/platform/db/sessions';
import { digest } from '#server/platform/ids';
import { queueMail } from '#server/platform/mail/template';
import type { Platform } from '#server/platform/platform';
import { invalidField } from '#server/platform/problem';
import { issueCode, type MailedCode, requireCode } from './codes';
import { markConfirmed } from './email-confirmation';
import { passwordResetMail } from './mails';
import { hashNewPassword, passwordMatches } from './passwords';
import { deleteCodesOf, deleteTokensOf, findUserByEmail, getUser, updateUser, type User } from './queries';

export async function requirePassword(
  user: User,
  password: string | undefined,
  field: string,
): Promise<void> {
  if (!password) throw invalidField(field, 'required');
  if (!(await passwordMatches(user.password_hash, password))) throw invalidField(field, 'password_wrong');
}

/** Ends every way in that the old password may have given someone. */
export async function endAccess(trx: Db, userId: string, keptToken = ''): Promise<void> {
  await deleteSessionsOf(trx, userId);
  await deleteTokensOf(trx, userId, digest(keptToken));
  await deleteCodesOf(trx, userId, 'resetPassword');
  await updateUser(trx, userId, { pending_email: null });
}

export async function changePassword(
  { db }: Platform,
  userId: string,
  { currentPassword, newPassword }: { currentPassword: string; newPassword: string },
  tokenInUse: string | undefined,
): Promise<void> {
  await requirePassword(await getUser(db, userId), currentPassword, 'currentPassword');
  const password_hash = await hashNewPassword(newPassword, 'newPassword');
  await db.transaction().execute(async (trx) => {
    await updateUser(trx, userId, { password_hash });
    await endAccess(trx, userId, tokenInUse);
  });
}

/** A job, so that the request takes as long for an unknown address as for a known one. */
export async function sendPasswordReset(ctx: Platform, email: string): Promise<void> {
  await ctx.db.transaction().execute(async (trx) => {
    const user = await findUserByEmail(trx, email);
    if (!user || user.deleted_at) return;
    const code = await issueCode(ctx, trx, {
      userId: user.id,
      email,
      purpose: 'resetPassword',
      lifeMs: hour,
    });
    await queueMail(ctx, trx, user, passwordResetMail, code);
  });
}

export async function checkPasswordReset(ctx: Platform, mailed: MailedCode): Promise<void> {
  await requireCode(ctx, ctx.db, 'resetPassword', mailed);
}

export async function completePasswordReset(
  ctx: Platform,
  reset: MailedCode & { password: string },
): Promise<void> {
  await checkPasswordReset(ctx, reset);
  const password_hash = await hashNewPassword(reset.password);
  await ctx.db.transaction().execute(async (trx) => {
    const { user_id: userId } = await requireCode(ctx, trx, 'resetPassword', reset);
    await updateUser(trx, userId, { password_hash });
    await endAccess(trx, userId);
    // The code came through that mailbox, which is all that confirming proves.
    await markConfirmed(ctx, trx, await getUser(trx, userId));
  });
}
