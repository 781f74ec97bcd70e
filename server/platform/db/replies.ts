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

/** False when a live row has the key already. */
export async function claimReply(db: Db, claim: Reply, now: string): Promise<boolean> {
  const claimed = await db
    .insertInto('replies')
    .values(claim)
    .onConflict((conflict) =>
      conflict.column('key_hash').doUpdateSet(claim).where('replies.expires_at', '<=', now),
    )
    .returning('key_hash')
    .executeTakeFirst();
  return claimed !== undefined;
}

export async function updateReply(db: Db, keyHash: string, changes: Partial<Reply>): Promise<void> {
  await db.updateTable('replies').set(changes).where('key_hash', '=', keyHash).execute();
}

export async function deleteExpiredReplies(db: Db, now: string): Promise<void> {
  await db.deleteFrom('replies').where('expires_at', '<=', now).execute();
}

export async function deleteRepliesOf(db: Db, userId: string): Promise<void> {
  await db.deleteFrom('replies').where('user_id', '=', userId).execute();
}
