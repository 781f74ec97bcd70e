import { sum } from '#shared/money';
import { timestamp } from '#server/platform/clock';
import { queueMail } from '#server/platform/mail/template';
import type { Context, Platform } from '#server/platform/platform';
import { ProblemError } from '#server/platform/problem';
import { inTransaction } from '#server/platform/transaction';
import { eraseAccountDetails, lockAccount } from '../accounts/account-changes';
import { requirePassword } from '../accounts/password-changes';
import { findUserByEmail, formerEmailsOf, getUser, type User } from '../accounts/queries';
import { fullName } from '../accounts/service';
import { canStillBePaid, eraseGivers } from '../checkout/queries';
import { isMoreToCome, type Outstanding, outstandingOf } from '../receiving/closing/kept-contact';
import { findKeptContact } from '../registries/contacts/queries';
import { keepContact } from '../registries/contacts/service';
import { archiveRegistry, eraseRegistryDetails } from '../registries/lifecycle';
import { removeOwner } from '../registries/owners/service';
import { lockRegistry, type RegistryTx } from '../registries/lock-queries';
import { ownersOf, registriesOf } from '../registries/queries';
import { queueSweep } from '../registries/queue-sweep';
import { deleteSecondFactor } from '../staff/access/queries';
import { accountErasedMail, ownerLeftMail } from './mails';

export async function previewDeletion(
  ctx: Context,
  userId: string,
): Promise<Outstanding & { sharedRegistries: number }> {
  const own: Outstanding[] = [];
  let sharedRegistries = 0;
  for (const { id, deleted_at } of await registriesOf(ctx.db, userId)) {
    if ((await ownersOf(ctx.db, id)).length === 1) own.push(await outstandingOf(ctx, id));
    else if (!deleted_at) sharedRegistries += 1;
  }
  const total = (figure: keyof Outstanding): number => sum(own, (each) => each[figure]);
  return {
    undeliveredUnits: total('undeliveredUnits'),
    balanceCents: total('balanceCents'),
    withheldCents: total('withheldCents'),
    pendingOrders: total('pendingOrders'),
    sharedRegistries,
  };
}

async function handOver(tx: RegistryTx, leaver: User): Promise<void> {
  const { registry } = tx;
  await removeOwner(tx, leaver.id);
  // A deleted list's last gifts now go to the one who stays.
  if (await findKeptContact(tx.db, registry.id)) await keepContact(tx);
  if (registry.deleted_at) return;
  for (const owner of await ownersOf(tx.db, registry.id))
    await queueMail(tx, owner, ownerLeftMail, { leaverName: fullName(leaver), registry });
}

export async function deleteAccount(ctx: Platform, userId: string, password: string): Promise<void> {
  const user = await getUser(ctx.db, userId);
  await requirePassword(user, password, 'password');
  await inTransaction(ctx, async (tx) => {
    for (const { id } of await registriesOf(tx.db, userId)) {
      const locked = await lockRegistry(tx, id);
      if ((await ownersOf(tx.db, id)).length > 1) {
        await handOver(locked, user);
        continue;
      }
      // The money is paid out by mail, so it needs an address that is known to work.
      const { balanceCents, pendingOrders } = await outstandingOf(tx, id);
      const isOwed =
        balanceCents + pendingOrders > 0 || (await canStillBePaid(tx.db, id, timestamp(tx.clock)));
      if (isOwed && !user.email_confirmed_at) throw new ProblemError('email_unconfirmed');
      await archiveRegistry(locked);
    }
    await lockAccount(tx, userId);
    await deleteSecondFactor(tx, userId);
    await tx.jobs.enqueue('erase-account', { userId }, { subject: userId });
  });
  await ctx.jobs.attempt('erase-account', userId);
}

/** It waits for nothing: whatever is still to come goes to each list's kept contact. */
export async function eraseAccount(ctx: Platform, userId: string): Promise<void> {
  const registries = await registriesOf(ctx.db, userId);
  // First, so that the last mail can still name the list.
  for (const { id } of registries)
    for (const kind of ['sweep', 'issue-cards', 'sweep'] as const) await ctx.jobs.attempt(kind, id);

  await inTransaction(ctx, async (tx) => {
    const user = await getUser(tx.db, userId);
    if (!user.email.includes('@')) return;
    let keepsContact = false;
    for (const { id } of registries) {
      const locked = await lockRegistry(tx, id);
      if (await isMoreToCome(tx, id)) {
        await keepContact(locked);
        keepsContact = true;
      }
      await eraseRegistryDetails(locked);
      await eraseGivers(locked, id);
      await queueSweep(tx, id);
    }
    if (user.email_confirmed_at) {
      await queueMail(tx, user, accountErasedMail, { keepsContact });
      await tx.jobs.enqueue('remove-subscriber', { email: user.email });
    }
    for (const email of await formerEmailsOf(tx.db, userId))
      if (!(await findUserByEmail(tx.db, email))) await tx.jobs.enqueue('remove-subscriber', { email });
    await eraseAccountDetails(tx, userId);
  });
}
