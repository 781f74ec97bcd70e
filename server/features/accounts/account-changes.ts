import type { AccountChanges } from '#shared/contracts/accounts';
import { timestamp } from '#server/platform/clock';
import { deleteRepliesOf } from '#server/platform/db/replies';
import type { Db } from '#server/platform/db/schema';
import { queueMail } from '#server/platform/mail/template';
import type { Platform } from '#server/platform/platform';
import { ProblemError } from '#server/platform/problem';
import { sendConfirmation } from './email-confirmation';
import { emailChangeMail } from './mails';
import { endAccess, requirePassword } from './password-changes';
import { deleteCodesOf, findUserByEmail, getUser, updateUser, type User } from './queries';

export async function updateAccount(ctx: Platform, userId: string, changes: AccountChanges): Promise<User> {
  const before = await getUser(ctx.db, userId);
  const newEmail = changes.email === before.email ? undefined : changes.email;
  if (newEmail) await requirePassword(before, changes.currentPassword, 'currentPassword');

  return ctx.db.transaction().execute(async (trx) => {
    if (newEmail && (await findUserByEmail(trx, newEmail))) throw new ProblemError('email_taken');
    await updateUser(trx, userId, {
      id: userId,
      first_name: changes.firstName,
      last_name: changes.lastName,
      phone: changes.phone,
      language: changes.language,
      pending_email: changes.email && (newEmail ?? null),
    });
    const user = await getUser(trx, userId);
    if (newEmail) await sendConfirmation(ctx, trx, user);
    if (newEmail && user.email_confirmed_at) await queueMail(ctx, trx, user, emailChangeMail, { newEmail });
    return user;
  });
}

/** The first half of deleting: nobody gets in any more, but gift cards can still be mailed. */
export async function lockAccount({ clock }: Platform, trx: Db, userId: string): Promise<void> {
  await updateUser(trx, userId, { deleted_at: timestamp(clock) });
  await endAccess(trx, userId);
  await deleteCodesOf(trx, userId, 'confirmEmail');
  await deleteRepliesOf(trx, userId);
}

/** The row stays, because the books point at it. */
export async function eraseAccountDetails(trx: Db, userId: string): Promise<void> {
  await updateUser(trx, userId, {
    email: `erased:${userId}`,
    first_name: '',
    last_name: '',
    phone: null,
    password_hash: '',
    email_confirmed_at: null,
  });
}
