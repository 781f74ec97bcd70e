import { join } from 'node:path';
import { expect, test } from 'vitest';
import { itemCardCode } from '#server/features/gift-money/card-codes';
import { holdingList, nowhere, shipmentsAt } from '../support/receiving';
import { manifest, openReleased, unpackReleased } from '../support/released';
import { callersOf } from '../support/answers';
import { days, minutes, startSite } from '../support/site';
import { bodyOf, expectProblem, goods } from '../support/steps';

const total = (cards) => cards.reduce((sum, card) => sum + card.amountCents, 0);

async function withBackup(site, later) {
  const file = join(site.dataDir, 'backup');
  await site.command('backup', file);
  await site.advance(minutes);
  await later();
  await site.settle();
  await site.stop();
  await site.command('restore', file);
  await site.start();
  await site.advance(minutes);
}

test('a restored backup revives no unit that was dispatched or exchanged', async () => {
  const site = await startSite();
  const list = await holdingList(site);
  const gift = await list.bought(await list.add({ productId: goods.pan50, quantity: 4 }), 4);
  const known = bodyOf(await list.request(gift));
  await withBackup(site, async () => {
    await list.dispatch(known);
    await list.dispatch(bodyOf(await list.request(gift)));
    bodyOf(await list.exchange(gift));
    bodyOf(await list.collectAll());
  });
  const after = { ...list, owner: site.browser() };
  bodyOf(await after.owner.post('/sessions', { email: list.owner.email, password: 'thalassa-2027' }));
  expect(bodyOf(await after.owner.get(`${list.path}/receiving`)).units).toEqual({
    ...nowhere,
    held: 1,
    dispatched: 2,
    exchanged: 1,
  });
  expect(bodyOf(await after.owner.get(`${list.path}/deliveries`)).items).toMatchObject([
    { status: 'dispatched' },
  ]);
  await after.owner.post(`${list.path}/collect`, {});
  expect([(await shipmentsAt(site)).length, total(await site.certificates())]).toEqual([2, 5000]);
});

test.each([
  ['all', 'each'],
  ['each', 'all'],
])('money collected as %s before a restore and as %s after it is on one certificate', async (...ways) => {
  const site = await startSite();
  const list = await holdingList(site);
  const items = [await list.add({ kind: 'giftCard' }), await list.add({ productId: goods.sailing })];
  await list.give(items[0], 2000);
  await list.give(items[1], 3000);
  const collect = async (way) => {
    for (const item of way === 'all' ? [] : items.toReversed()) await list.collect(item);
    if (way === 'all') await list.collectAll();
  };
  await withBackup(site, () => collect(ways[0]));
  await collect(ways[1]);
  await site.settle();
  expect([total(await site.certificates()), (await list.money()).statement.balanceCents]).toEqual([5000, 0]);
});

test('a card that the release issued and a restore forgot is not issued again', async () => {
  const { site, callers } = await openReleased();
  const path = `/registries/${manifest.registries.direct}`;
  const { secrets, store } = site.doro.ctx;
  const lists = await Promise.all(
    [path, `/registries/${manifest.registries.held}`].map(async (each) => ({
      path: each,
      ...(await callers.owner.get(`${each}/gift-cards`)).body,
    })),
  );
  const list = lists.find(({ items }) => items?.some((item) => item.offeredCents > 0));
  const { itemId, offeredCents, cards } = list.items.find((item) => item.offeredCents > 0);
  const someone = { name: 'A', email: 'a@example.com' };
  await site.db
    .insertInto('old_code_checks')
    .values({ registry_id: list.path.split('/')[2] })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  await store.createCertificate({
    code: itemCardCode(secrets.cardCode, itemId, cards.length + 1),
    amountCents: offeredCents,
    to: someone,
    from: someone,
  });
  await callers.owner.post(`${list.path}/collect`, {});
  await site.advance(minutes);
  const { statement, items } = bodyOf(await callers.owner.get(`${list.path}/gift-cards`));
  const codes = items.flatMap((item) => item.cards.map(({ code }) => code));
  const atStore = (await site.certificates()).filter(({ code }) => codes.includes(code));
  expect([statement.balanceCents, total(atStore)]).toEqual([
    0,
    statement.paidCents - statement.refundedCents,
  ]);
  expect(codes).toContain(itemCardCode(secrets.cardCode, itemId, cards.length + 1));
});

test("the release's units are unknown until the store answers, and those of its closed lists wait for staff", async () => {
  const site = await unpackReleased();
  await site.start({ settled: false });
  await site.faults({ down: true });
  await site.settle();
  const { owner } = callersOf(site, manifest.credentials);
  const [held, closed] = [manifest.registries.held, manifest.registries.closed].map(
    (id) => `/registries/${id}`,
  );
  const overview = async (path) => bodyOf(await owner.get(`${path}/receiving`));
  const { units: known, unknownUnits } = await overview(held);
  expect([known, unknownUnits]).toEqual([nowhere, 6]);
  expectProblem(await owner.post(`${held}/deliveries`, { method: 'pickup' }), 409, 'place_unknown');

  await site.faults({ down: false });
  await site.advance(15 * days);
  expect(await overview(held)).toMatchObject({ units: { held: unknownUnits }, unknownUnits: 0 });
  const { units, awaitingStaffUnits, automaticDeliveryOn } = await overview(closed);
  expect([units.requested, awaitingStaffUnits, automaticDeliveryOn]).toEqual([0, units.held, null]);
  const gift = bodyOf(await owner.get(`${closed}/gifts?place=held`)).items[0];
  expectProblem(
    await owner.post(`${closed}/gifts/${gift.id}/exchange`, { quantity: 1 }),
    409,
    'exchange_waits',
  );
  expectProblem(await owner.post(`${closed}/deliveries`, { method: 'pickup' }), 409, 'place_unknown');
  await site.command('held', 'gone', manifest.registries.closed);
  expect((await overview(closed)).units).toMatchObject({ held: 0, dispatched: units.held });
});

test('nor does it revive a unit that had been moved to the holding address before it was dispatched', async () => {
  const site = await startSite();
  const list = await holdingList(site);
  const gift = await list.bought(await list.add({ productId: goods.pan50 }));
  await site.control('post', '/ship', { orderId: gift.orderId });
  await site.advance(10 * minutes);
  await list.bought(await list.add({ productId: goods.teapot }));
  const delivery = bodyOf(await list.request(gift));
  await site.advance(minutes);
  await withBackup(site, () => list.dispatch(delivery));
  expect(await list.placesOf(gift)).toEqual({ dispatched: 1 });
});
