import { join } from 'node:path';
import { expect, test } from 'vitest';
import { syncOrder } from '#server/features/checkout/orders/sync';
import { minutes, startSite } from '../support/site';
import {
  bodyOf,
  confirmEmail,
  expectProblem,
  goods,
  openList,
  refund,
  setStatus,
  signUp,
} from '../support/steps';

async function funded(amountCents, { confirmed = true } = {}) {
  const site = await startSite();
  const list = await openList(site, {}, await signUp(site, { confirmed }));
  const sofa = await list.add({ productId: goods.sofa, kind: 'group' });
  return { site, list, sofa, orderId: await list.give(sofa, amountCents) };
}

test('collecting issues one certificate, mails its code, keeps funded and closes the group gift', async () => {
  const { site, list, sofa } = await funded(2500);
  const card = bodyOf(await list.collect(sofa), 201);
  expect(card).toMatchObject({ amountCents: 2500, remainingCents: 2500, redeemed: false });
  expect(card.code.length).toBeLessThanOrEqual(20);
  expect(await site.certificates()).toMatchObject([{ code: card.code, amountCents: 2500 }]);
  expect((await site.mailTo(list.owner.email)).filter(({ text }) => text.includes(card.code))).toHaveLength(
    1,
  );

  expect(await list.item(sofa)).toMatchObject({ fundedCents: 2500, collected: true, roomCents: 0 });
  expectProblem(await list.checkout([{ itemId: sofa.id, amountCents: 1000 }]), 409, 'not_enough_left', {
    remainingCents: 0,
  });
  expectProblem(await list.collect(sofa), 409, 'nothing_to_collect');
});

test('gift cards and virtual products stay open, and later money makes another card', async () => {
  const { site, list } = await funded(500);
  for (const item of [await list.add({ kind: 'giftCard' }), await list.add({ productId: goods.sailing })]) {
    for (const amountCents of [1250, 700]) {
      await list.give(item, amountCents);
      expect(bodyOf(await list.collect(item)).amountCents).toBe(amountCents);
    }
  }
  expect(new Set((await site.certificates()).map(({ code }) => code)).size).toBe(4);
  expectProblem(await list.collect(await list.add({ productId: goods.pan50 })), 409, 'nothing_to_collect');
});

test('collecting needs a confirmed address', async () => {
  const { site, list, sofa } = await funded(2500, { confirmed: false });
  expectProblem(await list.collect(sofa), 403, 'email_unconfirmed');
  await confirmEmail(site, list.owner);
  bodyOf(await list.collect(sofa), 201);
});

test('50 collect calls at once make one certificate', async () => {
  const { site, list, sofa } = await funded(2500);
  const responses = await Promise.all(Array.from({ length: 50 }, () => list.collect(sofa)));
  await site.settle();
  expect(responses.filter(({ status }) => status === 201)).toHaveLength(1);
  expect(await site.certificates()).toMatchObject([{ amountCents: 2500 }]);
});

test.each(['lost-reply', '500'])(
  'a certificate call that ends in %s ends with one certificate',
  async (fault) => {
    const { site, list, sofa } = await funded(2500);
    await site.faults({ rules: [{ method: 'POST', path: 'gift_certificates', fault }] });
    const card = bodyOf(await list.collect(sofa), 201);
    expect(card.code).toBeNull();
    expectProblem(await list.owner.post(`${list.path}/gift-cards/${card.id}/redeem`), 409, 'card_not_issued');

    await site.restart();
    await site.advance(minutes);
    const [{ cards }] = (await list.money()).items;
    expect(await site.certificates()).toMatchObject([{ code: cards[0].code, amountCents: 2500 }]);
  },
);

test("redeeming is a one-way mark beside the store's remaining balance", async () => {
  const { site, list, sofa } = await funded(6000);
  const { id, code } = bodyOf(await list.collect(sofa));
  for (let click = 0; click < 2; click++) {
    expect(bodyOf(await list.owner.post(`${list.path}/gift-cards/${id}/redeem`))).toMatchObject({
      redeemed: true,
      remainingCents: 6000,
    });
  }
  await site.control('post', '/orders', {
    lines: [{ productId: goods.pan50, quantity: 1 }],
    giftCertificate: code,
  });
  expect((await list.money()).items[0].cards).toMatchObject([{ amountCents: 6000, remainingCents: 1000 }]);
  await site.faults({ down: true });
  expect((await list.money()).items[0].cards).toMatchObject([{ code, remainingCents: null }]);
});

test('a refund after collecting is flagged, and netted against later money on any gift', async () => {
  const { site, list, sofa, orderId } = await funded(3000);
  await list.collect(sofa);
  await refund(site, orderId);
  expect((await list.money()).statement.balanceCents).toBe(-3000);
  expect(await site.flags()).toEqual(['negative-balance']);

  const card = await list.add({ kind: 'giftCard' });
  await list.give(card, 5000);
  expect(await site.flags()).toEqual([]);
  expect(bodyOf(await list.collect(card)).amountCents).toBe(2000);
  expect((await list.money()).statement).toEqual({
    paidCents: 8000,
    writtenOffCents: 0,
    balanceCents: 0,
    collectedCents: 5000,
    refundedCents: 3000,
  });
  expect((await site.certificates()).map(({ amountCents }) => amountCents)).toEqual([3000, 2000]);
});

test('an operator writes a negative balance off, and the order credited again first cancels that', async () => {
  const { site, list, sofa, orderId } = await funded(3000);
  await expect(site.command('write-off', list.id, 'too early')).rejects.toThrow('no negative balance');
  await list.collect(sofa);
  await setStatus(site, orderId, 13);
  expect(await site.command('flags')).toContain(`Registry ${list.id} has collected €30.00 more`);

  expect(await site.command('write-off', list.slug, 'chargeback')).toBe('Written off: €30.00.');
  expect((await list.money()).statement).toMatchObject({ writtenOffCents: 3000, balanceCents: 0 });
  expect(await site.command('flags')).toBe('No open flags.');

  await setStatus(site, orderId, 11);
  expect((await list.money()).statement).toMatchObject({ writtenOffCents: 0, balanceCents: 0 });
  expectProblem(await list.collect(sofa), 409, 'nothing_to_collect');
});

test('the operator sees failing jobs, retries them, and has an order read again', async () => {
  const { site, list, sofa } = await funded(1000);
  await site.faults({ webhooks: 'drop' });
  const orderId = await list.give(sofa, 1000);
  await site.faults({ rules: [{ path: `/orders/${orderId}`, fault: '500', times: 3 }] });
  await site.command('resync', String(orderId));
  // Commands use the real clock.
  site.now = Math.max(site.now, Date.now() + minutes);
  await site.doro.ctx.jobs.attempt('sync-order', String(orderId));
  expect(await site.command('jobs')).toContain(`sync-order:${orderId}  retrying`);
  expect(await site.command('jobs', 'retry')).toBe('Jobs queued again: 1.');
  await site.doro.ctx.jobs.attempt('sync-order', String(orderId));
  expect(await site.command('jobs')).toBe('No failing jobs.');
  await expect(site.command('write-off')).rejects.toThrow('write-off <registry> <reason>');
});

test('a backup from before a collect arrives at the same code, and follows the amount that the store issued', async () => {
  const { site, list } = await funded(500);
  const card = await list.add({ kind: 'giftCard' });
  await list.give(card, 3000);
  const backup = join(site.dataDir, 'backup');
  await site.command('backup', backup);
  const { code } = bodyOf(await list.collect(card));
  const later = await list.give(card, 2000);

  await site.stop();
  await site.command('restore', backup);
  await site.start({ settled: false });
  await syncOrder(site.doro.ctx, later);
  expect(bodyOf(await list.collect(card))).toMatchObject({ code, amountCents: 3000 });
  expect(bodyOf(await list.collect(card)).amountCents).toBe(2000);
  expect((await site.certificates()).map(({ amountCents }) => amountCents)).toEqual([3000, 2000]);
  expect(await site.flags()).toEqual(['card-corrected']);
});

test('a card that a restore has forgotten is booked against its own gift, and closes no other', async () => {
  const { site, list, sofa } = await funded(500);
  const card = await list.add({ kind: 'giftCard' });
  await list.give(card, 3000);
  const backup = join(site.dataDir, 'backup');
  await site.command('backup', backup);
  bodyOf(await list.collect(card));
  await site.stop();
  await site.command('restore', backup);
  await site.start();
  expect(await list.item(sofa)).toMatchObject({ collected: false });
  expect(bodyOf(await list.collect(sofa)).amountCents).toBe(500);
});

test('a refund of money whose card a restore has forgotten still shows as a debt, and is netted', async () => {
  const { site, list, sofa, orderId } = await funded(3000);
  const card = await list.add({ kind: 'giftCard' });
  await list.give(card, 1000);
  const backup = join(site.dataDir, 'backup');
  await site.command('backup', backup);
  await list.collect(sofa);

  await site.stop();
  await site.command('restore', backup);
  await site.start();
  await refund(site, orderId);
  expect((await list.money()).statement).toMatchObject({ collectedCents: 3000, balanceCents: -2000 });
  expect(await site.flags()).toEqual(['negative-balance']);
  expectProblem(await list.collect(card), 409, 'nothing_to_collect');
  expect(await site.certificates()).toMatchObject([{ amountCents: 3000 }]);
});

test('a card that the store keeps failing to issue is flagged, and never given up', async () => {
  const { site, list, sofa } = await funded(2500);
  await site.faults({ rules: [{ method: 'POST', path: 'gift_certificates', fault: '500', times: 2 }] });
  await list.collect(sofa);
  await site.db.updateTable('jobs').set({ attempts: 5000 }).where('kind', '=', 'issue-cards').execute();
  await site.advance(5 * minutes);
  expect([await site.flags(), await site.certificates()]).toEqual([['job-stuck'], []]);
  await site.advance(5 * minutes);
  expect([await site.flags(), (await site.certificates()).length]).toEqual([[], 1]);
});
