import type { Db, Tables } from '#server/platform/db/schema';
import type { RegistryTx } from '../../registries/lock-queries';

type ReportRow = Tables['abuse_reports'];

export async function saveReport(db: Db, report: ReportRow): Promise<void> {
  await db
    .insertInto('abuse_reports')
    .values(report)
    .onConflict((conflict) => conflict.columns(['registry_id', 'reporter_hash']).doUpdateSet(report))
    .execute();
}

export async function deleteReports({ db, registry }: RegistryTx): Promise<void> {
  await db.deleteFrom('abuse_reports').where('registry_id', '=', registry.id).execute();
}

export function newestReportsOf(db: Db, registryId: string, limit: number): Promise<ReportRow[]> {
  return db
    .selectFrom('abuse_reports')
    .selectAll()
    .where('registry_id', '=', registryId)
    .orderBy('at', 'desc')
    .limit(limit)
    .execute();
}

/** The most reported first, then the suspended. */
export async function reportCounts(db: Db, limit: number): Promise<Map<string, number>> {
  const reported = await db
    .selectFrom('abuse_reports')
    .select((eb) => ['registry_id', eb.fn.countAll().as('count')])
    .groupBy('registry_id')
    .orderBy('count', 'desc')
    .limit(limit)
    .execute();
  const suspended = await db
    .selectFrom('registries')
    .select('id')
    .where('suspended_at', 'is not', null)
    .orderBy('suspended_at', 'desc')
    .limit(limit)
    .execute();
  const counts = new Map(reported.map(({ registry_id, count }) => [registry_id, Number(count)]));
  for (const { id } of suspended) counts.set(id, counts.get(id) ?? 0);
  return counts;
}
