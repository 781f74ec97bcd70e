import sharp from 'sharp';
import supertest from 'supertest';
import { expect, test } from 'vitest';
import { contrastRatio } from '#shared/colors';
import { addGuest, apiPathOf, header, listWithSmtp } from '../support/mailing';
import { days, minutes, startSite } from '../support/site';
import { bodyOf, expectFieldError, expectProblem, openList } from '../support/steps';

const send = (list, audience = {}) => list.owner.post(`${list.path}/invitations`, audience);
const statuses = async (list) =>
  bodyOf(await list.owner.get(`${list.path}/guests`))
    .items.map((guest) => guest.invitationStatus)
    .filter((status) => status !== 'notSent');

test('each guest gets one message, in their language and in the saved design', async () => {
  const { site, list, owner, received } = await listWithSmtp({ fields: { name: '<i>Γάμος</i>' } });
  const ready = bodyOf(await owner.get(`${list.path}/invitation`));
  const texts = { ...ready.texts, el: { subject: 'Σας\nπεριμένουμε', message: '<b>Ελάτε</b>\nστο νησί' } };
  const save = (changes) =>
    owner.put(
      `${list.path}/invitation`,
      { ...ready, texts, ...changes },
      { 'if-match': `"${ready.revision}"` },
    );
  expectFieldError(await save({ textColor: 'red;position:fixed' }), 'textColor', 'invalid');
  bodyOf(await save({ font: 'palatino', fontSize: 24, textColor: '#112233', align: 'right' }));
  expectProblem(await save({}), 412, 'edit_conflict');
  const png = await sharp({ create: { width: 9, height: 9, channels: 3, background: 'red' } })
    .png()
    .toBuffer();
  const { backgroundImage } = bodyOf(
    await owner.put(`${list.path}/invitation/background`, png, { 'content-type': 'image/png' }),
  );
  await supertest(site.url).get(backgroundImage).expect(200).expect('content-type', 'image/jpeg');

  const anna = await addGuest(list, { name: 'Άννα', email: 'anna@example.com', language: 'el' });
  await addGuest(list, { name: 'Zoe', email: 'zoe@example.com', language: 'en' });
  await addGuest(list, { name: 'Θεία Μαρία', phone: '6900000001' });
  const clicks = await Promise.all([send(list), send(list)]);
  expect(clicks.map((response) => bodyOf(response, 201).queued).sort()).toEqual([0, 2]);

  const [greek, english] = (await received()).sort((a, b) => a.recipients[0].localeCompare(b.recipients[0]));
  expect([greek.subject, english.subject]).toEqual(['Σας περιμένουμε', 'Invitation: <i>Γάμος</i>']);
  expect(greek.replyTo.value[0].address).toBe(owner.email);
  for (const part of [anna.invitationUrl, '1 Ιουνίου 2027', '<b>Ελάτε</b>\nστο νησί'])
    expect(greek.text).toContain(part);
  for (const part of ['Palatino', 'font-size:24px', 'color:#112233', 'text-align:right', backgroundImage])
    expect(greek.html).toContain(part);
  expect(greek.html).not.toMatch(/<[bi]>/);
  expect(await statuses(list)).toEqual(['sent', 'sent']);

  await owner.delete(`${list.path}/invitation/background`);
  await owner.post(`${list.path}/invitation/test?lang=el`);
  expect(await received()).toMatchObject([
    {
      recipients: [owner.email],
      subject: greek.subject,
      html: expect.not.stringContaining('background-image'),
    },
  ]);
});

test('a refused address fails at once, a busy one after an hour, and resending goes to failures only', async () => {
  const refusals = { 'gone@example.com': 550, 'busy@example.com': 451 };
  const { site, list, received } = await listWithSmtp({ refuse: (address) => refusals[address] });
  const guests = [];
  for (const name of ['fine', 'gone', 'busy'])
    guests.push(await addGuest(list, { name, email: `${name}@example.com` }));
  await send(list);
  await received();
  expect(await statuses(list)).toEqual(['sent', 'failed', 'queued']);
  for (let retry = 0; retry < 19; retry++) await site.advance(5 * minutes);
  expect(await statuses(list)).toEqual(['sent', 'failed', 'failed']);

  delete refusals['busy@example.com'];
  const corrected = await list.owner.patch(`${list.path}/guests/${guests[1].id}`, {
    email: 'back@example.com',
  });
  expect(corrected.body.invitationUrl).toBe(guests[1].invitationUrl);
  const recipientsOf = async (audience) => {
    await send(list, audience);
    return (await received()).flatMap(({ recipients }) => recipients);
  };
  expect(await recipientsOf({ to: 'failed' })).toEqual(['busy@example.com']);
  expect(await recipientsOf({})).toEqual(['back@example.com']);
  expect(await recipientsOf({ guestIds: [guests[0].id] })).toEqual(['fine@example.com']);

  bodyOf(await list.owner.patch(list.path, { eventDate: '2027-09-04' }));
  refusals['fine@example.com'] = 550;
  await send(list, { to: 'outdated' });
  const [update] = await received();
  delete refusals['fine@example.com'];
  await send(list, { to: 'failed' });
  expect(await received()).toMatchObject([{ recipients: ['fine@example.com'], subject: update.subject }]);
});

test("one click unsubscribes from every list's invitations; merely opening the link does not", async () => {
  const { site, list, owner, received } = await listWithSmtp();
  const guestIds = [(await addGuest(list, { name: 'Άννα', email: 'anna@example.com' })).id];
  await send(list);
  const [message] = await received();
  const url = header(message, 'list-unsubscribe').slice(1, -1);
  expect([
    header(message, 'list-unsubscribe-post'),
    url.includes('anna'),
    message.text.includes(url),
  ]).toEqual(['List-Unsubscribe=One-Click', false, true]);

  await supertest(url).get('');
  const token = new URL(url).pathname.split('/').at(-1);
  expectProblem(await site.anonymous.post(`/unsubscriptions/${token.slice(0, -1)}`), 422, 'code_invalid');
  await send(list, { guestIds });
  expect(await received()).toHaveLength(1);

  await supertest(url).post('').type('form').send('List-Unsubscribe=One-Click').expect(200);
  bodyOf(await site.anonymous.post(`/unsubscriptions/${token}`), 204);
  const another = await openList(site, {}, owner);
  await received();
  await addGuest(another, { name: 'Άννα', email: 'anna@example.com' });
  await send(another);
  expect([await received(), await statuses(another)]).toEqual([[], ['unsubscribed']]);
});

test('a personal link opens without changing anything, and takes an answer that can be changed', async () => {
  const site = await startSite();
  const list = await openList(site, { privacy: 'shareable' });
  const family = await addGuest(list, { name: 'Οικ. Ρήγα', partySize: 4, language: 'el' });
  const path = apiPathOf(family);
  const tables = () =>
    Promise.all(['guests', 'registries'].map((table) => site.db.selectFrom(table).selectAll().execute()));
  const before = await tables();
  expect(bodyOf(await site.anonymous.get(`${path}?lang=el`))).toMatchObject({
    guestName: 'Οικ. Ρήγα',
    subject: 'Πρόσκληση: Ο γάμος μας',
    registryPath: `/registry/${list.id}`,
    rsvp: null,
  });
  expect(await tables()).toEqual(before);

  const answer = (body) => site.anonymous.put(`${path}/rsvp`, body);
  const totals = async () => bodyOf(await list.owner.get(`${list.path}/guests`)).totals;
  expectFieldError(await answer({ attending: true, partySize: 5 }), 'partySize', 'too_big');
  expect(bodyOf(await answer({ attending: true, partySize: 3, note: 'Με χαρά' })).rsvp).toEqual({
    attending: true,
    partySize: 3,
    note: 'Με χαρά',
  });
  expect(await totals()).toMatchObject({ peopleComing: 3, declined: 0, unanswered: 0 });
  await answer({ attending: false });
  expect(await totals()).toMatchObject({ peopleComing: 0, declined: 1 });

  await list.owner.patch(list.path, { privacy: 'private' });
  expect((await site.anonymous.get(path)).text).not.toContain(list.id);
  await list.owner.delete(list.path);
  expectProblem(await site.anonymous.get(path), 404, 'invitation_not_found');
  await site.settle();
  expect((await tables())[0]).toEqual([]);
});

test('1,000 guests can be invited in one evening; the day’s quota then refuses a batch whole', async () => {
  const site = await startSite();
  const first = await openList(site);
  const addresses = Array.from({ length: 1000 }, (_, index) => `g${index}@example.com`).join('\n');
  const lists = [first, await openList(site, {}, first.owner), await openList(site, {}, first.owner)];
  for (const { owner, path } of lists)
    await owner.post(`${path}/guests/import`, addresses, { 'content-type': 'text/plain' });

  expect([bodyOf(await send(lists[0])).queued, bodyOf(await send(lists[1])).queued]).toEqual([1000, 1000]);
  expectProblem(await send(lists[2]), 429, 'quota_reached', { remaining: 500 });
  expect(await statuses(lists[2])).toEqual([]);
  site.now += days;
  expect(bodyOf(await send(lists[2])).queued).toBe(1000);
});

test('contrast is measured as WCAG does', () => {
  expect(contrastRatio('#ffffff', '#000000')).toBeCloseTo(21);
  expect(contrastRatio('#777777', '#ffffff')).toBeCloseTo(4.48, 2);
});
