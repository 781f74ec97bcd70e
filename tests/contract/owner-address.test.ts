import { describe, expect, test } from 'vitest';
import { asRealStore } from '../support/real-store';
import { withReceiving } from '../support/receiving';
import { startSite } from '../support/site';
import { bodyOf, expectProblem, goods, hire, homeAddress, openList, pay, refund } from '../support/steps';
import { editCart, sentAddresses, storePage } from '../support/store-carts';

const planted = (country, zip, phone, street) => ({
  address: `${street} 77`,
  city: 'Κάπου',
  zip,
  country,
  phone,
});
const homes = {
  Greece: [
    planted('GR', '73859', '+306971234987', 'Μυστικού'),
    planted('GR', '64713', '+306971234986', 'Κρυφής'),
  ],
  Cyprus: [
    planted('CY', '8573', '+35799123987', 'Μυστικού'),
    planted('CY', '4719', '+35799123986', 'Κρυφής'),
  ],
  'an island': [
    planted('GR', '82100', '+306971234987', 'Μυστικού'),
    planted('GR', '83100', '+306971234986', 'Κρυφής'),
  ],
};
const trackingNumber = 'TRACK55667788';

/** Every way in which a guest meets a list. It answers with all that a guest or the store was sent. */
async function everyJourney(site, list) {
  const seen = [];
  const keep = (response) => (seen.push(response.text), response.body);
  const guest = site.browser();
  const [pan, sofa] = [
    await list.add({ productId: goods.pan50, quantity: 9 }),
    await list.add({ productId: goods.sofa }),
  ];
  const toolbox = await list.add({ productId: goods.toolbox100, kind: 'group' });
  const lines = [{ itemId: pan.id }, { itemId: sofa.id }, { itemId: toolbox.id, amountCents: 2000 }];

  const invited = bodyOf(
    await list.owner.post(`${list.path}/guests`, { name: 'Ελένη', email: 'eleni@example.com' }),
    201,
  );
  bodyOf(await list.owner.post(`${list.path}/invitations`, { guestIds: [invited.id] }));
  const [invitation] = (await site.mailTo('eleni@example.com'))[0].text.match(/http\S+/);
  bodyOf(
    await list.owner.post(`${list.path}/shares`, { channel: 'email', recipients: ['nikos@example.com'] }),
  );
  const { key } = bodyOf(await list.owner.post(`${list.path}/keys`, { name: 'Our site' }), 201);
  const partner = site.client({ headers: { authorization: `Bearer ${key}` } });

  keep(await guest.post('/cart', { add: list.cart(...lines) }));
  const links = keep(await list.checkout(lines, guest));
  seen.push(await storePage(links.checkoutUrl), await storePage(links.cartUrl));
  await editCart(site, links, { quantities: [{ productId: goods.pan50, quantity: 2 }] });
  const resumed = keep(await guest.post(`/checkouts/${links.id}/resume`));
  const orderId = await pay(site, resumed, { billingSameAsShipping: true });
  seen.push(await storePage(resumed.checkoutUrl));
  await pay(site, keep(await list.checkout([{ itemId: pan.id }], partner)), { statusId: 7 });
  const clerk = await hire(site, 'desk');
  bodyOf(
    await clerk.post(`/staff${list.path}/sales`, {
      lines: [{ itemId: pan.id }],
      giverName: 'Θεία',
      receipt: '1',
    }),
    201,
  );
  await site.settle();

  if (list.delivery !== 'address') bodyOf(await list.request());
  const deliveries = await list.deliveries();
  expect(deliveries.map(({ address }) => address.address).sort()).toEqual(['Κρυφής 77', 'Μυστικού 77']);
  for (const delivery of deliveries) await list.dispatch(delivery, { carrier: 'ACS', trackingNumber });
  await refund(site, orderId, { amountCents: 100 });
  for (const path of ['', '/items', '/statistics', '/programme'])
    for (const caller of [guest, partner]) keep(await caller.get(`${list.path}${path}`));
  keep(await guest.get(`/checkouts/${links.id}`));
  expect(
    keep(await guest.get(`/registries?name=${encodeURIComponent(list.ownerSurname)}`)).items,
  ).toHaveLength(1);
  for (const page of [`/registry/${list.id}`, `/embed/${list.id}`, '/sitemap.xml', invitation]) {
    const response = await fetch(new URL(page, site.url));
    expect(response.status, page).toBe(200);
    seen.push(await response.text());
  }
  await list.close();
  await site.settle();

  const mail = (await site.control('get', '/mail')).items;
  expect(JSON.stringify(await list.mail())).toContain(trackingNumber);
  const calls = await site.storeCalls();
  const marks = JSON.stringify(calls)
    .match(/eyJ[\w-]+/g)
    .map((mark) => Buffer.from(mark, 'base64url').toString());
  expect(calls.length).toBeLessThan(500);
  return [...seen, ...marks, JSON.stringify([mail.filter(({ to }) => to !== list.owner.email), calls])].join(
    '\n',
  );
}

test.each([
  ['Greece', 'address'],
  ['Greece', 'hold'],
  ['Greece', null],
  ['Cyprus', 'address'],
  ['an island', 'address'],
])(
  "no guest and no call to the store gets an owner's street, phone or postcode in %s, with delivery %s",
  async (where, delivery) => {
    const site = await startSite({ DEMO_SAMPLES: 'off' });
    await site.control('put', '/settings', { islandZone: true });
    const [home, equipmentAddress] = homes[where];
    const list = withReceiving(site, await openList(site, { homeAddress: home, equipmentAddress, delivery }));
    const sent = await everyJourney(site, list);
    expect(sent).toContain('Οδός Δοκιμής 1');
    for (const { address, zip, phone } of homes[where])
      for (const secret of [
        address.split(' ')[0],
        phone.slice(-8),
        trackingNumber,
        `(?<![\\w-])${zip.slice(0, 3)} ?${zip.slice(3)}(?![\\w-])`,
      ])
        expect(sent).not.toMatch(new RegExp(secret));
  },
);

test.each([
  ['Greece', { country_code: 'GR', postal_code: '10557' }, 5000],
  ['Cyprus', { country_code: 'CY', postal_code: '10557' }, 4798],
  ['an island', { country_code: 'GR', postal_code: '81100' }, 4717],
])(
  'a gift for %s goes to the shop under the number of its list, with the tax that the list showed',
  async (where, zone, cents) => {
    const site = await startSite();
    await site.control('put', '/settings', { islandZone: true });
    const list = withReceiving(
      site,
      await openList(site, { homeAddress: homes[where][0], delivery: 'address' }),
    );
    const pan = await list.add({ productId: goods.pan50 });
    const gift = await list.bought(pan);
    expect(await sentAddresses(site)).toMatchObject([
      { ...zone, address1: 'Οδός Δοκιμής 1', company: `Gift list ${list.listNumber}: keep at the shop` },
    ]);
    expect([pan.priceCents, (await site.control('get', '/orders')).items.at(-1).paidCents]).toEqual([
      cents,
      cents,
    ]);
    expect(await list.placesOf(gift)).toEqual({ requested: 1 });
  },
);

describe('a list that takes each gift as it comes', () => {
  async function sendingList() {
    const site = await startSite();
    const list = withReceiving(site, await openList(site, { delivery: 'address' }));
    return { site, list, pan: await list.add({ productId: goods.pan50, quantity: 9 }) };
  }
  const sizesOf = async (list) =>
    (await list.deliveries()).map(({ status, lines }) => `${status} ${lines.length}`).sort();

  test('adds a gift to the delivery that staff have not started on, and starts another after that', async () => {
    const { list, pan } = await sendingList();
    await list.bought(pan);
    await list.bought(pan, 2);
    const [first] = await list.deliveries();
    expect(first).toMatchObject({
      address: { address: homeAddress.address },
      lines: [{ quantity: 1 }, { quantity: 2 }],
    });
    await list.prepare(first);
    await list.bought(pan);
    expect(await sizesOf(list)).toEqual(['preparing 2', 'requested 1']);
  });

  test('sends what staff have not started on to an address that the owner has corrected', async () => {
    const { site, list, pan } = await sendingList();
    await list.bought(pan);
    await list.prepare((await list.deliveries())[0]);
    await list.bought(pan);
    bodyOf(await list.owner.patch(list.path, { homeAddress: { ...homeAddress, address: 'Νέα Οδός 1' } }));
    await site.settle();
    const going = (await list.deliveries()).map(({ status, address }) => `${status} ${address.address}`);
    expect(going.sort()).toEqual([`preparing ${homeAddress.address}`, 'requested Νέα Οδός 1']);
  });

  test('leaves at the shop what the owner took out of a delivery, and what is not paid yet', async () => {
    const { list, pan } = await sendingList();
    await list.bought(pan);
    bodyOf(await list.owner.delete(`${list.path}/deliveries/${(await list.deliveries())[0].id}`));
    await list.bought(pan, 1, { statusId: 7 });
    await list.bought(pan, 2);
    expect((await list.receiving()).units).toMatchObject({ held: 1, requested: 2 });
  });

  test('sends a gift that is paid after the list has closed, without a mail that says it waits', async () => {
    const { site, list, pan } = await sendingList();
    const links = bodyOf(await list.checkout([{ itemId: pan.id }]), 201);
    await list.close();
    const before = (await list.mail()).length;
    await pay(site, links);
    expect(await sizesOf(list)).toEqual(['requested 1']);
    expect((await list.mail()).slice(before)).toMatchObject([
      { subject: expect.stringContaining('A new gift') },
    ]);
  });
});

test("a cart that the store will not give the shop's address is not handed out", async () => {
  const site = await startSite();
  const list = await openList(site);
  const pan = await list.add({ productId: goods.pan50 });
  site.doro.ctx.config.mailFrom = 'no address';
  expectProblem(await list.checkout([{ itemId: pan.id }]), 409, 'store_refused');
  expect([await site.flags(), (await list.item(pan)).available]).toEqual([['address-refused'], 1]);
});

test("without the shop's address guests can give money but no goods, and the operator is told", async () => {
  const site = await startSite();
  const list = await openList(site, { delivery: 'address' });
  const [pan, money] = [await list.add({ productId: goods.pan50 }), await list.add({ kind: 'giftCard' })];
  site.doro.ctx.config.holdingAddress = null;
  expectProblem(
    await site.anonymous.post('/cart', { add: list.cart({ itemId: pan.id }) }),
    409,
    'shop_address_missing',
  );
  expectProblem(await list.checkout([{ itemId: pan.id }]), 409, 'shop_address_missing');
  bodyOf(await list.checkout([{ itemId: money.id, amountCents: 2000 }]), 201);
  const live = await startSite({
    ...asRealStore(site),
    HOLDING_ADDRESS: '',
    HOLDING_CITY: '',
    HOLDING_ZIP: '',
    HOLDING_PHONE: '',
  });
  expect(await live.flags()).toContain('shop-address-missing');
});
