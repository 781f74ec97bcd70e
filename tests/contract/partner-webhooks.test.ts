import { TOTP } from 'otpauth';
import { Webhook } from 'standardwebhooks';
import { expect, test, vi } from 'vitest';
import { pause } from '#server/platform/pause';
import { connectList, readFeed, registerPartner } from '../support/feed';
import { startRealStore } from '../support/real-store';
import { startReceiver } from '../support/receiver';
import { days, hours, startSite } from '../support/site';
import { bodyOf, expectFieldError, expectProblem, goods, hire, openList, pay } from '../support/steps';

async function setUp() {
  const site = await startSite();
  const [manager, receiver] = [await hire(site, 'manager'), await startReceiver()];
  const list = await openList(site, { eventDate: null });
  const pan = await list.add({ productId: goods.pan50, quantity: 99 });
  const partner = await registerPartner(site, manager, { webhookUrl: receiver.url });
  const open = async (client = partner.client) =>
    bodyOf(await list.checkout([{ itemId: pan.id }], client), 201);
  const attempts = async () => bodyOf(await manager.get(`${partner.path}/webhooks`)).items;
  return { site, manager, receiver, list, pan, partner, open, attempts };
}

/** The verifier refuses a call whose time is not the present. */
function verifies(site, secret, { body, headers }) {
  const now = vi.spyOn(Date, 'now').mockReturnValue(site.now);
  try {
    return Boolean(new Webhook(secret).verify(body, headers));
  } catch {
    return false;
  } finally {
    now.mockRestore();
  }
}

test("webhooks are the feed's events, signed with every secret that works", async () => {
  const { site, manager, receiver, list, partner, open } = await setUp();
  await connectList(site, list, partner);
  await pay(site, await open());
  const { events, types } = await readFeed(partner.client);
  expect(types).toEqual(['checkout.paid', 'gift.paid']);
  expect(receiver.calls.map(({ event }) => event).sort((a, b) => a.type.localeCompare(b.type))).toEqual(
    events,
  );
  for (const call of receiver.calls) expect(call.headers['webhook-id']).toBe(call.event.id);

  const rotated = bodyOf(await manager.post(`${partner.path}/secrets`));
  const lastVerifies = () =>
    [partner, rotated].map((each) => verifies(site, each.webhookSecret, receiver.calls.at(-1)));
  expect(lastVerifies()).toEqual([true, false]);
  await pay(site, await open());
  expect(lastVerifies()).toEqual([true, true]);
  await manager.delete(`${partner.path}/former-secrets`);
  await pay(site, await open(site.anonymous));
  expect(lastVerifies()).toEqual([false, true]);
  expect(receiver.calls).toHaveLength(5);
});

test('a failed one is tried within a minute and for three days, follows no redirect, and can be sent again', async () => {
  const { site, manager, receiver, partner, open, attempts } = await setUp();
  receiver.answer = () => 307;
  const start = site.now;
  await pay(site, await open());
  expect(bodyOf(await manager.get('/staff/partners')).items).toMatchObject([{ failingWebhooks: 1 }]);
  for (let [{ nextAttemptAt }] = await attempts(); nextAttemptAt; [{ nextAttemptAt }] = await attempts())
    await site.advance(Date.parse(nextAttemptAt) - site.now);
  const times = receiver.calls.map(({ headers }) => headers['webhook-timestamp'] * 1000 - start);
  expect(times[1]).toBeLessThan(60_000);
  expect(times.at(-1)).toBeGreaterThan(3 * days);
  expect(times.at(-1)).toBeLessThan(3 * days + 6 * hours);
  expect(new Set(receiver.calls.map(({ path, body }) => path + body)).size).toBe(1);
  const [{ eventId, ...last }] = await attempts();
  expect(last).toMatchObject({ outcome: 'refused', status: 307, attempts: times.length });

  receiver.answer = () => 200;
  expect(bodyOf(await manager.post(`${partner.path}/webhooks/${eventId}`))).toMatchObject({
    outcome: 'delivered',
  });
  expect(receiver.calls.at(-1).event.id).toBe(eventId);
  const other = await registerPartner(site, manager, { webhookUrl: receiver.url });
  expectProblem(await manager.post(`${other.path}/webhooks/${eventId}`), 404, 'event_not_found');
});

test('a test is sent once, and says how it went', async () => {
  const { site, manager, receiver, partner } = await setUp();
  receiver.answer = () => 500;
  const sent = bodyOf(await manager.post(`${partner.path}/webhooks`));
  expect(sent).toMatchObject({ type: 'webhook.test', outcome: 'refused', status: 500, nextAttemptAt: null });
  await site.advance(hours);
  expect(receiver.calls).toHaveLength(1);
  await manager.patch(partner.path, { webhookUrl: '' });
  expectProblem(await manager.post(`${partner.path}/webhooks`), 409, 'webhook_missing');
});

test('they wait while the partner is off, go at once to a new address, and stop with a connection', async () => {
  const { site, manager, receiver, list, partner, open } = await setUp();
  const checkout = await open();
  await manager.patch(partner.path, { isSwitchedOff: true });
  await pay(site, checkout);
  await site.advance(4 * days);
  expect(receiver.calls).toEqual([]);
  receiver.answer = ({ path }) => (path === '/hook' ? 503 : 200);
  await manager.patch(partner.path, { isSwitchedOff: false });
  await site.settle();
  expect(receiver.calls).toHaveLength(1);

  const connection = await connectList(site, list, partner);
  await pay(site, await open(site.anonymous));
  await list.owner.delete(`${list.path}/keys/${connection.id}`);
  await manager.patch(partner.path, { webhookUrl: `${receiver.url}/new` });
  await site.settle();
  await site.advance(hours);
  const arrived = receiver.calls.filter(({ path }) => path === '/hook/new').map(({ event }) => event.type);
  expect(arrived.sort()).toEqual(['checkout.paid', 'registry.disconnected']);
});

test('a receiver that hangs holds up neither payments nor another partner', async () => {
  const { site, manager, receiver, list, pan, open } = await setUp();
  const healthy = await startReceiver();
  const other = await registerPartner(site, manager, { webhookUrl: healthy.url });
  receiver.answer = () => null;
  site.doro.ctx.jobs.start();
  const payOnly = async (client) =>
    site.control('post', '/pay', { checkoutUrl: (await open(client)).checkoutUrl });
  const soon = (check) => vi.waitFor(check, { timeout: 30_000 });
  await payOnly();
  await soon(() => expect(receiver.calls).toHaveLength(1));
  await payOnly();
  await payOnly(other.client);
  await soon(async () => expect([healthy.calls.length, (await list.item(pan)).purchased]).toEqual([1, 3]));
  receiver.answer = () => 200;
  receiver.hangUp();
  await soon(() => expect(receiver.calls.length).toBeGreaterThan(1));
});

test('a live site calls nothing on its own machine, and a paused one calls nobody', async () => {
  const { newSite } = await startRealStore();
  const [site, receiver] = [await (await newSite()).start(), await startReceiver()];
  const manager = await hire(site, 'manager');
  const { secret } = bodyOf(await manager.post('/me/second-factor'), 201);
  const code = new TOTP({ secret }).generate({ timestamp: site.now });
  bodyOf(await manager.post('/me/staff-session', { code }), 201);
  const partner = await registerPartner(site, manager);
  for (const host of ['127.0.0.1', 'localhost', '[::1]', '2130706433']) {
    const webhookUrl = `https://${host}:${receiver.port}/hook`;
    expectFieldError(await manager.patch(partner.path, { webhookUrl }), 'webhookUrl', 'not_public');
  }
  expectFieldError(
    await manager.patch(partner.path, { webhookUrl: 'http://hooks.test/' }),
    'webhookUrl',
    'https_required',
  );

  // As if a public name had come to lead here.
  for (const webhook_url of [receiver.url, `http://localhost:${receiver.port}/hook`]) {
    await site.db.updateTable('partners').set({ webhook_url }).execute();
    expect(bodyOf(await manager.post(`${partner.path}/webhooks`)).outcome).toBe('unreachable');
  }
  expect(receiver.calls).toEqual([]);

  const list = await openList(site);
  await connectList(site, list, partner);
  await pause(site.db, 'it is a copy');
  await list.add({ productId: goods.pan50 });
  await site.settle();
  expectProblem(await manager.post(`${partner.path}/webhooks`), 503, 'webhooks_paused');
  const attempts = async () => bodyOf(await manager.get(`${partner.path}/webhooks`)).items;
  expect(await attempts()).toHaveLength(2);
  await site.command('resume');
  await site.settle();
  expect(await attempts()).toHaveLength(3);
});
