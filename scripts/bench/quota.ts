import { setTimeout as sleep } from 'node:timers/promises';
import { type Figure, median, millisecondsOf } from './figures';
import { BenchSite } from './site';

const unrelatedOrders = 75;
const checkouts = 10;
const giftBoxId = 1951;

/** Spread over five seconds, so that the reads of the other orders have time to use what they will. */
async function timeCheckouts(
  checkOut: () => Promise<unknown>,
): Promise<{ times: number[]; refused: number }> {
  const times: number[] = [];
  let refused = 0;
  for (let count = 0; count < checkouts; count++) {
    times.push(await millisecondsOf(() => checkOut().catch(() => refused++)));
    await sleep(500);
  }
  return { times, refused };
}

export function sharedQuota(): Promise<Figure[]> {
  return BenchSite.with(async (site) => {
    const registryId = await site.createList(0);
    const item = await site.call<{ id: string }>(`/registries/${registryId}/items`, { kind: 'giftCard' });
    const checkOut = (): Promise<unknown> =>
      site.call('/checkouts', { cart: { registryId, lines: [{ itemId: item.id, amountCents: 500 }] } });
    await checkOut();
    const quiet = await timeCheckouts(checkOut);

    await site.control('PUT', '/faults', { quota: { calls: 150, seconds: 30 } });
    for (let count = 0; count < unrelatedOrders; count++)
      await site.control('POST', '/orders', { lines: [{ productId: giftBoxId, quantity: 1 }] });
    const busy = await timeCheckouts(checkOut);
    const { items } = await site.control<{ items: { path: string }[] }>('GET', '/requests');

    const [before, after] = [median(quiet.times), median(busy.times)];
    const slowest = Math.max(...busy.times);
    return [
      {
        name: `Checkouts refused after ${unrelatedOrders} other orders`,
        measured: `${busy.refused} of ${checkouts}`,
        isMet: busy.refused + quiet.refused === 0,
      },
      {
        name: 'Their time, against a quiet store',
        measured: `${after.toFixed(0)} and ${before.toFixed(0)} ms, slowest ${slowest.toFixed(0)} ms`,
        isMet: after <= 2 * before && slowest < 1000,
      },
      {
        name: 'Calls spent on the other orders',
        measured: `${items.filter(({ path }) => /\/orders\/\d+/.test(path)).length} of 150`,
      },
    ];
  });
}
