import type { Db, Tables } from '#server/platform/db/schema';
import type { Tx } from '#server/platform/transaction';

export type PartnerRow = Tables['partners'];
export type SecretRow = Tables['partner_secrets'];

export function allPartners(db: Db): Promise<PartnerRow[]> {
  return db.selectFrom('partners').selectAll().orderBy('name').execute();
}

export function findPartner(db: Db, id: string): Promise<PartnerRow | undefined> {
  return db.selectFrom('partners').selectAll().where('id', '=', id).executeTakeFirst();
}

export async function savePartner({ db }: Tx, row: PartnerRow): Promise<void> {
  await db
    .insertInto('partners')
    .values(row)
    .onConflict((conflict) => conflict.column('id').doUpdateSet(row))
    .execute();
}

export function partnersConnectedTo(db: Db, registryId: string): Promise<PartnerRow[]> {
  const keys = db.selectFrom('registry_keys').select('partner_id').where('registry_id', '=', registryId);
  return db.selectFrom('partners').selectAll().where('id', 'in', keys).execute();
}

export async function countConnectedLists(db: Db): Promise<Map<string | null, number>> {
  const rows = await db
    .selectFrom('registry_keys')
    .select((eb) => ['partner_id', eb.fn.count('registry_id').distinct().as('lists')])
    .groupBy('partner_id')
    .execute();
  return new Map(rows.map(({ partner_id, lists }) => [partner_id, Number(lists)]));
}

/** Those that still work. */
export function secretsWhere(
  db: Db,
  where: Partial<Pick<SecretRow, 'partner_id' | 'secret_hash'>>,
  now: string,
): Promise<SecretRow[]> {
  return db
    .selectFrom('partner_secrets')
    .selectAll()
    .where((eb) => eb.and(where))
    .where((eb) => eb.or([eb('expires_at', 'is', null), eb('expires_at', '>', now)]))
    .execute();
}

export async function replaceSecrets({ db }: Tx, row: SecretRow, formerUntil: string): Promise<void> {
  await db
    .updateTable('partner_secrets')
    .set({ expires_at: formerUntil })
    .where('partner_id', '=', row.partner_id)
    .where('expires_at', 'is', null)
    .execute();
  await db.insertInto('partner_secrets').values(row).execute();
}

export async function deleteFormerSecrets({ db }: Tx, partnerId: string): Promise<boolean> {
  const deleted = await db
    .deleteFrom('partner_secrets')
    .where('partner_id', '=', partnerId)
    .where('expires_at', 'is not', null)
    .returning('partner_id')
    .execute();
  return deleted.length > 0;
}
