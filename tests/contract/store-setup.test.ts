import supertest from 'supertest';
import { expect, onTestFinished, test } from 'vitest';
import { asRealStore } from '../support/real-store';
import { Site, startSite } from '../support/site';
import { goods } from '../support/steps';

async function setUp() {
  const store = await startSite();
  const operator = new Site(asRealStore(store));
  onTestFinished(() => operator.remove());
  const rest = async (method, path, body = undefined) => {
    const url = `/demo-store/stores/${store.doro.demoStore.hash}/v3${path}`;
    const request = supertest(store.url)[method](url).set('X-Auth-Token', store.doro.ctx.secrets.demoStore);
    return (await request.send(body).expect(200)).body.data;
  };
  const runSetup = async () => {
    const printed = await operator.command('store:setup');
    for (const [, name, value] of printed.matchAll(/^(\w+)=(.*)$/gm)) operator.env[name] = value;
    return printed;
  };
  const failures = () =>
    operator.command('store:check').then(
      () => [],
      ({ message }) => [...message.matchAll(/^failed +(.*?):/gm)].map(([, name]) => name),
    );
  const report = () => operator.command('store:check').catch(({ message }) => message);
  const scriptWarnings = async () =>
    [...(await report()).matchAll(/^warning +(Link back|Add to gift list):/gm)].map(([, name]) => name);
  return { store, operator, rest, runSetup, failures, report, scriptWarnings };
}

test('store:check finds taxed products, wrong maximums and missing scripts, and store:setup mends them', async () => {
  const { store, operator, rest, runSetup, failures, scriptWarnings } = await setUp();
  const printed = await runSetup();
  expect(await failures()).toEqual([]);

  const { BIGCOMMERCE_PLACEHOLDER_PRODUCT_ID: placeholder, BIGCOMMERCE_GIFT_CARD_PRODUCT_IDS: card } =
    operator.env;
  for (const id of [placeholder, card])
    await rest('put', `/catalog/products/${id}`, { tax_class_id: 0, order_quantity_maximum: 0 });
  await store.control('delete', '/scripts');
  expect(await failures()).toEqual(['Tax on money gifts', 'Maximum quantities']);
  expect(await scriptWarnings()).toEqual(['Link back', 'Add to gift list']);

  expect([await runSetup(), await runSetup()]).toEqual([printed, printed]);
  expect(await failures()).toEqual([]);
  expect(await scriptWarnings()).toEqual([]);
  expect(await rest('get', '/content/scripts')).toHaveLength(4);
});

test('store:check finds a Greek channel that answers in English', async () => {
  const { store, failures } = await setUp();
  await store.control('put', '/settings', { greek: false });
  expect(await failures()).toEqual(['Language (el)']);
});

const scriptsOn = async (store) =>
  (await supertest(store.url).get('/demo-store/products/1001').expect(200)).text.match(/<script>/g) ?? [];

test.each([
  ['store_v2_content', 'Add to gift list', 'Link back to the gift list'],
  ['store_content_checkout', 'Link back', 'Add to gift list'],
])(
  'an API account without %s goes without "%s" alone, and both commands say so',
  async (scope, lost, kept) => {
    const { store, rest, runSetup, failures, scriptWarnings } = await setUp();
    await store.control('post', '/api-accounts', { missingScopes: [scope] });
    const printed = await runSetup();
    expect(printed).toMatch(/PLACEHOLDER_PRODUCT_ID=\d+/);
    expect(printed.match(/^# ".*?"/gm)).toEqual([`# "${lost}"`]);
    expect((await rest('get', '/content/scripts')).map(({ name }) => name)).toEqual([kept, kept]);
    // A new account has no webhooks until a server starts with it.
    expect([await failures(), await scriptWarnings()]).toEqual([['Webhooks'], [lost]]);
  },
);

test('the scripts go with a deleted API account, so a new one does not double them', async () => {
  const { store, runSetup } = await setUp();
  await runSetup();
  await store.control('post', '/api-accounts', {});
  expect(await scriptsOn(store)).toHaveLength(0);
  await runSetup();
  expect(await scriptsOn(store)).toHaveLength(1);
});

test("store:setup replaces an earlier release's script, and leaves the merchant's consent category", async () => {
  const { store, rest, runSetup } = await setUp();
  await store.control('delete', '/scripts');
  const { uuid } = await rest('post', '/content/scripts', {
    name: 'Link back to the gift list',
    kind: 'script_tag',
    html: '<script>document.body.prepend("Back")</script>',
    location: 'footer',
    visibility: 'order_confirmation',
    consent_category: 'functional',
  });
  await runSetup();
  const scripts = await rest('get', '/content/scripts');
  expect(scripts).toHaveLength(4);
  expect(scripts.find((script) => script.uuid === uuid)).toMatchObject({
    html: expect.stringContaining('{{checkout.order.id}}'),
    auto_uninstall: true,
    consent_category: 'functional',
  });
});

test("a product names its page at the store, which is in the channel's language", async () => {
  const store = await startSite();
  for (const [language, name] of [
    ['en', 'Kimono bathrobe'],
    ['el', 'Μπουρνούζι κιμονό'],
  ]) {
    const { storeUrl } = (await store.anonymous.get(`/products/1001?lang=${language}`)).body;
    expect(await (await fetch(storeUrl)).text()).toContain(`<h1>${name}</h1>`);
  }
});

const namesOf = (report, outcome) =>
  [...report.matchAll(new RegExp(`^${outcome} +(.*?):`, 'gm'))].map(([, name]) => name);

test('store:check tries each write scope and leaves nothing behind', async () => {
  const { store, report } = await setUp();
  await store.control('post', '/orders', { lines: [{ productId: goods.pan50, quantity: 1 }] });
  const contents = () =>
    Promise.all(
      ['/orders', '/coupons', '/certificates', '/subscribers'].map((path) => store.control('get', path)),
    );
  const before = await contents();
  expect(await report()).not.toMatch(/^(failed|warning)/m);
  expect(await contents()).toEqual(before);

  const readOnlyScopes = ['store_v2_orders', 'store_v2_marketing', 'store_v2_customers', 'store_v2_products'];
  const missingScopes = ['store_inventory', 'store_storefront_api', 'store_v2_content'];
  await store.control('post', '/api-accounts', { readOnlyScopes, missingScopes });
  const lacking = await report();
  const scopesOf = (outcome) =>
    namesOf(lacking, outcome).flatMap((name) => /^Scope (.*)/.exec(name)?.[1] ?? []);
  expect(scopesOf('failed')).toEqual(['Orders', 'Marketing', 'Customers']);
  expect(scopesOf('warning')).toEqual(['Products', 'Content', 'Store Inventory', 'Storefront API Tokens']);
  expect(lacking).toContain('so staff must put exchanged gifts back in stock');
});

test("store:check reads the control panel's settings", async () => {
  const { store, report } = await setUp();
  await store.control('put', '/settings', {
    guestCheckout: false,
    abandonedCartMail: true,
    persistentCart: true,
    stockAtShipment: true,
  });
  const found = await report();
  expect(namesOf(found, 'failed')).toEqual(['Guest checkout']);
  expect(namesOf(found, 'warning')).toEqual(['Abandoned-cart mail', 'Persistent Cart', 'Stock']);
});
