import { expect, test } from 'vitest';
import { minutes, startSite } from '../support/site';
import { bodyOf, expectFieldError, expectProblem, goods, hire, openList } from '../support/steps';

const record = async (list, fields) =>
  bodyOf(await list.owner.post(`${list.path}/gifts`, { giverName: 'Θείος Τάκης', ...fields }), 201);

test('recorded gifts join who gave what in order of time, the exports and the thank-yous, and leave with the list', async () => {
  const site = await startSite();
  const list = await openList(site);
  const pan = await list.add({ productId: goods.pan50, quantity: 9 });
  const guest = bodyOf(
    await list.owner.post(`${list.path}/guests`, { name: 'Τάκης', email: 'takis@example.com' }),
  );
  const steps = [
    () => record(list, { amountCents: 20_000, guestId: guest.id }),
    () => list.buy([{ itemId: pan.id }]),
    () => record(list, { description: '=Κορνίζα', guestId: guest.id }),
    () => record(list, { kind: 'transfer', amountCents: 5000, giverName: 'Άννα' }),
    () => list.buy([{ itemId: pan.id }]),
  ];
  for (const step of steps) await step().then(() => site.advance(minutes));

  const kinds = [];
  for (let cursor = ''; cursor !== null;) {
    const page = bodyOf(await list.owner.get(`${list.path}/gifts?limit=2&cursor=${cursor}`));
    expect(page).toMatchObject({ total: 5, unthanked: 5 });
    kinds.push(...page.items.map(({ kind }) => kind));
    cursor = page.nextCursor;
  }
  expect(kinds).toEqual(['product', 'transfer', 'present', 'product', 'envelope']);
  expect((await list.owner.get(`${list.path}/gifts/export`)).text).toMatch(/'=Κορνίζα.*200.00.*An envelope/s);
  expect((await list.owner.get('/me/export')).text).toContain('=Κορνίζα');
  const atDesk = bodyOf(await (await hire(site, 'desk')).get(`/staff${list.path}/gifts`));
  expect([atDesk.total, atDesk.items.length]).toEqual([2, 2]);

  const [note] = bodyOf(await list.owner.get(`${list.path}/thanks`)).notes;
  expect(note).toMatchObject({
    giverEmail: guest.email,
    language: 'el',
    gifts: '=Κορνίζα και Χρηματικό δώρο',
  });
  for (const queued of [1, 0]) {
    expect(bodyOf(await list.owner.post(`${list.path}/thanks`, { giftIds: note.giftIds }))).toEqual({
      queued,
    });
    await site.settle();
  }
  expect((await list.gifts()).filter(({ thanked }) => thanked)).toHaveLength(2);

  bodyOf(await list.owner.delete(list.path));
  await site.settle();
  expect(await site.db.selectFrom('direct_gifts').select('id').execute()).toEqual([]);
});

test("a present fills a listed gift's units until it is removed, and money fills nothing", async () => {
  const site = await startSite();
  const [list, another] = [await openList(site), await openList(site)];
  const pan = await list.add({ productId: goods.pan50, quantity: 3 });
  const cabinet = await list.add({ productId: goods.cabinet150, kind: 'group' });
  const envelope = await record(list, { amountCents: 15_000, itemId: cabinet.id });
  expect(await list.item(cabinet)).toEqual(cabinet);
  const present = await record(list, { itemId: pan.id, quantity: 2 });
  expect([present.name, (await list.item(pan)).available]).toEqual([pan.name, 1]);
  expectFieldError(
    await list.owner.post(`${list.path}/gifts`, { giverName: 'Α', itemId: pan.id, quantity: 2 }),
    'quantity',
    'too_big',
  );

  expectProblem(await another.owner.delete(`${another.path}/gifts/${present.id}`), 404, 'gift_not_found');
  for (const status of [204, 404])
    expect((await list.owner.delete(`${list.path}/gifts/${present.id}`)).status).toBe(status);
  expect((await list.item(pan)).available).toBe(3);

  const correct = ({ id }) => list.owner.patch(`${list.path}/gifts/${id}`, { amountCents: 10_000 });
  expect(bodyOf(await correct(envelope)).amountCents).toBe(10_000);
  await list.buy([{ itemId: pan.id }]);
  expectProblem(await correct((await list.gifts()).find(({ orderId }) => orderId)), 404, 'gift_not_found');
});

test("a gift whose giver is corrected is no longer thanked at the first one's address", async () => {
  const site = await startSite();
  const list = await openList(site);
  const email = 'takis@example.com';
  const guest = bodyOf(await list.owner.post(`${list.path}/guests`, { name: 'Τάκης', email }));
  const { id, giverName } = await record(list, { amountCents: 20_000, guestId: guest.id });
  const addressAfter = async (changes) => {
    bodyOf(await list.owner.patch(`${list.path}/gifts/${id}`, changes));
    return bodyOf(await list.owner.get(`${list.path}/thanks`)).notes[0].giverEmail;
  };
  expect(await addressAfter({ giverName, amountCents: 10_000 })).toBe(email);
  expect(await addressAfter({ giverName: 'Ελένη' })).toBeNull();
});
