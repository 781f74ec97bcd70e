import type { Db, Tables } from '#server/platform/db/schema';
import { recordChange } from '../change-event';
import type { RegistryTx } from '../lock-queries';

export type BankAccountRow = Tables['bank_accounts'];

export function bankAccountsOf(db: Db, registryId: string): Promise<BankAccountRow[]> {
  return db.selectFrom('bank_accounts').selectAll().where('registry_id', '=', registryId).execute();
}

/** Takes all of the list's rows, as they are to be. */
export async function saveBankAccounts(tx: RegistryTx, rows: BankAccountRow[]): Promise<void> {
  const { db, registry } = tx;
  await db.deleteFrom('bank_accounts').where('registry_id', '=', registry.id).execute();
  if (rows.length > 0) await db.insertInto('bank_accounts').values(rows).execute();
  const takes_transfers = rows.some(({ state }) => state === 'shown') ? 1 : 0;
  if (takes_transfers !== registry.takes_transfers) await recordChange(tx);
  await db.updateTable('registries').set({ takes_transfers }).where('id', '=', registry.id).execute();
}

/** The lists with a replacement that is due, or with an account that is older than the last restore. */
export async function listsToTend(db: Db, now: string, restoredTo: string | null): Promise<string[]> {
  const rows = await db
    .selectFrom('bank_accounts')
    .select('registry_id')
    .distinct()
    .where('state', 'in', ['shown', 'waiting'])
    .where((eb) =>
      eb.or([
        eb('shows_at', '<=', now),
        eb(eb.fn.coalesce('restored_to', eb.val('')), '<>', restoredTo ?? ''),
      ]),
    )
    .execute();
  return rows.map((row) => row.registry_id);
}
