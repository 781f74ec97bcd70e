import type { BankAccounts, NewBankAccount } from '#shared/contracts/bank-account';
import { hoursReplacementWaits } from '#shared/limits';
import { hour, timestamp } from '#server/platform/clock';
import type { Db } from '#server/platform/db/schema';
import { newId } from '#server/platform/ids';
import { queueMail } from '#server/platform/mail/template';
import type { Context, Platform } from '#server/platform/platform';
import { ProblemError } from '#server/platform/problem';
import { newCode, saveCode, spendCode } from '../../accounts/address-proofs';
import { requireConfirmedUser } from '../../accounts/email-confirmation';
import { getUser } from '../../accounts/queries';
import { fullName } from '../../accounts/service';
import { lockRegistry, type RegistryTx, withRegistryLock } from '../lock-queries';
import type { OwnerAction } from '../owners/service';
import { type Change, codeMail } from './mails';
import { type BankAccountRow, bankAccountsOf, saveBankAccounts } from './queries';
import { catchUp, isCurrent, lastRestore, tellOwners } from './state';

/** A code confirms the one row that it was mailed for. */
const proofIdOf = (row: BankAccountRow | undefined): string => `bank account ${row?.id}`;

const awaitsCodeOf =
  (userId: string) =>
  (row: BankAccountRow): boolean =>
    row.state === 'unconfirmed' && row.author_id === userId;

const isWaiting = ({ state }: BankAccountRow): boolean => state === 'waiting';

function requireTransfers({ config }: Context): void {
  if (!config.bankTransfers) throw new ProblemError('transfers_off');
}

async function tellOf(tx: RegistryTx, change: Change, row: BankAccountRow, userId: string): Promise<void> {
  await tellOwners(tx, change, row, fullName(await getUser(tx.db, userId)));
}

export async function describeBankAccounts(
  db: Db,
  { registryId, userId }: OwnerAction,
): Promise<BankAccounts> {
  const rows = await bankAccountsOf(db, registryId);
  const restoredTo = await lastRestore(db);
  const details = ({ iban, holder }: BankAccountRow): NewBankAccount => ({ iban, holder });
  const [current, waiting, unconfirmed] = [isCurrent, isWaiting, awaitsCodeOf(userId)].map((is) =>
    rows.find(is),
  );
  return {
    current: current
      ? { ...details(current), isShown: current.state === 'shown' && current.restored_to === restoredTo }
      : null,
    replacement:
      waiting?.shows_at && waiting.restored_to === restoredTo
        ? { ...details(waiting), showsAt: waiting.shows_at }
        : null,
    unconfirmed: unconfirmed ? details(unconfirmed) : null,
  };
}

export function proposeBankAccount(
  ctx: Platform,
  { registryId, userId }: OwnerAction,
  account: NewBankAccount,
): Promise<void> {
  requireTransfers(ctx);
  return withRegistryLock(ctx, registryId, async (tx) => {
    const user = await requireConfirmedUser(tx.db, userId);
    const others = (await catchUp(tx)).filter((row) => !awaitsCodeOf(userId)(row));
    const row: BankAccountRow = {
      ...account,
      id: newId(),
      registry_id: registryId,
      state: 'unconfirmed',
      author_id: userId,
      shows_at: null,
      restored_to: await lastRestore(tx.db),
    };
    const code = newCode();
    await saveBankAccounts(tx, [...others, row]);
    await saveCode(tx, proofIdOf(row), user, code);
    await queueMail(tx, user, codeMail, { ...account, code, name: tx.registry.name });
  });
}

/** Removing an account first is no way round the wait, since its row stays. */
function withConfirmed(
  tx: RegistryTx,
  others: BankAccountRow[],
  row: BankAccountRow,
): [Change, BankAccountRow[]] {
  const current = others.find(isCurrent);
  const shown: BankAccountRow = { ...row, state: 'shown' };
  if (current?.iban === row.iban && current.holder === row.holder)
    return ['confirmed', [...others.filter((other) => other !== current), shown]];
  if (others.every(({ state }) => state === 'unconfirmed')) return ['added', [...others, shown]];
  const shows_at = timestamp(tx.clock, hoursReplacementWaits * hour);
  return [
    'proposed',
    [...others.filter((other) => !isWaiting(other)), { ...row, state: 'waiting', shows_at }],
  ];
}

export async function confirmBankAccount(
  ctx: Platform,
  act: OwnerAction,
  code: string,
): Promise<BankAccounts> {
  requireTransfers(ctx);
  const { registryId, userId } = act;
  const proposed = (await bankAccountsOf(ctx.db, registryId)).find(awaitsCodeOf(userId));
  await spendCode(ctx, { id: proofIdOf(proposed), code, missing: 'code_expired' }, async (unlocked) => {
    const tx = await lockRegistry(unlocked, registryId);
    const rows = await catchUp(tx);
    const row = rows.find(({ id }) => id === proposed?.id);
    if (!row) throw new ProblemError('code_expired');
    const [change, after] = withConfirmed(
      tx,
      rows.filter((other) => other !== row),
      row,
    );
    await saveBankAccounts(tx, after);
    await tellOf(tx, change, row, userId);
  });
  return describeBankAccounts(ctx.db, act);
}

export function dropUnconfirmed(ctx: Platform, { registryId, userId }: OwnerAction): Promise<void> {
  return withRegistryLock(ctx, registryId, async (tx) =>
    saveBankAccounts(
      tx,
      (await catchUp(tx)).filter((row) => !awaitsCodeOf(userId)(row)),
    ),
  );
}

async function dropWaiting(tx: RegistryTx, userId: string): Promise<BankAccountRow[]> {
  const rows = await catchUp(tx);
  for (const row of rows.filter(isWaiting)) await tellOf(tx, 'cancelled', row, userId);
  return rows.filter((row) => !isWaiting(row));
}

export function cancelReplacement(ctx: Platform, { registryId, userId }: OwnerAction): Promise<void> {
  return withRegistryLock(ctx, registryId, async (tx) => saveBankAccounts(tx, await dropWaiting(tx, userId)));
}

export function removeBankAccount(ctx: Platform, { registryId, userId }: OwnerAction): Promise<void> {
  return withRegistryLock(ctx, registryId, async (tx) => {
    const rows = await dropWaiting(tx, userId);
    const blank = { state: 'removed', iban: '', holder: '' } as const;
    await saveBankAccounts(
      tx,
      rows.map((row) => (isCurrent(row) ? { ...row, ...blank } : row)),
    );
    for (const row of rows.filter(isCurrent)) await tellOf(tx, 'removed', row, userId);
  });
}
