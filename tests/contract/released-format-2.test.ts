import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { answersTo, callersOf, losses } from '../support/answers';
import { shipmentsAt } from '../support/receiving';
import { format2 } from '../support/released';
import { minutes } from '../support/site';
import { bodyOf, pay } from '../support/steps';

const { manifest, recordedAnswers, openReleased, unpackReleased } = format2;
const { accounts, deliveries, links, openCheckouts, orders, registries } = manifest;
const held = `/registries/${registries.held}`;

test('every recorded answer holds after the upgrade, the next start, and a restore of the backup before it', async () => {
  // No job runs, since the unfinished ones would change the answers.
  const site = await (await unpackReleased()).start({ settled: false });
  const callers = callersOf(site, manifest.credentials);
  const lost = async () => losses(recordedAnswers, await answersTo(Object.keys(recordedAnswers), callers));
  expect(await lost()).toEqual([]);
  const exchanged = await site.db.selectFrom('line_places').selectAll().where('exchanged', '>', 0).execute();
  expect(exchanged).toMatchObject([{ exchanged: 1, units_left_to_staff: 1 }]);
  await site.stop();
  await site.start({ settled: false });
  expect(await lost()).toEqual([]);

  await site.stop();
  const folder = join(site.dataDir, 'backups');
  await site.command('restore', join(folder, readdirSync(folder)[0]));
  await site.start({ settled: false });
  expect(await lost()).toEqual([]);
});

test('the open checkouts are paid and credited, and every order keeps the place that its cart had', async () => {
  const { site, callers } = await openReleased();
  const giftOf = async (list, orderId) =>
    bodyOf(await callers.owner.get(`/registries/${registries[list]}/gifts`)).items.find(
      (gift) => gift.orderId === orderId,
    );
  for (const [list, checkout] of Object.entries(openCheckouts))
    expect(await giftOf(list, await pay(site, checkout))).toMatchObject({
      giverName: 'Νίκος Βλάχος',
      wishes: 'Να ζήσετε!',
      units: { [list]: 1 },
    });
  expect(await giftOf('direct', orders.direct)).toMatchObject({ units: { direct: 2, held: 0 } });
  expect(bodyOf(await callers.owner.get(`/registries/${registries.direct}/deliveries`)).items).toEqual([]);
  expect(await site.flags()).toEqual([]);
});

test('the deliveries go out, and the store gets each shipment once', async () => {
  const { site, callers } = await openReleased();
  for (const name of ['preparing', 'requested'])
    bodyOf(
      await callers.clerk.post(`/staff/deliveries/${deliveries[name]}/dispatch`, { trackingNumber: name }),
    );
  await site.advance(minutes);
  const unitsByDelivery = {};
  for (const { comments, items } of await shipmentsAt(site)) {
    const name = Object.keys(deliveries).find((each) => comments.includes(deliveries[each]));
    unitsByDelivery[name] = (unitsByDelivery[name] ?? 0) + items[0].quantity;
  }
  expect(unitsByDelivery).toEqual({ dispatched: 1, unrecorded: 1, preparing: 1, requested: 1 });
  const { items } = bodyOf(await callers.owner.get(`${held}/deliveries`));
  expect(items.filter(({ status }) => status !== 'dispatched')).toMatchObject([{ id: deliveries.cancelled }]);
});

test("the waiting card and mail go out, and the till's and the exchange's money can be collected", async () => {
  const { site, callers } = await openReleased();
  await site.advance(minutes);
  expect(await site.certificates()).toMatchObject([{ amountCents: 13_000 }]);
  expect(await site.mailTo('zoe@example.com')).toHaveLength(1);

  bodyOf(await callers.manager.post('/staff/till-days/2027-03-01/check', {}));
  bodyOf(await callers.owner.post(`${held}/collect`, {}));
  await site.settle();
  expect(await site.certificates()).toMatchObject([{ amountCents: 13_000 }, { amountCents: 14_000 }]);
  expect(await site.command('jobs')).toBe('No failing jobs.');
});

test('the unconfirmed account signs in, and its mailed link confirms it in its own session', async () => {
  const { site } = await openReleased();
  const browser = site.browser();
  bodyOf(
    await browser.post('/sessions', { email: accounts.newcomer.email, password: manifest.password }),
    201,
  );
  expect(bodyOf(await browser.get('/me')).emailConfirmed).toBe(false);
  bodyOf(await browser.post('/email-confirmations', links.emailConfirmation), 204);
  expect(bodyOf(await browser.get('/me')).emailConfirmed).toBe(true);
});
