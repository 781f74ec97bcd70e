import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { holdingList } from '../support/receiving';
import { minutes, sharedSite, startSite } from '../support/site';
import { bodyOf, expectProblem, goods, hire, password } from '../support/steps';

const site = sharedSite();
const place = { address: 'Μεταξά 12, Γλυφάδα', hours: 'Δευ–Σάβ 9–21', englishHours: 'Mon–Sat 9–21' };
const open = async (manager, name = randomUUID()) =>
  bodyOf(await manager.post('/staff/branches', { ...place, name }), 201);
let clerk, manager;
beforeAll(async () => {
  [clerk, manager] = [await hire(site, 'desk'), await hire(site, 'manager')];
});

test('a receipt belongs to its branch, which the till check splits by and nobody can delete', async () => {
  const [north, south, unused] = [
    await open(manager, 'Βόρειο'),
    await open(manager, 'Νότιο'),
    await open(manager),
  ];
  expectProblem(await manager.post('/staff/branches', { ...place, name: 'ΝΟΤΙΟ' }), 409, 'branch_name_taken');
  bodyOf(await manager.put(`/staff/members/${clerk.id}/branch`, { branchId: north.id }), 204);
  const list = await holdingList(site);
  const lines = [{ itemId: (await list.add({ productId: goods.pan50, quantity: 9 })).id }];
  const sell = (rest = {}) =>
    clerk.post(`/staff${list.path}/sales`, { lines, giverName: 'Άννα', receipt: '17', ...rest });
  const repeats = [];
  for (const branchId of [undefined, south.id, north.id, south.id])
    repeats.push(bodyOf(await sell({ branchId }), 201).isRepeat);
  expect(repeats).toEqual([false, false, true, true]);
  const tills = async (query = '') =>
    bodyOf(await manager.get(`/staff/till-days${query}`)).items.map(({ branch, totalCents }) => [
      branch.name,
      totalCents,
    ]);
  expect([await tills(), await tills(`?branchId=${south.id}`), await tills('?branchId=none')]).toEqual([
    [
      ['Βόρειο', 5000],
      ['Νότιο', 5000],
    ],
    [['Νότιο', 5000]],
    [],
  ]);
  expect(bodyOf(await manager.get('/staff/report')).byBranch).toEqual([
    { name: 'Βόρειο', salesCents: 5000 },
    { name: 'Νότιο', salesCents: 5000 },
  ]);

  expectProblem(await manager.delete(`/staff/branches/${north.id}`), 409, 'branch_in_use');
  bodyOf(await manager.delete(`/staff/branches/${unused.id}`), 204);
  bodyOf(await manager.put(`/staff/branches/${north.id}`, { ...place, name: north.name, isClosed: true }));
  expect(bodyOf(await clerk.get('/me/staff-session')).branchId).toBeNull();
  expectProblem(await sell({ branchId: north.id, receipt: '18' }), 409, 'branch_closed');
  expect(bodyOf(await sell({ branchId: north.id })).isRepeat).toBe(true);
  expect((await list.receiving()).branches.map(({ name }) => name)).toEqual(['Νότιο']);
});

test('an owner picks up at a branch, is told its address and hours, and it cannot close meanwhile', async () => {
  const branch = await open(manager);
  const list = await holdingList(site);
  const gift = await list.bought(await list.add({ productId: goods.pan50, quantity: 2 }), 2);
  expectProblem(await list.request(gift, 1, { method: 'pickup', branchId: 'x' }), 404, 'branch_not_found');
  const pickup = bodyOf(await list.request(gift, 1, { method: 'pickup', branchId: branch.id }), 201);
  const parcel = bodyOf(await list.request(gift, 1, { branchId: branch.id }), 201);
  expect([pickup.branch, parcel.branch]).toEqual([
    { id: branch.id, name: branch.name, address: place.address, hours: place.englishHours },
    null,
  ]);
  expect((await list.mail()).filter(({ text }) => text.includes(place.address))).toMatchObject([
    { subject: 'Where to pick up your gifts' },
  ]);
  const queue = async (id) =>
    bodyOf(await clerk.get(`/staff/deliveries?branchId=${id}`)).items.map((each) => each.id);
  expect([await queue(branch.id), await queue('none')]).toEqual([[pickup.id], [parcel.id]]);

  bodyOf(await clerk.put(`/staff/deliveries/${pickup.id}`, { method: 'pickup', note: 'Saturday' }));
  expect((await list.mail()).at(-1).text).toContain(
    `(${branch.name}, ${place.address}).\nOpening hours: Mon–Sat 9–21`,
  );
  const close = () =>
    manager.put(`/staff/branches/${branch.id}`, { ...place, name: branch.name, isClosed: true });
  expectProblem(await close(), 409, 'branch_has_pickups');
  await list.dispatch(pickup);
  expect(bodyOf(await close())).toMatchObject({ isClosed: true, hasHistory: true });
});

test("a restore keeps a sale's branch and its unlisted product, although the backup had neither", async () => {
  const own = await startSite();
  const [boss, list] = [await hire(own, 'manager'), await holdingList(own)];
  const file = join(own.dataDir, 'backup');
  await own.command('backup', file);
  await own.advance(minutes);
  const { id: branchId } = await open(boss, 'Γλυφάδα');
  const sale = {
    lines: [],
    unlisted: [{ productId: goods.pan50, quantity: 2 }],
    giverName: 'Άννα',
    receipt: '1',
    branchId,
  };
  const { orderId } = bodyOf(await boss.post(`/staff${list.path}/sales`, sale), 201);
  await own.settle();
  await own.stop();
  await own.command('restore', file);
  await own.start();
  await own.advance(minutes);

  const again = own.browser();
  bodyOf(await again.post('/sessions', { email: boss.email, password }));
  expect(bodyOf(await again.get(`/staff${list.path}`))).toMatchObject({
    items: [],
    sales: [{ orderId, branch: { id: branchId, name: 'Γλυφάδα' } }],
    receiving: { units: { held: 2 }, branches: [] },
  });
  expect(bodyOf(await again.post(`/staff${list.path}/sales`, sale))).toMatchObject({
    orderId,
    isRepeat: true,
  });
  expect(await own.flags()).not.toContain('forgotten-order');
});
