import { createHash } from 'node:crypto';
import fc from 'fast-check';
import supertest from 'supertest';
import { expect, test } from 'vitest';
import { Content } from '#server/features/content/content';
import { listPage } from '#server/features/guest-pages/list-page';
import { ListCache } from '#server/features/registry-view/list-cache';
import { dateInAthens } from '#shared/calendar';
import { plainBrowser } from '../support/forms';
import { hours, minutes, startSite } from '../support/site';
import { bodyOf, goods, openList, refund } from '../support/steps';

const get = (site, path, headers = {}) => supertest(site.url).get(path).set(headers);
const isServed = ({ text }) => text.includes('id="served-page"');

test("the page holds the couple and the gifts, users' text as text, and nothing inline that the policy refuses", async () => {
  const site = await startSite();
  const welcomeText = '</script><script>alert(1)</script> style="color:red" <!-- $& $`';
  const list = await openList(site, { welcomeText });
  await list.add({ productId: goods.pan50, quantity: 3 });
  await list.give(await list.add({ productId: goods.cabinet150, kind: 'group' }), 7500);
  const { text, headers } = await get(site, `/registry/${list.slug}?lang=el`);
  const [markup, data] = text.split(/<script type="application\/json"[^>]*>|(?<=})<\/script>/);
  expect(markup).toMatch(/<html lang="el".*<h1[^>]*>Ο γάμος μας<\/h1>.*50,00\s€/s);
  expect(JSON.parse(data).answers['GET /registries/{id}'].welcomeText).toBe(welcomeText);
  expect([markup.includes('<script>'), markup.includes(' style="'), data.includes('<')]).toEqual([
    false,
    false,
    false,
  ]);
  const style = /<style>(.*?)<\/style>/s.exec(text)[1];
  const hash = createHash('sha256').update(style).digest('base64');
  expect(headers['content-security-policy']).toBe(
    (await get(site, '/login')).headers['content-security-policy']
      .replace("style-src 'self'", `$& 'sha256-${hash}'`)
      .replace("form-action 'self'", `$& ${site.url}`),
  );
  expect(style).toContain('{width:50%}');
  expect(markup).not.toContain('rel="stylesheet"');
  expect((await get(site, `/registry/${list.slug}`, { cookie: 'doro_language=el' })).text).toBe(text);
});

test('everyone without an order gets the same HTML, and access is checked on every read', async () => {
  const site = await startSite();
  const list = await openList(site);
  const pan = await list.add({ productId: goods.pan50 });
  const shopper = site.browser();
  bodyOf(await shopper.post('/cart', { cart: list.cart({ itemId: pan.id }) }, { origin: site.url }));
  const as = ({ jar }) =>
    get(site, `/registry/${list.id}`, { cookie: [...jar].map((pair) => pair.join('=')).join('; ') });
  const pages = [await as(list.owner), await as(shopper), await as(site.anonymous)];
  expect([
    new Set(pages.map(({ text }) => text)).size,
    isServed(pages[0]),
    pages[0].text.includes('Οδός Ελιάς'),
  ]).toEqual([1, true, false]);

  bodyOf(await get(site, `/registry/${list.slug}`));
  await list.owner.patch(list.path, { privacy: 'shareable' });
  expect([isServed(await get(site, `/registry/${list.slug}`)), isServed(await as(shopper))]).toEqual([
    false,
    true,
  ]);
  await list.owner.patch(list.path, { privacy: 'private' });
  expect((await as(shopper)).text).not.toContain(list.name);
});

test('when rendering fails, the browser renders the page', async () => {
  const site = await startSite();
  const list = await openList(site);
  await list.add({ productId: goods.pan50 });
  await site.db.updateTable('registries').set({ type: 'unheard-of' }).execute();
  const page = await get(site, `/registry/${list.id}`);
  expect([
    page.status,
    isServed(page),
    page.text.includes('<div id="root"></div>'),
    site.logs.join().includes('could not be rendered'),
  ]).toEqual([200, false, true, true]);
});

test('a cached page equals a fresh one after any change', async () => {
  const site = await startSite();
  const list = await openList(site, { eventDate: '2027-03-02', endDate: '2027-03-03' });
  const [pan, sofa] = [
    await list.add({ productId: goods.pan50, quantity: 99 }),
    await list.add({ productId: goods.sofa, kind: 'group' }),
  ];
  const orders = [];
  const orIgnore = (attempt) => attempt.catch(() => undefined);
  const steps = [
    () => list.checkout([{ itemId: pan.id }]),
    async (n) => orders.push(await orIgnore(list.give(sofa, 500 + n))),
    () => orders.at(-1) && refund(site, orders.pop()),
    (n) => list.owner.patch(list.path, { message: `Message ${n}` }),
    (n) => list.owner.patch(`${list.path}/items/${pan.id}`, { note: `Note ${n}` }),
    (n) => site.control('patch', `/products/${goods.pan50}`, { priceCents: 1000 + n }),
    (n) => site.advance([20_000, 21 * minutes, 14 * hours][n % 3]),
  ];
  const seen = new Set();
  for (const [step, n] of fc.sample(fc.tuple(fc.constantFrom(...steps), fc.noBias(fc.nat(999))), {
    seed: 2027,
    numRuns: 60,
  })) {
    await step(n);
    const { ctx } = site.doro;
    const request = {
      pathname: `/registry/${list.id}`,
      params: { key: list.id },
      caller: {},
      language: n % 2 ? 'el' : 'en',
      offersGreek: false,
      today: dateInAthens(new Date(site.now)),
    };
    const { text } = await get(site, `${request.pathname}?lang=${request.language}`);
    expect(text).toBe((await listPage(ctx, new Content(ctx), new ListCache(ctx)).render(request)).text());
    seen.add(text);
  }
  expect(seen.size).toBeGreaterThan(30);
});

test('without a script, a guest finds a list among many and keeps their language', async () => {
  const site = await startSite();
  const { owner } = await openList(site);
  for (let count = 0; count < 12; count++) await openList(site, {}, owner);
  const guest = plainBrowser(site);
  expect((await guest.open('/?lang=el')).shown).toContain('href="/find-registry"');
  const { shown } = await guest.open('/find-registry?name=papadopoulos&type=&city=&month=&year=');
  const lists = (page) => page.match(/href="\/registry\//g).length;
  const more = /href="([^"]*cursor=[^"]*)"/.exec(shown)[1].replaceAll('&amp;', '&');
  expect([lists(shown), lists((await guest.open(more)).shown)]).toEqual([12, 1]);
  expect((await guest.open('/find-registry?name=p')).shown).toMatch(/<html lang="el".*aria-invalid="true"/s);
});

test('without a script, a guest replies, and a refused reply keeps what was typed', async () => {
  const site = await startSite();
  const list = await openList(site);
  bodyOf(await list.owner.post(`${list.path}/guests`, { name: 'Μαρία Ρήγα', partySize: 3 }));
  const { token } = await site.db.selectFrom('guests').select('token').executeTakeFirst();
  const guest = plainBrowser(site);
  const send = await guest.formAt(`/invitation/${token}`);
  const typed = { partySize: 2, diet: 'Χωρίς γλουτένη', note: 'Με χαρά!' };
  expect((await send(typed)).shown).toMatch(/Please choose one.*Χωρίς γλουτένη.*Με χαρά!/s);
  const { location } = (await send({ ...typed, attending: 'true' })).headers;
  expect((await guest.open(location)).shown).toContain('Με χαρά!');
  const [{ rsvp }] = bodyOf(await list.owner.get(`${list.path}/guests`)).items;
  expect(rsvp).toMatchObject({ attending: true, ...typed });
});
