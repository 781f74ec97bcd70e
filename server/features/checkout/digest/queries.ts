import type { Db, Tables } from '#server/platform/db/schema';
import type { Tx } from '#server/platform/transaction';

export type DigestRow = Tables['digest_gifts'];

export async function insertDigestGift({ db }: Tx, row: DigestRow): Promise<void> {
  await db
    .insertInto('digest_gifts')
    .values(row)
    .onConflict((conflict) => conflict.columns(['user_id', 'order_id']).doNothing())
    .execute();
}

export function digestGiftsOf(db: Db, userId: string): Promise<DigestRow[]> {
  return db
    .selectFrom('digest_gifts')
    .selectAll()
    .where('user_id', '=', userId)
    .orderBy('order_id')
    .execute();
}

export async function deleteDigestGift({ db }: Tx, { user_id, order_id }: DigestRow): Promise<void> {
  await db
    .deleteFrom('digest_gifts')
    .where('user_id', '=', user_id)
    .where('order_id', '=', order_id)
    .execute();
}
