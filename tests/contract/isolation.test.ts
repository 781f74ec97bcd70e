import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { once } from 'node:events';
import { connect } from 'node:net';
import sharp from 'sharp';
import { expect, onTestFinished, test, vi } from 'vitest';
import { WorkerPool } from '#server/platform/workers';
import { days, hours, minutes, startSite } from '../support/site';
import { startSmtp } from '../support/smtp';
import { bodyOf, expectProblem, goods, openList, setStatus, signUp } from '../support/steps';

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

test('later polls read an unchanged order at most once more', async () => {
  const site = await startSite();
  const list = await openList(site);
  const orderId = await list.give(await list.add({ kind: 'giftCard' }), 900);
  const reads = async () => (await site.storeCalls(`/orders/${orderId}/products`)).length;
  const atFirst = await reads();
  expect(atFirst).toBeGreaterThan(0);
  for (let polls = 0; polls < 6; polls++) await site.advance(minutes);
  expect(await reads()).toBeLessThanOrEqual(atFirst + 1);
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

test('a picture that must be decoded whole is refused past its own limit', async () => {
  const site = await startSite();
  const { owner, path } = await openList(site);
  const upload = async (progressive) => {
    const picture = sharp({ create: { width: 5000, height: 4100, channels: 3, background: 'teal' } });
    return owner.put(`${path}/photo`, await picture.jpeg({ progressive, optimiseCoding: false }).toBuffer(), {
      'content-type': 'image/jpeg',
    });
  };
  expectProblem(await upload(true), 422, 'too_many_pixels');
  bodyOf(await upload(false));
});

test("work past a pool's time, memory or queue is refused by its cause, and the pool goes on", async () => {
  const poolWith = (limits) => {
    const pool = new WorkerPool({ heapMiB: 160, timeMs: 60_000, waiting: 1, ...limits });
    onTestFinished(() => pool.close());
    return (text) => pool.run('readGuestFile', { bytes: Buffer.from(text), language: 'en', query: {} });
  };
  const small = 'Name,Email\nMaria,maria@example.com';
  await expect(poolWith({ timeMs: 1 })(small)).rejects.toMatchObject({ code: 'too_heavy' });

  const read = poolWith({ heapMiB: 64 });
  const [huge, next] = [read(`${small}\n${'Ελένη'.repeat(12_000_000)}`), read(small)];
  expect(() => read(small)).toThrow(expect.objectContaining({ code: 'server_busy' }));
  await expect(huge).rejects.toMatchObject({ code: 'too_heavy' });
  expect((await next).rows).toHaveLength(1);
});

test("a sender who fills a pool's queue keeps another waiting for one task only", async () => {
  const pool = new WorkerPool({ heapMiB: 160, keptMiB: 4096, timeMs: 60_000, waiting: 2 });
  onTestFinished(() => pool.close());
  const file = { bytes: Buffer.from('Name,Email\nMaria,maria@example.com'), language: 'en', query: {} };
  const finished = [];
  const read = (sender) => pool.run('readGuestFile', file, sender).then(() => finished.push(sender));
  const busy = expect.objectContaining({ code: 'server_busy' });

  const tasks = ['a', 'a', 'a'].map(read);
  expect(() => read('a')).toThrow(busy);
  tasks.push(read('b'), read('c'));
  expect(() => read('d')).toThrow(busy);
  await Promise.all(tasks);
  await read('d');
  expect(finished).toEqual(['a', 'b', 'c', 'a', 'a', 'd']);
});

test("one account's flood of imports over many lists is refused, and another's import is not", async () => {
  const site = await startSite();
  const [flooder, other] = [await signUp(site), await openList(site)];
  const lists = await Promise.all(Array.from({ length: 17 }, () => openList(site, {}, flooder)));
  const guests = Array.from({ length: 5000 }, (_, n) => `guest${n}@example.com`).join('\n');
  const preview = ({ owner, path }, text) =>
    owner.post(`${path}/guests/import?preview=true`, Buffer.from(text), {
      'content-type': 'text/csv',
    });
  const flood = lists.map((list) => preview(list, guests));
  await Promise.any(flood.map(async (reply) => expectProblem(await reply, 503, 'server_busy')));
  expect(bodyOf(await preview(other, 'only@example.com')).counts.new).toBe(1);
  await Promise.all(flood);
});

test.each([
  [1, 3],
  [4096, 1],
])('a pool that may keep %i MiB runs three tasks in %i processes', async (keptMiB, expected) => {
  const pool = new WorkerPool({ heapMiB: 160, keptMiB, timeMs: 60_000, waiting: 2 });
  onTestFinished(() => pool.close());
  let started = 0;
  const count = () => started++;
  subscribe('child_process', count);
  onTestFinished(() => unsubscribe('child_process', count));

  const file = { bytes: Buffer.from('Name,Email\nMaria,maria@example.com'), language: 'en', query: {} };
  const results = await Promise.all([1, 2, 3].map(() => pool.run('readGuestFile', file)));
  expect(results.map(({ rows }) => rows.length)).toEqual([1, 1, 1]);
  expect(started).toBe(expected);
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
  expect(await site.db.selectFrom('ledger').selectAll().execute()).toMatchObject([{ amount_cents: 900 }]);
});
