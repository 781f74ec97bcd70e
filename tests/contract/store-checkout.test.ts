import supertest from 'supertest';
import { expect, test } from 'vitest';
import { startSite } from '../support/site';
import { bodyOf, goods, homeAddress, openList, pay, refund, setStatus } from '../support/steps';

const elsewhere = { address: 'Οδός Δοκιμής 1', city: 'Αθήνα', zip: '10557', country: 'GR' };

async function setUp(env = {}, fields = {}) {
  const site = await startSite(env);
  const list = await openList(site, { delivery: 'address', ...fields });
  const pan = await list.add({ productId: goods.pan50, quantity: 5 });
  const destinations = async (orderId) =>
    (await site.doro.ctx.store.order(orderId)).lines.map(({ shipTo }) => shipTo);
  return { site, list, pan, destinations };
}

test('each line is read with the address that the guest left or typed, and money goes nowhere', async () => {
  const { list, pan, destinations } = await setUp();
  const card = await list.add({ kind: 'giftCard' });
  const lines = [{ itemId: pan.id }, { itemId: card.id, amountCents: 500 }];
  const name = 'Γιώργος Παπαδόπουλος';
  expect(await destinations(await list.buy(lines))).toMatchObject([
    { name, address: 'Οδός Δοκιμής 1' },
    null,
  ]);
  expect(await destinations(await list.buy(lines, { shipTo: elsewhere }))).toMatchObject([
    { name, ...elsewhere },
    null,
  ]);
});

test('an order billed to its recipient is not a gift from the owner', async () => {
  const { site, list, pan } = await setUp();
  const orderId = await list.buy([{ itemId: pan.id }], { name: 'Maria Riga', billingSameAsShipping: true });
  expect((await site.doro.ctx.store.order(orderId)).buyer.name).toBe('Γιώργος Παπαδόπουλος');
  expect(await list.gifts()).toMatchObject([{ giverName: null }]);
});

test('the confirmation page leads back only while our script is installed', async () => {
  const { site, list, pan } = await setUp();
  const checkout = bodyOf(await list.checkout([{ itemId: pan.id }]));
  const browser = supertest.agent(site.url);
  const page = (await browser.get(new URL(checkout.checkoutUrl).pathname)).headers.location;
  await pay(site, checkout);
  const confirmation = async () =>
    (
      await browser
        .get(page)
        .redirects(1)
        .expect(200, /Thank you/)
    ).text;
  expect(await confirmation()).toContain('/api/v1/store-carts/');
  await site.control('delete', '/scripts');
  expect(await confirmation()).not.toMatch(/<a |store-carts/);
});

test.each([
  ['off', false, ['Οδός Επίπλων 2', 'Οδός Επίπλων 2']],
  ['on', true, [homeAddress.address, 'Οδός Επίπλων 2']],
])(
  "with multi-shipping %s, a pan and a sofa in the owner's own order go where they should",
  async (setting, multiShipping, expected) => {
    const { site, list, pan, destinations } = await setUp(
      { MULTI_SHIPPING: setting },
      { equipmentAddress: { ...homeAddress, address: 'Οδός Επίπλων 2' } },
    );
    await site.control('put', '/settings', { multiShipping });
    const sofa = await list.add({ productId: goods.sofa });
    const lines = [pan, sofa].map(({ id }) => ({ itemId: id, quantity: 1 }));
    const orderId = await pay(site, bodyOf(await list.owner.post(`${list.path}/completions`, { lines })));
    expect((await destinations(orderId)).map(({ address }) => address)).toEqual(expected);
  },
);

test.each([
  [{ exemptGroup: true }, 'GR', 12_400],
  [{ subtractStoreTax: false }, 'CY', 12_400],
  [{}, 'CY', 11_900],
  [{ untaxedElsewhere: true }, 'GR', 12_400],
  [{ untaxedElsewhere: true }, 'DE', 10_000],
])(
  'with the tax settings %o, a gift sent to %s is quoted and charged at %i',
  async (settings, country, cents) => {
    const site = await startSite();
    await site.control('put', '/settings', settings);
    await site.control('patch', `/products/${goods.pan50}`, { priceCents: 12_400 });
    const zip = country === 'CY' ? '1010' : '10557';
    const list = await openList(site, {
      delivery: 'address',
      homeAddress: { ...homeAddress, country, zip, phone: '+306900000001' },
    });
    const checkout = bodyOf(
      await list.checkout([{ itemId: (await list.add({ productId: goods.pan50 })).id }]),
    );
    const order = await site.doro.ctx.store.order(await pay(site, checkout));
    expect([checkout.totalCents, order.totalCents]).toEqual([cents, cents]);
  },
);

const tenOffTheContribution = [{ productId: goods.placeholder, quantity: 1, amountCents: 1000 }];

test.each([
  ['an adjustment', { lines: tenOffTheContribution }, 4000],
  ['an override', { lines: tenOffTheContribution, override: true }, 4000],
  ["the product's tax", { taxCents: 3871 }, 5000],
  ['the product', { lines: [{ productId: goods.pan50 }] }, 5000],
])('a refund by %s leaves the right part of a contribution', async (_name, part, cents) => {
  const { site, list, pan } = await setUp();
  const sofa = await list.add({ productId: goods.sofa, kind: 'group' });
  await refund(
    site,
    await list.buy([
      { itemId: pan.id, quantity: 4 },
      { itemId: sofa.id, amountCents: 5000 },
    ]),
    part,
  );
  expect([(await list.item(sofa)).fundedCents, await site.flags()]).toEqual([cents, []]);
});

test('an order marked as partly refunded by hand waits until the store has a record of the amount', async () => {
  const { site, list } = await setUp();
  const card = await list.add({ kind: 'giftCard' });
  const orderId = await list.give(card, 5000);
  await setStatus(site, orderId, 14);
  expect([(await list.collect(card)).status, await site.flags()]).toEqual([409, ['refund-unrecorded']]);
  await refund(site, orderId, { amountCents: 1000 });
  bodyOf(await list.collect(card));
  expect([await site.certificates(), await site.flags()]).toMatchObject([[{ amountCents: 4000 }], []]);
});

test("the page editor's pictures and files are fetched from the store's CDN", async () => {
  const site = await startSite();
  const html = `<img src="/product_images/uploaded_images/dove.webp">
    <img src="https://shop.mybigcommerce.com/content/map.png"><img src="https://example.com/content/spy.png">
    <a href="/content/terms.pdf">Terms</a><a href="/contents/">Contents</a>`;
  await site.control('put', '/pages', { path: '/faq/', html });
  const page = bodyOf(await site.anonymous.get('/pages?path=/faq'));
  const cdn = `${site.url}/demo-store`;
  expect([...page.html.matchAll(/(?:src|href)="(.*?)"/g)].map(([, url]) => url)).toEqual([
    `${cdn}/product_images/uploaded_images/dove.webp`,
    `${cdn}/content/map.png`,
    `${cdn}/content/terms.pdf`,
    '/contents/',
  ]);
});
