import { describe, expect, test } from 'vitest';
import { plainBrowser } from '../support/forms';
import { days, sharedSite, startSite } from '../support/site';
import { bodyOf, expectFieldError, expectProblem, goods, hire, openList } from '../support/steps';

const lamp = { kind: 'outside', name: 'Φωτιστικό', url: 'www.example.com/lamp', priceCents: 8900 };
const promise = (list, item, guest, fields = {}, headers = {}) =>
  guest.post(`${list.path}/items/${item.id}/promises`, { giverName: 'Θεία Μαρία', ...fields }, headers);
const pageOf = ({ path }) => path.replace('/promise/', '/promises/');
const mailedPath = ({ text }) => /\/promise\/[\w-]+/.exec(text)[0];

describe('a gift from elsewhere', () => {
  const site = sharedSite();

  test('has its own name, link and price, and only http(s) is a link', async () => {
    const list = await openList(site);
    const item = await list.add(lamp);
    expect(await list.item(item, site.anonymous)).toMatchObject({
      ...lamp,
      url: 'https://www.example.com/lamp',
      takes: 'promise',
      availability: 'open',
      stale: false,
    });
    const change = (body) => list.owner.patch(`${list.path}/items/${item.id}`, body);
    for (const url of [
      'javascript:alert(1)',
      'data:text/html,x',
      'ftp://example.com/a',
      'https://shop.gr@example.com',
    ])
      expectFieldError(await change({ url }), 'url', 'invalid_link');
    expect(bodyOf(await change({ url: 'Δες το! https://example.gr/α', priceCents: null }))).toMatchObject({
      url: 'https://example.gr/%CE%B1',
      priceCents: 0,
    });
    expectFieldError(await list.owner.post(`${list.path}/items`, { kind: 'outside' }), 'name', 'required');
  });

  test('is not put in a cart, sold at the till or offered for completion, and nothing else takes a promise', async () => {
    const list = await openList(site, { eventDate: '2027-02-20' });
    const [item, pan] = [await list.add(lamp), await list.add({ productId: goods.pan50 })];
    const lines = [{ itemId: item.id }];
    expectFieldError(
      await site.anonymous.post('/cart', { add: list.cart(...lines) }),
      'add.lines.0.itemId',
      'wrong_kind',
    );
    expectFieldError(await list.checkout(lines), 'cart.lines.0.itemId', 'wrong_kind');
    const clerk = await hire(site, 'desk');
    const sale = await clerk.post(`/staff${list.path}/sales`, { lines, receipt: '1', giverName: 'Μαρία' });
    expectFieldError(sale, 'lines.0.itemId', 'wrong_kind');
    const offered = bodyOf(await list.owner.get(`${list.path}/completion-offer`)).items;
    expect(offered.map(({ itemId }) => itemId)).toEqual([pan.id]);
    expectFieldError(await promise(list, pan, site.anonymous), 'itemId', 'wrong_kind');
  });

  test('of 20 guests who promise its last unit at once, one succeeds', async () => {
    const list = await openList(site);
    const item = await list.add(lamp);
    const answers = await Promise.all(Array.from({ length: 20 }, () => promise(list, item, site.browser())));
    expect(answers.map(({ body }) => body.code ?? 'promised').sort()).toEqual([
      ...Array(19).fill('not_enough_left'),
      'promised',
    ]);
    expect(await list.item(item, site.anonymous)).toMatchObject({ availability: 'promised', available: 0 });
  });

  test('a visitor and an address make only a few promises, until the owner confirms or frees them', async () => {
    const list = await openList(site);
    const item = await list.add({ ...lamp, quantity: 20 });
    const guest = site.browser();
    const statuses = [];
    for (const each of [guest, guest, guest, guest, site.browser(), site.browser(), site.browser()])
      statuses.push((await promise(list, item, each)).body.code ?? 'promised');
    expect(statuses.join()).toBe('promised,promised,promised,promise_limit,promised,promised,promise_limit');

    const [newest, second, , , first] = await list.gifts();
    bodyOf(await list.owner.patch(`${list.path}/gifts/${first.id}`, { received: true }));
    bodyOf(await list.owner.delete(`${list.path}/gifts/${second.id}`));
    expect(await list.item(item)).toMatchObject({ purchased: 1, held: 3, available: 16 });
    expect(newest).toMatchObject({ kind: 'outside', status: 'promised', name: lamp.name, orderId: null });
    bodyOf(await promise(list, item, guest));
    bodyOf(await list.owner.delete(`${list.path}/promises`));
    expect((await list.gifts()).map(({ id }) => id)).toEqual([first.id]);
    expect(bodyOf(await list.owner.get(`${list.path}/thanks`)).notes).toMatchObject([{ gifts: lamp.name }]);
  });

  test('is promised once by a form that is sent twice, and taken back without a script', async () => {
    const list = await openList(site);
    const item = await list.add({ ...lamp, quantity: 3 });
    const guest = plainBrowser(site);
    const send = await guest.formAt(`/registry/${list.id}/give/${item.id}`);
    expect((await send({ giverName: 'Μαρία', giverEmail: 'maria@' })).shown).toMatch(
      /value="Μαρία".*Invalid email/s,
    );
    const [one, two] = await Promise.all(
      [1, 2].map(() => send({ giverName: 'Μαρία', giverEmail: '', quantity: 2 })),
    );
    expect([one.headers.location, (await list.item(item)).held]).toEqual([two.headers.location, 2]);
    expect((await guest.open(one.headers.location)).shown).toContain('See it at example.com');
    await guest.post(one.headers.location, {});
    expect((await guest.open(one.headers.location)).shown).toContain('You took this promise back');
    expect([(await list.item(item)).held, await list.gifts()]).toEqual([0, []]);

    const again = await send({ giverName: 'Μαρία', giverEmail: '', quantity: 2 });
    expect((await list.item(item)).held).toBe(2);
    const [link] = again.headers.location.split('?');
    expect((await guest.open(`/registry/${list.id}/give/${item.id}`)).shown).toContain(link);
    expect((await plainBrowser(site).open(`/registry/${list.id}/give/${item.id}`)).text).not.toContain(link);
  });

  test('counts once, at its price, however its owner says that it has come', async () => {
    const list = await openList(site);
    const item = await list.add({ ...lamp, quantity: 2 });
    const { id } = bodyOf(await promise(list, item, site.anonymous, { quantity: 2 }));
    const change = (body) => list.owner.patch(`${list.path}/items/${item.id}`, body);
    expectFieldError(await change({ receivedUnits: 1 }), 'receivedUnits', 'too_big');
    expectFieldError(await change({ quantity: 1 }), 'quantity', 'below_purchased');
    const present = { giverName: 'Μαρία', itemId: item.id };
    expectFieldError(await list.owner.post(`${list.path}/gifts`, present), 'quantity', 'too_big');
    for (const [received, totalCents] of [
      [true, 17_800],
      [false, 0],
    ]) {
      bodyOf(await list.owner.patch(`${list.path}/gifts/${id}`, { received }));
      expect(bodyOf(await list.owner.get(`${list.path}/home`)).given.totalCents).toBe(totalCents);
    }
  });

  test("a gift's id opens no promise, and one that is confirmed cannot be taken back", async () => {
    const list = await openList(site);
    const made = bodyOf(await promise(list, await list.add(lamp), site.anonymous));
    bodyOf(await site.anonymous.delete(`/promises/${made.id}${made.id}`));
    bodyOf(await list.owner.patch(`${list.path}/gifts/${made.id}`, { received: true }));
    expectProblem(await site.anonymous.delete(pageOf(made)), 409, 'promise_received');
  });
});

test('the one reminder, and the word of a freed gift, go only where the mailed link was opened', async () => {
  const site = await startSite();
  const list = await openList(site, { eventDate: '2027-03-20' });
  const item = await list.add({ ...lamp, quantity: 2 });
  const [opener, stranger] = ['opener@example.com', 'stranger@example.com'];
  bodyOf(await promise(list, item, site.browser(), { giverEmail: opener }));
  const unopened = bodyOf(await promise(list, item, site.browser(), { giverEmail: stranger }));
  await plainBrowser(site).open(unopened.path);
  await plainBrowser(site).open(mailedPath((await site.mailTo(opener))[0]));
  const counts = async () => [(await site.mailTo(opener)).length, (await site.mailTo(stranger)).length];

  await site.advance(11 * days);
  expect(await counts()).toEqual([1, 1]);
  for (let day = 0; day < 3; day++) await site.advance(days);
  expect(await counts()).toEqual([2, 1]);
  bodyOf(await list.owner.delete(`${list.path}/promises`));
  expect(await counts()).toEqual([3, 1]);
});

test('an address gets no words of an owner until it opens its link, and then hears once that its gift has left the list', async () => {
  const site = await startSite();
  const list = await openList(site, { name: 'Pay at evil.example' });
  const item = await list.add(lamp);
  const giverEmail = 'guest@example.com';
  bodyOf(await promise(list, item, site.browser(), { giverEmail }));
  const [first] = await site.mailTo(giverEmail);
  expect(JSON.stringify(first)).not.toMatch(/evil|Φωτιστικό|Μαρία/);
  await plainBrowser(site).open(mailedPath(first));
  bodyOf(await list.owner.delete(`${list.path}/items/${item.id}`));
  for (let day = 0; day < 2; day++) await site.advance(days);
  expect((await site.mailTo(giverEmail)).map(({ subject }) => subject).sort()).toEqual([
    first.subject,
    '“Φωτιστικό” is no longer on the list',
  ]);
});

test('a shop that switches them off takes none, and guests no longer see those that are listed', async () => {
  const site = await startSite();
  const list = await openList(site);
  const item = await list.add(lamp);
  site.env.OUTSIDE_GIFTS = 'off';
  await site.restart();
  expectProblem(await list.owner.post(`${list.path}/items`, lamp), 409, 'outside_gifts_off');
  expectProblem(await promise(list, item, site.anonymous), 409, 'outside_gifts_off');
  expect(await list.items()).toEqual([]);
});

describe('a search that finds nothing', () => {
  const site = sharedSite();

  test("offers the shop's nearest products apart", async () => {
    const { items, near } = bodyOf(await site.anonymous.get('/products?search=purple+teapots&near=yes'));
    expect([items, near.map(({ id }) => id)]).toEqual([[], expect.arrayContaining([goods.teapot])]);
  });
});
