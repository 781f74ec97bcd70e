import type { Selectable } from 'kysely';
import { batchesOf } from '#server/platform/batches';
import type { Db, Tables } from '#server/platform/db/schema';
import type { LineKey } from '../../custody/queries';
import type { RegistryTx } from '../../registries/lock-queries';

type MailStatus = Tables['thanks_mails']['status'];

export async function readWording(db: Db, registryId: string): Promise<string | undefined> {
  const row = await db
    .selectFrom('thanks_wordings')
    .select('texts')
    .where('registry_id', '=', registryId)
    .executeTakeFirst();
  return row?.texts;
}

export async function upsertWording({ db, registry }: RegistryTx, texts: string): Promise<void> {
  await db
    .insertInto('thanks_wordings')
    .values({ registry_id: registry.id, texts })
    .onConflict((conflict) => conflict.column('registry_id').doUpdateSet({ texts }))
    .execute();
}

type OrderOrigin = Pick<Selectable<Tables['checkouts']>, 'language' | 'guest_id'>;

export async function originsByOrder(db: Db, registryId: string): Promise<Map<number, OrderOrigin>> {
  const rows = await db
    .selectFrom('orders')
    .innerJoin('checkouts', 'checkouts.id', 'orders.checkout_id')
    .select(['orders.id', 'checkouts.language', 'checkouts.guest_id'])
    .where('orders.registry_id', '=', registryId)
    .execute();
  return new Map(rows.map((row) => [row.id, row]));
}

export async function mailStatusesByGift(db: Db, registryId: string): Promise<Map<string, MailStatus>> {
  const rows = await db
    .selectFrom('thanks_mails')
    .selectAll()
    .where('registry_id', '=', registryId)
    .execute();
  return new Map(rows.map((row) => [row.gift_id, row.status]));
}

export async function setMailStatus(
  { db, registry }: RegistryTx,
  giftIds: string[],
  status: MailStatus,
): Promise<void> {
  for (const batch of batchesOf(giftIds, 500))
    await db
      .insertInto('thanks_mails')
      .values(batch.map((id) => ({ registry_id: registry.id, gift_id: id, status })))
      .onConflict((conflict) => conflict.columns(['registry_id', 'gift_id']).doUpdateSet({ status }))
      .execute();
}

export async function leadsByGift(db: Db, registryId: string): Promise<Map<string, string>> {
  const rows = await db
    .selectFrom('thanks_groups')
    .selectAll()
    .where('registry_id', '=', registryId)
    .execute();
  return new Map(rows.map((row) => [row.gift_id, row.lead_gift_id]));
}

/** The first gift leads. */
export async function saveGroup({ db, registry }: RegistryTx, giftIds: string[]): Promise<void> {
  const lead = { lead_gift_id: giftIds[0] ?? '' };
  for (const batch of batchesOf(giftIds, 500))
    await db
      .insertInto('thanks_groups')
      .values(batch.map((id) => ({ registry_id: registry.id, gift_id: id, ...lead })))
      .onConflict((conflict) => conflict.columns(['registry_id', 'gift_id']).doUpdateSet(lead))
      .execute();
}

export async function deleteThanks({ db, registry }: RegistryTx): Promise<void> {
  await db.deleteFrom('thanks_groups').where('registry_id', '=', registry.id).execute();
  await db.deleteFrom('thanks_wordings').where('registry_id', '=', registry.id).execute();
  await db.deleteFrom('thanks_mails').where('registry_id', '=', registry.id).execute();
}

export async function setThanked(
  { db }: RegistryTx,
  { order_id: orderId, line_id: lineId }: LineKey,
  thankedAt: string | null,
): Promise<void> {
  await db.deleteFrom('thank_yous').where('order_id', '=', orderId).where('line_id', '=', lineId).execute();
  if (thankedAt)
    await db
      .insertInto('thank_yous')
      .values({ order_id: orderId, line_id: lineId, thanked_at: thankedAt })
      .execute();
}
