import fc from 'fast-check';
import { expect, test } from 'vitest';
import { runsOf } from '../support/database';
import { days, minutes, startSite } from '../support/site';
import { bodyOf, expectProblem, goods, openList, pay, refund, setStatus } from '../support/steps';

async function setUp(fields = {}) {
  const site = await startSite();
  const list = await openList(site, fields);
  const pan = await list.add({ productId: goods.pan50 });
  return { site, list, pan, lines: [{ itemId: pan.id }], guest: site.browser() };
}

/** Whether the store took the money. */
async function tryToPay(site, { checkoutUrl }) {
  const response = await fetch(`${site.url}/demo-store/control/pay`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ checkoutUrl }),
  });
  await site.settle();
  return response.ok;
}

const read = async (client, { id }) => bodyOf(await client.get(`/checkouts/${id}`));

test.each([0, 25])('a checkout that is replaced after %i minutes can no longer be paid', async (wait) => {
  const { site, list, pan, lines, guest } = await setUp();
  const first = bodyOf(await list.checkout(lines, guest));
  await site.advance(wait * minutes);
  const second = bodyOf(await list.checkout(lines, guest));
  expect([await tryToPay(site, first), await tryToPay(site, second)]).toEqual([false, true]);
  expect(await list.item(pan)).toMatchObject({ purchased: 1, held: 0 });
  expect(await read(guest, first)).toMatchObject({ status: 'replaced' });
});

test.each([11, 7])(
  'an order of status %i whose webhook was lost is not replaced, and the guest can then give again',
  async (statusId) => {
    const { site, list, guest } = await setUp();
    const lines = [{ itemId: (await list.add({ kind: 'giftCard' })).id, amountCents: 2000 }];
    await site.faults({ webhooks: 'drop' });
    const first = bodyOf(await list.checkout(lines, guest));
    await pay(site, first, { statusId });

    expectProblem(await list.checkout(lines, guest), 409, 'checkout_already_paid', { checkoutId: first.id });
    expect((await read(guest, first)).status).toBe(statusId === 7 ? 'awaitingPayment' : 'paid');
    expectProblem(await list.checkout(lines, guest, { replaces: first.id }), 409, 'checkout_already_paid');
    expectProblem(await guest.delete(`/checkouts/${first.id}`), 409, 'checkout_already_paid');
    bodyOf(await list.checkout(lines, guest), 201);
  },
);

test.each([
  ['GET', '/orders'],
  ['DELETE', '/carts/'],
])('when %s %s fails, the old checkout keeps its hold and can still be paid', async (method, path) => {
  const { site, list, pan, lines, guest } = await setUp();
  const first = bodyOf(await list.checkout(lines, guest));
  await site.faults({ rules: [{ method, path, fault: '500', times: 99 }] });
  expectProblem(await list.checkout(lines, guest), 503, 'store_unavailable');
  await site.faults({ rules: [] });
  expect((await list.item(pan)).held).toBe(1);
  expect(await tryToPay(site, first)).toBe(true);
});

test('a refused cart leaves the earlier checkout payable', async () => {
  const { site, list, pan, lines, guest } = await setUp();
  const first = bodyOf(await list.checkout(lines, guest));
  expectProblem(await list.checkout([{ itemId: pan.id, quantity: 2 }], guest), 409, 'not_enough_left');
  expect(await tryToPay(site, first)).toBe(true);
});

test('giving up frees the gifts at once and kills the cart, unless it has been paid', async () => {
  const { site, list, pan, lines, guest } = await setUp();
  const first = bodyOf(await list.checkout(lines, guest));
  for (let time = 0; time < 2; time++) bodyOf(await guest.delete(`/checkouts/${first.id}`), 204);
  expect(await list.item(pan, site.anonymous)).toMatchObject({ held: 0, available: 1 });
  expect(await tryToPay(site, first)).toBe(false);
  expect((await read(guest, first)).status).toBe('givenUp');

  await site.faults({ webhooks: 'drop' });
  const second = bodyOf(await list.checkout(lines, guest));
  await pay(site, second);
  expectProblem(await guest.delete(`/checkouts/${second.id}`), 409, 'checkout_already_paid');
  expect((await list.item(pan)).purchased).toBe(1);
  expectProblem(await guest.delete('/checkouts/unknown'), 404, 'checkout_not_found');
});

test("of one visitor's ten checkouts at once, only one can be paid", async () => {
  const { site, list, guest } = await setUp();
  const lines = [{ itemId: (await list.add({ kind: 'giftCard' })).id, amountCents: 2000 }];
  const first = await list.checkout(lines, guest);
  const responses = [
    first,
    ...(await Promise.all(Array.from({ length: 10 }, () => list.checkout(lines, guest)))),
  ];
  const paid = [];
  for (const { status, body } of responses)
    if (status === 201 && (await tryToPay(site, body))) paid.push(body);
  expect(paid).toHaveLength(1);
});

test('our own page gets the visitor cookie with its first cart, and a program does not', async () => {
  const { site, list, lines, guest } = await setUp();
  await guest.post('/cart', { add: list.cart(...lines) });
  expect(guest.jar.size).toBe(0);
  await guest.post('/cart', { add: list.cart(...lines) }, { origin: site.url });
  expect([...guest.jar.keys()]).toEqual(['doro_visitor']);
});

test('reloads, lost replies, Back and second tabs never make a guest pay twice or block themself', async () => {
  const site = await startSite();
  const owner = (await openList(site)).owner;
  const steps = [
    'submit',
    'submit',
    'loseReply',
    'twoTabs',
    'edit',
    'resume',
    'giveUp',
    'payOldTab',
    'wait',
    'webhooks',
  ];
  const story = fc.array(fc.tuple(fc.constantFrom(...steps), fc.nat(99)), { minLength: 6, maxLength: 14 });
  const seen = new Set();

  await fc.assert(
    fc.asyncProperty(story, async (moves) => {
      const list = await openList(site, {}, owner);
      const pan = await list.add({ productId: goods.pan50 });
      const card = await list.add({ kind: 'giftCard' });
      const guest = site.browser();
      await guest.post('/cart', { add: list.cart({ itemId: pan.id }) }, { origin: site.url });
      // What the browser keeps, and the store's pages that it has opened.
      const kept = { cents: 1000, key: 0, checkoutId: undefined, isThanked: false };
      const pages = [];
      let payments = 0;

      async function submit(hearsReply = true) {
        const cart = list.cart({ itemId: pan.id }, { itemId: card.id, amountCents: kept.cents });
        const body = { cart, replaces: kept.checkoutId };
        const response = await guest.post('/checkouts', body, {
          'idempotency-key': `${list.id} ${kept.key}`,
        });
        if (!hearsReply) return;
        seen.add(response.body.code ?? 'made');
        if (response.status === 201) {
          kept.checkoutId = response.body.id;
          return void pages.push(response.body);
        }
        expect(['checkout_already_paid', 'checkout_gone']).toContain(response.body.code);
        kept.checkoutId = response.body.checkoutId;
        kept.isThanked = (await read(guest, { id: kept.checkoutId })).status === 'paid';
        kept.key++;
        if (!kept.isThanked) await submit();
      }
      const actions = {
        submit: () => submit(),
        loseReply: () => submit(false),
        twoTabs: () => Promise.all([submit(false), submit()]),
        edit: (n) => Object.assign(kept, { cents: 1000 + n, key: kept.key + 1 }),
        async resume() {
          const response = kept.checkoutId && (await guest.post(`/checkouts/${kept.checkoutId}/resume`));
          if (response?.status === 200) pages.push(response.body);
          else if (response) expectProblem(response, 409, 'checkout_gone');
        },
        giveUp: () => kept.checkoutId && guest.delete(`/checkouts/${kept.checkoutId}`),
        async payOldTab(n) {
          if (pages.length > 0 && (await tryToPay(site, pages[n % pages.length]))) payments++;
        },
        wait: (n) => site.advance([1, 21, 55][n % 3] * minutes),
        webhooks: (n) => site.faults({ webhooks: n % 3 ? 'drop' : 'normal' }),
      };
      for (const [name, n] of moves) if (!kept.isThanked) await actions[name](n);

      if (!kept.isThanked) await submit();
      for (const page of pages) if (await tryToPay(site, page)) payments++;
      expect(payments).toBe(1);
      await site.advance(minutes);
      expect(await list.item(pan)).toMatchObject({ purchased: 1, held: 0 });
    }),
    { seed: 12, numRuns: runsOf(25), endOnFailure: true },
  );
  expect([...seen].sort()).toEqual(['checkout_already_paid', 'checkout_gone', 'made']);
});

test("the thank-you has the order's own total, and the wishes only for the guest's browser", async () => {
  const { site, list, lines, guest } = await setUp();
  await site.faults({ webhooks: 'drop' });
  const started = bodyOf(await list.checkout(lines, guest, { giverName: 'Ελένη', wishes: 'Να ζήσετε' }));
  const orderId = await pay(site, started, { coupon: 'WELCOME10' });
  expect(bodyOf(await guest.post(`/checkouts/${started.id}/refresh`))).toMatchObject({
    status: 'paid',
    totalCents: 5000,
    order: { id: orderId, totalCents: 4500, refundedCents: 0 },
    giverName: 'Ελένη',
    wishes: 'Να ζήσετε',
  });
  expect(await read(site.anonymous, started)).toMatchObject({ giverName: null, wishes: null });
});

test('a transfer, a cancellation, a refund and a lapse each have their own outcome', async () => {
  const { site, list, lines, guest } = await setUp();
  const outcomeOf = async (checkout) => (await read(guest, checkout)).status;
  const started = bodyOf(await list.checkout(lines, guest));
  const orderId = await pay(site, started, { statusId: 7 });
  expect(await outcomeOf(started)).toBe('awaitingPayment');
  await setStatus(site, orderId, 5);
  expect(await outcomeOf(started)).toBe('cancelled');
  await setStatus(site, orderId, 11);
  await refund(site, orderId, { amountCents: 500 });
  expect(await read(guest, started)).toMatchObject({ status: 'paid', order: { refundedCents: 500 } });
  await refund(site, orderId);
  expect(await outcomeOf(started)).toBe('refunded');

  const unpaid = bodyOf(await list.checkout(lines, guest));
  await site.advance(days);
  expect(await outcomeOf(unpaid)).toBe('lapsed');
});

test("the giver gets one mail, in their language and once it is paid, with no address of the owner's", async () => {
  const { site, list, lines, guest } = await setUp({ delivery: 'address' });
  const started = bodyOf(
    await guest.post('/checkouts?lang=el', { cart: list.cart(...lines), wishes: 'Να ζήσετε' }),
  );
  const orderId = await pay(site, started, { email: 'giver@example.com', statusId: 7 });
  expect(await site.mailTo('giver@example.com')).toEqual([]);
  for (const statusId of [11, 10, 13, 11]) await setStatus(site, orderId, statusId);

  const [mail, ...more] = await site.mailTo('giver@example.com');
  expect(more).toEqual([]);
  expect(mail.text).toMatch(new RegExp(`Να ζήσετε[^]*${orderId} πληρώθηκε και ενημερώσαμε`));
  expect(mail.text).not.toMatch(new RegExp(`Ελιάς|${list.owner.email}`));
});

test.each(['Γιώργος Παπαδόπουλος', 'ΠΑΠΑΔΟΠΟΥΛΟΣ ΓΙΩΡΓΟΣ'])(
  'an order billed to %s, the owner, has no giver',
  async (name) => {
    const { list, lines } = await setUp({ delivery: 'address' });
    await list.buy(lines, { name });
    expect(await list.gifts()).toMatchObject([{ giverName: null }]);
  },
);

test('a price that changed is named in the cart, and stops a checkout or its resumption', async () => {
  const { site, list, pan, lines, guest } = await setUp({ delivery: 'hold' });
  const started = bodyOf(await list.checkout(lines, guest, { expectedTotalCents: 5000 }));
  await site.control('patch', `/products/${goods.pan50}`, { priceCents: 6100 });
  expectProblem(
    await guest.post(`/checkouts/${started.id}/resume?expectedTotalCents=5000`),
    409,
    'price_changed',
  );
  expectProblem(await list.checkout(lines, guest, { expectedTotalCents: 5000 }), 409, 'price_changed');
  expect(
    bodyOf(await guest.post('/cart', { cart: list.cart({ itemId: pan.id, seenPriceCents: 5000 }) })),
  ).toMatchObject({
    destination: 'store',
    lines: [{ priceCents: 6100, previousPriceCents: 5000 }],
  });
  bodyOf(await list.checkout(lines, guest, { expectedTotalCents: 6100 }), 201);
});

test('a shortage names its cause', async () => {
  const { site, list, pan, lines, guest } = await setUp();
  const refusal = async (shortage) =>
    expectProblem(await list.checkout(lines), 409, 'not_enough_left', { shortage });
  await list.owner.patch(`${list.path}/items/${pan.id}`, { receivedUnits: 1 });
  await refusal('receivedElsewhere');
  await list.owner.patch(`${list.path}/items/${pan.id}`, { receivedUnits: 0 });
  const started = bodyOf(await list.checkout(lines, guest));
  await refusal('held');
  await pay(site, started);
  await refusal('given');
});

test('in an outage, a product that was never priced is not called unavailable', async () => {
  const site = await startSite();
  bodyOf(await site.anonymous.get(`/products/${goods.teapot}`));
  await site.faults({ down: true });
  const add = { registryId: null, lines: [{ productId: goods.teapot }] };
  expectProblem(await site.anonymous.post('/cart', { add }), 503, 'store_unavailable');
});

test('money marked as partly refunded with no record waits until a person gives the amount', async () => {
  const { site, list } = await setUp();
  const card = await list.add({ kind: 'giftCard' });
  await list.give(card, 700);
  const orderId = await list.give(card, 5000);
  for (const statusId of [14, 10]) await setStatus(site, orderId, statusId);
  expect(await site.flags()).toEqual(['refund-unrecorded']);
  expect(bodyOf(await list.collect(card)).amountCents).toBe(700);
  expectProblem(await list.collect(card), 409, 'nothing_to_collect');

  await expect(site.command('refunded', String(orderId), '50.01')).rejects.toThrow('only €50.00');
  await site.command('refunded', String(orderId), '12,50');
  expect(await site.flags()).toEqual([]);
  await refund(site, orderId, { amountCents: 1250 });
  expect(bodyOf(await list.collect(card)).amountCents).toBe(3750);
});
