import { restoredToName } from '#server/platform/backups/restored';
import { timestamp } from '#server/platform/clock';
import { readValue } from '#server/platform/db/key-values';
import type { Db } from '#server/platform/db/schema';
import { queueMail } from '#server/platform/mail/template';
import type { Context, Platform } from '#server/platform/platform';
import { type RegistryTx, withRegistryLock } from '../lock-queries';
import { ownersOf } from '../queries';
import { type Change, changeMail, type Reason } from './mails';
import { type BankAccountRow, bankAccountsOf, listsToTend, saveBankAccounts } from './queries';

// What happens to an account without an owner's asking. Money that went to a wrong one cannot be called back.

export const lastRestore = async (db: Db): Promise<string | null> =>
  (await readValue(db, restoredToName)) ?? null;

export const isCurrent = ({ state }: BankAccountRow): boolean => state === 'shown' || state === 'hidden';

export async function tellOwners(
  tx: RegistryTx,
  change: Change,
  { iban, holder, state }: BankAccountRow,
  by = '',
): Promise<void> {
  const { id, name, deleted_at } = tx.registry;
  for (const owner of deleted_at ? [] : await ownersOf(tx.db, id))
    await queueMail(tx, owner, changeMail, { registry: { id, name }, change, iban, holder, state, by });
}

/** The one that a guest may be given now. */
export async function shownAccountOf(
  { db, config }: Context,
  registryId: string,
): Promise<BankAccountRow | undefined> {
  const shown = config.bankTransfers
    ? (await bankAccountsOf(db, registryId)).find(({ state }) => state === 'shown')
    : undefined;
  return shown && shown.restored_to === (await lastRestore(db)) ? shown : undefined;
}

/** Hides the shown account, and drops any that is on its way, where `isMeant` says so. */
export async function hideBankAccount(
  tx: RegistryTx,
  reason: Reason,
  isMeant: (row: BankAccountRow) => boolean = () => true,
): Promise<void> {
  const rows = await bankAccountsOf(tx.db, tx.registry.id);
  const meant = rows.filter((row) => isMeant(row) && row.state !== 'hidden' && row.state !== 'removed');
  if (meant.length === 0) return;
  const hidden = meant.filter(({ state }) => state === 'shown');
  await saveBankAccounts(tx, [
    ...rows.filter((row) => !meant.includes(row)),
    ...hidden.map((row) => ({ ...row, state: 'hidden' as const })),
  ]);
  for (const row of meant) if (row.state !== 'unconfirmed') await tellOwners(tx, reason, row);
}

/** Applies a restore and the end of a replacement's wait, and answers with the rows as they then are. */
export async function catchUp(tx: RegistryTx): Promise<BankAccountRow[]> {
  const restoredTo = await lastRestore(tx.db);
  await hideBankAccount(tx, 'restored', (row) => row.restored_to !== restoredTo);
  const rows = await bankAccountsOf(tx.db, tx.registry.id);
  const due = rows.find(({ shows_at }) => shows_at !== null && shows_at <= timestamp(tx.clock));
  if (!due) return rows;
  const after: BankAccountRow[] = [
    ...rows.filter(({ state }) => state === 'unconfirmed'),
    { ...due, state: 'shown', shows_at: null },
  ];
  await saveBankAccounts(tx, after);
  await tellOwners(tx, 'replaced', due);
  return after;
}

export async function tendBankAccounts(ctx: Platform): Promise<void> {
  for (const id of await listsToTend(ctx.db, timestamp(ctx.clock), await lastRestore(ctx.db)))
    await withRegistryLock(ctx, id, catchUp);
}

export const eraseBankAccounts = (tx: RegistryTx): Promise<void> => saveBankAccounts(tx, []);
