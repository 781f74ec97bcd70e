import { expect, test } from 'vitest';
import { listWithSmtp, workbookAt } from '../support/mailing';
import { withReceiving } from '../support/receiving';
import { bodyOf, expectProblem, goods, pay, refund } from '../support/steps';

test('each giver gets one note in their language, and is thanked only once it has gone out', async () => {
  const refuse = (address) => (address === 'gone@example.com' ? 550 : undefined);
  const mailing = await listWithSmtp({ refuse, fields: { delivery: 'hold' } });
  const { site, owner, received } = mailing;
  const list = withReceiving(site, mailing.list);
  const pan = await list.add({ productId: goods.pan50, quantity: 5 });
  const sofa = await list.add({ productId: goods.sofa, kind: 'group' });
  const zoe = { name: 'Zoe <b>{gift}</b>', email: 'zoe@example.com' };
  bodyOf(await list.exchange(await list.bought(pan, 1, zoe)));
  await list.give(sofa, 2500, zoe);
  const inGreek = await site.anonymous.post('/checkouts?lang=el', {
    cart: list.cart({ itemId: pan.id, quantity: 1 }),
  });
  await pay(site, bodyOf(inGreek), { name: 'Νίκος Ντόκος', email: 'nikos@example.com' });
  await list.bought(pan, 1, { name: 'Gone', email: 'gone@example.com' });
  await refund(
    site,
    (await list.bought(pan, 1, { name: 'Refunded', email: 'refunded@example.com' })).orderId,
  );
  await received();

  const path = `${list.path}/thanks`;
  const notes = async () => bodyOf(await owner.get(path)).notes;
  bodyOf(
    await owner.put(`${path}/wording`, {
      en: 'Dear {giver}, thanks for {gift}!',
      el: '{giver}: ευχαριστούμε!',
    }),
    204,
  );
  const clicks = await Promise.all([owner.post(path, {}), owner.post(path, {})]);
  expect(clicks.map((response) => bodyOf(response).queued).sort()).toEqual([0, 3]);
  const mails = (await received()).sort((a, b) => a.recipients[0].localeCompare(b.recipients[0]));
  expect(mails.map(({ subject, text }) => [subject, text.split('\n')[0]])).toEqual([
    ['Σας ευχαριστούμε · Ο γάμος μας', 'Νίκος Ντόκος: ευχαριστούμε!'],
    ['Thank you · Ο γάμος μας', `Dear ${zoe.name}, thanks for ${sofa.name} and ${pan.name}!`],
  ]);
  expect(mails[1].html).not.toContain('<b>');
  expect((await notes()).map(({ status }) => status).sort()).toEqual(['failed', 'mailed', 'mailed']);
  expect(bodyOf(await owner.get(`${list.path}/gifts`)).unthanked).toBe(1);

  const later = await list.bought(pan, 1, zoe);
  await received();
  await owner.post(path, { giftIds: [later.id], message: 'Again, thank you!' });
  expect(await received()).toMatchObject([{ text: expect.stringMatching(/^Again, thank you!/) }]);
  const { rows } = await workbookAt(site, list, `${path}/workbook`);
  expect(rows.map((row) => `${row[0]} ${row.at(-1)}`)).toEqual(
    expect.arrayContaining(['Gone No', 'Νίκος Ντόκος Yes']),
  );
});

test('one address under one name has one note, however it is spelt, and an owner merges and splits notes', async () => {
  const { site, owner, received, ...mailing } = await listWithSmtp({ fields: { delivery: 'hold' } });
  const list = withReceiving(site, mailing.list);
  const pan = await list.add({ productId: goods.pan50, quantity: 9 });
  const give = async (name, email = 'eleni@example.com') => (await list.bought(pan, 1, { name, email })).id;
  const path = `${list.path}/thanks`;
  const notes = async () =>
    bodyOf(await owner.get(path))
      .notes.map((note) => `${note.giverName} ${note.giverEmail} ${note.parts.length}`)
      .sort();
  const group = (...giftIds) => owner.put(`${path}/note`, { giftIds });

  const eleni = [await give('Ελενη Ρηγα'), await give('Ελένη Ρήγα'), await give('RIGA ELENI')];
  const nikos = await give('Νίκος Ρήγας', 'nikos@example.com');
  const apart = ['Ελένη Ρήγα eleni@example.com 3', 'Νίκος Ρήγας nikos@example.com 1'];
  expect(await notes()).toEqual(apart);

  for (let tap = 0; tap < 2; tap++) bodyOf(await group(nikos, ...eleni), 204);
  await give('Ελένη Ρήγα');
  expect(await notes()).toEqual(['Νίκος Ρήγας and Ελένη Ρήγα nikos@example.com 5']);
  await group(nikos);
  await group(eleni[0]);
  expect(await notes()).toEqual([...apart, 'Ελενη Ρηγα eleni@example.com 1'].sort());
  expectProblem(await group(nikos, '1-1'), 404, 'gift_not_found');

  await group(nikos, eleni[0]);
  await received();
  await owner.post(path, { giftIds: [eleni[0]] });
  expect(await received()).toMatchObject([
    { recipients: ['nikos@example.com'], text: expect.stringMatching(/^Dear Νίκος Ρήγας and Ελενη Ρηγα/) },
  ]);
  expect(bodyOf(await owner.get(`${list.path}/gifts`)).unthanked).toBe(3);

  const exported = bodyOf(await owner.get('/me/export'));
  expect(exported.registries[0].thanksGroups).toContainEqual({ giftId: eleni[0], leadGiftId: nikos });
  await owner.delete(list.path);
  await site.settle();
  expect(await site.db.selectFrom('thanks_groups').selectAll().execute()).toEqual([]);
});
