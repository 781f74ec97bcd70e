import type { AccountChanges } from '#shared/contracts/accounts';
import { timestamp } from '#server/platform/clock';
import { deleteRepliesOf } from '#server/platform/db/replies';
import { queueMail } from '#server/platform/mail/template';
import type { Platform } from '#server/platform/platform';
import { inTransaction, type Tx } from '#server/platform/transaction';
import { cancelAddressChange, sendChangeCode } from './email-confirmation';
import { emailChangeMail } from './mails';
import { endAccess, requirePassword } from './password-changes';
import { deleteCodesOf, deleteFormerEmails, deleteProofsOf, getUser, updateUser, type User } from './queries';

export async function updateAccount(ctx: Platform, userId: string, changes: AccountChanges): Promise<User> {
  const before = await getUser(ctx.db, userId);
  const newEmail = changes.email === before.email ? undefined : changes.email;
  if (newEmail) await requirePassword(before, changes.currentPassword, 'currentPassword');

  return inTransaction(ctx, async (tx) => {
    const marketingSince = changes.marketing ? (before.marketing_since ?? timestamp(tx.clock)) : null;
    if (changes.email) await cancelAddressChange(tx, userId);
    await updateUser(tx.db, userId, {
      id: userId,
      first_name: changes.firstName,
      last_name: changes.lastName,
      phone: changes.phone,
      language: changes.language,
      gift_mails: changes.giftMails,
      marketing_since: changes.marketing === undefined ? undefined : marketingSince,
      pending_email: newEmail,
    });
    const user = await getUser(tx.db, userId);
    if (newEmail) await sendChangeCode(tx, user, newEmail);
    if (newEmail && user.email_confirmed_at) await queueMail(tx, user, emailChangeMail, { newEmail });
    return user;
  });
}

/** The first half of deleting: nobody gets in any more, but gift cards can still be mailed. */
export async function lockAccount(tx: Tx, userId: string): Promise<void> {
  await updateUser(tx.db, userId, {
    deleted_at: timestamp(tx.clock),
    staff_role: null,
    branch_id: null,
    marketing_since: null,
  });
  await endAccess(tx, userId);
  await deleteCodesOf(tx.db, userId, 'confirmEmail');
  await deleteRepliesOf(tx.db, userId);
}

/** The row stays, because the books point at it. */
export async function eraseAccountDetails(tx: Tx, userId: string): Promise<void> {
  await deleteFormerEmails(tx.db, userId);
  await deleteProofsOf(tx.db, (await getUser(tx.db, userId)).email);
  await updateUser(tx.db, userId, {
    email: `erased:${userId}`,
    first_name: '',
    last_name: '',
    phone: null,
    password_hash: '',
    email_confirmed_at: null,
  });
}
