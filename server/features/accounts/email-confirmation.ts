import { day, timestamp } from '#server/platform/clock';
import type { Db } from '#server/platform/db/schema';
import { queueMail } from '#server/platform/mail/template';
import type { Platform } from '#server/platform/platform';
import { ProblemError } from '#server/platform/problem';
import { issueCode, type MailedCode, requireCode } from './codes';
import { confirmEmailMail } from './mails';
import { deleteCodesOf, findUserByEmail, getUser, updateUser, type User } from './queries';

export async function sendConfirmation(ctx: Platform, db: Db, user: User): Promise<void> {
  const email = user.pending_email ?? user.email;
  const code = await issueCode(ctx, db, {
    userId: user.id,
    email,
    purpose: 'confirmEmail',
    lifeMs: 7 * day,
  });
  await queueMail(ctx, db, { email, language: user.language }, confirmEmailMail, code);
}

export async function resendConfirmation(ctx: Platform, userId: string): Promise<void> {
  await ctx.db.transaction().execute(async (trx) => {
    const user = await getUser(trx, userId);
    if (user.pending_email ?? !user.email_confirmed_at) await sendConfirmation(ctx, trx, user);
  });
}

export async function markConfirmed({ clock, jobs }: Platform, db: Db, user: User): Promise<void> {
  if (user.email_confirmed_at) return;
  await updateUser(db, user.id, { email_confirmed_at: timestamp(clock) });
  await jobs.enqueue(db, 'email-confirmed', { userId: user.id });
}

async function moveToPendingEmail(trx: Db, user: User, email: string): Promise<void> {
  if (await findUserByEmail(trx, email)) throw new ProblemError('email_taken');
  await updateUser(trx, user.id, { email, pending_email: null });
  await deleteCodesOf(trx, user.id, 'resetPassword');
}

/** The link may be opened twice: mail scanners open it before people do. */
export async function confirmEmail(ctx: Platform, mailed: MailedCode): Promise<void> {
  await ctx.db.transaction().execute(async (trx) => {
    const code = await requireCode(ctx, trx, 'confirmEmail', mailed);
    const user = await getUser(trx, code.user_id);
    if (code.email === user.pending_email) await moveToPendingEmail(trx, user, code.email);
    else if (code.email !== user.email) throw new ProblemError('code_invalid');
    await markConfirmed(ctx, trx, user);
  });
}

export async function requireConfirmedUser(db: Db, userId: string): Promise<User> {
  const user = await getUser(db, userId);
  if (!user.email_confirmed_at) throw new ProblemError('email_unconfirmed');
  return user;
}
