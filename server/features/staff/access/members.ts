import type { StaffMember } from '#shared/contracts/staff-access';
import type { StaffRole } from '#shared/vocabulary';
import { timestamp } from '#server/platform/clock';
import { readValue, writeValue } from '#server/platform/db/key-values';
import type { Db } from '#server/platform/db/schema';
import type { Platform } from '#server/platform/platform';
import { ProblemError } from '#server/platform/problem';
import { inTransaction } from '#server/platform/transaction';
import { findUserByEmail, updateUser } from '../../accounts/queries';
import { fullName } from '../../accounts/service';
import { roleDetail } from '../audit/details';
import { type Actor, recordAction } from '../audit/service';
import { deleteSecondFactor, staffAccounts } from './queries';

export async function listStaff(db: Db): Promise<StaffMember[]> {
  return (await staffAccounts(db)).map((user) => ({
    id: user.id,
    name: fullName(user),
    email: user.email,
    role: user.staff_role as StaffRole,
    branchId: user.branch_id,
    hasSecondFactor: user.last_step !== null,
  }));
}

/** Since nobody can change their own access, the last manager cannot be lost by a click. */
async function requireColleague(db: Db, actor: Actor, userId: string): Promise<StaffMember> {
  const member = (await listStaff(db)).find(({ id }) => id === userId);
  if (!member) throw new ProblemError('account_unknown');
  if (userId === actor) throw new ProblemError('own_role');
  return member;
}

export function giveRole(
  platform: Platform,
  actor: Actor,
  email: string,
  role: StaffRole,
): Promise<StaffMember> {
  return inTransaction(platform, async (tx) => {
    const user = await findUserByEmail(tx.db, email);
    if (!user || user.deleted_at) throw new ProblemError('account_unknown');
    if (!user.email_confirmed_at) throw new ProblemError('account_unconfirmed');
    await updateUser(tx.db, user.id, { staff_role: role });
    await writeValue(tx.db, `appointed:${user.id}`, actor ? timestamp(tx.clock) : '');
    await recordAction(tx, { actor, action: 'roleGiven', detail: roleDetail(fullName(user), role) });
    return requireColleague(tx.db, actor, user.id);
  });
}

/** Whether a colleague, and not the operator, gave this person their role at that moment or later. */
export async function isAppointedSince(db: Db, userId: string, moment: string): Promise<boolean> {
  return ((await readValue(db, `appointed:${userId}`)) ?? '') >= moment;
}

export function removeRole(platform: Platform, actor: Actor, userId: string): Promise<void> {
  return inTransaction(platform, async (tx) => {
    const { name } = await requireColleague(tx.db, actor, userId);
    await updateUser(tx.db, userId, { staff_role: null, branch_id: null });
    await deleteSecondFactor(tx, userId);
    await recordAction(tx, { actor, action: 'roleRemoved', detail: name });
  });
}

export function resetSecondFactor(platform: Platform, actor: Actor, userId: string): Promise<void> {
  return inTransaction(platform, async (tx) => {
    const { name } = await requireColleague(tx.db, actor, userId);
    await deleteSecondFactor(tx, userId);
    await recordAction(tx, { actor, action: 'secondFactorReset', detail: name });
  });
}
