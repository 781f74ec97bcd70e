import type { Db, Tables } from './schema';

type Reply = Tables['replies'];

export function findReply(db: Db, keyHash: string, now: string): Promise<Reply | undefined> {
  return db
    .selectFrom('replies')
    .selectAll()
    .where('key_hash', '=', keyHash)
    .where('expires_at', '>', now)
    .executeTakeFirst();
}

export async function saveReply(db: Db, reply: Reply): Promise<void> {
  await db
    .insertInto('replies')
    .values(reply)
    .onConflict((conflict) => conflict.column('key_hash').doUpdateSet(reply))
    .execute();
}

export async function deleteExpiredReplies(db: Db, now: string): Promise<void> {
  await db.deleteFrom('replies').where('expires_at', '<=', now).execute();
}

export async function deleteRepliesOf(db: Db, userId: string): Promise<void> {
  await db.deleteFrom('replies').where('user_id', '=', userId).execute();
}
