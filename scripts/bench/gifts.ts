import { noUnits } from '#server/features/custody/rules';
import { batchesOf } from '#server/platform/batches';
import { newId } from '#server/platform/ids';
import { type Figure, median, millisecondsOf } from './figures';
import { withDatabase } from './population';
import { BenchSite } from './site';

const directForms = ['envelope', 'transfer', 'present', 'promise'] as const;

/** Held gifts and as many that passed the shop by, written straight to the database: paying for them would take minutes. */
function addGifts(site: BenchSite, registry_id: string, total: number): Promise<void> {
  return withDatabase(site, async (db) => {
    const items = await db.selectFrom('items').select('id').where('registry_id', '=', registry_id).execute();
    const { id: checkout_id, created_at } = await db
      .selectFrom('checkouts')
      .selectAll()
      .executeTakeFirstOrThrow();
    const gifts = Array.from({ length: total / 2 }, (_, n) => ({
      order_id: 10_000 + n,
      line_id: n,
      item_id: items[n % items.length]?.id ?? '',
    }));
    const order = {
      checkout_id,
      registry_id,
      payment_status: 'paid',
      giver_name: 'Θεία Μαρία',
      placed_at: created_at,
      modified_at: created_at,
      is_disputed: 0,
      is_own: 0,
    } as const;
    const place = {
      ...noUnits,
      registry_id,
      origin: 'held',
      held: 1,
      is_bulky: 0,
      awaits_staff: 0,
      sends_on: 0,
      units_ever_exchanged: 0,
      units_left_to_staff: 0,
    } as const;
    const entry = {
      registry_id,
      type: 'purchase',
      units: 1,
      units_value_cents: 5000,
      amount_cents: 0,
      created_at,
    } as const;
    const direct = {
      registry_id,
      quantity: 1,
      amount_cents: 5000,
      giver_name: 'Θείος Τάκης',
      language: 'el',
    } as const;
    for (const batch of batchesOf(gifts, 500)) {
      await db
        .insertInto('direct_gifts')
        .values(
          batch.map(({ line_id: number, item_id }) => ({
            ...direct,
            id: newId(),
            number,
            item_id,
            form: directForms[number % directForms.length] ?? 'envelope',
            state: number % 5 === 0 ? 'expected' : 'received',
            // Only the last fifty are as new as the orders, so that a page holds both sorts.
            given_at: number < total / 2 - 50 ? '2000-01-01T00:00:00.000Z' : created_at,
          })),
        )
        .execute();
      await db
        .insertInto('orders')
        .values(batch.map(({ order_id: id }) => ({ ...order, id })))
        .execute();
      await db
        .insertInto('order_lines')
        .values(
          batch.map((gift) => ({ ...gift, quantity: 1, total_cents: 5000, is_gift: 1, stands_paid: 1 })),
        )
        .execute();
      await db
        .insertInto('line_places')
        .values(batch.map((gift) => ({ ...gift, ...place })))
        .execute();
      await db
        .insertInto('ledger')
        .values(batch.map(({ line_id, ...gift }) => ({ ...gift, ...entry, order_line_id: line_id })))
        .execute();
    }
  });
}

const pageWith = (count: number): Promise<{ ms: number; storeCalls: number }> =>
  BenchSite.with(async (site) => {
    const id = await site.createList(100);
    const { items } = await site.call<{ items: { id: string }[] }>(`/registries/${id}/items`);
    await site.call('/checkouts', { cart: { registryId: id, lines: [{ itemId: items[0]?.id }] } });
    await addGifts(site, id, count);
    await site.storeCalls();
    const open = (): Promise<unknown> =>
      Promise.all(['gifts', 'receiving', 'deliveries'].map((part) => site.call(`/registries/${id}/${part}`)));
    const times: number[] = [];
    for (let run = 0; run < 60; run++) times.push(await millisecondsOf(open));
    return { ms: median(times.slice(10)), storeCalls: await site.storeCalls() };
  });

export async function giftsPage(): Promise<Figure[]> {
  const [small, large] = [await pageWith(300), await pageWith(3000)];
  const ratio = large.ms / small.ms;
  return [
    {
      name: '"Your gifts", 3,000 of mixed kinds against 300',
      measured: `${ratio.toFixed(1)} × (${large.ms.toFixed(0)} ms)`,
      isMet: ratio <= 3,
    },
    { name: '  Store calls', measured: String(large.storeCalls), isMet: large.storeCalls === 0 },
  ];
}
