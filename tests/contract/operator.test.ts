import supertest from 'supertest';
import { expect, onTestFinished, test } from 'vitest';
import { runCommand } from '#server/cli/commands';
import { loadConfig } from '#server/platform/config/config';
import { minutes, Site, startSite } from '../support/site';
import { asRealStore } from '../support/real-store';
import { bodyOf, expectProblem, goods, openList, refund } from '../support/steps';

test('metrics need their token, and tell of requests, the store, caches, jobs and money', async () => {
  const site = await startSite();
  const list = await openList(site);
  await list.give(await list.add({ kind: 'giftCard' }), 2500);
  await list.items();
  await list.items(list.owner);
  await site.faults({ down: true });
  await site.advance(5 * minutes);

  const metrics = (token) => supertest(site.url).get('/metrics').auth(token, { type: 'bearer' });
  await metrics('guess').expect(401);
  await supertest(site.url).get('/metrics').expect(401);
  const { text } = await metrics(await site.command('metrics-token')).expect(200);
  for (const line of [
    'doro_request_seconds_count{route="POST /checkouts",status="201"} 1',
    'doro_store_call_seconds_count{call="createCart",outcome="ok"} 1',
    'doro_store_call_seconds_count{call="ordersChangedSince",outcome="failed"} 1',
    'doro_outstanding_credit_cents{stage="uncollected"} 2500',
    'doro_order_sync_lag_seconds 300',
    'doro_oldest_job_seconds 300',
    'doro_dead_jobs 0',
    'doro_open_flags 0',
  ])
    expect(text).toContain(line);
  expect(text).toMatch(/doro_cache_reads_total{cache="prices",outcome="hit"} [1-9]/);
  expect(text).not.toContain(list.id);
});

test("a registry's money history is found by name, e-mail or order number", async () => {
  const site = await startSite();
  const list = await openList(site, { ownerSurname: 'Ξενάκης' });
  const other = await openList(site);
  const card = await list.add({ kind: 'giftCard' });
  const orderId = await list.give(card, 4000, { name: 'Ευτυχία Ψαρρά', email: 'Giver@example.com' });
  const { code } = bodyOf(await list.collect(card));
  await refund(site, orderId, { amountCents: 1000 });
  await list.owner.patch(list.path, { privacy: 'private' });

  const history = await site.command('history', list.id);
  for (const part of [
    /contribution +40\.00/,
    /collect +-40\.00/,
    /reversal +-10\.00/,
    /Balance +-€10\.00/,
    code.slice(-4),
  ])
    expect(history).toMatch(part);
  expect(history).not.toContain(code);
  for (const clue of ['giorgos XENAKIS', 'ψαρρα', list.owner.email, 'giver@example.com', `#${orderId}`])
    expect(await site.command('history', ...clue.split(' ')), clue).toBe(history);
  expect(await site.command('history', 'Γιώργος')).toMatch(
    new RegExp(`^2 registries match.*${other.id}`, 's'),
  );
  await expect(site.command('history', 'Nobody')).rejects.toThrow('No registry matches');
});

test('a suspended registry is shut and pays nothing out, but still counts what is paid', async () => {
  const site = await startSite();
  const list = await openList(site);
  const lines = [{ itemId: (await list.add({ kind: 'giftCard' })).id, amountCents: 2000 }];
  const { checkoutUrl } = bodyOf(await list.checkout(lines));
  await list.items();
  await site.command('suspend', list.slug, 'stolen', 'cards');

  for (const refused of [
    await site.anonymous.get(`${list.path}/items`),
    await list.checkout(lines),
    await list.collect({ id: lines[0].itemId }),
  ])
    expectProblem(refused, 403, 'registry_suspended');
  expect(bodyOf(await site.anonymous.get('/registries?name=Papadopoulos')).items).toEqual([]);
  await site.control('post', '/pay', { checkoutUrl });
  await site.advance(200 * 24 * 60 * minutes);
  expect(await site.command('history', list.id)).toMatch(/suspended: stolen cards.*Balance +€20\.00/s);
  expect(await site.certificates()).toEqual([]);

  await site.command('unsuspend', list.id);
  await site.settle();
  expect(await site.certificates()).toMatchObject([{ amountCents: 2000 }]);
});

test('an order taken by phone is attached once, and follows its refund', async () => {
  const site = await startSite();
  const [list, other] = [await openList(site), await openList(site)];
  const pan = await list.add({ productId: goods.pan50, quantity: 3 });
  const lines = [goods.pan50, goods.teapot].map((productId) => ({ productId, quantity: 2 }));
  const { orderId } = await site.control('post', '/orders', { lines, name: 'Ευτυχία Ψαρρά' });

  await expect(site.command('attach', `${orderId}`, other.id)).rejects.toThrow('Nothing in this order');
  await expect(site.command('attach', '999999', list.id)).rejects.toThrow('no such order');
  await expect(site.command('resync', '999999')).rejects.toThrow('no order 999999');
  expect(await site.command('attach', `${orderId}`, list.slug)).toMatch(/Attached: 2 × .*\nNot on the list/);
  await expect(site.command('attach', `${orderId}`, list.id)).rejects.toThrow('already');
  await site.settle();
  expect(await list.gifts()).toMatchObject([{ giverName: 'Ευτυχία Ψαρρά' }]);
  expect((await list.item(pan)).purchased).toBe(2);
  await refund(site, orderId);
  expect((await list.item(pan)).purchased).toBe(0);
});

test('store:setup makes products once, and store:check passes with them and names what is wrong without', async () => {
  const store = await startSite();
  await store.control('post', '/orders', { lines: [{ productId: goods.pan50, quantity: 1 }] });
  const site = new Site(asRealStore(store));
  const run = (settings, command) =>
    runCommand(() => loadConfig({ ...site.settings, ...settings }), [command]);
  try {
    const printed = await run({}, 'store:setup');
    expect(await run({}, 'store:setup')).toBe(printed);
    const products = Object.fromEntries(printed.split('\n').map((line) => line.split('=')));
    expect(Number(products.BIGCOMMERCE_PLACEHOLDER_PRODUCT_ID)).not.toBe(goods.placeholder);

    const report = await run(products, 'store:check');
    expect(report.split('\n').filter((line) => !line.startsWith('ok'))).toHaveLength(1);
    await expect(run({ BIGCOMMERCE_PLACEHOLDER_PRODUCT_ID: '5' }, 'store:check')).rejects.toThrow(
      /failed +Products that carry money \(el\): the channel has no product 5/,
    );
    await expect(run({ BIGCOMMERCE_ACCESS_TOKEN: 'wrong' }, 'store:check')).rejects.toThrow(
      /failed +Token.*401/,
    );
    await store.control('put', '/hooks', { active: false });
    await expect(run(products, 'store:check')).rejects.toThrow(/failed +Webhooks/);
    expect(await store.certificates()).toEqual([]);
  } finally {
    await site.remove();
  }
});

test('store:check reports a missing Customers scope, and nothing else for it', async () => {
  const site = await startSite();
  await site.faults({ rules: [{ path: '/v3/customers', fault: '403' }] });
  const checker = new Site(asRealStore(site));
  onTestFinished(() => checker.remove());
  const report = await checker.command('store:check').then(
    () => 'It passed.',
    ({ message }) => message,
  );
  expect(report.match(/^failed.*/gm)).toEqual([expect.stringMatching(/Scope Customers: .*newsletter/)]);
});

test('300 guests behind one address all check out', async () => {
  const site = await startSite({ RATE_LIMITS: 'on' });
  const list = await openList(site);
  const lines = [{ itemId: (await list.add({ kind: 'giftCard' })).id, amountCents: 500 }];
  for (let guest = 0; guest < 300; guest++) bodyOf(await list.checkout(lines), 201);
});
