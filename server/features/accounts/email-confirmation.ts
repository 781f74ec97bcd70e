import { isSixDigits } from '#shared/rules/text';
import { day, timestamp } from '#server/platform/clock';
import type { Db } from '#server/platform/db/schema';
import { digest } from '#server/platform/ids';
import { queueMail } from '#server/platform/mail/template';
import type { Context, Platform } from '#server/platform/platform';
import { ProblemError } from '#server/platform/problem';
import { inTransaction, type Tx } from '#server/platform/transaction';
import { sendCode, spendCode } from './address-proofs';
import { issueCode, type MailedCode, requireCode } from './codes';
import { confirmEmailMail } from './mails';
import {
  deleteCodesOf,
  deleteProof,
  findUserByEmail,
  getUser,
  saveFormerEmail,
  updateUser,
  type User,
} from './queries';

const proofIdOf = (userId: string): string => `change ${userId}`;

export function sendChangeCode(tx: Tx, { id, language }: User, email: string): Promise<void> {
  return sendCode(tx, proofIdOf(id), { email, language }, null);
}

export async function cancelAddressChange(tx: Tx, userId: string): Promise<void> {
  await updateUser(tx.db, userId, { pending_email: null });
  await deleteProof(tx.db, digest(proofIdOf(userId)));
}

/** Only an account from before sign-up asked for a code can be unconfirmed. */
async function sendLink(tx: Tx, user: User): Promise<void> {
  const { id: userId, email } = user;
  const code = await issueCode(tx, { userId, email, purpose: 'confirmEmail', lifeMs: 7 * day });
  await queueMail(tx, user, confirmEmailMail, code);
}

export async function resendConfirmation(ctx: Platform, userId: string): Promise<void> {
  await inTransaction(ctx, async (tx) => {
    const user = await getUser(tx.db, userId);
    if (user.pending_email) await sendChangeCode(tx, user, user.pending_email);
    else if (!user.email_confirmed_at) await sendLink(tx, user);
  });
}

export async function markConfirmed(ctx: Context, user: User): Promise<void> {
  if (user.email_confirmed_at) return;
  await updateUser(ctx.db, user.id, { email_confirmed_at: timestamp(ctx.clock) });
  await ctx.jobs.enqueue('email-confirmed', { userId: user.id });
}

async function acceptProved(tx: Tx, userId: string, email: string): Promise<void> {
  const user = await getUser(tx.db, userId);
  if (email !== user.email) {
    if (email !== user.pending_email) throw new ProblemError('code_invalid');
    if (await findUserByEmail(tx.db, email)) throw new ProblemError('email_taken');
    if (user.email_confirmed_at) await saveFormerEmail(tx.db, userId, user.email);
    await updateUser(tx.db, userId, { email });
    await cancelAddressChange(tx, userId);
    await deleteCodesOf(tx.db, userId, 'resetPassword');
  }
  await markConfirmed(tx, user);
}

/** It takes the account's own session, or whoever holds an address could be led to confirm a squatter's account. */
export function confirmEmail(ctx: Platform, userId: string, mailed: MailedCode): Promise<void> {
  if (isSixDigits(mailed.code))
    return spendCode(
      ctx,
      { id: proofIdOf(userId), code: mailed.code, missing: 'code_expired' },
      (tx, proof) => {
        if (proof.email !== mailed.email) throw new ProblemError('code_invalid');
        return acceptProved(tx, userId, proof.email);
      },
    );
  return inTransaction(ctx, async (tx) => {
    const link = await requireCode(tx, 'confirmEmail', mailed);
    if (link.user_id !== userId) throw new ProblemError('code_invalid');
    await acceptProved(tx, userId, link.email);
  });
}

export async function requireConfirmedUser(db: Db, userId: string): Promise<User> {
  const user = await getUser(db, userId);
  if (!user.email_confirmed_at) throw new ProblemError('email_unconfirmed');
  return user;
}
