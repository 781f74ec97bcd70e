import { minute, timestamp } from '#server/platform/clock';
import { queueMail } from '#server/platform/mail/template';
import type { Context, Platform } from '#server/platform/platform';
import { ProblemError } from '#server/platform/problem';
import { inTransaction } from '#server/platform/transaction';
import { eraseAccountDetails, lockAccount } from '../accounts/account-changes';
import { requirePassword } from '../accounts/password-changes';
import { getUser } from '../accounts/queries';
import { canStillBePaid, eraseGivers } from '../checkout/queries';
import { unissuedCardsCollectedBy } from '../gift-money/queries';
import { registryBalance } from '../gift-money/rules';
import { sweep } from '../gift-money/sweep';
import { talliesOf } from '../registries/items/tally-queries';
import { archiveRegistry, eraseRegistryDetails } from '../registries/lifecycle';
import { deleteOwner } from '../registries/owners/queries';
import { lockRegistry, ownersOf, registriesOf } from '../registries/queries';
import { accountErasedMail } from './mails';

async function isOwedOrExpecting(ctx: Context, registryId: string): Promise<boolean> {
  const now = timestamp(ctx.clock);
  return (
    registryBalance(await talliesOf(ctx.db, registryId, now)) > 0 || canStillBePaid(ctx.db, registryId, now)
  );
}

export async function deleteAccount(ctx: Platform, userId: string, password: string): Promise<void> {
  const { db, jobs } = ctx;
  const user = await getUser(db, userId);
  await requirePassword(user, password, 'password');
  await inTransaction(ctx, async (tx) => {
    for (const { id } of await registriesOf(tx.db, userId)) {
      const locked = await lockRegistry(tx, id);
      if ((await ownersOf(tx.db, id)).length > 1) {
        await deleteOwner(locked, id, userId);
        continue;
      }
      // The money is paid out by mail, so it needs an address that is known to work.
      if (!user.email_confirmed_at && (await isOwedOrExpecting(tx, id))) {
        throw new ProblemError('email_unconfirmed');
      }
      await archiveRegistry(locked);
    }
    await lockAccount(tx, userId);
    await tx.jobs.enqueue('erase-account', { userId }, { subject: userId });
  });
  await jobs.attempt('erase-account', userId);
}

/** Puts itself off until every cent is on a mailed card and no guest can still pay. */
export async function eraseAccount(ctx: Platform, userId: string): Promise<void> {
  const { db, clock, jobs } = ctx;
  const registries = await registriesOf(db, userId);
  for (const { id } of registries) await sweep(ctx, id);
  for (const { id } of await unissuedCardsCollectedBy(db, userId)) await jobs.attempt('issue-card', id);

  await inTransaction(ctx, async (tx) => {
    let mustWait = (await unissuedCardsCollectedBy(tx.db, userId)).length > 0;
    for (const { id } of registries) {
      mustWait ||= await isOwedOrExpecting(tx, id);
    }
    if (mustWait) {
      return tx.jobs.enqueue(
        'erase-account',
        { userId },
        { subject: userId, runAt: timestamp(clock, 5 * minute) },
      );
    }
    const user = await getUser(tx.db, userId);
    if (user.email_confirmed_at) await queueMail(tx, user, accountErasedMail, null);
    for (const { id } of registries) {
      const locked = await lockRegistry(tx, id);
      await eraseRegistryDetails(locked);
      await eraseGivers(locked, id);
    }
    await eraseAccountDetails(tx, userId);
  });
}
