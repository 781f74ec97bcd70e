import { expect, test } from 'vitest';
import { holdingList } from '../support/receiving';
import { minutes, startSite } from '../support/site';
import { bodyOf, expectProblem, goods, hire, refund, setStatus } from '../support/steps';

async function setUp(env = {}) {
  const site = await startSite(env);
  const list = await holdingList(site);
  const pan = await list.add({ productId: goods.pan50, quantity: 20 });
  const balance = async () => (await list.money()).statement.balanceCents;
  return { site, list, pan, balance };
}

test('one of 3 at 1,480.00 with 10% off is worth 1,332.00, and nobody but the owner learns of it', async () => {
  const { site, list, pan } = await setUp();
  await site.control('patch', `/products/${goods.pan50}`, { priceCents: 148_000 });
  const gift = await list.bought(pan, 3, { coupon: 'WELCOME10', email: 'giver@example.com' });
  const seen = async () => [
    await list.items(),
    await list.statistics(),
    await site.mailTo('giver@example.com'),
  ];
  const before = await seen();
  expectProblem(await list.exchange(gift, 1, { expectedCents: 148_000 }), 409, 'amount_changed');
  expect(bodyOf(await list.exchange(gift))).toMatchObject({
    creditCents: 133_200,
    status: 'paid',
    quantity: 3,
    units: { held: 2, exchanged: 1 },
  });
  expect(await seen()).toEqual(before);
  expect(await list.money()).toMatchObject({
    items: [{ kind: 'exchangeCredit', offeredCents: 133_200 }],
    statement: { paidCents: 133_200, balanceCents: 133_200 },
  });
  expect((await site.control('get', '/orders')).items).toMatchObject([
    { statusId: 11, staffNotes: expect.stringContaining('exchanged 1 ×') },
  ]);
});

test('the parts of a line add up to it, and the credit follows refunds and disputes', async () => {
  const { site, list, pan, balance } = await setUp();
  const gift = await list.bought(pan, 3);
  await refund(site, gift.orderId, { amountCents: 5000 });
  const credits = [];
  for (let unit = 0; unit < 3; unit++) credits.push(bodyOf(await list.exchange(gift)).creditCents);
  expect(credits).toEqual([3333, 3333, 3334]);
  await refund(site, gift.orderId, { amountCents: 1000 });
  expect(await balance()).toBe(9000);
  bodyOf(await list.collectAll(), 201);
  await setStatus(site, gift.orderId, 13);
  expect([await balance(), await site.flags()]).toEqual([-9000, ['negative-balance']]);
  await setStatus(site, gift.orderId, 11);
  expect([await balance(), await list.placesOf(gift), await site.flags()]).toEqual([0, { exchanged: 3 }, []]);
});

test('50 exchanges of one unit credit it once, and an exchange racing a delivery has one winner', async () => {
  const { list, pan, balance } = await setUp();
  const won = (responses) => responses.filter(({ status }) => status < 300).length;
  const gift = await list.bought(pan);
  expect(won(await Promise.all(Array.from({ length: 50 }, () => list.exchange(gift))))).toBe(1);
  expect(await balance()).toBe(5000);
  const other = await list.bought(pan);
  expect(won(await Promise.all([list.exchange(other), list.request(other)]))).toBe(1);
  expect(await balance()).toBe(5000 + ((await list.placesOf(other)).exchanged ?? 0) * 5000);
});

test('a refund that we have not heard of is read before the exchange', async () => {
  const { site, list, pan } = await setUp();
  const gift = await list.bought(pan);
  await site.faults({ webhooks: 'drop' });
  await refund(site, gift.orderId);
  expectProblem(await list.exchange(gift), 409, 'not_enough_held');
});

test('exchanges can be switched off', async () => {
  const { list, pan } = await setUp({ EXCHANGES: 'off' });
  const gift = await list.bought(pan);
  expect(gift.exchangeCreditsCents).toEqual([]);
  expectProblem(await list.exchange(gift), 409, 'exchanges_off');
});

test('the whole balance becomes one card in one mail, and what is offered never exceeds it', async () => {
  const { site, list, pan } = await setUp();
  const [sofa, cabinet, card] = [
    await list.add({ productId: goods.sofa, kind: 'group' }),
    await list.add({ productId: goods.cabinet150, kind: 'group' }),
    await list.add({ kind: 'giftCard' }),
  ];
  const orderId = await list.give(sofa, 4000);
  bodyOf(await list.collect(sofa));
  await refund(site, orderId, { amountCents: 2500 });
  await list.give(cabinet, 3000);
  await list.give(card, 3000);
  const { items, payout } = await list.money();
  expect([items.map((item) => item.offeredCents), payout]).toMatchObject([
    [0, 3000, 500],
    { collectableCents: 3500, refundedAfterCollectingCents: 2500, refundedCents: 2500, writtenOffCents: 0 },
  ]);

  bodyOf(await list.exchange(await list.bought(pan)));
  expectProblem(await list.collectAll({ amountCents: 8501 }), 409, 'amount_changed');
  const mailed = (await list.mail()).length;
  const { code } = bodyOf(await list.collectAll(), 201);
  expect(code).toMatch(/^[^01258BDGIJLOQSUVZ]{19}$/);
  await site.advance(minutes);
  expect((await list.mail()).slice(mailed)).toMatchObject([{ subject: 'Your gift card for €85.00' }]);
  expect((await list.money()).items.flatMap(({ cards }) => cards.map((each) => each.amountCents))).toEqual([
    4000, 8500,
  ]);
  expectProblem(await list.collectAll(), 409, 'nothing_to_collect');
});

test('with a negative balance, the credit that is shown is what the owner can then collect', async () => {
  const { site, list, pan } = await setUp();
  const orderId = await list.give(await list.add({ kind: 'giftCard' }), 7000);
  bodyOf(await list.collectAll());
  await refund(site, orderId);
  const gift = await list.bought(pan, 3);
  expect(gift).toMatchObject({
    exchangeCreditsCents: [0, 3000, 8000],
    exchangeRepaysCents: [5000, 7000, 7000],
  });
  expectProblem(await list.exchange(gift, 2, { expectedCents: 10_000 }), 409, 'amount_changed');
  expect(bodyOf(await list.exchange(gift, 2, { expectedCents: 3000 }))).toMatchObject({
    creditCents: 3000,
    repaidCents: 7000,
    exchangeCreditsCents: [5000],
  });
  expect(bodyOf(await list.collectAll()).amountCents).toBe(3000);
});

test('deleting and attaching show what a negative balance and an unchecked receipt leave of the money', async () => {
  const { site, list } = await setUp();
  const [manager, card] = [await hire(site, 'manager'), await list.add({ kind: 'giftCard' })];
  const orderId = await list.give(card, 4000);
  bodyOf(await list.collectAll());
  await refund(site, orderId);
  const stray = await site.control('post', '/orders', {
    lines: [{ productId: goods.giftCard, quantity: 1, priceCents: 5000 }],
  });
  expect(bodyOf(await manager.get(`/staff${list.path}/orders/${stray.orderId}`))).toMatchObject({
    creditCents: 5000,
    repaysCents: 4000,
  });

  const sale = { lines: [{ itemId: card.id, amountCents: 10_000 }], giverName: 'Άννα', receipt: '1' };
  bodyOf(await manager.post(`/staff${list.path}/sales`, sale));
  expect((await list.receiving()).payout).toMatchObject({ balanceCents: 6000, collectableCents: 0 });
  expect(bodyOf(await list.owner.get('/me/deletion'))).toMatchObject({
    balanceCents: 6000,
    withheldCents: 6000,
  });
});
