import { sql } from 'kysely';
import { batchesOf } from '#server/platform/batches';
import { newId } from '#server/platform/ids';
import { type Figure, median, millisecondsOf, percentile, seededRandom } from './figures';
import { addRegistries, firstNames, pickOften, surnames, withDatabase } from './population';
import { BenchSite } from './site';

/** One list in ten has a delivery waiting, and each has one money gift in the ledger. */
function addWork(site: BenchSite, modelId: string, ids: string[]): Promise<void> {
  return withDatabase(site, async (db) => {
    await db.updateTable('users').set({ staff_role: 'manager' }).execute();
    // Values up to €5,000, and half of the lists closed.
    await sql`update registries set paid_cents = list_number * 7919 % 500000,
      closed_at = case when list_number % 2 = 0 then created_at end where id <> ${modelId}`.execute(db);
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

const filters = [
  '',
  'eventFrom=2090-06-01&eventTo=2090-06-30',
  'eventFrom=2090-06-01&type=baptism&state=open',
  'minValueCents=490000',
  'eventFrom=2090-01-01&minValueCents=400000&state=closed',
  'state=deleted',
  'state=suspended',
];

/** No index can answer this, so every list is looked at. */
const fruitless = 'eventFrom=2090-01-01&type=other&minValueCents=900000';

type Compared = 'search' | 'queue' | 'table' | 'fruitless' | 'today';

const deskWith = (
  count: number,
): Promise<Record<Compared | 'idleRead' | 'busyRead' | 'report' | 'exportRead' | 'export', number>> =>
  BenchSite.with(async (site) => {
    const id = await site.createList(20);
    await addWork(site, id, await addRegistries(site, id, count, 1));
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
    const table = await timesOf(30, async () => {
      for (const filter of filters) {
        const { nextCursor } = await site.call<{ nextCursor: string | null }>(`/staff/registries?${filter}`);
        if (nextCursor) await site.call(`/staff/registries?${filter}&cursor=${nextCursor}`);
      }
    });
    const unmatched = await timesOf(50, () => site.call(`/staff/registries?${fruitless}`));
    const today = await timesOf(50, () => site.call('/staff/today'));
    const read = async (): Promise<unknown> =>
      (await fetch(`${site.url}/api/v1/registries/${id}/items`)).text();
    const idle = await timesOf(300, read);
    const beside = async (path: string): Promise<{ p99: number; ms: number }> => {
      const busy: number[] = [];
      const work = { ms: 0 };
      const making = millisecondsOf(() => site.download(path)).then((ms) => (work.ms = ms));
      while (work.ms === 0) busy.push(await millisecondsOf(read));
      return { p99: percentile(busy, 0.99), ms: await making };
    };
    const [report, exported] = [await beside('/staff/report'), await beside('/staff/exports/lists')];
    return {
      search: median(search),
      queue: median(queue),
      idleRead: percentile(idle, 0.99),
      table: median(table),
      fruitless: median(unmatched),
      today: median(today),
      exportRead: exported.p99,
      export: exported.ms,
      busyRead: report.p99,
      report: report.ms,
    };
  });

export async function staffDesk(): Promise<Figure[]> {
  const [small, large] = [await deskWith(10_000), await deskWith(100_000)];
  const compare = (name: string, figure: Compared): Figure => ({
    name,
    measured: `${(large[figure] / small[figure]).toFixed(1)} × (${large[figure].toFixed(1)} ms)`,
    isMet: large[figure] <= 3 * small[figure],
  });
  return [
    compare('Five staff searches, 100,000 against 10,000', 'search'),
    compare('The delivery queue, likewise', 'queue'),
    compare('Twelve pages of the table of lists, likewise', 'table'),
    compare('A filter that finds nothing, likewise', 'fruitless'),
    compare("Today's work, likewise", 'today'),
    {
      name: "A guest's p99 during the export of all lists",
      measured: `${large.exportRead.toFixed(1)} ms, against ${large.idleRead.toFixed(1)} ms idle; the export took ${large.export.toFixed(0)} ms`,
      isMet: large.exportRead <= 5 * large.idleRead,
    },
    {
      name: "A guest's p99 during the month's report",
      measured: `${large.busyRead.toFixed(1)} ms, against ${large.idleRead.toFixed(1)} ms idle; the report took ${large.report.toFixed(0)} ms`,
      isMet: large.busyRead <= 5 * large.idleRead,
    },
  ];
}
