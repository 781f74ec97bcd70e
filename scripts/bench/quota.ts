import { setTimeout as sleep } from 'node:timers/promises';
import { mapLimited } from '#server/platform/batches';
import { type Figure, millisecondsOf, until } from './figures';
import { withDatabase } from './population';
import { type Outcome, ownAddress, Rush } from './rush';

const [guests, seconds] = [100, 100];
const dispatchedOrders = 80;
const giftBoxId = 1951;

/** All that the rate limit allows an address in ten minutes. */
const greedyCheckouts = 1500;

const inSeconds = (ms: number): string => `${(ms / 1000).toFixed(1)} s`;

function verdict(name: string, outcomes: Outcome[]): Figure {
  const refused = outcomes.filter(({ wasRefused }) => wasRefused).length;
  const slowest = (figure: 'checkoutMs' | 'showsAfterMs'): number =>
    Math.max(...outcomes.map((outcome) => outcome[figure]));
  return {
    name,
    measured: `${refused} refused; slowest checkout ${inSeconds(slowest('checkoutMs'))}, gift ${inSeconds(slowest('showsAfterMs'))}`,
    isMet: refused === 0 && slowest('showsAfterMs') <= 30_000,
  };
}

async function besideOtherOrders(rush: Rush): Promise<Figure[]> {
  await rush.enforceQuota();
  const sell = async (): Promise<void> => {
    for (let count = 0; count < guests; count++) {
      await rush.site.control('POST', '/orders', { lines: [{ productId: giftBoxId, quantity: 1 }] });
      await sleep((seconds * 1000) / guests);
    }
  };
  const [outcomes] = await Promise.all([rush.arrive(guests, seconds), sell()]);
  // The poll that confirms the last of them.
  await sleep(61_000);
  const calls = (await rush.restCalls()) / guests;
  return [
    verdict(`${guests} guests, and ${guests} other orders`, outcomes),
    { name: 'REST calls for a gift, with the polls', measured: calls.toFixed(2), isMet: calls <= 4.5 },
  ];
}

async function besideGreed(
  rush: Rush,
  name: string,
  addressOf = ownAddress,
  payAfterMs?: number,
): Promise<Figure[]> {
  await rush.enforceQuota();
  const repeating = Array.from({ length: greedyCheckouts }, async (_each, count) => {
    await sleep((count * seconds * 1000) / greedyCheckouts);
    await rush.checkOut('203.0.113.9');
  });
  const [outcomes] = await Promise.all([
    rush.arrive(guests, seconds, addressOf, payAfterMs),
    Promise.all(repeating),
  ]);
  return [verdict(name, outcomes)];
}

async function besideDispatch(rush: Rush): Promise<Figure[]> {
  const { site, registryId } = rush;
  const earlier = Array.from({ length: dispatchedOrders }, (_each, guest) => `192.0.2.${guest + 1}`);
  await mapLimited(earlier, 8, (address) => rush.give(address, 0));
  const { id } = await site.call<{ id: string }>(`/registries/${registryId}/deliveries`, {
    method: 'address',
  });
  await site.signUp('clerk@example.com');
  await withDatabase(site, (db) => db.updateTable('users').set({ staff_role: 'desk' }).execute());
  await rush.enforceQuota();
  const itemsOf = async <T>(path: string): Promise<T[]> =>
    (await site.control<{ items: T[] }>('GET', path)).items;

  const giving = rush.arrive(guests, seconds);
  const startedAt = performance.now();
  const mailMs = await millisecondsOf(async () => {
    await site.call(`/staff/deliveries/${id}/dispatch`, { carrier: 'ACS', trackingNumber: '7400123456' });
    await until(
      async () => (await itemsOf<{ text: string }>('/mail')).some(({ text }) => text.includes('7400123456')),
      200,
    );
  });
  const outcomes = await giving;
  while ((await itemsOf('/shipments')).length < dispatchedOrders && performance.now() < startedAt + 600_000)
    await sleep(1000);
  const shipped = (await itemsOf('/shipments')).length;
  return [
    verdict(`Beside the dispatch of ${dispatchedOrders} orders`, outcomes),
    { name: "The owner's mail of it", measured: inSeconds(mailMs), isMet: mailMs < 10_000 },
    {
      name: 'Its shipments at the store',
      measured: `${shipped} in ${inSeconds(performance.now() - startedAt)}`,
      isMet: shipped === dispatchedOrders,
    },
  ];
}

/** More guests come than the quota can serve, and the gifts of four whole windows are counted. */
async function atMost(rush: Rush): Promise<Figure[]> {
  await rush.enforceQuota();
  const from = performance.now() + 30_000;
  const outcomes = await rush.arrive(250, 120);
  const perMinute = outcomes.filter(({ shownAt }) => shownAt >= from && shownAt < from + 120_000).length / 2;
  const slowestMs = Math.max(...outcomes.map(({ showsAfterMs }) => showsAfterMs));
  return [
    {
      name: 'The most orders a minute',
      measured: `${perMinute}; slowest gift ${inSeconds(slowestMs)}`,
      isMet: perMinute >= 50,
    },
  ];
}

/** Each case mostly waits, so they run side by side, on a server each. */
export async function sharedQuota(): Promise<Figure[]> {
  const cases: ((rush: Rush) => Promise<Figure[]>)[] = [
    besideOtherOrders,
    (rush) => besideGreed(rush, 'Beside a visitor who repeats checkouts'),
    (rush) => besideGreed(rush, 'The same, at a venue where paying is slow', () => '198.51.100.1', 45_000),
    besideDispatch,
    atMost,
  ];
  return (await Promise.all(cases.map((each) => Rush.with(each)))).flat();
}
