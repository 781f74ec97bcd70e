import { randomUUID } from 'node:crypto';
import { beforeAll, expect, test } from 'vitest';
import { days, sharedSite, startSite } from '../support/site';
import { bodyOf, expectProblem, goods, hire, homeAddress, openList, signUp } from '../support/steps';

const shared = sharedSite();
let manager;
beforeAll(async () => {
  manager = await hire(shared, 'manager');
});

const couple = {
  language: 'el',
  type: 'wedding',
  name: 'Ζωή & Άρης',
  ownerName: 'Ζωή',
  ownerSurname: 'Ξενάκη',
  eventDate: '2027-06-12',
  guestCount: 100,
  homeAddress,
};

async function start(site, clerk, email = `${randomUUID()}@example.com`) {
  const { id } = bodyOf(await clerk.post('/staff/started-lists', { ...couple, email }), 201);
  const mail = (await site.mailTo(email)).at(-1);
  return { id, email, mail, code: /claim=([\w-]+)/.exec(mail.text)[1] };
}

const check = (site, { code }) => site.anonymous.post('/started-lists/check', { code });

test('a list that a clerk starts is nothing until the mailed address claims it, once', async () => {
  const replaced = await start(shared, manager);
  const { email, mail, code } = await start(shared, manager, replaced.email);
  expect(JSON.stringify(mail)).not.toMatch(/Ζωή|Ξενάκη|Ελιάς|Γιώργος/);
  expectProblem(await check(shared, replaced), 422, 'code_invalid');
  expect((await check(shared, { code })).text).toMatch(/^(?!.*Ελιάς).*Ζωή Ξενάκη/);
  expect((await manager.get('/staff/started-lists')).text).not.toContain(code);
  const found = async () => bodyOf(await shared.anonymous.get('/registries?name=xenaki')).items;
  expect(await found()).toEqual([]);

  const claim = { code, privacy: 'public', termsAccepted: true, staffMayAdd: true };
  expectProblem(await manager.post('/started-lists/claim', claim), 403, 'invited_address_differs');
  const owner = await signUp(shared, { email });
  const tabs = await Promise.all([0, 1].map(() => owner.post('/started-lists/claim', claim)));
  expect(tabs.map(({ status }) => status).sort()).toEqual([201, 422]);
  const { items } = bodyOf(await owner.get('/me/registries'));
  expect(items).toMatchObject([
    { name: couple.name, delivery: 'hold', homeAddress: { city: homeAddress.city } },
  ]);
  expect([(await found()).length, bodyOf(await manager.get('/staff/started-lists')).items]).toEqual([1, []]);
  expect(bodyOf(await manager.get(`/staff/registries/${items[0].id}`)).mayAddProducts).toBe(true);
});

test('an unclaimed list is erased by staff, or after 14 days', async () => {
  const site = await startSite();
  const clerk = await hire(site, 'desk');
  const [mistaken, forgotten] = [await start(site, clerk), await start(site, clerk)];
  bodyOf(await clerk.delete(`/staff/started-lists/${mistaken.id}`), 204);
  expect([(await check(site, mistaken)).status, (await check(site, forgotten)).status]).toEqual([422, 200]);
  await site.advance(14 * days);
  expectProblem(await check(site, forgotten), 422, 'code_invalid');
  expect(await site.db.selectFrom('started_lists').selectAll().execute()).toEqual([]);
});

test('staff scan products onto a list only while an owner lets them, and the owner sees what', async () => {
  const list = await openList(shared);
  const scan = (code) => manager.post(`/staff${list.path}/items`, { code });
  const allow = async (isGiven) => bodyOf(await list.owner.put(`${list.path}/staff-consent`, { isGiven }));
  const product = async (id) => bodyOf(await shared.anonymous.get(`/products/${id}`));
  const [pan, robe] = [await product(goods.pan50), await product(goods.bathrobe)];
  expectProblem(await scan(pan.sku), 403, 'consent_missing');
  await allow(true);
  await allow(true);

  bodyOf(await scan(pan.sku), 201);
  expect(bodyOf(await scan(pan.sku.replace('DR', 'ΔΡ')))).toMatchObject({ productId: pan.id, quantity: 2 });
  expect(bodyOf(await scan(robe.variants[1].sku)).variantId).toBe(robe.variants[1].id);
  expectProblem(await scan(robe.sku), 409, 'product_needs_options');
  expectProblem(await scan('nothing'), 404, 'code_unknown');

  expect(await allow(false)).toMatchObject({
    givenAt: null,
    added: [{ quantity: 1 }, { name: pan.name, quantity: 2 }],
  });
  expectProblem(await scan(pan.sku), 403, 'consent_missing');
  const { items } = bodyOf(await manager.get(`/staff/history?listNumber=${list.listNumber}`));
  expect(items.map(({ action, parts }) => parts.text ?? action)).toEqual([
    'consentWithdrawn',
    robe.variants[1].sku,
    pan.sku,
    pan.sku,
    'consentGiven',
  ]);
  expect(JSON.parse((await list.owner.get('/me/export')).text).registries[0].staffConsent.added).toHaveLength(
    2,
  );
});
