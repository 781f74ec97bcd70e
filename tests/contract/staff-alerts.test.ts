import { expect, test } from 'vitest';
import { callersOf } from '../support/answers';
import { manifest, unpackReleased } from '../support/released';
import { days, minutes, startSite } from '../support/site';
import { bodyOf, expectFieldError, expectProblem, hire, openList, setStatus, signUp } from '../support/steps';

/** Sends remedies for the open alert of this kind, as a new manager. */
async function deskFor(site, kind, isSought = () => true) {
  const manager = await hire(site, 'manager');
  const { key } = bodyOf(await manager.get('/staff/alerts')).items.find(
    (alert) => alert.kind === kind && isSought(alert),
  );
  return (remedy, rest = {}) => manager.post('/staff/alerts/remedy', { key, remedy, ...rest });
}

async function funded(signUpOptions = {}) {
  const site = await startSite();
  const list = await openList(site, {}, await signUp(site, signUpOptions));
  const card = await list.add({ kind: 'giftCard' });
  return { site, list, card, orderId: await list.give(card, 5000) };
}

test('an unrecorded refund needs its amount, and cannot be dismissed', async () => {
  const { site, list, card, orderId } = await funded();
  await setStatus(site, orderId, 14);
  const remedy = await deskFor(site, 'refund-unrecorded');
  expectFieldError(await remedy('dismiss'), 'remedy', 'invalid');
  expectFieldError(await remedy('refunded'), 'amountCents', 'required');
  expectFieldError(await remedy('refunded', { amountCents: 5001 }), 'amountCents', 'too_big');
  expect(bodyOf(await remedy('refunded', { amountCents: 1250 })).isSettled).toBe(true);
  expect(bodyOf(await list.collect(card)).amountCents).toBe(3750);
});

test('a write-off is of the amount that was shown, and the history tells what went through', async () => {
  const { site, list, card, orderId } = await funded();
  await list.collect(card);
  await site.control('post', '/refund', { orderId, amountCents: 1000 });
  await site.settle();
  const remedy = await deskFor(site, 'negative-balance');
  await site.control('post', '/refund', { orderId });
  await site.settle();
  expectProblem(await remedy('writeOff', { reason: 'Small', amountCents: 1000 }), 409, 'amount_changed');
  expect(bodyOf(await remedy('writeOff', { reason: '12 · again', amountCents: 5000 })).isSettled).toBe(true);

  const reader = await hire(site, 'manager');
  const { items } = bodyOf(await reader.get('/staff/history'));
  const writeOff = { alertKind: 'negative-balance', remedy: 'writeOff' };
  expect(items.filter(({ parts }) => parts.remedy)).toMatchObject([
    { action: 'alertSettled', parts: { ...writeOff, amountCents: 5000, text: '12 · again' } },
    { action: 'remedyFailed', parts: { ...writeOff, amountCents: 1000 } },
    { action: 'alertSettled', parts: { ...writeOff, amountCents: 1000 } },
  ]);
  expect(items.find(({ action }) => action === 'roleGiven').parts.role).toBe('manager');
});

test.each(['resync', 'dismiss'])('an unknown status is settled by %s', async (way) => {
  const { site, orderId } = await funded();
  await setStatus(site, orderId, 42);
  const remedy = await deskFor(site, 'unknown-order-status');
  expect(bodyOf(await remedy('resync')).isSettled).toBe(false);
  await site.faults({ webhooks: 'drop' });
  if (way === 'resync') await setStatus(site, orderId, 10);
  expect([bodyOf(await remedy(way)).isSettled, await site.flags()]).toEqual([true, []]);
});

test('money that waits for a confirmed address has the confirmation sent again', async () => {
  const { site, list } = await funded({ confirmed: false });
  bodyOf(await list.owner.post(`${list.path}/close`));
  await site.advance(days);
  const remedy = await deskFor(site, 'sweep-waiting');
  const before = (await site.mailTo(list.owner.email)).length;
  expect(bodyOf(await remedy('resendConfirmation')).isSettled).toBe(false);
  expect((await site.mailTo(list.owner.email)).slice(before)).toMatchObject([
    { subject: expect.stringMatching(/confirm/i) },
  ]);
});

test('a stuck job is run again at once', async () => {
  const { site, list, card } = await funded();
  await site.faults({ rules: [{ method: 'POST', path: 'gift_certificates', fault: '500', times: 2 }] });
  await list.collect(card);
  await site.db.updateTable('jobs').set({ attempts: 5000 }).where('kind', '=', 'issue-cards').execute();
  await site.advance(5 * minutes);
  const remedy = await deskFor(site, 'job-stuck');
  expect(await site.certificates()).toEqual([]);
  bodyOf(await remedy('retryJobs'));
  await site.settle();
  expect([await site.flags(), await site.certificates()]).toMatchObject([[], [{ amountCents: 5000 }]]);
});

test.each([
  ['heldGone', 'dispatched'],
  ['heldHere', 'held'],
])(
  "the first release's held gifts, answered with %s, count as %s, and only held ones are sent",
  async (answer, place) => {
    const site = await unpackReleased();
    await site.start();
    await site.advance(15 * days);
    const { owner } = callersOf(site, manifest.credentials);
    const units = async () =>
      bodyOf(await owner.get(`/registries/${manifest.registries.closed}/receiving`)).units;
    const { held } = await units();
    expect(held).toBeGreaterThan(0);
    const remedy = await deskFor(
      site,
      'held-gifts-due',
      ({ facts }) => facts.list.id === manifest.registries.closed,
    );
    expect(bodyOf(await remedy(answer)).isSettled).toBe(true);
    expectProblem(await remedy(answer), 404, 'alert_not_found');
    expect(await units()).toMatchObject({ [place]: held });
    for (const wait of [days, 15 * days]) await site.advance(wait);
    const queued = await site.db
      .selectFrom('deliveries')
      .select('id')
      .where('registry_id', '=', manifest.registries.closed)
      .execute();
    expect(queued).toHaveLength(place === 'held' ? 1 : 0);
  },
);
