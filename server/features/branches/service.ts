import type { Branch, BranchName } from '#shared/contracts/branches';
import type { Language } from '#shared/languages';
import { timestamp } from '#server/platform/clock';
import type { Db } from '#server/platform/db/schema';
import { ProblemError } from '#server/platform/problem';
import type { Tx } from '#server/platform/transaction';
import { allBranches, type BranchRow, findBranch, saveBranch } from './queries';

export function toBranch({ id, name, address, hours, english_hours }: BranchRow, language: Language): Branch {
  return { id, name, address, hours: (language === 'en' && english_hours) || hours };
}

export async function requireBranch(db: Db, id: string): Promise<BranchRow> {
  const branch = await findBranch(db, id);
  if (!branch) throw new ProblemError('branch_not_found');
  return branch;
}

export async function requireOpenBranch(db: Db, id: string): Promise<BranchRow> {
  const branch = await requireBranch(db, id);
  if (branch.closed_at) throw new ProblemError('branch_closed');
  return branch;
}

export async function openBranches(db: Db, language: Language): Promise<Branch[]> {
  return (await allBranches(db)).filter((row) => !row.closed_at).map((row) => toBranch(row, language));
}

/** Answers with a function that gives any branch by its id. */
export async function readBranches(db: Db): Promise<(id: string | null) => BranchRow | null> {
  const rows = await allBranches(db);
  return (id) => rows.find((row) => row.id === id) ?? null;
}

/** The `branch_id` that a query's filter asks for, or undefined for all. */
export const filteredBranchId = (asked: string | undefined): string | null | undefined =>
  asked === 'none' ? null : asked;

/** A sale's mark keeps only the name of a branch that a restore forgot, so it comes back closed, for a manager to fill in. */
export async function restoreBranch(tx: Tx, { id, name }: BranchName): Promise<void> {
  if (await findBranch(tx.db, id)) return;
  await saveBranch(tx, {
    id,
    name,
    address: '',
    hours: '',
    english_hours: null,
    closed_at: timestamp(tx.clock),
  });
}
