import { beforeAll, expect, test } from 'vitest';
import { holdingList } from '../support/receiving';
import { sharedSite, startSite } from '../support/site';
import { bodyOf, expectFieldError, expectProblem, goods, hire, setStatus } from '../support/steps';

const shared = sharedSite();
const staff = {};
beforeAll(async () => {
  Object.assign(staff, { clerk: await hire(shared, 'desk'), manager: await hire(shared, 'manager') });
});

async function setUp(site = shared, { clerk, manager } = staff) {
  const list = await holdingList(site);
  const pan = await list.add({ productId: goods.pan50, quantity: 3 });
  const at = `/staff${list.path}`;
  const sale = { lines: [{ itemId: pan.id }], giverName: 'Θεία Μαρά', receipt: 'A-1', wishes: 'Να ζήσετε' };
  const sell = (rest = {}) => clerk.post(`${at}/sales`, { ...sale, ...rest });
  const undo = ({ id }, by = clerk) => by.post(`${at}/sales/${id}/undo`);
  const history = async () =>
    bodyOf(await manager.get(`/staff/history?listNumber=${list.listNumber}`)).items.map(
      ({ action }) => action,
    );
  return { clerk, manager, list, pan, at, sell, undo, history };
}

test('a sale that the store cancels is marked undone, leaves the total, and frees its receipt each time', async () => {
  const { manager, list, pan, sell } = await setUp();
  for (let round = 0; round < 2; round++) await setStatus(shared, bodyOf(await sell(), 201).orderId, 5);
  await shared.settle();
  const third = bodyOf(await sell(), 201);
  expect([third.isRepeat, bodyOf(await sell())]).toMatchObject([
    false,
    { orderId: third.orderId, isRepeat: true },
  ]);
  expect(bodyOf(await manager.get('/staff/till-days')).items).toMatchObject([
    { branch: null, totalCents: 5000, sales: [{ isUndone: true }, { isUndone: true }, { isUndone: false }] },
  ]);
  expect((await list.item(pan)).purchased).toBe(1);
});

test('a clerk undoes a sale until it is ticked off, a manager until its goods have left', async () => {
  const { manager, list, pan, sell, undo, history } = await setUp();
  const wrong = bodyOf(await sell(), 201);
  for (let tap = 0; tap < 2; tap++) expect(bodyOf(await undo(wrong)).isUndone).toBe(true);
  expect([(await list.item(pan)).purchased, await history()]).toEqual([0, ['saleUndone', 'sold']]);

  const [checked, sent] = [bodyOf(await sell(), 201), bodyOf(await sell({ receipt: 'A-2' }), 201)];
  bodyOf(await manager.post('/staff/till-days/2027-03-01/check', { saleIds: [checked.id] }));
  expectProblem(await undo(checked), 403, 'sale_checked');
  bodyOf(await undo(checked, manager));
  await list.dispatch(bodyOf(await list.request()));
  expectProblem(await undo(sent, manager), 409, 'sale_delivered');
  expectProblem(await (await setUp()).undo(sent), 404, 'sale_not_found');
  expect((await list.item(pan)).purchased).toBe(1);
});

test('the owners hear once that a sale was undone', async () => {
  const { list, sell, undo } = await setUp();
  const sale = bodyOf(await sell(), 201);
  const before = (await list.mail()).length;
  await Promise.all([undo(sale), undo(sale)]);
  expect((await list.mail()).slice(before)).toMatchObject([
    { text: expect.stringContaining('a gift of €50.00 from Θεία Μαρά no longer counts') },
  ]);
});

test('an undo that the store fails says so, and one whose reply is lost stands', async () => {
  const site = await startSite();
  const boss = await hire(site, 'manager');
  const { list, pan, sell, undo, history } = await setUp(site, { clerk: boss, manager: boss });
  const sale = bodyOf(await sell(), 201);
  const fail = (fault) => site.faults({ rules: [{ method: 'PUT', path: '/v2/orders', fault, times: 3 }] });
  await fail('500');
  expectProblem(await undo(sale), 503, 'store_unavailable');
  expect([(await list.item(pan)).purchased, (await history())[0]]).toEqual([1, 'undoFailed']);
  await fail('lost-reply');
  expect([bodyOf(await undo(sale)).isUndone, (await list.item(pan)).purchased]).toEqual([true, 0]);
});

test('a corrected giver outlasts another read of the order, and the first entry is still a repeat', async () => {
  const { clerk, list, at, sell, history } = await setUp();
  const { id, orderId } = bodyOf(await sell(), 201);
  bodyOf(await clerk.put(`${at}/sales/${id}/giver`, { giverName: 'Θεία Μαρία', wishes: '' }));
  await setStatus(shared, orderId, 9);
  await shared.settle();
  expect(await list.gifts()).toMatchObject([{ giverName: 'Θεία Μαρία', wishes: null }]);
  expect([bodyOf(await sell()).orderId, await history()]).toEqual([orderId, ['saleCorrected', 'sold']]);
});

test('the till sells a product that is not on the list, which stays off it', async () => {
  const { clerk, list, pan, at, sell } = await setUp();
  const { sku, priceCents } = bodyOf(await shared.anonymous.get(`/products/${goods.teapot}`));
  const { productId, variantId } = bodyOf(await clerk.get(`${at}/scan?code=${sku}`));
  const unlisted = [{ productId, variantId, quantity: 2 }];
  expectFieldError(await sell({ lines: [] }), 'lines', 'too_short');
  expectFieldError(
    await sell({ unlisted: [{ productId: goods.placeholder, quantity: 1 }] }),
    'kind',
    'wrong_kind',
  );
  bodyOf(await sell({ unlisted, expectedTotalCents: 5000 + 2 * priceCents }), 201);
  expect(bodyOf(await sell({ unlisted })).isRepeat).toBe(true);
  bodyOf(await sell({ unlisted, lines: [], receipt: 'A-2', giverName: 'Νίκος' }), 201);

  expect((await list.receiving()).units.held).toBe(5);
  expect((await list.gifts())[0]).toMatchObject({ giverName: 'Νίκος', quantity: 2 });
  const { items } = bodyOf(await shared.anonymous.get(`${list.path}/items`));
  expect(items.map(({ id }) => id)).toEqual([pan.id]);
  expect((await list.mail()).at(-1).text).not.toMatch(/needed/);
});

test('each parcel has a tracking number, which can be corrected with one mail', async () => {
  const { clerk, list, pan } = await setUp();
  const { id } = bodyOf(await list.request(await list.bought(pan)), 201);
  const track = (...trackingNumbers) =>
    clerk.put(`/staff/deliveries/${id}/tracking`, { carrier: 'ACS', trackingNumbers });
  expectProblem(await track('1'), 409, 'delivery_not_sent');
  bodyOf(
    await clerk.post(`/staff/deliveries/${id}/dispatch`, { carrier: 'ACS', trackingNumbers: ['700', '702'] }),
  );
  const mails = await list.mail();
  expect(mails.at(-1).text).toMatch(/700.*702/s);

  for (let tap = 0; tap < 2; tap++) bodyOf(await track('701', '702', '703', '703'));
  const parcels = ['701', '702', '703'].map((trackingNumber) => ({
    trackingNumber,
    trackingUrl: `https://www.aftership.com/track/acscourier/${trackingNumber}`,
  }));
  expect([(await list.deliveries())[0], (await list.gifts())[0].shipments[0]]).toMatchObject([
    { trackingNumber: '701', parcels },
    { trackingNumber: '701', parcels },
  ]);
  expect((await list.mail()).slice(mails.length)).toMatchObject([
    { subject: 'New tracking details for your gifts', text: expect.stringMatching(/701.*702.*703/s) },
  ]);
});
