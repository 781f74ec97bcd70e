import { batchesOf } from '#server/platform/batches';
import type { Db, Tables } from '#server/platform/db/schema';
import type { Tx } from '#server/platform/transaction';

type Usage = Tables['sending_usage'];

export async function sentSince(
  db: Db,
  userId: string,
  channel: Usage['channel'],
  since: string,
): Promise<number> {
  const { total } = await db
    .selectFrom('sending_usage')
    .select((eb) => eb.fn.sum('messages').as('total'))
    .where('user_id', '=', userId)
    .where('channel', '=', channel)
    .where('sent_at', '>', since)
    .executeTakeFirstOrThrow();
  return Number(total);
}

export async function recordUsage({ db }: Tx, usage: Usage, deleteBefore: string): Promise<void> {
  await db
    .deleteFrom('sending_usage')
    .where('user_id', '=', usage.user_id)
    .where('sent_at', '<=', deleteBefore)
    .execute();
  await db.insertInto('sending_usage').values(usage).execute();
}

export async function insertSuppression(db: Db, suppression: Tables['suppressions']): Promise<void> {
  await db
    .insertInto('suppressions')
    .values(suppression)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export async function suppressedHashes(db: Db, addressHashes: string[]): Promise<Set<string>> {
  const found = new Set<string>();
  for (const batch of batchesOf(addressHashes, 1000)) {
    const rows = await db
      .selectFrom('suppressions')
      .select('address_hash')
      .where('address_hash', 'in', batch)
      .execute();
    for (const row of rows) found.add(row.address_hash);
  }
  return found;
}
