import { hour } from '#server/platform/clock';
import { deleteSessionsOf } from '#server/platform/db/sessions';
import { digest } from '#server/platform/ids';
import { queueMail } from '#server/platform/mail/template';
import type { Platform } from '#server/platform/platform';
import { invalidField } from '#server/platform/problem';
import { inTransaction, type Tx } from '#server/platform/transaction';
import { issueCode, type MailedCode, requireCode } from './codes';
import { cancelAddressChange, markConfirmed } from './email-confirmation';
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
export async function endAccess(tx: Tx, userId: string, keptToken = ''): Promise<void> {
  await deleteSessionsOf(tx.db, userId);
  await deleteTokensOf(tx.db, userId, digest(keptToken));
  await deleteCodesOf(tx.db, userId, 'resetPassword');
  await cancelAddressChange(tx, userId);
}

export async function changePassword(
  ctx: Platform,
  userId: string,
  { currentPassword, newPassword }: { currentPassword: string; newPassword: string },
  tokenInUse: string | undefined,
): Promise<void> {
  await requirePassword(await getUser(ctx.db, userId), currentPassword, 'currentPassword');
  const password_hash = await hashNewPassword(newPassword, 'newPassword');
  await inTransaction(ctx, async (tx) => {
    await updateUser(tx.db, userId, { password_hash });
    await endAccess(tx, userId, tokenInUse);
  });
}

/** A job, so that the request takes as long for an unknown address as for a known one. */
export async function sendPasswordReset(ctx: Platform, email: string): Promise<void> {
  await inTransaction(ctx, async (tx) => {
    const user = await findUserByEmail(tx.db, email);
    if (!user || user.deleted_at) return;
    const code = await issueCode(tx, {
      userId: user.id,
      email,
      purpose: 'resetPassword',
      lifeMs: hour,
    });
    await queueMail(tx, user, passwordResetMail, code);
  });
}

export async function checkPasswordReset(ctx: Platform, mailed: MailedCode): Promise<void> {
  await requireCode(ctx, 'resetPassword', mailed);
}

export async function completePasswordReset(
  ctx: Platform,
  reset: MailedCode & { password: string },
): Promise<void> {
  await checkPasswordReset(ctx, reset);
  const password_hash = await hashNewPassword(reset.password);
  await inTransaction(ctx, async (tx) => {
    const { user_id: userId } = await requireCode(tx, 'resetPassword', reset);
    await updateUser(tx.db, userId, { password_hash });
    await endAccess(tx, userId);
    // The code came through that mailbox, which is all that confirming proves.
    await markConfirmed(tx, await getUser(tx.db, userId));
  });
}
