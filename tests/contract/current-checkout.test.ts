import { describe, expect, test, vi } from 'vitest';
import { days, minutes, startSite } from '../support/site';
import { bodyOf, expectProblem, goods, openList, password, pay, setStatus } from '../support/steps';
import { cartAtStore, editCart } from '../support/store-carts';

/** A list with pans and a group gift of €150, and a guest who has been to its page. */
async function setUp(listedPans = 6) {
  const site = await startSite();
  const list = await openList(site);
  const pan = await list.add({ productId: goods.pan50, quantity: listedPans });
  const cabinet = await list.add({ productId: goods.cabinet150, kind: 'group' });
  const guest = site.browser();
  const pans = (quantity) => ({ itemId: pan.id, quantity });
  const share = (amountCents) => ({ itemId: cabinet.id, amountCents });
  bodyOf(await guest.post('/cart', { add: list.cart(pans(1)) }, { origin: site.url }));
  return {
    ...{ site, list, pan, cabinet, guest, pans, share },
    send: (lines, key = undefined) =>
      guest.post('/checkouts', { cart: list.cart(...lines) }, { 'idempotency-key': key }),
    cancel: (key = undefined) => guest.delete('/checkouts/current', undefined, { 'idempotency-key': key }),
    putBack: ({ id }, cartKey) => guest.post(`/checkouts/${id}/put-back`, { cartKey }),
    price: async (lines, cartKey) =>
      bodyOf(await guest.post('/cart', { cart: list.cart(...lines), cartKey })),
    inView: async () => bodyOf(await guest.get('/checkouts')).items,
    holds: async () => bodyOf(await list.owner.get(`${list.path}/holds`)).items,
  };
}

/** Stops the next such call to the store until `release` is called. */
function stallStore({ doro }, method) {
  const { store } = doro.ctx;
  const original = store[method];
  return new Promise((reached) => {
    vi.spyOn(store, method).mockImplementationOnce(async (...input) => {
      await new Promise((release) => reached(release));
      return original.apply(store, input);
    });
  });
}

describe('the current checkout', () => {
  test("is the visitor's own unfinished one, until it is given up or paid", async () => {
    const { site, guest, pans, send, cancel, holds } = await setUp();
    const expectNone = async (client) =>
      expectProblem(await client.get('/checkouts/current'), 404, 'checkout_not_found');
    await expectNone(guest);
    const first = bodyOf(await send([pans(1)]));
    expect(bodyOf(await guest.get('/checkouts/current'))).toMatchObject({ id: first.id, status: 'open' });
    await expectNone(site.browser());
    bodyOf(await site.browser().delete('/checkouts/current'), 204);
    expect(await holds()).toHaveLength(1);

    for (let time = 0; time < 2; time++) bodyOf(await cancel(), 204);
    await expectNone(guest);
    expect([await holds(), await cartAtStore(site, first)]).toEqual([[], null]);
    await pay(site, bodyOf(await send([pans(1)]), 201));
    await expectNone(guest);
  });

  test('is not given up if it was paid without a webhook', async () => {
    const { site, list, pan, pans, send, cancel } = await setUp();
    await site.faults({ webhooks: 'drop' });
    await pay(site, bodyOf(await send([pans(1)])));
    expectProblem(await cancel(), 409, 'checkout_already_paid');
    expect(await list.item(pan)).toMatchObject({ purchased: 1 });
  });

  test('is not left to the next person when its guest signs out', async () => {
    const { list, guest, pans, send, inView } = await setUp();
    bodyOf(await guest.post('/sessions', { email: list.owner.email, password }), 201);
    bodyOf(await send([pans(1)]), 201);
    expect(await inView()).toHaveLength(1);
    bodyOf(await guest.delete('/sessions/current'), 204);
    expect(await inView()).toEqual([]);
  });

  test('follows a personal cart at the store too', async () => {
    const { site, guest, inView } = await setUp();
    const lines = [{ productId: goods.pan50 }, { productId: goods.toolbox100 }];
    const links = bodyOf(await guest.post('/checkouts', { cart: { registryId: null, lines } }), 201);
    await editCart(site, links, {
      quantities: [
        { productId: goods.pan50, quantity: 0 },
        { productId: goods.toolbox100, quantity: 2 },
      ],
    });
    expect(await inView()).toMatchObject([
      { totalCents: 20_000, lines: [{ productId: goods.toolbox100, quantity: 2 }] },
    ]);
    bodyOf(await guest.post(`/checkouts/${links.id}/resume?expectedTotalCents=20000`));
  });

  test('is found by its id where cookies are refused', async () => {
    const { site, list, pans } = await setUp();
    const { id } = bodyOf(await list.checkout([pans(1)]));
    expect(bodyOf(await site.anonymous.get('/checkouts')).items).toEqual([]);
    expect(bodyOf(await site.anonymous.get(`/checkouts?checkoutId=${id}`)).items).toMatchObject([{ id }]);
  });
});

describe('a DELETE that overtakes its POST', () => {
  test('refuses the POST when it arrives, and spares other checkouts', async () => {
    const { pans, send, cancel, holds, inView } = await setUp();
    const earlier = bodyOf(await send([pans(1)], 'earlier'));
    bodyOf(await cancel('late'), 204);
    expectProblem(await send([pans(2)], 'late'), 409, 'checkout_gone');
    expect(await holds()).toHaveLength(1);
    expect(await inView()).toMatchObject([{ id: earlier.id, status: 'open' }]);
  });

  test.each([
    ['offers', 'key'],
    ['offers', undefined],
    ['createCart', 'key'],
    ['createCart', undefined],
  ])('refuses a POST that is waiting for the store’s %s (key: %s)', async (call, key) => {
    const { site, pans, send, cancel, holds, inView } = await setUp();
    const stalled = stallStore(site, call);
    const sent = send([pans(1)], key);
    const release = await stalled;
    bodyOf(await cancel(key), 204);
    release();
    expectProblem(await sent, 409, 'checkout_gone');
    expect([await holds(), await inView()]).toEqual([[], []]);
    bodyOf(await send([pans(1)], 'next'), 201);
  });
});

describe('after a lost reply', () => {
  test('the cart gives way to its checkout, and a repeat leads to the same one', async () => {
    const { site, list, pan, pans, send, price, inView, holds } = await setUp();
    const { id } = bodyOf(await send([pans(1)], 'key'));
    expect(await price([pans(1)], 'key')).toMatchObject({ lines: [], cartKey: null });
    expect(await inView()).toMatchObject([{ id, status: 'open' }]);
    const [hold] = await holds();
    const repeated = bodyOf(await send([pans(1)], 'key'));
    expect([repeated.id, await holds()]).toMatchObject([id, [{ id: hold.id }]]);
    await pay(site, repeated);
    expect((await list.item(pan)).purchased).toBe(1);
  });

  test('taking the request back frees the gift, and shows no order', async () => {
    const { pans, send, cancel, holds, inView } = await setUp();
    bodyOf(await send([pans(1)], 'key'));
    expect(await holds()).toHaveLength(1);
    bodyOf(await cancel('key'), 204);
    expect([await holds(), await inView()]).toEqual([[], []]);
  });
});

describe('putting gifts back', () => {
  test('adds them to those chosen since, once however often it is asked', async () => {
    const { site, pans, share, send, putBack, price, inView, holds } = await setUp();
    const first = bodyOf(await send([pans(2), share(5000)]));
    const since = [pans(1), share(2000)];
    const merged = [pans(3), share(7000)];
    for (let time = 0; time < 2; time++) {
      bodyOf(await putBack(first, 'key'), 204);
      expect(await price(since, 'key')).toMatchObject({ lines: merged, totalCents: 22_000 });
    }
    const { cartKey } = await price(since, 'key');
    bodyOf(await putBack(first, cartKey), 204);
    expect(await price(merged, cartKey)).toMatchObject({ lines: merged, cartKey });
    expect([await holds(), await inView(), await cartAtStore(site, first)]).toEqual([[], [], null]);
  });

  test('cuts them only to what is left, and says from what', async () => {
    const { list, cabinet, pans, share, send, putBack, price } = await setUp(2);
    const first = bodyOf(await send([pans(2), share(5000)]));
    await list.give(cabinet, 9000);
    bodyOf(await putBack(first, 'key'), 204);
    expect((await price([pans(1), share(2000)], 'key')).lines).toMatchObject([
      { quantity: 2, cutFrom: 3, problem: null },
      { amountCents: 6000, cutFrom: 7000, problem: null },
    ]);
  });

  test('keeps the price at which they were chosen, to say that it has changed', async () => {
    const { site, pans, send, putBack, price } = await setUp();
    const first = bodyOf(await send([pans(1)]));
    await site.control('patch', `/products/${goods.pan50}`, { priceCents: 6100 });
    await site.advance(2 * minutes);
    bodyOf(await putBack(first, 'key'), 204);
    expect((await price([], 'key')).lines).toMatchObject([{ priceCents: 6100, previousPriceCents: 5000 }]);
  });

  test('is refused for an order that was paid without a webhook, as continuing it is', async () => {
    const { site, list, pan, guest, pans, send, putBack, price, inView } = await setUp();
    await site.faults({ webhooks: 'drop' });
    const first = bodyOf(await send([pans(1)]));
    await pay(site, first);
    expectProblem(await putBack(first, 'key'), 409, 'checkout_already_paid');
    expect((await price([], 'key')).lines).toEqual([]);

    const second = bodyOf(await send([pans(1)]));
    await pay(site, second);
    expectProblem(await guest.post(`/checkouts/${second.id}/resume`), 409, 'checkout_gone');
    expect(await inView()).toMatchObject([{ id: second.id, status: 'paid' }]);
    expect((await list.item(pan)).purchased).toBe(2);
  });

  test('changes nothing while the store cannot be asked', async () => {
    const { site, pans, send, putBack, inView, holds } = await setUp();
    const first = bodyOf(await send([pans(1)]));
    await site.faults({ down: true });
    expectProblem(await putBack(first, 'key'), 503, 'store_unavailable');
    expect(await inView()).toMatchObject([{ status: 'open' }]);
    expect(await holds()).toHaveLength(1);
  });

  test('is undone by a late payment, so that the cart is not paid as well', async () => {
    const { site, pans, share, send, putBack, price, inView } = await setUp();
    const first = bodyOf(await send([share(5000)]));
    const orderId = await pay(site, first, { statusId: 6 });
    bodyOf(await putBack(first, 'key'), 204);
    const { cartKey } = await price([pans(1)], 'key');
    await setStatus(site, orderId, 11);

    const merged = [share(5000), pans(1)];
    expectProblem(await send(merged, cartKey), 409, 'checkout_already_paid');
    expect(await price(merged, cartKey)).toMatchObject({ lines: [pans(1)], cartKey: null });
    expect(await inView()).toMatchObject([{ id: first.id, status: 'paid' }]);
  });
});

test('only what was paid leaves a cart that a second tab added to', async () => {
  const { site, pans, share, send, price } = await setUp();
  await pay(site, bodyOf(await send([pans(2), share(5000)], 'key')));
  const rest = [pans(1), share(2000)];
  expect(await price([pans(3), share(7000)], 'key')).toMatchObject({ lines: rest, cartKey: null });
  expect((await price(rest, null)).lines).toMatchObject(rest);
});

test('an unfinished order names its gifts, in the language asked for and while the store is down', async () => {
  const { site, pan, cabinet, guest, pans, share, send, inView } = await setUp();
  bodyOf(await send([pans(2), share(5000)]));
  const [inGreek] = bodyOf(await guest.get('/checkouts?lang=el')).items;
  expect(inGreek.lines[0].name).toMatch(/[α-ω]/);
  await site.faults({ down: true });
  expect((await inView())[0].lines).toMatchObject([
    { ...pans(2), name: pan.name, primaryImage: pan.primaryImage },
    { ...share(5000), name: cabinet.name },
  ]);
});

test.each(['normal', 'drop'])(
  'a line removed at the store leaves the order (webhooks: %s)',
  async (webhooks) => {
    const { site, list, pan, guest, pans, share, send } = await setUp();
    await site.faults({ webhooks });
    const links = bodyOf(await send([pans(2), share(5000)]));
    await editCart(site, links, { quantities: [{ productId: goods.pan50, quantity: 0 }] });
    if (webhooks === 'drop') bodyOf(await guest.post(`/checkouts/${links.id}/refresh`));
    expect(bodyOf(await guest.get('/checkouts/current'))).toMatchObject({
      totalCents: 5000,
      lines: [share(5000)],
    });
    expect(await list.item(pan)).toMatchObject({ held: 0, available: 6 });
  },
);

describe('an order by bank transfer', () => {
  const transfer = { statusId: 7, email: 'giver@example.com' };

  test('stays in view through the next gift, and comes back when it is paid', async () => {
    const { site, list, guest, pans, share, send, inView } = await setUp();
    const first = bodyOf(await send([pans(2)]));
    const orderId = await pay(site, first, transfer);
    const awaited = { status: 'awaitingPayment', order: { id: orderId }, lines: [pans(2)] };
    bodyOf(await guest.post('/cart', { add: list.cart(share(2000)) }));
    await site.advance(minutes);
    bodyOf(await send([share(2000)]), 201);
    expect(await inView()).toMatchObject([{ status: 'open' }, awaited]);

    bodyOf(await guest.post(`/checkouts/${first.id}/dismiss`), 204);
    expect(await inView()).toHaveLength(1);
    await site.advance(2 * days);
    await setStatus(site, orderId, 11);
    expect(await inView()).toContainEqual(expect.objectContaining({ id: first.id, status: 'paid' }));
  });

  test('gets one mail that says what is awaited', async () => {
    const { site, pan, pans, send } = await setUp();
    const orderId = await pay(site, bodyOf(await send([pans(2)])), transfer);
    for (const statusId of [1, 7]) {
      await site.advance(minutes);
      await setStatus(site, orderId, statusId);
    }
    await site.advance(minutes);
    const [mail, ...more] = await site.mailTo(transfer.email);
    expect([mail.subject, more]).toEqual([`Your order ${orderId} is awaiting payment`, []]);
    expect(mail.text).toMatch(new RegExp(`${pan.name}[^]*€100.00`));
  });
});

test('the thanks stay until the guest closes them or chooses another gift', async () => {
  const { site, list, guest, pans, send, price, inView } = await setUp();
  await pay(site, bodyOf(await send([pans(1)])));
  await price([pans(1)], null);
  expect(await inView()).toMatchObject([{ status: 'paid' }]);
  bodyOf(await guest.post('/cart', { add: list.cart(pans(1)) }));
  expect(await inView()).toEqual([]);

  const second = bodyOf(await send([pans(1)]));
  await pay(site, second);
  bodyOf(await guest.post(`/checkouts/${second.id}/dismiss`), 204);
  expect(await inView()).toEqual([]);
});
