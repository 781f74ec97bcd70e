import { expect, test } from 'vitest';
import { minutes, startSite } from '../support/site';
import { bodyOf, expectProblem, openList, pay, plainProducts, setStatus } from '../support/steps';

async function listOf(count, env = {}) {
  const site = await startSite(env);
  const list = await openList(site);
  const lines = [];
  for (const { id } of await plainProducts(site, count))
    lines.push({ itemId: (await list.add({ productId: id })).id });
  const heldCount = async () => (await list.items()).filter(({ held }) => held > 0).length;
  const holds = async () => bodyOf(await list.owner.get(`${list.path}/holds`)).items;
  return { site, list, lines, heldCount, holds };
}

test('a checkout holds ten lines and sells the rest without a hold, also while a transfer is awaited', async () => {
  const { site, list, lines, heldCount } = await listOf(12);
  const started = bodyOf(await list.checkout(lines));
  expect(started.unheldItemIds).toEqual(lines.slice(10).map(({ itemId }) => itemId));
  expect(await heldCount()).toBe(10);
  const orderId = await pay(site, started, { statusId: 7 });
  expect(await heldCount()).toBe(10);
  await setStatus(site, orderId, 11);
  expect((await list.statistics()).purchased.total).toBe(12);
});

test("one address holds only so many lines of a list; another address and the list's own key are not held to that", async () => {
  const { site, list, lines, heldCount } = await listOf(8, {
    HELD_LINES_PER_ADDRESS: '3',
    TRUSTED_PROXIES: 'loopback',
  });
  const unheld = async (from, to, client = site.anonymous) =>
    bodyOf(await list.checkout(lines.slice(from, to), client)).unheldItemIds.length;
  expect([await unheld(0, 2), await unheld(2, 4)]).toEqual([0, 1]);
  expect(bodyOf(await list.checkout(lines.slice(4, 5))).heldUntil).toBeNull();
  expect(await unheld(4, 5, site.client({ headers: { 'x-forwarded-for': '192.0.2.7' } }))).toBe(0);

  const { key } = bodyOf(await list.owner.post(`${list.path}/keys`, { name: 'Site' }));
  const partner = site.client({ headers: { authorization: `Bearer ${key}` } });
  expect(await unheld(5, 8, partner)).toBe(0);
  expect(await heldCount()).toBe(7);

  const other = await openList(site);
  const theirs = [{ itemId: (await other.add({ kind: 'giftCard' })).id, amountCents: 500 }];
  expectProblem(await other.checkout(theirs, partner), 403, 'key_read_only');
  const { id } = bodyOf(await other.checkout(theirs));
  expectProblem(await partner.post(`/checkouts/${id}/resume`), 403, 'key_read_only');
});

test.each(['resuming', 'replacing'])(
  '%s holds gifts for an hour in all, after which they are still sold',
  async (way) => {
    const { site, list, lines, heldCount } = await listOf(1);
    const guest = site.browser();
    let checkout = bodyOf(await list.checkout(lines, guest));
    const held = [];
    for (let turn = 0; turn < 5; turn++) {
      await site.advance(15 * minutes);
      checkout = bodyOf(
        await (way === 'resuming'
          ? guest.post(`/checkouts/${checkout.id}/resume`)
          : list.checkout(lines, guest)),
      );
      held.push(await heldCount());
    }
    expect(held).toEqual([1, 1, 1, 0, 0]);
    expect(checkout).toMatchObject({ heldUntil: null, unheldItemIds: [lines[0].itemId] });
    await site.advance(25 * minutes);
    await pay(site, checkout);
    expect((await list.statistics()).purchased.total).toBe(1);
  },
);

test('an owner sees a hold and releases it for good, and the payment is still credited', async () => {
  const { site, list, lines, heldCount, holds } = await listOf(1);
  const started = bodyOf(await list.checkout(lines, site.anonymous, { giverName: 'Ελένη' }));
  const [hold] = await holds();
  expect(hold).toMatchObject({
    heldUntil: started.heldUntil,
    awaitingPayment: false,
    giverName: 'Ελένη',
    lines: [{ ...lines[0], quantity: 1 }],
  });
  expectProblem(await site.anonymous.get(`/checkouts/${hold.id}`), 404, 'checkout_not_found');

  const stranger = await openList(site);
  await stranger.owner.delete(`${stranger.path}/holds/${hold.id}`);
  expect(await heldCount()).toBe(1);
  for (let time = 0; time < 2; time++) bodyOf(await list.owner.delete(`${list.path}/holds/${hold.id}`), 204);
  const again = bodyOf(await site.anonymous.post(`/checkouts/${started.id}/resume`));
  const orderId = await pay(site, again, { statusId: 7 });
  expect([await heldCount(), await holds()]).toEqual([0, []]);
  await setStatus(site, orderId, 11);
  expect((await list.statistics()).purchased.total).toBe(1);
});
