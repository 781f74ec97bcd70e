import ICAL from 'ical.js';
import { expect, test, vi } from 'vitest';
import { instantIn } from '#shared/time-zones';
import { addGuest, apiPathOf, listWithSmtp, part, saveEvent } from '../support/mailing';
import { sharedSite, startSite } from '../support/site';
import { bodyOf, expectFieldError, expectProblem, openList } from '../support/steps';

const site = sharedSite();

const entriesOf = ({ text }) => new ICAL.Component(ICAL.parse(text)).getAllSubcomponents('vevent');
const startsOf = (file) => entriesOf(file).map((entry) => String(entry.getFirstPropertyValue('dtstart')));

test('invited guests see the parts in their language, and visitors only when the owner shows them', async () => {
  const list = await openList(site);
  const parts = [part(), part({ name: { en: 'Brunch', el: '' }, dayOffset: 1, time: '11:00' })];
  const { revision } = bodyOf(await saveEvent(list, { parts, contact: 'Ελένη, 6900000001' }));
  const path = apiPathOf(await addGuest(list, { name: 'Άννα' }));
  expect(bodyOf(await site.anonymous.get(`${path}?lang=el`)).programme).toMatchObject({
    date: '1 Ιουνίου 2027',
    parts: [
      { name: 'Τελετή', when: '18:30', mapUrl: expect.stringContaining(encodeURIComponent('Νάξος')) },
      { name: 'Brunch', when: 'Τετάρτη 2 Ιουνίου, 11:00' },
    ],
  });
  const seenByVisitors = async () =>
    (await site.anonymous.get(`${list.path}/programme`)).text +
    (await site.anonymous.get(`${list.path}/calendar`)).text;
  expect(await seenByVisitors()).not.toMatch(/Νάξος|Ceremony|6900000001/);

  bodyOf(await saveEvent(list, { parts, showOnList: true, contact: 'Ελένη, 6900000001' }));
  expect(await seenByVisitors()).toMatch(/Ceremony.*Νάξος.*LOCATION:/s);
  expect(await seenByVisitors()).not.toContain('6900000001');
  expect(bodyOf(await site.anonymous.get(list.path)).showsProgramme).toBe(true);

  expectProblem(await saveEvent(list, {}, { 'if-match': `"${revision}"` }), 412, 'edit_conflict');
  expectFieldError(await saveEvent(list, { timeZone: 'Europe/Naxos' }), 'timeZone', 'invalid');
  expectFieldError(
    await saveEvent(list, { parts: [part({ name: { en: ' ', el: '' } })] }),
    'parts.0.name',
    'required',
  );
});

test.each([
  ['Europe/Athens', '2027-05-15T20:59:59Z'],
  ['America/Los_Angeles', '2027-05-16T06:59:59Z'],
])('a deadline of 15 May ends with that day in %s, except for the owner', async (timeZone, lastSecond) => {
  const own = await startSite();
  const list = await openList(own);
  await saveEvent(list, { timeZone, replyBy: '2027-05-15' });
  const guest = await addGuest(list, { name: 'Άννα', partySize: 3 });
  const path = apiPathOf(guest);
  own.now = Date.parse(lastSecond);
  bodyOf(await own.anonymous.put(`${path}/rsvp`, { attending: true, partySize: 2, diet: 'Vegan' }));
  own.now += 1000;
  expectProblem(await own.anonymous.put(`${path}/rsvp`, { attending: false }), 409, 'reply_deadline_passed');
  expect(bodyOf(await own.anonymous.get(path))).toMatchObject({
    isPastDeadline: true,
    isOver: false,
    rsvp: { partySize: 2, diet: 'Vegan' },
    programme: { contact: 'Γιώργος Παπαδόπουλος' },
  });

  await list.signInAgain();
  const record = (answer) => list.owner.put(`${list.path}/guests/${guest.id}/rsvp`, answer);
  expectFieldError(await record({ attending: true, partySize: 4 }), 'partySize', 'too_big');
  expect(bodyOf(await record({ attending: true })).rsvp).toMatchObject({
    partySize: 3,
    recordedByOwner: true,
  });
  own.now = Date.parse('2027-06-11T12:00:00Z');
  expect(bodyOf(await own.anonymous.get(path)).isOver).toBe(true);
  expect(bodyOf(await list.owner.get(`${list.path}/guests`)).outlook.isOver).toBe(true);
});

test.each(['Europe/Athens', 'America/Los_Angeles'])(
  'all of 1 June is that day in a file made in %s',
  async (timeZone) => {
    const list = await openList(site);
    await saveEvent(list, { timeZone });
    vi.stubEnv('TZ', timeZone);
    const file = await site.anonymous.get(`${list.path}/calendar`).finally(() => vi.unstubAllEnvs());
    expect(file.type).toBe('text/calendar');
    expect(file.text).toContain('DTSTART;VALUE=DATE:20270601\r\nDTEND;VALUE=DATE:20270602');
  },
);

test('times are right on both sides of a change of clocks, and a moved event keeps its entries', async () => {
  const list = await openList(site, { eventDate: '2027-10-30' });
  await saveEvent(list, { parts: [part(), part({ dayOffset: 1 })] });
  const calendar = `${apiPathOf(await addGuest(list, { name: 'Zoe' }))}/calendar`;
  const before = await site.anonymous.get(calendar);
  expect(startsOf(before)).toEqual(['2027-10-30T15:30:00Z', '2027-10-31T16:30:00Z']);
  await list.owner.patch(list.path, { eventDate: '2027-03-27' });
  const after = await site.anonymous.get(calendar);
  expect(startsOf(after)).toEqual(['2027-03-27T16:30:00Z', '2027-03-28T15:30:00Z']);
  expect(after.text.match(/UID:.*/g)).toEqual(before.text.match(/UID:.*/g));
  await list.owner.patch(list.path, { eventDate: null });
  expectProblem(await site.anonymous.get(calendar), 409, 'date_undecided');

  const inAthens = (date, time) => instantIn('Europe/Athens', date, time).toISOString().slice(11, 16);
  expect([inAthens('2027-03-28', '03:30'), inAthens('2027-10-31', '03:30')]).toEqual(['01:30', '00:30']);
});

test('200 Greek letters and emoji fold into lines of 75 bytes, and unfold unchanged', async () => {
  const list = await openList(site);
  const note = `${'Ωραία🎉💍'.repeat(29)}; a,b\\c\nEND:VEVENT`;
  bodyOf(await saveEvent(list, { parts: [part({ note: { en: '', el: note } })], showOnList: true }));
  const file = await site.anonymous.get(`${list.path}/calendar`);
  expect(file.text.split('\r\n').filter((line) => Buffer.byteLength(line) > 75)).toEqual([]);
  expect(entriesOf(file).map((entry) => entry.getFirstPropertyValue('description'))).toEqual([note]);
});

test('when the day or the place moves, those already invited can be told, once', async () => {
  const { site: own, list, owner, received } = await listWithSmtp();
  await saveEvent(list, { parts: [part()] });
  const anna = await addGuest(list, { name: 'Άννα', email: 'anna@example.com' });
  const aunt = await addGuest(list, { name: 'Θεία Κούλα', phone: '6900000001' });
  await owner.post(`${list.path}/invitations`, {});
  expect((await received())[0].text).toMatch(/Τελετή · 18:30\nΆγιος Νικόλαος\nΝάξος.*\/calendar\?lang=el/s);
  await own.anonymous.put(`${apiPathOf(anna)}/rsvp`, { attending: true });
  await owner.patch(`${list.path}/guests/${aunt.id}/handover`, { handedOver: true });
  await addGuest(list, { name: 'Not yet invited', email: 'later@example.com' });
  const outdated = async () => bodyOf(await owner.get(`${list.path}/guests`)).outlook.waiting.update;

  await saveEvent(list, { parts: [part({ note: { en: 'Bring a hat', el: '' } })] });
  expect(await outdated()).toEqual({ byMail: 0, byPhone: 0 });
  await owner.patch(list.path, { eventDate: '2027-06-08' });
  expect(await outdated()).toEqual({ byMail: 1, byPhone: 1 });
  for (const queued of [1, 0])
    expect(bodyOf(await owner.post(`${list.path}/invitations`, { to: 'outdated' }))).toEqual({ queued });
  expect(await received()).toMatchObject([
    { subject: 'Νέα ώρα ή τοποθεσία: Ο γάμος μας', text: expect.stringContaining('8 Ιουνίου 2027') },
  ]);
  expect(await outdated()).toEqual({ byMail: 0, byPhone: 1 });

  await saveEvent(list, { parts: [part({ time: '19:00' })] });
  expect(await outdated()).toEqual({ byMail: 1, byPhone: 1 });
  await owner.delete(`${list.path}/invitations/update`);
  expect(await outdated()).toEqual({ byMail: 0, byPhone: 0 });
});

test('a part keeps its id, with or without sending it, and no other part ever gets it', async () => {
  const list = await openList(site);
  const named = (en, place, time) =>
    part({ name: { en, el: '' }, place: { en: place, el: '' }, address: { en: '', el: '' }, time });
  const idsAfter = async (...parts) => bodyOf(await saveEvent(list, { parts })).parts.map(({ id }) => id);
  const three = [
    named('Drinks', 'Bar', '16:00'),
    named('Ceremony', 'Church', '18:00'),
    named('Dinner', 'Inn', '21:00'),
  ];
  const [drinks, ceremony, dinner] = await idsAfter(...three);
  expect(await idsAfter(...three)).toEqual([drinks, ceremony, dinner]);

  const byNameAndPlace = [named('Ceremony', 'Chapel', '17:00'), named('Feast', 'Inn', '20:00')];
  expect(await idsAfter(...byNameAndPlace)).toEqual([ceremony, dinner]);
  expect(await idsAfter(three[1], named('Party', 'Beach', '22:00'))).toEqual([ceremony, dinner]);

  const replaced = [
    { ...named('Vows', 'Garden', '12:00'), id: ceremony },
    { ...named('Dance', 'Beach', '22:00'), id: null },
  ];
  const [vows, dance] = await idsAfter(...replaced);
  expect(vows).toBe(ceremony);
  expect(await idsAfter(...replaced)).toEqual([ceremony, dance]);
  const [revived] = await idsAfter({ ...three[0], id: drinks });
  expect(new Set([drinks, ceremony, dinner, dance, revived]).size).toBe(5);
});
