import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { viewItems } from '#server/features/registry-view/items';
import { runsOf } from '../support/database';
import { minutes, startSite } from '../support/site';
import { bodyOf, expectProblem, goods, openList, plainProducts, refund, signUp } from '../support/steps';
import { retryAfterFailureMs } from '#server/platform/cache';

async function hitsOf(site) {
  const { values } = await site.doro.ctx.metrics.cacheReads.get();
  return values.find(({ labels }) => labels.cache === 'guest-views' && labels.outcome === 'hit')?.value ?? 0;
}

test('200 guests at once on a cold list of 100 cost two store calls and one for the categories, and a warm list none', async () => {
  const site = await startSite();
  const list = await openList(site);
  for (const { id } of await plainProducts(site, 100)) await list.add({ productId: id });
  await site.restart();
  await site.control('delete', '/requests');
  const read = () => fetch(`${site.url}/api/v1${list.path}/items`).then((response) => response.json());
  const answers = await Promise.all(Array.from({ length: 200 }, read));
  // A store that took over 400 ms has left the last known prices in the answers.
  const isFresh = async () => {
    site.now += retryAfterFailureMs;
    expect((await read()).items.some(({ stale }) => stale)).toBe(false);
  };
  await vi.waitFor(isFresh, { timeout: 10_000, interval: 1000 });
  await read();
  const hits = await hitsOf(site);
  await read();
  expect(await hitsOf(site)).toBe(hits + 1);
  expect(new Set(answers.map(({ items }) => items.length))).toEqual(new Set([100]));
  expect(await site.storeCalls()).toHaveLength(3);
});

test('whatever happens, the kept view equals one worked out afresh', async () => {
  const site = await startSite();
  const neighbour = await openList(site);
  const neighboursPan = await neighbour.add({ productId: goods.pan50, quantity: 99 });
  const price = (n) => site.control('patch', `/products/${goods.pan50}`, { priceCents: 4000 + n });

  const member = await signUp(site);
  const steps = {
    hold: ({ list, pan }) => list.checkout([{ itemId: pan.id }]),
    holdAsVisitor: ({ list, pan, visitor }) => list.checkout([{ itemId: pan.id }], visitor),
    holdAsMember: ({ list, pan, member }) => list.checkout([{ itemId: pan.id, quantity: 2 }], member),
    async pay({ list, sofa, orders }, n) {
      const { status, body } = await list.checkout([{ itemId: sofa.id, amountCents: 500 + n }]);
      if (status === 201)
        orders.push((await site.control('post', '/pay', { checkoutUrl: body.checkoutUrl })).orderId);
      await site.settle();
    },
    refund: ({ orders }) => orders.length > 0 && refund(site, orders.pop()),
    collect: ({ list, sofa }) => list.collect(sofa),
    edit: ({ list, pan }, n) =>
      list.owner.patch(`${list.path}/items/${pan.id}`, { note: `Note ${n}`, mostWanted: n % 2 === 0 }),
    add: ({ list }) => list.owner.post(`${list.path}/items`, { productId: goods.teapot }),
    deliver: ({ list }, n) => list.owner.patch(list.path, { delivery: n % 2 === 0 ? 'hold' : null }),
    reprice: (_story, n) => price(n),
    async repriceAndSellNextDoor(_story, n) {
      await price(n);
      await neighbour.checkout([{ itemId: neighboursPan.id }]);
    },
    outage: (_story, n) => site.faults({ down: n % 3 === 0 }),
    wait: (_story, n) => site.advance([4000, 6000, 40_000, 19.5 * minutes][n % 4]),
    async waitUntilAHoldLapses({ list, pan }) {
      await list.checkout([{ itemId: pan.id }]);
      await site.advance(19.9 * minutes);
      await list.items();
      await site.advance(0.2 * minutes);
    },
  };

  const story = fc.array(fc.tuple(fc.constantFrom(...Object.keys(steps)), fc.nat(100)), {
    minLength: 15,
    maxLength: 25,
  });
  await fc.assert(
    fc.asyncProperty(story, async (moves) => {
      await site.faults({ down: false });
      const list = await openList(site, {}, neighbour.owner);
      const pan = await list.add({ productId: goods.pan50, quantity: 20 });
      const sofa = await list.add({ productId: goods.sofa, kind: 'group' });
      const parts = { list, pan, sofa, orders: [], visitor: site.browser(), member };
      for (const [name, n] of moves) {
        await steps[name](parts, n);
        const idOf = ({ jar }) => /^s%3A(\w+)/.exec(jar.get('doro_visitor'))?.[1];
        for (const [client, viewer] of [
          [site.anonymous, { language: 'en' }],
          [site.anonymous, { language: 'el' }],
          [parts.visitor, { language: 'en', visitorId: idOf(parts.visitor) }],
          [member, { language: 'en', visitorId: idOf(member) }],
        ]) {
          const kept = bodyOf(await client.get(`${list.path}/items?lang=${viewer.language}`)).items;
          expect(kept, name).toEqual(await viewItems(site.doro.ctx, list.id, { isOwner: false, ...viewer }));
        }
      }
      bodyOf(await list.owner.delete(list.path), 204);
    }),
    { seed: 8, numRuns: runsOf(6), endOnFailure: true },
  );
  expect(await hitsOf(site)).toBeGreaterThan(100);
});

test("a kept view is never an owner's, and is refused the moment that access ends", async () => {
  const site = await startSite();
  const list = await openList(site);
  await list.add({ productId: goods.pan50 });
  await list.add({ productId: goods.teapot });
  await site.control('patch', `/products/${goods.teapot}`, { visible: false });
  await site.advance(2 * minutes);
  const read = (idOrSlug) => site.anonymous.get(`/registries/${idOrSlug}/items`);

  const seen = [];
  for (const client of [list.owner, site.anonymous, list.owner, site.anonymous])
    seen.push((await list.items(client)).length);
  expect(seen).toEqual([2, 1, 2, 1]);

  await list.owner.patch(list.path, { privacy: 'shareable' });
  bodyOf(await read(list.id));
  expectProblem(await read(list.slug), 404, 'registry_not_found');

  await list.owner.patch(list.path, { privacy: 'private' });
  const { key } = bodyOf(await list.owner.post(`${list.path}/keys`, { name: 'Site' }));
  expect(await list.items(site.client({ headers: { authorization: `Bearer ${key}` } }))).toHaveLength(1);
  expectProblem(await read(list.id), 403, 'registry_private');
});

test('a gift says what it takes and whether it can be given, to the second at which its list ends', async () => {
  const own = await startSite();
  const list = await openList(own, { eventDate: '2027-03-02', endDate: '2027-03-02' });
  const [pan, sofa] = [
    await list.add({ productId: goods.pan50 }),
    await list.add({ productId: goods.sofa, kind: 'group' }),
  ];
  bodyOf(await list.owner.post(`${list.path}/funds`, { name: 'Naxos' }), 201);
  const seenBy = async (guest) =>
    bodyOf(await guest.get(`${list.path}/items`)).items.map(
      ({ kind, takes, availability }) => `${kind} ${takes} ${availability}`,
    );
  const buyer = own.browser();
  bodyOf(
    await buyer.post('/checkouts', {
      cart: list.cart({ itemId: pan.id, quantity: 1 }, { itemId: sofa.id, amountCents: sofa.targetCents }),
      giverName: 'Νίκος',
    }),
    201,
  );
  expect(await seenBy(own.anonymous)).toEqual([
    'product units held',
    'group amount held',
    'fund amount open',
  ]);
  const open = ['product units open', 'group amount open', 'fund amount open'];
  expect(await seenBy(buyer)).toEqual(open);

  own.now = Date.parse('2027-03-02T23:59:59+02:00');
  expect(await seenBy(own.anonymous)).toEqual(open);
  own.now += 1000;
  expect(await seenBy(own.anonymous)).toEqual(open.map((each) => each.replace('open', 'closed')));
});
