import type { AccountChanges } from '#shared/contracts/accounts';
import { timestamp } from '#server/platform/clock';
import { deleteRepliesOf } from '#server/platform/db/replies';
import type { Db } from '#server/platform/db/schema';
import { queueLetter } from '#server/platform/mail/letter';
import type { Platform } from '#server/platform/platform';
import { ProblemError } from '#server/platform/problem';
import { sendConfirmation } from './email-confirmation';
import { emailChangeLetters } from './letters';
import { endAccess, requirePassword } from './password-changes';
import { deleteCodesOf, findUserByEmail, getUser, updateUser, type User } from './queries';

export async function updateAccount(
  platform: Platform,
  userId: string,
  changes: AccountChanges,
): Promise<User> {
  const before = await getUser(platform.db, userId);
  const newEmail = changes.email === before.email ? undefined : changes.email;
  if (newEmail) await requirePassword(before, changes.currentPassword, 'currentPassword');

  return platform.db.transaction().execute(async (trx) => {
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
    if (newEmail) await sendConfirmation(platform, trx, user);
    if (newEmail && user.email_confirmed_at)
      await queueLetter(platform, trx, user, emailChangeLetters, { newEmail });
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
