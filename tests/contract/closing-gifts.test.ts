import { expect, test } from 'vitest';
import { holdingList } from '../support/receiving';
import { days, hours, startSite } from '../support/site';
import {
  addSecondOwner,
  bodyOf,
  expectProblem,
  goods,
  hire,
  openList,
  password,
  setStatus,
  signUp,
} from '../support/steps';

async function setUp() {
  const site = await startSite();
  const list = await holdingList(site);
  const [pan, card] = [
    await list.add({ productId: goods.pan50, quantity: 9 }),
    await list.add({ kind: 'giftCard' }),
  ];
  const gift = await list.bought(pan, 2);
  let read = 0;
  const newMail = async () => {
    const unread = (await list.mail()).slice(read);
    read += unread.length;
    return unread;
  };
  const rowsOf = (table) => site.db.selectFrom(table).selectAll().execute();
  const deleteAccount = async () => bodyOf(await list.owner.post('/me/deletion', { password }), 204);
  return { site, list, pan, card, gift, newMail, rowsOf, deleteAccount };
}

test('closing sends one mail with gifts and card; unanswered, the goods go out after a reminder and 14 days', async () => {
  const { site, list, pan, card, gift, newMail } = await setUp();
  await list.give(card, 2000);
  await list.give(await list.add({ productId: goods.sofa, kind: 'group' }), 3000);
  const awaited = await list.bought(pan, 1, { statusId: 7 });
  await list.owner.patch(list.path, { delivery: 'address' });
  await newMail();
  await list.close();
  const [closing, ...others] = await newMail();
  const [{ code, amountCents }] = await site.certificates();
  expect([others, amountCents]).toEqual([[], 5000]);
  for (const part of [`2 × ${gift.name}`, code, '15 March 2027', 'Οδός Ελιάς 14'])
    expect(closing.text).toContain(part);
  expect((await list.receiving()).automaticDeliveryOn).toBe('2027-03-15');

  await site.advance(7 * days);
  await site.restart();
  await site.advance(7 * days - hours);
  expect([await newMail(), await list.deliveries()]).toMatchObject([
    [{ subject: expect.stringContaining('waiting for you') }],
    [],
  ]);
  await site.advance(hours);
  expect(await list.deliveries()).toMatchObject([
    { isAutomatic: true, address: { zip: '54624' }, lines: [{ quantity: 2 }] },
  ]);
  expect([(await newMail()).length, await site.flags()]).toEqual([1, []]);

  await setStatus(site, awaited.orderId, 11);
  await site.advance(14 * days);
  expect(await list.placesOf(awaited)).toEqual({ requested: 1 });
});

test('reopening stops the countdown', async () => {
  const { site, list } = await setUp();
  await list.close();
  await site.advance(days);
  await list.owner.post(`${list.path}/reopen`);
  await site.advance(20 * days);
  expect([await list.deliveries(), (await list.receiving()).automaticDeliveryOn]).toEqual([[], null]);
});

test('deleting a list requests what is held, tells both owners, and erases the address once it has gone', async () => {
  const { site, list, rowsOf } = await setUp();
  const partner = await addSecondOwner(site, list);
  bodyOf(await list.owner.delete(list.path), 204);
  for (const { email } of [list.owner, partner])
    expect((await site.mailTo(email)).at(-1).text).toMatch(/has been deleted.*Οδός Ελιάς 14.*180 days/s);
  const [delivery] = await rowsOf('deliveries');
  await list.dispatch(delivery, { trackingNumber: 'T1' });
  expect((await list.mail()).at(-1).text).toContain('T1');
  expect([await rowsOf('kept_contacts'), await rowsOf('deliveries')]).toMatchObject([
    [],
    [{ address: null, phone: null }],
  ]);
});

test('an order that is paid after the account is deleted still reaches its owner, who can sign up again meanwhile', async () => {
  const { site, list, card, gift, rowsOf, deleteAccount } = await setUp();
  const orders = [gift.orderId, await list.give(card, 4000)];
  for (const orderId of orders) await setStatus(site, orderId, 13);
  expect(bodyOf(await list.owner.get('/me/deletion'))).toMatchObject({
    pendingOrders: 2,
    undeliveredUnits: 0,
  });
  await site.doro.ctx.store.subscribe('en', list.owner.email);
  await deleteAccount();
  expect((await list.mail()).at(-1).text).toContain('180 days');
  expect((await site.control('get', '/subscribers')).items).toEqual([]);
  await signUp(site, { email: list.owner.email });

  await site.advance(100 * days);
  for (const orderId of orders) await setStatus(site, orderId, 11);
  const [{ code }] = await site.certificates();
  expect((await list.mail()).at(-1).text).toContain(code);
  expect(await rowsOf('deliveries')).toMatchObject([
    { recipient: 'Γιώργος Παπαδόπουλος', address: expect.stringContaining('Ελιάς') },
  ]);
});

test('a cancelled transfer keeps the contact for 30 days more, in case it is paid after all', async () => {
  const site = await startSite();
  const list = await holdingList(site);
  const card = await list.add({ kind: 'giftCard' });
  const [paidLate, neverPaid] = [
    await list.give(card, 4000, { statusId: 7 }),
    await list.give(card, 1000, { statusId: 7 }),
  ];
  bodyOf(await list.owner.post('/me/deletion', { password }), 204);
  for (const orderId of [paidLate, neverPaid]) await setStatus(site, orderId, 5);
  await site.advance(29 * days);
  await setStatus(site, paidLate, 11);
  const [{ code }] = await site.certificates();
  expect((await list.mail()).at(-1).text).toContain(code);
  await site.advance(2 * days);
  expect(await site.db.selectFrom('kept_contacts').selectAll().execute()).toEqual([]);
});

test('after 180 days nothing is kept, and what arrives is an alert with a remedy', async () => {
  const { site, list, card, rowsOf, deleteAccount } = await setUp();
  const orderId = await list.give(card, 4000);
  await setStatus(site, orderId, 13);
  await deleteAccount();
  await site.advance(180 * days);
  expect([await rowsOf('kept_contacts'), await rowsOf('deliveries')]).toMatchObject([
    [],
    [{ method: 'pickup', address: null, recipient: null }],
  ]);
  await setStatus(site, orderId, 11);
  expect([await site.flags(), await site.certificates()]).toEqual([['nobody-to-reach'], []]);

  await site.command('contact', list.id, 'found@example.com', 'Άννα', 'Ρήγα');
  await site.db.updateTable('kept_contacts').set({ keep_until: '2099' }).execute();
  const [mail] = await site.mailTo('found@example.com');
  expect(mail.text).toContain((await site.certificates())[0].code);
  expect([mail.text.includes('wait for you at the shop'), await site.flags()]).toEqual([true, []]);
});

test('the second owner is told when the first deletes their account', async () => {
  const { site, list, deleteAccount } = await setUp();
  const partner = await addSecondOwner(site, list);
  await deleteAccount();
  expect((await site.mailTo(partner.email)).at(-1).subject).toContain('only owner');
});

test('a list with no address takes no gift that must be shipped', async () => {
  const site = await startSite();
  const list = await openList(site, { type: 'group-activity', homeAddress: undefined });
  expect(
    (await list.owner.post(`${list.path}/items`, { productId: goods.pan50, kind: 'product' })).status,
  ).toBe(422);
  expectProblem(await list.owner.post(`${list.path}/deliveries`, { method: 'pickup' }), 409, 'nothing_held');
});

test('exchanges made in one sitting after closing come on one card', async () => {
  const { site, list, gift } = await setUp();
  await list.close();
  for (let unit = 0; unit < 2; unit++) {
    await site.advance(60_000);
    bodyOf(await list.exchange(gift));
  }
  await site.advance(hours);
  expect(await site.certificates()).toMatchObject([{ amountCents: 10_000 }]);
});

test('at the desk, it takes two managers to name the contact of an erased account', async () => {
  const { site, deleteAccount } = await setUp();
  await deleteAccount();
  await site.advance(180 * days);
  const [first, second] = [await hire(site, 'manager'), await hire(site, 'manager')];
  const [{ key, remedies }] = bodyOf(await first.get('/staff/alerts')).items;
  const name = (manager) =>
    manager.post('/staff/alerts/remedy', {
      key,
      remedy: 'contact',
      email: 'found@example.com',
      name: 'Άννα Ρήγα',
    });
  for (let time = 0; time < 2; time++) expectProblem(await name(first), 409, 'second_manager_needed');
  const own = { key, remedy: 'contact', email: second.email, name: 'Me' };
  expectProblem(await first.post('/staff/alerts/remedy', own), 409, 'contact_is_staff');
  const puppet = await signUp(site);
  bodyOf(await first.post('/staff/members', { email: puppet.email, role: 'manager' }));
  expectProblem(await name(puppet), 403, 'manager_too_new');
  expect([remedies, bodyOf(await name(second)).isSettled]).toEqual([['contact'], true]);
  expect((await first.get('/staff/history')).text).not.toContain('found@');
});
