import { expect, test } from 'vitest';
import { days, minutes, startSite } from '../support/site';
import {
  bodyOf,
  confirmEmail,
  expectFieldError,
  expectProblem,
  goods,
  openList,
  pay,
  setStatus,
  signUp,
} from '../support/steps';

async function setUp(fields = {}, account = {}) {
  const site = await startSite();
  const list = await openList(site, fields, await signUp(site, account));
  const sofa = await list.add({ productId: goods.sofa, kind: 'group' });
  const card = await list.add({ kind: 'giftCard' });
  await list.give(sofa, 2500);
  await list.give(card, 1000);
  const issued = async () => {
    await site.settle();
    return (await site.certificates()).map(({ amountCents }) => amountCents).sort((a, b) => a - b);
  };
  const close = async () => bodyOf(await list.owner.post(`${list.path}/close`));
  return { site, list, sofa, card, issued, close };
}

test('closing stops purchases, stays readable, and sends what is left; reopening takes gifts again', async () => {
  const { site, list, card, issued, close } = await setUp();
  expect((await close()).status).toBe('closed');
  await close();
  expect(await issued()).toEqual([3500]);
  expectProblem(await list.checkout([{ itemId: card.id, amountCents: 500 }]), 409, 'registry_closed');
  expect(await list.items()).toHaveLength(2);
  const mailed = (await site.mailTo(list.owner.email)).map(({ text }) => text).join();
  for (const { code } of await site.certificates()) expect(mailed).toContain(code);

  expect(bodyOf(await list.owner.post(`${list.path}/reopen`))).toMatchObject({
    status: 'open',
    endDate: list.endDate,
  });
  await list.give(card, 500);
  expect(await issued()).toEqual([3500]);
});

test('the sweep waits for live holds, and runs again after each late payment', async () => {
  const { site, list, sofa, issued, close } = await setUp();
  const start = async (amountCents) => bodyOf(await list.checkout([{ itemId: sofa.id, amountCents }]));
  const [prompt, late] = [await start(600), await start(700)];
  await close();
  await pay(site, prompt);
  expect(await issued()).toEqual([]);
  await site.advance(20 * minutes);
  expect(await issued()).toEqual([4100]);
  await pay(site, late);
  expect(await issued()).toEqual([700, 4100]);
});

test('a cancelled bank transfer lets the sweep run without waiting out its week', async () => {
  const { site, list, sofa, issued, close } = await setUp();
  const orderId = await list.give(sofa, 900, { statusId: 7 });
  await close();
  await site.advance(days);
  expect(await issued()).toEqual([]);
  await setStatus(site, orderId, 5);
  expect(await issued()).toEqual([3500]);
});

test("the sweep beside the owner's clicks pays each cent once", async () => {
  const { site, list, sofa, card, issued, close } = await setUp();
  await close();
  await Promise.all([list.collect(sofa), site.settle(), list.collect(card), list.collect(sofa)]);
  await site.restart();
  expect((await issued()).reduce((sum, cents) => sum + cents)).toBe(3500);
});

test('without a confirmed address the sweep waits and flags, until the owner confirms', async () => {
  const { site, list, issued, close } = await setUp({}, { confirmed: false });
  await close();
  expect([await issued(), await site.flags()]).toEqual([[], ['sweep-waiting']]);
  await confirmEmail(site, list.owner);
  expect([await issued(), await site.flags()]).toEqual([[3500], []]);
});

test('a deleted registry is gone for everyone, but its money and later payments reach the owner', async () => {
  const { site, list, card, issued } = await setUp();
  const late = bodyOf(await list.checkout([{ itemId: card.id, amountCents: 800 }]));
  await site.advance(30 * minutes);
  bodyOf(await list.owner.delete(list.path), 204);
  expectProblem(await list.owner.get(list.path), 404, 'registry_not_found');
  expect(bodyOf(await list.owner.get('/me/registries')).items).toEqual([]);
  await site.settle();
  await pay(site, late);
  expect(await issued()).toEqual([800, 3500]);
  const mailed = (await site.mailTo(list.owner.email)).map(({ text }) => text).join();
  for (const { code } of await site.certificates()) expect(mailed).toContain(code);
});

test('one reminder comes 7 days before the end date, which runs to midnight in Athens', async () => {
  const { site, list, card, issued } = await setUp({ eventDate: '2027-03-02' }, { lang: 'el' });
  const reminders = async () =>
    (await site.mailTo(list.owner.email)).filter(({ subject }) => subject.includes('κλείνει'));
  const goTo = (instant) => site.advance(Date.parse(instant) - site.now);

  await goTo('2027-03-24T23:59:59+02:00');
  expect(await reminders()).toEqual([]);
  await goTo('2027-03-25T00:00:00+02:00');
  await site.restart();
  await site.advance(days);
  expect(await reminders()).toMatchObject([{ subject: 'Η λίστα σας κλείνει στις 1 Απριλίου 2027' }]);

  await goTo('2027-04-01T23:59:59+03:00');
  expect([bodyOf(await site.anonymous.get(list.path)).status, await issued()]).toEqual(['open', []]);
  await site.advance(1000);
  expect([bodyOf(await site.anonymous.get(list.path)).status, await issued()]).toEqual(['closed', [3500]]);
  expectProblem(await list.checkout([{ itemId: card.id, amountCents: 500 }]), 409, 'registry_closed');

  await list.signInAgain();
  expectFieldError(
    await list.owner.post(`${list.path}/reopen`, { endDate: '2027-04-01' }),
    'endDate',
    'in_the_past',
  );
  expect(bodyOf(await list.owner.post(`${list.path}/reopen`))).toMatchObject({
    status: 'open',
    endDate: '2027-05-02',
  });
  await goTo('2027-04-25T12:00:00Z');
  expect(await reminders()).toHaveLength(2);
});

test('moving the end date moves the sweep', async () => {
  const { site, list, issued } = await setUp({ eventDate: '2027-03-02', endDate: '2027-03-05' });
  await list.owner.patch(list.path, { endDate: '2027-03-20' });
  await site.advance(10 * days);
  expect(await issued()).toEqual([]);
  await list.owner.patch(list.path, { endDate: '2027-03-03' });
  expect(await issued()).toEqual([3500]);
});

test('a group gift that the sweep collected takes money again once the list is reopened', async () => {
  const { list, sofa, issued, close } = await setUp();
  await close();
  await issued();
  await list.owner.post(`${list.path}/reopen`);
  expect(await list.item(sofa)).toMatchObject({
    collected: false,
    fundedCents: 2500,
    roomCents: sofa.targetCents - 2500,
  });
});
