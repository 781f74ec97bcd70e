import { digest } from '../ids';
import { compiledOnce } from './compiled-once';
import type { Db } from './schema';

// Ids are stored hashed, so that a backup signs nobody in.

const liveSession = compiledOnce((db, idHash: string, now: string) =>
  db.selectFrom('sessions').select('data').where('id_hash', '=', idHash).where('expires_at', '>', now),
);

export async function readSession(db: Db, id: string, now: string): Promise<string | undefined> {
  return (await liveSession(db, digest(id), now))?.data;
}

export async function saveSession(
  db: Db,
  id: string,
  { userId, data, expiresAt }: { userId: string | undefined; data: string; expiresAt: string },
): Promise<void> {
  await db
    .insertInto('sessions')
    .values({ id_hash: digest(id), user_id: userId ?? null, data, expires_at: expiresAt })
    .onConflict((conflict) => conflict.column('id_hash').doUpdateSet({ data }))
    .execute();
}

export async function deleteSession(db: Db, id: string): Promise<void> {
  await db.deleteFrom('sessions').where('id_hash', '=', digest(id)).execute();
}

export async function deleteExpiredSessions(db: Db, now: string): Promise<void> {
  await db.deleteFrom('sessions').where('expires_at', '<=', now).execute();
}

export async function deleteSessionsOf(db: Db, userId: string): Promise<void> {
  await db.deleteFrom('sessions').where('user_id', '=', userId).execute();
}
