import { once } from 'node:events';
import { connect } from 'node:net';
import { expect, onTestFinished, test, vi } from 'vitest';
import { days, hours, minutes, startSite } from '../support/site';
import { startSmtp } from '../support/smtp';
import { bodyOf, goods, openList, setStatus } from '../support/steps';

const soon = (check) => vi.waitFor(check, { timeout: 20_000, interval: 50 });

test('a payment is credited while the mail server hangs', async () => {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  let isHanging = false;
  const smtp = await startSmtp({ beforeAccepting: () => isHanging && released });
  onTestFinished(smtp.close);
  const site = await startSite({ SMTP_URL: smtp.url });
  onTestFinished(release);
  const list = await openList(site);
  smtp.messages.pop();
  isHanging = true;
  const card = await list.add({ kind: 'giftCard' });
  for (let count = 0; count < 8; count++)
    await site.anonymous.post('/newsletter-subscriptions', { email: `reader${count}@example.com` });
  site.doro.ctx.jobs.start();

  const { checkoutUrl } = bodyOf(await list.checkout([{ itemId: card.id, amountCents: 900 }]));
  await site.control('post', '/pay', { checkoutUrl });
  await soon(async () => expect((await list.statistics()).fundedCents).toBe(900));
  expect(smtp.messages).toEqual([]);
});

test("another account's invitation and a password reset do not wait behind a long queue", async () => {
  const site = await startSite();
  const [busy, other] = [await openList(site), await openList(site)];
  const invite = async ({ owner, path }, addresses) => {
    bodyOf(await owner.post(`${path}/guests/import`, addresses.join('\n'), { 'content-type': 'text/plain' }));
    bodyOf(await owner.post(`${path}/invitations`, {}));
  };
  const recipients = async () => (await site.control('get', '/mail')).items.map(({ to }) => to);
  await site.settle();
  const before = (await recipients()).length;
  await invite(
    busy,
    Array.from({ length: 60 }, (_, n) => `guest${n}@example.com`),
  );
  await invite(other, ['only@example.com']);
  bodyOf(await site.anonymous.post('/password-resets', { email: other.owner.email }));
  await site.settle();
  expect((await recipients()).slice(before, before + 5)).toEqual(
    expect.arrayContaining(['only@example.com', other.owner.email]),
  );
});

test('the poll goes on after the clock has jumped ahead and back', async () => {
  const site = await startSite();
  const list = await openList(site);
  const card = await list.add({ kind: 'giftCard' });
  await site.advance(3 * hours);
  await site.advance(-3 * hours);
  await site.faults({ webhooks: 'drop' });
  await list.give(card, 900);
  await site.advance(2 * minutes);
  expect((await list.statistics()).fundedCents).toBe(900);
});

test('a list with known prices does not wait for a slow store, even after a restart', async () => {
  const site = await startSite();
  const list = await openList(site);
  const { priceCents } = await list.add({ productId: goods.pan50 });
  await site.restart();
  await site.faults({ delayMs: 4000 });
  const read = async () => bodyOf(await site.anonymous.get(`${list.path}/items`));
  expect(await read()).toMatchObject({ items: [{ priceCents, stale: true }] });
  await site.faults({ delayMs: 0 });
  await soon(async () => {
    site.now += minutes;
    expect((await read()).items[0].stale).toBe(false);
  });
});

test('a cart of 200 unknown products costs at most 8 store calls, and a page of 20 cards 9', async () => {
  const site = await startSite();
  const callsOf = async (request) => {
    const before = (await site.storeCalls()).length;
    await request();
    return (await site.storeCalls()).length - before;
  };
  const lines = Array.from({ length: 200 }, (_, n) => ({ productId: 900_000 + n }));
  expect(
    await callsOf(async () => bodyOf(await site.anonymous.post('/cart', { registryId: null, lines }))),
  ).toBeLessThanOrEqual(8);

  const list = await openList(site);
  const card = await list.add({ kind: 'giftCard' });
  for (let count = 0; count < 20; count++) {
    await list.give(card, 500);
    bodyOf(await list.collect(card));
  }
  await site.advance(hours);
  expect(await callsOf(list.money)).toBeLessThanOrEqual(9);
  expect((await list.money()).items[0].cards.map((each) => each.remainingCents)).toEqual(Array(20).fill(500));
});

test('a request whose body stops is cut off', async () => {
  const site = await startSite();
  const socket = connect(Number(new URL(site.url).port), '127.0.0.1');
  socket.write(
    'POST /api/v1/cart HTTP/1.1\r\nHost: x\r\nContent-Type: application/json\r\nContent-Length: 99\r\n\r\n{',
  );
  await once(socket.resume(), 'close');
  bodyOf(await site.anonymous.get('/products'));
});

test('old unpaid checkouts, closed flags and unused prices are purged, and what was paid stays', async () => {
  const site = await startSite();
  const list = await openList(site);
  const card = await list.add({ kind: 'giftCard' });
  await list.add({ productId: goods.pan50 });
  await list.give(card, 900);
  bodyOf(await list.checkout([{ itemId: card.id, amountCents: 700 }]));
  await site.db.insertInto('known_offers').values({ key: 'en:900000:', offer: '{}', listed: 0 }).execute();
  const now = new Date(site.now).toISOString();
  const flag = { kind: 'job-stuck', message: '', raised_at: now, dismissed: 0 };
  await site.db
    .insertInto('flags')
    .values([
      { ...flag, key: 'open', resolved_at: null },
      { ...flag, key: 'closed', resolved_at: now },
    ])
    .execute();
  const all = (table) => site.db.selectFrom(table).selectAll().execute();
  const ledger = await all('ledger');

  await site.advance(days);
  expect(await all('checkouts')).toHaveLength(2);
  await site.advance(45 * days);
  expect(await all('checkouts')).toMatchObject([{ state: 'paid' }]);
  expect((await all('flags')).map(({ key }) => key)).toEqual(['open']);
  const products = (await all('known_offers')).map(({ key }) => Number(key.split(':')[1]));
  expect(new Set(products)).toEqual(new Set([goods.pan50, goods.giftCard]));
  expect(await all('ledger')).toEqual(ledger);
});

test('the checkout of an order in an unknown status outlives the purge, and is credited later', async () => {
  const site = await startSite();
  const list = await openList(site);
  const card = await list.add({ kind: 'giftCard' });
  const orderId = await list.give(card, 900, { statusId: 42 });
  for (const wait of [days, 50 * days, hours]) await site.advance(wait);
  await setStatus(site, orderId, 10);
  await site.advance(minutes);
  expect(await site.db.selectFrom('ledger').selectAll().execute()).toMatchObject([{ amount_cents: 900 }]);
});
