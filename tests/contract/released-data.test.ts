import { expect, test } from 'vitest';
import { answersTo, losses } from '../support/answers';
import { manifest, openReleased, recordedAnswers } from '../support/released';
import { minutes } from '../support/site';
import { bodyOf, pay, refund } from '../support/steps';

const { accounts, cards, items, links, orders, registries } = manifest;
const held = `/registries/${registries.held}`;

test('every recorded answer still holds after the upgrade, and after the next start', async () => {
  const { site, callers } = await openReleased();
  const lost = async () => losses(recordedAnswers, await answersTo(Object.keys(recordedAnswers), callers));
  expect(await lost()).toEqual([]);
  await site.restart();
  expect(await lost()).toEqual([]);
});

test('the comparison allows a new field, and notices any other change', () => {
  const answer = { items: [{ cents: 5, note: null }] };
  expect(losses(answer, { items: [{ cents: 5, note: null, units: 1 }], more: true })).toEqual([]);
  expect(losses(answer, { items: [{ cents: '5' }] })).toEqual([
    'items.0.cents: 5 became "5"',
    'items.0.note: null became undefined',
  ]);
  expect(losses(answer, { items: [...answer.items, {}] })).toEqual(['items: 1 entries became 2']);
  expect(losses({ items: [] }, { items: {} })).toEqual(['items: [] became {}']);
});

test('the cookie still changes things, and the password still signs in', async () => {
  const { site, callers } = await openReleased();
  expect(bodyOf(await callers.owner.patch(held, { guestCount: 7 })).guestCount).toBe(7);
  const browser = site.browser();
  bodyOf(await browser.post('/sessions', { email: accounts.owner.email, password: manifest.password }), 201);
  expect(bodyOf(await browser.get('/me')).id).toBe(accounts.owner.id);
});

test('links that the release mailed still work', async () => {
  const { site, callers } = await openReleased();
  const { anonymous, invited, newcomer, owner } = callers;

  bodyOf(await newcomer.post('/email-confirmations', links.emailConfirmation), 204);
  expect(bodyOf(await newcomer.get('/me')).emailConfirmed).toBe(true);

  bodyOf(await invited.post('/owner-invitations/accept', links.ownerInvitation));
  expect(bodyOf(await invited.get(`/registries/${registries.direct}`)).isOwner).toBe(true);

  const password = 'kalokairi-2028';
  bodyOf(await anonymous.post('/password-resets/complete', { ...links.passwordReset, password }), 204);
  bodyOf(await site.browser().post('/sessions', { email: accounts.invited.email, password }), 201);

  bodyOf(await anonymous.post('/newsletter-subscriptions/confirm', links.newsletter), 204);
  await site.settle();
  expect((await site.control('get', '/subscribers')).items).toMatchObject([
    { email: links.newsletter.email },
  ]);

  bodyOf(await anonymous.put(`/invitations/${links.invitations.silent}/rsvp`, { attending: true }));
  expect(bodyOf(await owner.get(`${held}/guests`)).totals.peopleComing).toBe(3);

  bodyOf(await anonymous.post(`/unsubscriptions/${links.unsubscribe}`), 204);
  const share = bodyOf(await owner.post(`${held}/shares`, { recipients: ['nikos@example.com'] }));
  expect(share.unsubscribed).toEqual(['nikos@example.com']);
});

test('the waiting job issues its card, once', async () => {
  const { site, callers } = await openReleased();
  const before = await site.certificates();
  await site.advance(minutes);
  const card = bodyOf(await callers.owner.get(`${held}/gift-cards`))
    .items.flatMap((item) => item.cards)
    .find(({ id }) => id === cards.unissued);
  expect(await site.certificates()).toEqual([
    ...before,
    { code: card.code, amountCents: 2500, balanceCents: 2500 },
  ]);
});

test('the unpaid checkout can be paid, and an old order refunded', async () => {
  const { site, callers } = await openReleased();
  const pans = async () =>
    bodyOf(await callers.owner.get(`${held}/items`)).items.find(({ id }) => id === items.heldPans);
  expect(await pans()).toMatchObject({ purchased: 3 });
  await pay(site, manifest.unpaidCheckout);
  expect(await pans()).toMatchObject({ purchased: 4 });
  await refund(site, orders.held);
  expect(await pans()).toMatchObject({ purchased: 1 });
});

test('reading every old order again credits nothing twice', async () => {
  const { site, callers } = await openReleased();
  await site.advance(minutes);
  const reads = Object.keys(recordedAnswers).filter((read) => /^owner .*\/(gifts|statistics)$/.test(read));
  const before = await answersTo(reads, callers);
  for (const order of Object.values(orders)) await site.command('resync', String(order));
  await site.control('delete', '/requests');
  // A command queues its job by the real clock, which may be ahead of the site's.
  await site.db.updateTable('jobs').set({ run_at: manifest.now }).where('kind', '=', 'sync-order').execute();
  await site.settle();
  for (const order of Object.values(orders))
    expect(await site.storeCalls(`/orders/${order}`)).not.toEqual([]);
  expect(await answersTo(reads, callers)).toEqual(before);
});
