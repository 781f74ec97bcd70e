import { day, timestamp } from '#server/platform/clock';
import type { Db } from '#server/platform/db/schema';
import { queueMail } from '#server/platform/mail/template';
import type { Context, Platform } from '#server/platform/platform';
import { ProblemError } from '#server/platform/problem';
import { inTransaction, type Tx } from '#server/platform/transaction';
import { issueCode, type MailedCode, requireCode } from './codes';
import { confirmEmailMail } from './mails';
import { deleteCodesOf, findUserByEmail, getUser, updateUser, type User } from './queries';

export async function sendConfirmation(ctx: Context, user: User): Promise<void> {
  const email = user.pending_email ?? user.email;
  const code = await issueCode(ctx, {
    userId: user.id,
    email,
    purpose: 'confirmEmail',
    lifeMs: 7 * day,
  });
  await queueMail(ctx, { email, language: user.language }, confirmEmailMail, code);
}

export async function resendConfirmation(ctx: Platform, userId: string): Promise<void> {
  await inTransaction(ctx, async (tx) => {
    const user = await getUser(tx.db, userId);
    if (user.pending_email ?? !user.email_confirmed_at) await sendConfirmation(tx, user);
  });
}

export async function markConfirmed(ctx: Context, user: User): Promise<void> {
  if (user.email_confirmed_at) return;
  await updateUser(ctx.db, user.id, { email_confirmed_at: timestamp(ctx.clock) });
  await ctx.jobs.enqueue('email-confirmed', { userId: user.id });
}

async function moveToPendingEmail(tx: Tx, user: User, email: string): Promise<void> {
  if (await findUserByEmail(tx.db, email)) throw new ProblemError('email_taken');
  await updateUser(tx.db, user.id, { email, pending_email: null });
  await deleteCodesOf(tx.db, user.id, 'resetPassword');
}

/** The link may be opened twice: mail scanners open it before people do. */
export async function confirmEmail(ctx: Platform, mailed: MailedCode): Promise<void> {
  await inTransaction(ctx, async (tx) => {
    const code = await requireCode(tx, 'confirmEmail', mailed);
    const user = await getUser(tx.db, code.user_id);
    if (code.email === user.pending_email) await moveToPendingEmail(tx, user, code.email);
    else if (code.email !== user.email) throw new ProblemError('code_invalid');
    await markConfirmed(tx, user);
  });
}

export async function requireConfirmedUser(db: Db, userId: string): Promise<User> {
  const user = await getUser(db, userId);
  if (!user.email_confirmed_at) throw new ProblemError('email_unconfirmed');
  return user;
}
