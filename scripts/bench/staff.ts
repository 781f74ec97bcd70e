import { batchesOf } from '#server/platform/batches';
import { newId } from '#server/platform/ids';
import { type Figure, median, millisecondsOf, percentile, seededRandom } from './figures';
import { addRegistries, firstNames, pickOften, surnames, withDatabase } from './population';
import { BenchSite } from './site';

/** One list in ten has a delivery waiting, and each has one money gift in the ledger. */
function addWork(site: BenchSite, ids: string[]): Promise<void> {
  return withDatabase(site, async (db) => {
    await db.updateTable('users').set({ staff_role: 'manager' }).execute();
    const at = new Date().toISOString();
    const waiting = {
      method: 'pickup',
      status: 'requested',
      is_automatic: 0,
      due_on: at.slice(0, 10),
      requested_at: at,
    } as const;
    for (const batch of batchesOf(ids.slice(0, ids.length / 10), 500))
      await db
        .insertInto('deliveries')
        .values(batch.map((registry_id) => ({ ...waiting, id: newId(), registry_id })))
        .execute();
    const given = {
      type: 'contribution',
      units: 0,
      units_value_cents: 0,
      amount_cents: 5000,
      created_at: at,
    } as const;
    for (const batch of batchesOf(
      await db.selectFrom('items').select(['id as item_id', 'registry_id']).execute(),
      2000,
    ))
      await db
        .insertInto('ledger')
        .values(batch.map((item) => ({ ...item, ...given })))
        .execute();
  });
}

async function timesOf(count: number, work: () => Promise<unknown>): Promise<number[]> {
  const times: number[] = [];
  for (let run = -20; run < count; run++) times.push(await millisecondsOf(work));
  return times.slice(20);
}

const deskWith = (
  count: number,
): Promise<Record<'search' | 'queue' | 'idleRead' | 'busyRead' | 'report', number>> =>
  BenchSite.with(async (site) => {
    const id = await site.createList(20);
    await addWork(site, await addRegistries(site, id, count, 1));
    await site.restart();
    const random = seededRandom(1);
    const clues = [
      (): string => pickOften(surnames, random),
      (): string => `${pickOften(firstNames, random)} ${pickOften(surnames, random)}`,
      (): string => String(100_001 + Math.floor(random() * count)),
      (): string => '6900000001',
      (): string => 'owner@example.com',
    ];
    const search = await timesOf(100, async () => {
      for (const clue of clues) await site.call(`/staff/registries?search=${encodeURIComponent(clue())}`);
    });
    const queue = await timesOf(100, () => site.call('/staff/deliveries'));
    const read = async (): Promise<unknown> =>
      (await fetch(`${site.url}/api/v1/registries/${id}/items`)).text();
    const idle = await timesOf(300, read);
    const busy: number[] = [];
    const report = { ms: 0 };
    const making = millisecondsOf(() => site.call('/staff/report')).then((ms) => (report.ms = ms));
    while (report.ms === 0) busy.push(await millisecondsOf(read));
    await making;
    return {
      search: median(search),
      queue: median(queue),
      idleRead: percentile(idle, 0.99),
      busyRead: percentile(busy, 0.99),
      report: report.ms,
    };
  });

export async function staffDesk(): Promise<Figure[]> {
  const [small, large] = [await deskWith(10_000), await deskWith(100_000)];
  const compare = (name: string, figure: 'search' | 'queue'): Figure => ({
    name,
    measured: `${(large[figure] / small[figure]).toFixed(1)} × (${large[figure].toFixed(1)} ms)`,
    isMet: large[figure] <= 3 * small[figure],
  });
  return [
    compare('Five staff searches, 100,000 against 10,000', 'search'),
    compare('The delivery queue, likewise', 'queue'),
    {
      name: "A guest's p99 during the month's report",
      measured: `${large.busyRead.toFixed(1)} ms, against ${large.idleRead.toFixed(1)} ms idle; the report took ${large.report.toFixed(0)} ms`,
      isMet: large.busyRead <= 5 * large.idleRead,
    },
  ];
}
