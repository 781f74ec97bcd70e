import type { Db, Tables } from './schema';

export function countHit(
  db: Db,
  keyHash: string,
  now: string,
  windowEnd: string,
): Promise<Tables['rate_counts']> {
  return db
    .insertInto('rate_counts')
    .values({ key_hash: keyHash, hits: 1, resets_at: windowEnd })
    .onConflict((conflict) =>
      conflict.column('key_hash').doUpdateSet((eb) => {
        const isOver = eb('rate_counts.resets_at', '<=', now);
        return {
          hits: eb
            .case()
            .when(isOver)
            .then(eb.lit(1))
            .else(eb('rate_counts.hits', '+', 1))
            .end(),
          resets_at: eb
            .case()
            .when(isOver)
            .then(eb.ref('excluded.resets_at'))
            .else(eb.ref('rate_counts.resets_at'))
            .end(),
        };
      }),
    )
    .returningAll()
    .executeTakeFirstOrThrow();
}

export async function takeHitBack(db: Db, keyHash: string): Promise<void> {
  await db
    .updateTable('rate_counts')
    .set((eb) => ({ hits: eb('hits', '-', 1) }))
    .where('key_hash', '=', keyHash)
    .where('hits', '>', 0)
    .execute();
}

export async function resetHits(db: Db, keyHash: string): Promise<void> {
  await db.deleteFrom('rate_counts').where('key_hash', '=', keyHash).execute();
}

export async function deleteExpiredCounts(db: Db, now: string): Promise<void> {
  await db.deleteFrom('rate_counts').where('resets_at', '<=', now).execute();
}
