import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sum } from '#shared/money';
import { holdingList } from '../support/receiving';
import { days, hours, startSite } from '../support/site';
import { bodyOf, goods, hire, password, pay, refund, setStatus } from '../support/steps';

test('months are Athens months, and the CSV suits a Greek Excel', async () => {
  const site = await startSite();
  const [manager, list] = [await hire(site, 'manager'), await holdingList(site)];
  const pan = await list.add({ productId: goods.pan50, quantity: 5 });
  await site.advance(Date.parse('2027-03-31T23:59:00+03:00') - site.now);
  await list.buy([{ itemId: pan.id }]);
  await site.advance(60_000);
  await list.buy([{ itemId: pan.id, quantity: 2 }]);
  await manager.post('/sessions', { email: manager.email, password });
  const { months, mostBought, mostListed } = bodyOf(await manager.get('/staff/report?month=2027-04'));
  expect([months.slice(-2), mostBought, mostListed]).toMatchObject([
    [
      { month: '2027-03', salesCents: 5000, listsOpened: 1 },
      { salesCents: 10_000, listsOpened: 0 },
    ],
    [{ productId: goods.pan50, count: 2 }],
    [],
  ]);
  const { text } = await manager.get('/staff/report/export?month=2027-04&lang=el');
  expect(text).toMatch(/^\uFEFF"Μήνας";.*"2027-04";0;0;100,00;/s);
  expect((await manager.get('/staff/report?month=2027-13')).status).toBe(422);
});

async function reporting() {
  const site = await startSite();
  const [manager, list] = [await hire(site, 'manager'), await holdingList(site)];
  const [pan, card] = [
    await list.add({ productId: goods.pan50, quantity: 9 }),
    await list.add({ kind: 'giftCard' }),
  ];
  const report = async () => {
    await manager.post('/sessions', { email: manager.email, password });
    return bodyOf(await manager.get('/staff/report'));
  };
  return { site, manager, list, pan, card, report };
}

test("a card that an owner spends is no second sale, in an upgraded shop's orders too", async () => {
  const { site, list, pan, card, report } = await reporting();
  await list.give(card, 17_000);
  bodyOf(await list.collectAll());
  const orderId = await pay(site, bodyOf(await list.complete([{ itemId: pan.id, quantity: 4 }])));
  const figures = { salesCents: 20_000, paidByCardCents: 17_000 };
  expect(await report()).toMatchObject(figures);

  await site.db.updateTable('orders').set({ card_cents: null }).execute();
  await site.db.deleteFrom('kept_values').where('name', '=', 'card-payments-upgraded-at').execute();
  await site.restart();
  expect(await report()).toMatchObject(figures);

  await refund(site, orderId);
  expect(await report()).toMatchObject({ salesCents: 17_000, refundedCents: 3000, paidByCardCents: 0 });
});

test("the store's own sales, less what the month says to take off, are the money that it took", async () => {
  const { site, manager, list, pan, card, report } = await reporting();
  await refund(site, await list.give(card, 17_000), { amountCents: 2000 });
  bodyOf(await list.exchange(await list.bought(pan, 2)));
  const { code } = bodyOf(await list.collectAll());
  await site.control('post', '/orders', {
    lines: [{ productId: goods.pan50, quantity: 5 }],
    giftCertificate: code,
  });

  const orders = (await site.control('get', '/orders')).items;
  const storeSales = sum(orders, (order) => order.paidCents - order.refundedCents);
  const { countedTwiceCents } = await report();
  expect([countedTwiceCents, storeSales - countedTwiceCents]).toEqual([20_000, 15_000 + 10_000 + 5000]);
  expect((await manager.get('/staff/report/export?lang=en')).text).toMatch(
    /To take off.*\r\n(.*\r\n){11}.*,200\.00\r\n/,
  );
});

test('orders that change again before they are read still count in the month of their payment', async () => {
  const { site, list, card, report } = await reporting();
  await site.advance(Date.parse('2027-03-31T23:50:00+03:00') - site.now);
  const unfinished = await list.give(card, 5000, { statusId: 0 });
  const links = bodyOf(await list.checkout([{ itemId: card.id, amountCents: 10_000 }]));
  await site.faults({ down: true });
  await setStatus(site, unfinished, 11);
  const unseen = await pay(site, links);
  await site.advance(hours / 2);
  await setStatus(site, unfinished, 9);
  await refund(site, unseen);
  await site.faults({ down: false });
  await site.advance(hours);
  expect((await report()).months.slice(-2)).toMatchObject([
    { salesCents: 15_000, refundedCents: 0 },
    { salesCents: -10_000, refundedCents: 10_000 },
  ]);
});

test('payments and refunds fall in the month in which the store made them, whenever they are read', async () => {
  const { site, list, card, report } = await reporting();
  const refunded = await list.give(card, 1000);
  await site.advance(Date.parse('2027-03-31T23:59:53+03:00') - site.now);
  const transfer = await list.give(card, 700, { statusId: 7 });
  const { checkoutUrl } = bodyOf(await list.checkout([{ itemId: card.id, amountCents: 5000 }]));
  await site.faults({ webhooks: 'drop' });
  await site.control('post', '/pay', { checkoutUrl });
  await site.control('post', '/refund', { orderId: refunded, amountCents: 400 });
  await site.advance(hours);
  await setStatus(site, transfer, 11);
  await site.advance(hours);
  expect((await report()).months.slice(-2)).toMatchObject([
    { salesCents: 5600, refundedCents: 400, balanceCents: 5600 },
    { salesCents: 700, refundedCents: 0 },
  ]);
});

const steps = {
  buy: ({ list, pan }, n) =>
    list.buy([{ itemId: pan.id, quantity: 1 + (n % 3) }], n % 2 ? { coupon: 'WELCOME10' } : {}),
  give: ({ list, card }, n) => list.give(card, 500 + n),
  async sell({ manager, list, card }, n) {
    bodyOf(
      await manager.post(`/staff${list.path}/sales`, {
        lines: [{ itemId: card.id, amountCents: 500 + n }],
        giverName: 'Μαρία',
        receipt: crypto.randomUUID(),
      }),
    );
  },
  async refund({ site, list }, n) {
    const gift = (await list.gifts()).find(({ amountCents }) => amountCents > n);
    if (gift) await refund(site, gift.orderId, { amountCents: 1 + (n >> 1) });
  },
  async exchange({ list }) {
    const gift = (await list.gifts()).find(({ units }) => units?.held);
    if (gift) bodyOf(await list.exchange(gift));
  },
  collect: ({ list }) => list.collectAll(),
  complete: async ({ site, list, pan }) =>
    pay(site, bodyOf(await list.complete([{ itemId: pan.id, quantity: 1 }]))),
  async wait({ site, manager, lists }) {
    await site.advance(20 * days);
    for (const { email, post } of [manager, ...lists.map(({ list }) => list.owner)])
      await post('/sessions', { email, password });
  },
};

test("the report agrees with the store and the owners' statements to the cent, after every step of a seeded story", async () => {
  const site = await startSite();
  const manager = await hire(site, 'manager');
  const lists = [];
  for (const type of ['wedding', 'baptism']) {
    const list = await holdingList(site, { type, eventDate: null });
    lists.push({
      list,
      pan: await list.add({ productId: goods.pan50, quantity: 999 }),
      card: await list.add({ kind: 'giftCard' }),
    });
  }
  const story = fc.sample(fc.tuple(fc.constantFrom(...Object.keys(steps)), fc.noBias(fc.nat(4000))), {
    seed: 2027,
    numRuns: 60,
  });
  expect(new Set(story.map(([step]) => step)).size).toBe(Object.keys(steps).length);
  for (const [step, n] of story) {
    await steps[step]({ site, manager, lists, ...lists[(n >> 3) % 2] }, n);
    await site.advance(hours);
    const { months, owed, salesCents, byChannel, byEventType } = bodyOf(await manager.get('/staff/report'));
    const statements = await Promise.all(lists.map(async ({ list }) => (await list.money()).statement));
    const gifts = (await Promise.all(lists.map(({ list }) => list.gifts()))).flat();
    const total = (rows, figure) => sum(rows, (row) => row[figure]);
    const orders = (await site.control('get', '/orders')).items;
    expect(total(months, 'salesCents')).toBe(
      sum(orders, (order) => Math.max(0, order.paidCents - order.certificateCents - order.refundedCents)),
    );
    expect([total(byChannel, 'salesCents'), total(byEventType, 'salesCents')]).toEqual([
      salesCents,
      salesCents,
    ]);
    expect([owed.uncollectedCents - owed.overdrawnCents, months.at(-1).balanceCents]).toEqual(
      Array(2).fill(total(statements, 'balanceCents')),
    );
    expect(total(months, 'collectedCents')).toBe(total(statements, 'collectedCents'));
    expect(owed.unspentCardsCents).toBe(total(await site.certificates(), 'balanceCents'));
    expect(owed.heldGoodsCents + total(months, 'exchangedCents')).toBe(
      total(
        gifts.filter(({ units }) => units),
        'amountCents',
      ),
    );
  }
});
