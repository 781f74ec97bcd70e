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
