import { TOTP } from 'otpauth';
import supertest from 'supertest';
import { expect, test } from 'vitest';
import { renewSetupLink } from '#server/features/staff/go-live/first-manager';
import { writeValue } from '#server/platform/db/key-values';
import { freePort } from '../../scripts/doro-process';
import { startRealStore } from '../support/real-store';
import { hours, startSite } from '../support/site';
import { bodyOf, expectProblem, openList, password } from '../support/steps';

const newToken = async (site) => (await renewSetupLink(site.doro.ctx))?.split('/').pop();
const claim = (browser, token, email = 'manager@example.com') =>
  browser.post('/setup', { token, email, password, firstName: 'Ελένη', lastName: 'Δοκιμή' });
const isShut = async (site, address, jar = new Map()) => {
  const cookie = [...jar].map((pair) => pair.join('=')).join('; ');
  return (await supertest(site.url).get(address).set({ cookie })).text.includes('open soon');
};

async function firstManager(site) {
  const manager = site.browser();
  bodyOf(await claim(manager, await newToken(site)));
  const { secret } = bodyOf(await manager.post('/me/second-factor'), 201);
  bodyOf(
    await manager.post('/me/staff-session', { code: new TOTP({ secret }).generate({ timestamp: site.now }) }),
    201,
  );
  return manager;
}

const troublesOf = async (manager, step) =>
  bodyOf(await manager.post(`/staff/go-live/${step}`))
    .items.filter(({ outcome }) => outcome === 'failed')
    .map(({ topic, subject }) => [topic, subject].join(' ').trim());

test('the link works once, for an hour, until the next start, and only on a blank database', async () => {
  const site = await startSite();
  const [replaced, expired] = [await newToken(site), await newToken(site)];
  expectProblem(await claim(site.browser(), replaced), 410, 'setup_link_gone');
  site.now += hours;
  expectProblem(await claim(site.browser(), expired), 410, 'setup_link_gone');

  const token = await newToken(site);
  const answers = await Promise.all(
    [1, 2, 3].map((each) => claim(site.browser(), token, `${each}@example.com`)),
  );
  expect(answers.map(({ status }) => status).sort()).toEqual([204, 410, 410]);
  expect(await site.db.selectFrom('users').select('staff_role').execute()).toEqual([
    { staff_role: 'manager' },
  ]);
  expect(await newToken(site)).toBeUndefined();

  const used = await startSite();
  await openList(used);
  expect(await newToken(used)).toBeUndefined();
});

test('a live site is shut to guests until its manager opens it, even with a trial list and a restart', async () => {
  const { newSite } = await startRealStore();
  const site = await (await newSite()).start();
  const manager = await firstManager(site);
  const list = await openList(site, {}, manager);
  await site.restart();
  const shut = (jar) =>
    Promise.all(
      ['/', `/registry/${list.id}`, '/register', '/staff'].map((address) => isShut(site, address, jar)),
    );
  expect([await shut(), await shut(manager.jar)]).toEqual([
    [true, true, false, false],
    [false, false, false, false],
  ]);
  await Promise.all(
    [{ erp: true }, { pages: true }].map((ticks) => manager.patch('/staff/go-live', { ticks })),
  );
  expect(
    bodyOf(await manager.patch('/staff/go-live', { isOpen: true }, { 'x-forwarded-for': '203.0.113.9' })),
  ).toMatchObject({
    isOpen: true,
    ticked: ['erp', 'pages'],
    visitorAddress: '203.0.113.9',
    isVisitorAddressPrivate: false,
  });
  expect(await shut()).not.toContain(true);

  const programs = await (await newSite()).start();
  expect(await isShut(programs, '/')).toBe(true);
  await openList(programs);
  expect(await isShut(programs, '/')).toBe(false);
});

test('a manager who was named by a command also keeps it shut by setting the store up', async () => {
  const { store, newSite } = await startRealStore();
  const site = await (await newSite()).start();
  const manager = await firstManager(site);
  await writeValue(site.db, 'opening', 'unclaimed');
  await store.faults({ quota: null });
  await troublesOf(manager, 'store-setup');
  await openList(site, {}, manager);
  expect([await isShut(site, '/'), bodyOf(await site.anonymous.get('/site')).isOpen]).toEqual([true, false]);
});

test('a wrong token, a missing scope and a dead mail server each name their cause', async () => {
  const { store, newSite } = await startRealStore();
  const site = await (await newSite()).start();
  const manager = await firstManager(site);
  const sound = { ...site.env };
  Object.assign(site.env, {
    BIGCOMMERCE_ACCESS_TOKEN: 'wrong',
    SMTP_URL: `smtp://127.0.0.1:${await freePort()}`,
  });
  await site.restart();
  expect(await troublesOf(manager, 'store-setup')).toEqual(['token']);
  expect(await troublesOf(manager, 'checks')).toEqual(['mailReach', 'token']);
  expect(bodyOf(await manager.post('/staff/go-live/test-mail'))).toMatchObject({
    topic: 'mailReach',
    outcome: 'failed',
  });

  site.env = sound;
  await site.restart();
  await store.control('post', '/api-accounts', { missingScopes: ['store_v2_marketing'] });
  await store.faults({ quota: null });
  expect(await troublesOf(manager, 'store-setup')).toEqual([]);
  expect(await troublesOf(manager, 'checks')).toContain('scope Marketing');
});

test("set-up's products are used at once, and by the operator's commands", async () => {
  const { store, newSite } = await startRealStore();
  const site = await (await newSite()).start();
  const manager = await firstManager(site);
  await store.faults({ quota: null });
  expect(await troublesOf(manager, 'store-setup')).toEqual([]);
  const [, giftCardId] = /GIFT_CARD_PRODUCT_IDS=(\d+)/.exec(await site.command('store:setup'));
  expect((await (await openList(site)).add({ kind: 'giftCard' })).productId).toBe(Number(giftCardId));
  expect(await site.command('store:check')).not.toContain('failed');
});
