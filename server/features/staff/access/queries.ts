import { timestamp } from '#server/platform/clock';
import type { Db, Tables } from '#server/platform/db/schema';
import type { Context } from '#server/platform/platform';
import type { Tx } from '#server/platform/transaction';
import type { User } from '../../accounts/queries';

export type SecondFactor = Tables['second_factors'];

export function findSecondFactor(db: Db, userId: string): Promise<SecondFactor | undefined> {
  return db.selectFrom('second_factors').selectAll().where('user_id', '=', userId).executeTakeFirst();
}

export async function saveSecondFactor({ db }: Tx, factor: SecondFactor): Promise<void> {
  await db
    .insertInto('second_factors')
    .values(factor)
    .onConflict((conflict) => conflict.column('user_id').doUpdateSet(factor))
    .execute();
}

/** Its sessions end with it. */
export async function deleteSecondFactor({ db }: Tx, userId: string): Promise<void> {
  await db.deleteFrom('second_factors').where('user_id', '=', userId).execute();
  await db.deleteFrom('staff_sessions').where('user_id', '=', userId).execute();
}

export async function saveStaffSession({ db, clock }: Tx, session: Tables['staff_sessions']): Promise<void> {
  await db.deleteFrom('staff_sessions').where('expires_at', '<=', timestamp(clock)).execute();
  await db.insertInto('staff_sessions').values(session).execute();
}

export async function staffSessionEnd(
  { db, clock }: Context,
  userId: string,
  credentialHash: string,
): Promise<string | null> {
  const session = await db
    .selectFrom('staff_sessions')
    .select('expires_at')
    .where('credential_hash', '=', credentialHash)
    .where('user_id', '=', userId)
    .where('expires_at', '>', timestamp(clock))
    .executeTakeFirst();
  return session?.expires_at ?? null;
}

export function staffAccounts(db: Db): Promise<(User & { last_step: number | null })[]> {
  return db
    .selectFrom('users')
    .leftJoin('second_factors', 'user_id', 'id')
    .selectAll('users')
    .select('last_step')
    .where('staff_role', 'is not', null)
    .orderBy('email')
    .execute();
}
