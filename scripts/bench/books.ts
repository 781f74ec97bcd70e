import { setTimeout as sleep } from 'node:timers/promises';
import readExcelFile from 'read-excel-file/node';
import { addMonths, monthAt } from '#server/features/staff/report/months';
import { batchesOf } from '#server/platform/batches';
import { newId } from '#server/platform/ids';
import { type Figure, millisecondsOf } from './figures';
import { addRegistries, withDatabase } from './population';
import { BenchSite } from './site';
import { readDuring } from './uploads';

const [rowCount, listCount] = [50_000, 5000];

/** Each row is an order of its own for one product, which the shop still holds. */
function addSales(site: BenchSite, month: string): Promise<void> {
  return withDatabase(site, async (db) => {
    await db.updateTable('users').set({ staff_role: 'manager' }).execute();
    const items = await db.selectFrom('items').select(['id as item_id', 'registry_id']).execute();
    const sales = Array.from({ length: rowCount }, (_, index) => ({
      ...(items[index % items.length] as (typeof items)[number]),
      id: 1_000_000 + index,
      checkout: newId(),
      cents: 1000 + ((index * 37) % 20_000),
      at: new Date(Date.parse(`${month}-02`) + index * 40_000).toISOString(),
    }));
    const nowhere = { requested: 0, dispatched: 0, exchanged: 0, direct: 0, elsewhere: 0, unknown: 0 };
    const plain = {
      is_bulky: 0,
      awaits_staff: 0,
      sends_on: 0,
      units_ever_exchanged: 0,
      units_left_to_staff: 0,
    } as const;
    for (const batch of batchesOf(sales, 500))
      await db.transaction().execute(async (trx) => {
        const checkouts = batch.map(({ checkout, registry_id, cents, at }) => ({
          id: checkout,
          registry_id,
          visitor_id: checkout,
          request_hash: '',
          language: 'el' as const,
          cart: '[]',
          total_cents: cents,
          state: 'paid' as const,
          store_cart_id: checkout,
          hold_until: at,
          created_at: at,
        }));
        const orders = batch.map(({ id, checkout, registry_id, at }) => ({
          id,
          checkout_id: checkout,
          registry_id,
          payment_status: 'paid' as const,
          placed_at: at,
          modified_at: at,
          is_disputed: 0 as const,
          is_own: 0 as const,
          card_cents: 0,
        }));
        const lines = batch.map(({ id, item_id, cents }) => ({
          order_id: id,
          line_id: 1,
          item_id,
          quantity: 1,
          total_cents: cents,
          tax_cents: cents - Math.round(cents / 1.24),
        }));
        const places = batch.map(({ id, item_id, registry_id }) => ({
          order_id: id,
          line_id: 1,
          item_id,
          registry_id,
          origin: 'held' as const,
          held: 1,
          ...nowhere,
          ...plain,
        }));
        const entries = batch.map(({ id, item_id, registry_id, cents, at }) => ({
          order_id: id,
          order_line_id: 1,
          item_id,
          registry_id,
          type: 'purchase' as const,
          units: 1,
          units_value_cents: cents,
          amount_cents: 0,
          store_at: at,
          created_at: at,
        }));
        await trx.insertInto('checkouts').values(checkouts).execute();
        await trx.insertInto('orders').values(orders).execute();
        await trx.insertInto('order_lines').values(lines).execute();
        await trx.insertInto('line_places').values(places).execute();
        await trx.insertInto('ledger').values(entries).execute();
      });
  });
}

export function monthsBooks(): Promise<Figure[]> {
  return BenchSite.with(async (site) => {
    const month = addMonths(monthAt(new Date()), -1);
    const id = await site.createList(100);
    await addRegistries(site, id, listCount, 1);
    await addSales(site, month);
    await site.restart();
    const path = `/registries/${id}`;
    await readDuring(site, path, sleep(2000));
    const idle = await readDuring(site, path, sleep(6000));

    const files: Buffer[] = [];
    const download = async (): Promise<unknown> =>
      files.push(await site.download(`/staff/report/workbook?month=${month}`));
    const works: [string, () => Promise<unknown>][] = [
      ['A workbook of 50,000 rows', download],
      ['Closing that month', () => site.call('/staff/report/close', { month })],
      ['Its workbook once closed', download],
    ];
    const figures: Figure[] = [];
    for (const [name, work] of works) {
      const took = millisecondsOf(work);
      const { p99, peak } = await readDuring(site, path, took);
      figures.push({
        name,
        measured: `${((await took) / 1000).toFixed(1)} s; a guest's p99 ${(p99 / idle.p99).toFixed(1)} × idle (${p99.toFixed(1)} ms); ${peak.toFixed(0)} MiB with the worker`,
        isMet: p99 <= 5 * idle.p99 && peak < 400,
      });
    }
    for (const file of files)
      if ((await readExcelFile(file))[1]?.data.length !== rowCount + 1)
        throw new Error('A workbook lacks rows');
    return figures;
  });
}
