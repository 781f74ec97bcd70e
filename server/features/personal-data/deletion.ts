import { minute, timestamp } from '#server/platform/clock';
import type { Db } from '#server/platform/db/schema';
import { queueMail } from '#server/platform/mail/template';
import type { Platform } from '#server/platform/platform';
import { ProblemError } from '#server/platform/problem';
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

async function isOwedOrExpecting({ clock }: Platform, db: Db, registryId: string): Promise<boolean> {
  const now = timestamp(clock);
  return registryBalance(await talliesOf(db, registryId, now)) > 0 || canStillBePaid(db, registryId, now);
}

export async function deleteAccount(ctx: Platform, userId: string, password: string): Promise<void> {
  const { db, jobs } = ctx;
  const user = await getUser(db, userId);
  await requirePassword(user, password, 'password');
  await db.transaction().execute(async (trx) => {
    for (const { id } of await registriesOf(trx, userId)) {
      await lockRegistry(trx, id);
      if ((await ownersOf(trx, id)).length > 1) {
        await deleteOwner(trx, id, userId);
        continue;
      }
      // The money is paid out by mail, so it needs an address that is known to work.
      if (!user.email_confirmed_at && (await isOwedOrExpecting(ctx, trx, id))) {
        throw new ProblemError('email_unconfirmed');
      }
      await archiveRegistry(ctx, trx, id);
    }
    await lockAccount(ctx, trx, userId);
    await jobs.enqueue(trx, 'erase-account', { userId }, { subject: userId });
  });
  await jobs.attempt('erase-account', userId);
}

/** Puts itself off until every cent is on a mailed card and no guest can still pay. */
export async function eraseAccount(ctx: Platform, userId: string): Promise<void> {
  const { db, clock, jobs } = ctx;
  const registries = await registriesOf(db, userId);
  for (const { id } of registries) await sweep(ctx, id);
  for (const { id } of await unissuedCardsCollectedBy(db, userId)) await jobs.attempt('issue-card', id);

  await db.transaction().execute(async (trx) => {
    let mustWait = (await unissuedCardsCollectedBy(trx, userId)).length > 0;
    for (const { id } of registries) {
      await lockRegistry(trx, id);
      mustWait ||= await isOwedOrExpecting(ctx, trx, id);
    }
    if (mustWait) {
      return jobs.enqueue(
        trx,
        'erase-account',
        { userId },
        { subject: userId, runAt: timestamp(clock, 5 * minute) },
      );
    }
    const user = await getUser(trx, userId);
    if (user.email_confirmed_at) await queueMail(ctx, trx, user, accountErasedMail, null);
    for (const { id } of registries) {
      await eraseRegistryDetails(trx, id);
      await eraseGivers(trx, id);
    }
    await eraseAccountDetails(trx, userId);
  });
}
