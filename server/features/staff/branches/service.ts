import type { BranchFields, StaffBranch } from '#shared/contracts/branches';
import { foldText } from '#shared/rules/text';
import { timestamp } from '#server/platform/clock';
import type { Db } from '#server/platform/db/schema';
import { newId } from '#server/platform/ids';
import type { Platform } from '#server/platform/platform';
import { ProblemError } from '#server/platform/problem';
import { inTransaction, type Tx } from '#server/platform/transaction';
import { updateUser } from '../../accounts/queries';
import { fullName } from '../../accounts/service';
import {
  allBranches,
  type BranchRow,
  deleteBranch,
  idsWithHistory,
  saveBranch,
} from '../../branches/queries';
import { requireBranch, requireOpenBranch } from '../../branches/service';
import { staffAccounts } from '../access/queries';
import { recordAction } from '../audit/service';
import { queuePage } from '../desk/deliveries';

function toStaffBranch({ english_hours, closed_at, ...row }: BranchRow, usedIds: string[]): StaffBranch {
  return {
    ...row,
    englishHours: english_hours,
    isClosed: closed_at !== null,
    hasHistory: usedIds.includes(row.id),
  };
}

export async function listBranches(db: Db): Promise<StaffBranch[]> {
  const rows = await allBranches(db);
  const usedIds = rows.length > 0 ? await idsWithHistory(db) : [];
  return rows.map((row) => toStaffBranch(row, usedIds));
}

async function releaseStaff({ db }: Tx, branchId: string): Promise<void> {
  for (const { id, branch_id } of await staffAccounts(db))
    if (branch_id === branchId) await updateUser(db, id, { branch_id: null });
}

/** Without an id it adds one. */
export function keepBranch(
  platform: Platform,
  actor: string,
  { name, address, hours, englishHours = null, isClosed }: BranchFields,
  id?: string,
): Promise<StaffBranch> {
  return inTransaction(platform, async (tx) => {
    const closedAt = id ? (await requireBranch(tx.db, id)).closed_at : null;
    if (
      (await allBranches(tx.db)).some((other) => other.id !== id && foldText(other.name) === foldText(name))
    )
      throw new ProblemError('branch_name_taken');
    const row = {
      id: id ?? newId(),
      name,
      address,
      hours,
      english_hours: englishHours,
      closed_at: (isClosed ?? closedAt) ? (closedAt ?? timestamp(tx.clock)) : null,
    };
    const closesNow = row.closed_at !== null && closedAt === null;
    // Their owners have been told to come here.
    if (closesNow && (await queuePage(tx.db, { branchId: row.id, limit: 1 })).rows.length > 0)
      throw new ProblemError('branch_has_pickups');
    if (closesNow) await releaseStaff(tx, row.id);
    await saveBranch(tx, row);
    await recordAction(tx, { actor, action: closesNow ? 'branchClosed' : 'branchSaved', detail: name });
    return toStaffBranch(row, await idsWithHistory(tx.db));
  });
}

export function removeBranch(platform: Platform, actor: string, id: string): Promise<void> {
  return inTransaction(platform, async (tx) => {
    const { name } = await requireBranch(tx.db, id);
    if ((await idsWithHistory(tx.db)).includes(id)) throw new ProblemError('branch_in_use');
    await releaseStaff(tx, id);
    await deleteBranch(tx, id);
    await recordAction(tx, { actor, action: 'branchDeleted', detail: name });
  });
}

export function assignBranch(
  platform: Platform,
  actor: string,
  userId: string,
  branchId: string | null,
): Promise<void> {
  return inTransaction(platform, async (tx) => {
    const member = (await staffAccounts(tx.db)).find(({ id }) => id === userId);
    if (!member) throw new ProblemError('account_unknown');
    if (member.branch_id === branchId) return;
    const branch = branchId === null ? null : await requireOpenBranch(tx.db, branchId);
    await updateUser(tx.db, userId, { branch_id: branchId });
    const detail = `${fullName(member)}: ${branch?.name ?? '–'}`;
    await recordAction(tx, { actor, action: 'branchAssigned', detail });
  });
}
