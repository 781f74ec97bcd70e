import supertest from 'supertest';
import { beforeAll, expect, test } from 'vitest';
import { contrastRatio } from '#shared/colors';
import { embedCss } from '#server/features/registry-view/embed/look';
import { connectingPartner } from '../support/connect';
import { plainBrowser } from '../support/forms';
import { sharedSite } from '../support/site';
import { bodyOf, goods, hire, openList } from '../support/steps';

const site = sharedSite();
let manager;
beforeAll(async () => void (manager = await hire(site, 'manager')));

const embedOf = (list, query = {}) => supertest(site.url).get(`/embed/${list.id}`).query(query).expect(200);
const tokensIn = (css) =>
  Object.fromEntries([...css.matchAll(/--([\w-]+): ([^;}]*[^;} ])/g)].map(([, ...pair]) => pair));
const linksIn = ({ text }) =>
  [...text.matchAll(/<a href="([^"]+)"/g)].map(([, href]) => href.replace(/&(amp|#38);/g, '&'));

async function hostedList(item: object = { productId: goods.pan50, quantity: 9 }) {
  const [partner, list] = [await connectingPartner(site, manager), await openList(site)];
  const gift = await list.add(item);
  const returnUrl = `${partner.origin}/us?tab=gifts&more=1`;
  const [toList, toGift] = linksIn(await embedOf(list, { returnUrl }));
  return { partner, list, gift, returnUrl, toList, toGift };
}

/** Where the store's confirmation page would lead this browser. */
async function wayBackOf({ api }) {
  const { id } = bodyOf(await api.get('/checkouts/current'));
  return wayBackFrom('id', id);
}

async function wayBackFrom(column, value) {
  const row = await site.db
    .selectFrom('checkouts')
    .selectAll()
    .where(column, '=', value)
    .executeTakeFirstOrThrow();
  const { link } = bodyOf(await site.anonymous.get(`/store-carts/${row.store_cart_id}/link`));
  return link.url.replace(row.id, 'ID');
}

test('the embed takes colours, a font and columns', async () => {
  const look = { background: '102030', text: '#EEE', accent: 'f0c060', font: 'Palatino', columns: '3' };
  expect(tokensIn((await embedOf(await openList(site), look)).text)).toMatchObject({
    background: '#102030',
    text: '#eeeeee',
    accent: '#f0c060',
    font: expect.stringMatching(/^Palatino,/),
    column: expect.stringContaining('100% / 3'),
  });
});

test('a gift without a picture has a drawing in its place', async () => {
  bodyOf(await manager.patch('/staff/settings', { outsideGifts: true }));
  const list = await openList(site);
  await list.add({ kind: 'outside', name: 'A bicycle' });
  expect((await embedOf(list)).text).toContain('</svg><span>A bicycle');
});

test('a value that is not understood changes nothing in the page', async () => {
  const { list, partner } = await hostedList();
  const plain = (await embedOf(list)).text;
  const names = ['background', 'text', 'accent', 'font', 'columns', 'returnUrl'];
  for (const value of [
    'fff;}body{display:none',
    '</style><h1>Hello',
    'constructor',
    '7',
    ['fff', '000'],
    'javascript:void(0)',
    'https://stranger.example.com/',
    `${partner.origin}.stranger.example.com/`,
    `${partner.origin}@stranger.example.com/`,
    `${partner.origin}/${'long'.repeat(500)}`,
  ])
    expect((await embedOf(list, Object.fromEntries(names.map((name) => [name, value])))).text).toBe(plain);
});

test('text can be read whatever colours are asked for', () => {
  const colors = [
    '000',
    'fff',
    '777',
    '757575',
    '888',
    'f00',
    '0a0',
    '00f',
    'ff0',
    'faf6ef',
    '153e64',
    undefined,
  ];
  for (const background of colors)
    for (const text of colors)
      for (const accent of colors) {
        const got = tokensIn(embedCss({ background, text, accent }, null));
        const pairs = ['text', 'strong', 'soft', 'given'].flatMap((name) => [
          [got[name], got.background],
          [got[name], got.tile],
        ]);
        const ratios = [...pairs, [got['on-accent'], got.accent]].map(([a, b]) => contrastRatio(a, b));
        expect(Math.min(...ratios), `${text} and ${accent} on ${background}`).toBeGreaterThanOrEqual(4.5);
      }
});

test("a gift in the embed leads through the give sheet to the host's page, without scripts or cookies", async () => {
  const { list, returnUrl, toGift } = await hostedList();
  const send = await plainBrowser(site, { cookies: false }).formAt(toGift);
  expect((await send({ giverName: 'Θεία Ελένη' })).status).toBe(303);
  expect(await wayBackFrom('registry_id', list.id)).toBe(`${returnUrl}&checkoutId=ID`);
});

test('a guest who goes on to the list returns from its cart too, and no other guest or list does', async () => {
  const { list, gift, returnUrl, toList } = await hostedList();
  const [guest, other] = [plainBrowser(site), plainBrowser(site)];
  const pages = [await guest.open(toList), await other.open(toList.split('&')[0])];
  expect(pages[0].text).toBe(pages[1].text);
  expect(pages[0].text).not.toContain('tab=gifts');
  for (const { api } of [guest, other]) bodyOf(await list.checkout([{ itemId: gift.id }], api), 201);
  expect(await wayBackOf(guest)).toBe(`${returnUrl}&checkoutId=ID`);
  expect(await wayBackOf(other)).toContain(`${site.url}/thank-you/`);

  const another = await openList(site);
  bodyOf(await another.checkout([{ itemId: (await another.add({ productId: goods.pan50 })).id }], guest.api));
  expect(await wayBackOf(guest)).toContain(`${site.url}/thank-you/`);
});

test('a foreign address, in a link or a cookie, and a partner that is off cost the guest only the return', async () => {
  const { partner, list, gift, toList } = await hostedList();
  const [linked, edited, late] = [plainBrowser(site), plainBrowser(site), plainBrowser(site)];
  const foreign = 'https://stranger.example.com/';
  const sheet = await linked.open(`/registry/${list.id}/give/${gift.id}?returnUrl=${foreign}`);
  expect(sheet.shown).not.toMatch(/href="https:\/\/stranger/);
  edited.api.jar.set('doro_return', encodeURIComponent(`${list.id} ${foreign}`));
  await late.open(toList);
  await partner.switchOff();
  for (const guest of [linked, edited, late]) {
    bodyOf(await list.checkout([{ itemId: gift.id }], guest.api), 201);
    expect(await wayBackOf(guest)).toContain(`${site.url}/thank-you/`);
  }
});

test("a promise, which has no checkout, leads back to the host's page too", async () => {
  const { partner, returnUrl, toGift } = await hostedList({ kind: 'outside', name: 'A quilt' });
  const guest = plainBrowser(site);
  const { location } = (await (await guest.formAt(toGift))({ giverName: 'Θεία Ελένη' })).headers;
  const page = await guest.open(location);
  expect(linksIn({ text: page.shown.replace(/ class="[^"]*"/g, '') })).toContain(returnUrl);
  expect(page.shown).toContain(`Back to ${partner.name}`);
  expect((await plainBrowser(site).open(location)).shown).not.toContain(partner.name);
});
