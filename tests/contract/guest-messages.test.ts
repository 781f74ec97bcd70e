import sharp from 'sharp';
import supertest from 'supertest';
import { expect, test } from 'vitest';
import { contrastRatio, readableContrast } from '#shared/colors';
import { templates } from '#shared/invitation-templates';
import { parseRecipients } from '#shared/rules/recipients';
import { addGuest, apiPathOf, header, listWithSmtp, workbookAt } from '../support/mailing';
import { days, sharedSite } from '../support/site';
import { bodyOf, expectFieldError, expectProblem, openList } from '../support/steps';

const shared = sharedSite();

const pageOf = async (list, query = '') =>
  bodyOf(await list.owner.get(`${list.path}/guests?${encodeURI(query)}`));
const namesIn = async (list, query) => (await pageOf(list, query)).items.map(({ name }) => name);
const send = async (list, audience = {}) =>
  bodyOf(await list.owner.post(`${list.path}/invitations`, audience));
const change = async (list, { id }, changes, part = '') =>
  bodyOf(await list.owner.patch(`${list.path}/guests/${id}${part}`, changes));

test('opening an app is only that; the owner says when it was sent, and can take it back', async () => {
  const list = await openList(shared);
  const aunt = await addGuest(list, { name: 'Θεία Κούλα', phone: '6900000001', partySize: 2 });
  const { text } = bodyOf(await list.owner.get(`${list.path}/guests/${aunt.id}/message?lang=en`));
  expect(text).toContain(`Πρόσκληση: Ο γάμος μας\n${aunt.invitationUrl}\n\nΠαντρευόμαστε`);

  expect(await change(list, aunt, { openedIn: 'viber' }, '/handover')).toMatchObject({
    openedIn: 'viber',
    invitationStatus: 'notSent',
  });
  expect(await namesIn(list, 'byPhone=invitation')).toEqual(['Θεία Κούλα']);
  await change(list, aunt, { handedOver: true }, '/handover');
  expect((await pageOf(list)).totals).toMatchObject({
    peopleNotInvited: 0,
    peopleUnanswered: 2,
    invitations: { sent: 0 },
  });
  expect(await namesIn(list, 'byPhone=reminder')).toEqual(['Θεία Κούλα']);
  await change(list, aunt, { kind: 'reminder', handedOver: true }, '/handover');
  expect(await namesIn(list, 'byPhone=reminder')).toEqual([]);
  await change(list, aunt, { handedOver: false }, '/handover');
  expect(await namesIn(list, 'filter=notInvited')).toEqual(['Θεία Κούλα']);

  bodyOf(await shared.anonymous.put(`${apiPathOf(aunt)}/rsvp`, { attending: true }));
  expect(await namesIn(list, 'byPhone=invitation')).toEqual([]);
  await change(list, aunt, { phone: '6900000002' });
  expect(await namesIn(list, 'byPhone=invitation')).toEqual(['Θεία Κούλα']);
  expectProblem(await shared.anonymous.get(apiPathOf(aunt)), 404, 'invitation_not_found');
});

test('a corrected address ends the old link and keeps the reply, which a smaller party lowers', async () => {
  const { site, list, received } = await listWithSmtp();
  const typed = await addGuest(list, { name: 'Άννα', email: 'anna@example.org', partySize: 4, children: 3 });
  expect((await change(list, typed, { email: 'ana@example.com' })).invitationUrl).toBe(typed.invitationUrl);
  await send(list);
  await received();
  await site.anonymous.put(`${apiPathOf(typed)}/rsvp`, { attending: true });
  const corrected = await change(list, typed, { email: 'anna@example.com', partySize: 2 });
  expect(corrected).toMatchObject({ invitationStatus: 'notSent', children: 2, rsvp: { partySize: 2 } });
  expectProblem(
    await site.anonymous.put(`${apiPathOf(typed)}/rsvp`, { attending: false }),
    404,
    'invitation_not_found',
  );
  bodyOf(await site.anonymous.get(apiPathOf(corrected)));
  expect((await pageOf(list)).totals.peopleComing).toBe(2);
});

test('a reminder goes to the unanswered at most once in three days, and never to the unsubscribed', async () => {
  const { site, list, received } = await listWithSmtp();
  const guests = {};
  for (const name of ['quiet', 'answered', 'gone'])
    guests[name] = await addGuest(list, { name, email: `${name}@example.com` });
  await send(list);
  const toGone = (await received()).find(({ recipients }) => recipients[0] === 'gone@example.com');
  await supertest(header(toGone, 'list-unsubscribe').slice(1, -1)).post('').expect(200);
  await site.anonymous.put(`${apiPathOf(guests.answered)}/rsvp`, { attending: false });
  expect(await namesIn(list, 'status=unsubscribed')).toEqual(['gone']);
  expect(await send(list, { guestIds: [guests.gone.id] })).toEqual({ queued: 0, unsubscribed: 1 });

  const remind = async () => {
    await send(list, { to: 'unanswered' });
    return (await received()).map(({ recipients, subject }) => `${recipients} ${subject}`);
  };
  const reminder = ['quiet@example.com Reminder: Ο γάμος μας'];
  expect(await remind()).toEqual(reminder);
  site.now += 3 * days - 1;
  expect(await remind()).toEqual([]);
  site.now += 1;
  expect(await remind()).toEqual(reminder);
});

test('guests are found in Greeklish and by group, and a workbook holds their text as it is', async () => {
  const [list, copy] = [await openList(shared), await openList(shared)];
  const extras = { partySize: 4, children: 2, group: 'Της νύφης', table: '7', notes: '=1+1' };
  await addGuest(list, { name: 'Θεία Κούλα', phone: '6941000001', ...extras });
  await addGuest(list, { name: 'Tom Baird, +1' });
  expectFieldError(
    await list.owner.post(`${list.path}/guests`, { name: 'X', children: 2 }),
    'children',
    'too_big',
  );
  for (const query of ['search=theia koyla', 'search=thia kou', 'group=Της νύφης', 'search=694100'])
    expect(await namesIn(list, query)).toEqual(['Θεία Κούλα']);
  expect(await namesIn(list, 'search=τομ')).toEqual(['Tom Baird, +1']);

  const { file, rows } = await workbookAt(shared, list, `${list.path}/guests/workbook?lang=el`);
  expect(rows.flat()).toEqual(expect.arrayContaining(['+306941000001', 'Tom Baird, +1', '=1+1']));
  bodyOf(
    await copy.owner.post(`${copy.path}/guests/import`, file, { 'content-type': 'application/octet-stream' }),
  );
  expect((await pageOf(copy)).items).toMatchObject([
    { name: 'Θεία Κούλα', language: 'el', ...extras },
    { name: 'Tom Baird, +1' },
  ]);
});

test('a test mail is in the chosen language, and its page and pictures open on a private list', async () => {
  const { site, list, owner, received } = await listWithSmtp({ fields: { privacy: 'private' } });
  const clear = sharp({ create: { width: 9, height: 9, channels: 4, background: '#f000' } }).png();
  await owner.put(`${list.path}/invitation/background`, await clear.toBuffer(), {
    'content-type': 'image/png',
  });
  await owner.post(`${list.path}/invitation/test?lang=en&language=el`);
  const [{ subject, text, html }] = await received();
  expect(subject).toBe('Πρόσκληση: Ο γάμος μας');
  for (const picture of [/http[^"&]+\/background/, /http[^"]+ornaments\/olive/]) {
    const { body } = await supertest(html.match(picture)[0]).get('').expect('content-type', 'image/png');
    expect((await sharp(body).stats()).isOpaque).toBe(false);
  }
  const path = apiPathOf({ invitationUrl: text.match(/http\S+\/invitation\/\S+/)[0] });
  const answered = bodyOf(await site.anonymous.put(`${path}/rsvp`, { attending: true }));
  expect(answered).toMatchObject({ isTest: true, rsvp: { attending: true } });
  expect((await pageOf(list)).totals.guests).toBe(0);
  expectProblem(await site.anonymous.get(path.slice(0, -1)), 404, 'invitation_not_found');
});

test("a language without the owner's words is reported, and a saved subject follows the list's name", async () => {
  const list = await openList(shared);
  const design = bodyOf(await list.owner.get(`${list.path}/invitation`));
  design.texts.el.message = 'Ελάτε στη Νάξο!';
  await list.owner.put(`${list.path}/invitation`, design);
  await addGuest(list, { name: 'Άννα' });
  expect((await pageOf(list)).outlook.withoutOwnWording).toEqual([]);
  await addGuest(list, { name: 'Zoe' });
  expect((await pageOf(list)).outlook.withoutOwnWording).toEqual(['en']);
  await list.owner.patch(list.path, { name: 'Ελένη $& Γιώργος' });
  expect(bodyOf(await list.owner.get(`${list.path}/invitation`)).texts.el.subject).toBe(
    'Πρόσκληση: Ελένη $& Γιώργος',
  );
});

test('every template is readable', () => {
  for (const { look } of Object.values(templates))
    expect(contrastRatio(look.textColor, look.backgroundColor)).toBeGreaterThan(readableContrast);
});

test('a share that the mail server refuses is reported until it is sent again', async () => {
  const refusals = { 'gone@example.com': 550 };
  const { list, owner, received } = await listWithSmtp({ refuse: (address) => refusals[address] });
  const undeliveredAfter = async (recipients) => {
    await owner.post(`${list.path}/shares`, { recipients });
    await received();
    return bodyOf(await owner.get(`${list.path}/sharing`)).undelivered;
  };
  expect(await undeliveredAfter('fine@example.com; gone@example.com')).toEqual(['gone@example.com']);
  delete refusals['gone@example.com'];
  expect(await undeliveredAfter('gone@example.com')).toEqual([]);
});

test.each([
  ['maria riga@example.com', [], ['maria riga@example.com']],
  ['maria. riga@example.com', [], ['maria. riga@example.com']],
  ['maria.example.com; n@example.com', ['n@example.com'], ['maria.example.com']],
  ['maria(at)example.com', [], ['example.com']],
  ['Maria Riga maria@example.com', ['maria@example.com'], []],
  ['Write to m@example.com and n@example.com', ['m@example.com', 'n@example.com'], []],
  ['maria.riga <m@example.com>', ['m@example.com'], []],
])('the share box reads %s without a guess', (pasted, addresses, rejected) => {
  expect(parseRecipients(pasted)).toEqual({ addresses, rejected });
});
