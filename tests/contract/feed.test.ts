import { join } from 'node:path';
import { expect, test } from 'vitest';
import { giveAccount } from '../support/bank';
import { bearing, connectList, readFeed, registerPartner } from '../support/feed';
import { days, hours, minutes, startSite } from '../support/site';
import {
  addSecondOwner,
  bodyOf,
  expectProblem,
  goods,
  hire,
  homeAddress,
  openList,
  password,
  pay,
  refund,
  setStatus,
} from '../support/steps';

async function setUp() {
  const site = await startSite();
  const manager = await hire(site, 'manager');
  const list = await openList(site);
  const pan = await list.add({ productId: goods.pan50, quantity: 99 });
  const partner = await registerPartner(site, manager);
  const keyed = bearing(site, bodyOf(await list.owner.post(`${list.path}/keys`, { name: 'Own' })).key);
  const open = async (client, more = {}, quantity = 1) =>
    bodyOf(await list.checkout([{ itemId: pan.id, quantity }], client, more), 201);
  /** Each call answers with what has happened since the last. */
  async function follow(client) {
    let { after } = await readFeed(client);
    return async () => {
      const news = await readFeed(client, after);
      after = news.after;
      return news.events;
    };
  }
  return { site, manager, list, pan, partner, keyed, open, follow };
}

const typesOf = (events) => events.map(({ type }) => type);

test('a partner hears how each of its checkouts ends, and of nobody else’s', async () => {
  const { site, manager, list, partner, keyed, open, follow } = await setUp();
  const news = await follow(partner.client);
  const [otherNews, keyNews] = [
    await follow((await registerPartner(site, manager)).client),
    await follow(keyed),
  ];
  const checkout = await open(partner.client, { reference: 'A-1' }, 2);
  const orderId = await pay(site, checkout, { statusId: 7 });
  const facts = {
    checkoutId: checkout.id,
    reference: 'A-1',
    registryId: list.id,
    orderId,
    totalCents: 10_000,
  };
  expect(await news()).toMatchObject([{ type: 'checkout.awaiting_payment', data: facts }]);
  await setStatus(site, orderId, 11);
  expect(await news()).toMatchObject([
    { type: 'checkout.paid', data: { ...facts, status: 'paid', refundedCents: 0 } },
  ]);
  await refund(site, orderId, { amountCents: 1000 });
  await refund(site, orderId);
  expect(await news()).toMatchObject([
    { type: 'checkout.refunded', data: { status: 'paid', refundedCents: 1000 } },
    { type: 'checkout.refunded', data: { status: 'refunded', refundedCents: 10_000 } },
  ]);

  const [givenUp, left] = [await open(partner.client), await open(partner.client)];
  await open(site.anonymous, { returnUrl: partner.origin });
  bodyOf(await partner.client.delete(`/checkouts/${givenUp.id}`), 204);
  await site.advance(hours);
  expect(await news()).toMatchObject([
    { type: 'checkout.lapsed', data: { checkoutId: givenUp.id, status: 'givenUp' } },
    { type: 'checkout.lapsed', data: { checkoutId: left.id, status: 'lapsed' } },
  ]);
  expect(await otherNews()).toEqual([]);
  expect(JSON.stringify(await keyNews())).not.toMatch(new RegExp(`checkout|A-1|${checkout.id}`));
  await pay(site, await open(keyed));
  expect(typesOf(await keyNews())).toEqual(['checkout.paid', 'gift.paid']);
});

test("a gift's events say how it stands, as the list of gifts does, and come once however often the store calls", async () => {
  const { site, list, pan, keyed, open, follow } = await setUp();
  const news = await follow(keyed);
  await site.faults({ webhooks: 'double' });
  const orderId = await pay(site, await open(site.anonymous, { giverName: 'Θεία Ελένη' }, 2));
  const standing = async () => {
    const [{ id, quantity, amountCents, refundedCents }] = await list.gifts();
    const rest = { registryId: list.id, itemId: pan.id, orderId, giverName: 'Θεία Ελένη' };
    return { giftId: id, quantity, amountCents, refundedCents, ...rest };
  };
  expect(await news()).toEqual([
    {
      id: expect.any(String),
      type: 'gift.paid',
      at: new Date(site.now).toISOString(),
      data: await standing(),
    },
  ]);
  await refund(site, orderId, { amountCents: 1500 });
  expect(await news()).toMatchObject([
    { type: 'gift.refunded', data: { ...(await standing()), amountCents: 8500 } },
  ]);
  await setStatus(site, orderId, 5);
  await site.advance(5 * minutes);
  expect(await news()).toMatchObject([
    { type: 'gift.refunded', data: { ...(await standing()), quantity: 0 } },
  ]);

  const { id } = bodyOf(
    await list.owner.post(`${list.path}/gifts`, { giverName: 'Νονός', amountCents: 20_000 }),
  );
  await list.owner.patch(`${list.path}/gifts/${id}`, { thanked: true });
  expect(await news()).toMatchObject([{ type: 'gift.changed', data: { giftId: id } }]);
});

test('a list tells of each change once, of its closing by hand or by date, and of nothing that was refused', async () => {
  const { site, list, pan, keyed, follow } = await setUp();
  const news = await follow(keyed);
  const { owner, path } = list;
  const after = async (change) => (await change, await site.settle(), typesOf(await news()));
  expect(await after(owner.patch(path, { name: 'Ο γάμος' }))).toEqual(['registry.changed']);
  expect(await after(owner.patch(path, { name: 'Ο γάμος' }))).toEqual([]);
  expect(await after(list.add({ productId: goods.teapot }))).toEqual(['registry.changed']);
  expect(await after(owner.delete(`${path}/items/${pan.id}`))).toEqual(['registry.changed']);
  expect(await after(owner.patch(path, { name: 'Άλλο', endDate: '2020-01-01' }))).toEqual([]);
  expect(await after(owner.post(`${path}/close`))).toEqual(['registry.closed']);
  expect(await after(owner.post(`${path}/close`))).toEqual([]);
  expect(await after(owner.post(`${path}/reopen`, {}))).toEqual(['registry.changed']);
  // It is closed by hand too, after its last day and before the job for that has run.
  site.now += 125 * days;
  await list.signInAgain();
  bodyOf(await owner.post(`${path}/close`));
  await site.settle();
  await site.advance(days);
  expect((await readFeed(keyed)).types).toEqual(['registry.closed']);
});

test('a list tells when the programme that visitors see changes, and when it starts to take transfers', async () => {
  const { site, manager, list, keyed, follow } = await setUp();
  const news = await follow(keyed);
  const path = `${list.path}/event`;
  const [name, empty] = [
    { en: 'Ceremony', el: 'Τελετή' },
    { en: '', el: '' },
  ];
  async function save(time, showOnList) {
    const parts = [{ name, place: empty, address: empty, note: empty, dayOffset: 0, time }];
    bodyOf(await list.owner.put(path, { ...bodyOf(await list.owner.get(path)), parts, showOnList }));
    return typesOf(await news());
  }
  expect(await save('18:00', false)).toEqual([]);
  expect(await save('18:30', true)).toEqual(['registry.changed']);
  expect(await save('19:00', true)).toEqual(['registry.changed']);
  expect(await save('19:00', true)).toEqual([]);
  const topic = { goodToKnow: [{ title: name, text: name }] };
  for (const [showGoodToKnowOnList, types] of [
    [false, []],
    [true, ['registry.changed']],
  ]) {
    bodyOf(
      await list.owner.put(path, { ...bodyOf(await list.owner.get(path)), ...topic, showGoodToKnowOnList }),
    );
    expect(typesOf(await news())).toEqual(types);
  }

  bodyOf(await manager.patch('/staff/settings', { bankTransfers: true }));
  await giveAccount(site, list);
  expect(bodyOf(await keyed.get(list.path)).takesTransfers).toBe(true);
  expect(typesOf(await news())).toEqual(['registry.changed']);
});

test("a partner has a list's events only while it is connected, and is told when that ends", async () => {
  const { site, list, partner, open } = await setUp();
  const types = async () => (await readFeed(partner.client)).types;
  await pay(site, await open(site.anonymous));
  const connection = await connectList(site, list, partner);
  await pay(site, await open(partner.client));
  expect(await types()).toEqual(['checkout.paid', 'gift.paid']);

  bodyOf(await list.owner.delete(`${list.path}/keys/${connection.id}`), 204);
  await pay(site, await open(site.anonymous));
  expect(await types()).toEqual(['checkout.paid', 'registry.disconnected']);
  const refusal = await connection.client.get('/events');
  expectProblem(refusal, 401, 'sign_in_required', { detail: expect.stringContaining('revoked') });

  const second = await addSecondOwner(site, list);
  await connectList(site, { ...list, owner: second }, partner);
  bodyOf(await second.delete(`${list.path}/owners/${second.id}`), 204);
  await connectList(site, list, partner);
  bodyOf(await list.owner.delete(list.path), 204);
  await site.settle();
  expect((await types()).slice(2)).toEqual([
    'registry.disconnected',
    'registry.deleted',
    'registry.disconnected',
  ]);
});

test('a reader that pages while others write misses nothing and sees nothing twice', async () => {
  const { site, list, keyed } = await setUp();
  const noise = await openList(site);
  let { after } = await readFeed(keyed);
  let isWriting = true;
  const record = ({ owner, path }) => owner.post(`${path}/gifts`, { giverName: 'Νονός', amountCents: 500 });
  const writing = Promise.all(Array.from({ length: 60 }, (_, n) => record(n % 2 ? noise : list))).finally(
    () => (isWriting = false),
  );
  const seen = [];
  for (let isLast = false; !isLast;) {
    isLast = !isWriting;
    const page = await readFeed(keyed, after, 3);
    seen.push(...page.events);
    after = page.after;
  }
  await writing;
  expect(seen.map(({ data }) => data.giftId)).toEqual((await list.gifts()).map(({ id }) => id).reverse());
  expect(seen).toHaveLength(30);
  expect((await readFeed(keyed, seen[27].id)).events).toEqual(seen.slice(28));
});

test('events go after 30 days: a cursor that has missed one gets 410, and a quiet reader’s does not', async () => {
  const { site, list, partner, keyed, open } = await setUp();
  const stale = (await readFeed(keyed)).after;
  await pay(site, await open(site.anonymous));
  const quiet = (await readFeed(partner.client)).after;
  await site.advance(30 * days - hours);
  expect((await readFeed(keyed, stale)).types).toEqual(['gift.paid']);
  await site.advance(2 * hours);
  expectProblem(await keyed.get(`/events?after=${stale}`), 410, 'cursor_gone');
  expect((await readFeed(keyed)).types).toEqual([]);
  await list.signInAgain();
  await pay(site, await open(partner.client));
  await site.advance(2 * hours);
  expect((await readFeed(partner.client, quiet)).types).toEqual(['checkout.paid']);
});

test('a restore overtakes later cursors, uses no id again, and finds the partner of a forgotten checkout', async () => {
  const { site, partner, open } = await setUp();
  const file = join(site.dataDir, 'backup');
  await pay(site, await open(partner.client, { reference: 'before' }));
  const saved = await readFeed(partner.client);
  await site.command('backup', file);
  await site.advance(minutes);
  await pay(site, await open(partner.client, { reference: 'after' }));
  const lost = await readFeed(partner.client, saved.after);
  await site.advance(minutes);
  await site.stop();
  await site.command('restore', file);
  await site.start();

  expectProblem(await partner.client.get(`/events?after=${lost.after}`), 410, 'cursor_gone');
  const { events } = await readFeed(partner.client, saved.after);
  expect(events).toMatchObject([
    { type: 'checkout.paid', data: { ...lost.events[0].data, reference: 'after' } },
  ]);
  expect(events[0].id).not.toBe(lost.events[0].id);
});

test('no event has an address, an IBAN or a card’s code, and an erasure takes the names and references', async () => {
  const { site, list, partner, keyed } = await setUp();
  await connectList(site, list, partner);
  const card = await list.add({ kind: 'giftCard' });
  const iban = 'GR1601101250000000012300695';
  const give = async (more) =>
    pay(
      site,
      bodyOf(await list.checkout([{ itemId: card.id, amountCents: 900 }], partner.client, more), 201),
    );
  await give({ giverName: `Ελένη ${iban}`, wishes: iban });
  await give({ giverName: 'Ευτυχία Ψαρρά', reference: 'psarra-7', returnUrl: `${partner.origin}/psarra` });
  await list.collect(card);
  await list.owner.patch(list.path, { homeAddress: { ...homeAddress, address: 'Οδός Νέα 2' } });
  await site.settle();
  const [{ code }] = await site.certificates();
  const stored = async () => JSON.stringify(await site.db.selectFrom('feed_events').selectAll().execute());
  const told = JSON.stringify([await readFeed(partner.client), await readFeed(keyed), await stored()]);
  expect(told).toMatch(/psarra-7.*Ευτυχία Ψαρρά/);
  for (const secret of [iban, code, 'Οδός', list.owner.email]) expect(told).not.toContain(secret);

  bodyOf(await list.owner.post('/me/deletion', { password }));
  await site.settle();
  const checkouts = JSON.stringify(await site.db.selectFrom('checkouts').selectAll().execute());
  expect((await stored()) + checkouts).not.toMatch(/Ψαρρά|psarra/);
  expect((await readFeed(partner.client)).events[1]).toMatchObject({
    type: 'checkout.paid',
    data: { reference: null },
  });
});
