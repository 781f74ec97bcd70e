import type { Db, Tables } from '#server/platform/db/schema';
import type { Tx } from '#server/platform/transaction';

export type BranchRow = Tables['branches'];

export function allBranches(db: Db): Promise<BranchRow[]> {
  return db.selectFrom('branches').selectAll().orderBy('name').execute();
}

export async function findBranch(db: Db, id: string | null): Promise<BranchRow | undefined> {
  return id ? db.selectFrom('branches').selectAll().where('id', '=', id).executeTakeFirst() : undefined;
}

export async function saveBranch({ db }: Tx, branch: BranchRow): Promise<void> {
  await db
    .insertInto('branches')
    .values(branch)
    .onConflict((conflict) => conflict.column('id').doUpdateSet(branch))
    .execute();
}

export async function deleteBranch({ db }: Tx, id: string): Promise<void> {
  await db.deleteFrom('branches').where('id', '=', id).execute();
}

export async function idsWithHistory(db: Db): Promise<string[]> {
  const rows = await db
    .selectFrom('till_sales')
    .select('branch_id')
    .union(db.selectFrom('deliveries').select('branch_id'))
    .execute();
  return rows.flatMap((row) => row.branch_id ?? []);
}
