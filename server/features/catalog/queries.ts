import { setImmediate } from 'node:timers/promises';
import { batchesOf } from '#server/platform/batches';
import type { Db, Tables } from '#server/platform/db/schema';

export type KnownOfferRow = Tables['known_offers'];

const rowsPerStatement = 500;

export async function readKnownOffers(db: Db, keys: string[]): Promise<Map<string, KnownOfferRow>> {
  const known = new Map<string, KnownOfferRow>();
  for (const batch of batchesOf(keys, rowsPerStatement)) {
    const rows = await db.selectFrom('known_offers').selectAll().where('key', 'in', batch).execute();
    for (const row of rows) known.set(row.key, row);
  }
  return known;
}

export async function saveKnownOffers(db: Db, rows: KnownOfferRow[]): Promise<void> {
  for (const batch of batchesOf(rows, rowsPerStatement)) {
    await db
      .insertInto('known_offers')
      .values(batch)
      .onConflict((conflict) =>
        conflict
          .column('key')
          .doUpdateSet((eb) => ({ offer: eb.ref('excluded.offer'), listed: eb.ref('excluded.listed') })),
      )
      .execute();
  }
}

/** Deletes the last known prices of products that no list has ever held, a few at a time. */
export async function purgeUnlistedOffers(db: Db): Promise<void> {
  const productOf = (key: string): number => Number(key.split(':')[1]);
  for (let after = ''; ; await setImmediate()) {
    const keys = (
      await db
        .selectFrom('known_offers')
        .select('key')
        .where('key', '>', after)
        .orderBy('key')
        .limit(100)
        .execute()
    ).map(({ key }) => key);
    if (keys.length === 0) return;
    const unlisted: string[] = [];
    for (const key of keys)
      if (
        !(await db
          .selectFrom('items')
          .select('id')
          .where('product_id', '=', productOf(key))
          .limit(1)
          .executeTakeFirst())
      )
        unlisted.push(key);
    if (unlisted.length > 0) await db.deleteFrom('known_offers').where('key', 'in', unlisted).execute();
    after = keys.at(-1) ?? '';
  }
}
