import ICAL from 'ical.js';
import { expect, test } from 'vitest';
import { partIds } from '#server/platform/db/migrations/024-part-ids';
import { digest } from '#server/platform/ids';
import { revisionOf } from '#server/platform/revision';
import { addGuest, apiPathOf, listWithSmtp, part, saveEvent } from '../support/mailing';
import { sharedSite, startSite } from '../support/site';
import { bodyOf, expectFieldError, expectProblem, openList } from '../support/steps';

const site = sharedSite();

const english = (en) => ({ en, el: '' });
const named = (name, changes = {}) => part({ name: english(name), ...changes });
const saved = async (list, changes, headers = {}) => bodyOf(await saveEvent(list, changes, headers));

async function entriesAt(path) {
  const { text } = await site.anonymous.get(`${path}/calendar`);
  return new ICAL.Component(ICAL.parse(text))
    .getAllSubcomponents('vevent')
    .map((entry) =>
      Object.fromEntries(entry.getAllProperties().map((each) => [each.name, String(each.getFirstValue())])),
    );
}

test('a venue that is changed in one language is not mailed in the other, and its identical twin is no news', async () => {
  const { list, owner, received } = await listWithSmtp();
  const venue = (en, el) => saved(list, { parts: [part({ place: { en, el } })] });
  const due = async () => bodyOf(await owner.get(`${list.path}/guests`)).outlook.waiting.update.byMail;
  await venue('Old Mill', '');
  await addGuest(list, { name: 'Zoe', email: 'zoe@example.com', language: 'en' });
  await owner.post(`${list.path}/invitations`, {});
  expect((await received())[0].text).toContain('Old Mill');

  for (const twins of [
    ['Old Mill', 'Old Mill'],
    ['', 'Old Mill'],
    ['Old Mill', ''],
  ]) {
    await venue(...twins);
    expect(await due()).toBe(0);
  }

  await venue('Old Mill', 'Κτήμα Ελιά');
  await owner.post(`${list.path}/invitations`, { to: 'outdated' });
  const [{ text, html }] = await received();
  expect(text).toContain('Κτήμα Ελιά');
  expect(text + html).not.toMatch(/Old.Mill/);
});

test('a text stays outdated until it is edited or confirmed, and nothing typed is lost', async () => {
  const list = await openList(site);
  const englishAfter = async (field, texts) => {
    const event = await saved(list, { parts: [part({ [field]: texts })] });
    expect(event.parts[0][field]).toMatchObject({ en: texts.en, el: texts.el });
    return [event.programmes.en.parts[0][field], event.parts[0][field].outdated];
  };
  await englishAfter('place', { en: 'Mill', el: 'Μυλος' });
  expect(await englishAfter('place', { en: 'Mill', el: 'Μύλος' })).toEqual(['Mill', undefined]);
  for (const el of ['Κτήμα', 'Κτήμα', 'Κήπος'])
    expect(await englishAfter('place', { en: 'Mill', el })).toEqual([el, 'en']);
  expect(await englishAfter('place', { en: 'Garden', el: 'Κήπος' })).toEqual(['Garden', undefined]);
  expect(await englishAfter('place', { en: 'Garden', el: 'Αυλή' })).toEqual(['Αυλή', 'en']);
  for (const isConfirmed of [true, undefined])
    expect(await englishAfter('place', { en: 'Garden', el: 'Αυλή', isConfirmed })).toEqual([
      'Garden',
      undefined,
    ]);

  await englishAfter('note', english('Hats'));
  expect(await englishAfter('note', { en: 'Hats', el: 'Καπέλα' })).toEqual(['Hats', undefined]);
  expect(await englishAfter('note', { en: 'Hats', el: 'Ομπρέλες' })).toEqual(['Ομπρέλες', 'en']);
});

test('parts are in order of time, and one without a time keeps its place', async () => {
  const list = await openList(site);
  const parts = [
    named('Brunch', { dayOffset: 1, time: null }),
    named('Ceremony'),
    named('Dinner', { time: null }),
    named('Drinks', { time: '16:00' }),
    named('Eve', { dayOffset: -1, time: '21:00' }),
  ];
  const event = await saved(list, { parts });
  expect(event.programmes.en.parts.map(({ name }) => name)).toEqual([
    'Eve',
    'Drinks',
    'Ceremony',
    'Dinner',
    'Brunch',
  ]);
  for (const again of [parts, event.parts])
    expect(await saved(list, { parts: again }, { 'if-match': '"stale"' })).toEqual(event);
});

test.each([
  ['2027-06-01', '2027-05-01', '2027-04-14'],
  ['2027-06-01', '2027-09-01', '2027-08-15'],
  ['2027-06-01', '2027-06-01', null],
  ['2027-06-01', null, null],
  ['undecided', '2027-05-01', '2027-04-17'],
  ['undecided', '2027-06-01', null],
])('from %s to %s, a deadline of 15 May is offered %s', async (movedFrom, eventDate, proposed) => {
  const list = await openList(site);
  await saved(list, { replyBy: '2027-05-15' });
  bodyOf(await list.owner.patch(list.path, { eventDate }));
  const event = bodyOf(await list.owner.get(`${list.path}/event?movedFrom=${movedFrom}`));
  expect(event).toMatchObject({ replyBy: '2027-05-15', proposedReplyBy: proposed });
  expect(event.programmes.en.replyBy).toBe(eventDate === '2027-05-01' ? '1 May 2027' : '15 May 2027');
});

test('a calendar keeps each entry, and cancels a removed one without saying what it was', async () => {
  const list = await openList(site);
  const invitation = apiPathOf(await addGuest(list, { name: 'Zoe' }));
  const [wholeDay] = await entriesAt(invitation);
  const parts = [
    named('Secret', { time: '10:00', place: english('Hideout') }),
    named('Ceremony'),
    named('Dinner', { time: '21:00' }),
  ];
  await saved(list, { parts });
  const [secret, ceremony, dinner] = await entriesAt(invitation);
  expect(secret.uid).toBe(wholeDay.uid);

  await saved(list, { parts: parts.slice(1) });
  const after = await entriesAt(invitation);
  expect(after.map(({ uid, status }) => [uid, status])).toEqual([
    [ceremony.uid, undefined],
    [dinner.uid, undefined],
    [secret.uid, 'CANCELLED'],
  ]);
  expect(Number(after[2].sequence)).toBeGreaterThan(Number(secret.sequence));
  expect(JSON.stringify(after)).not.toMatch(/Secret|Hideout|T07:00/);
  expect(await entriesAt(list.path)).toMatchObject([{ uid: wholeDay.uid, summary: wholeDay.summary }]);

  await saved(list, { parts: [] });
  const last = await entriesAt(invitation);
  expect(last.map(({ status }) => status)).toEqual([undefined, 'CANCELLED', 'CANCELLED', 'CANCELLED']);
  expect(new Set(last.map(({ uid }) => uid)).size).toBe(4);
});

test('a part can end after midnight, and keeps its length when a sender leaves the end out', async () => {
  const list = await openList(site);
  const save = (changes) => saveEvent(list, { parts: [part(changes)], showOnList: true });
  expect(bodyOf(await save({ time: '21:00', endTime: '03:00' })).programmes.en.parts[0].when).toBe(
    '21:00–03:00',
  );
  expect(await entriesAt(list.path)).toMatchObject([
    { dtstart: '2027-06-01T18:00:00Z', dtend: '2027-06-02T00:00:00Z' },
  ]);
  expect(bodyOf(await save({ time: '17:30' })).parts[0].endTime).toBe('23:30');
  expect(bodyOf(await save({ time: '17:30', endTime: null })).parts[0].endTime).toBeNull();
  expectFieldError(await save({ time: null, endTime: '03:00' }), 'parts.0.time', 'required');
  expectFieldError(await save({ endTime: '18:30' }), 'parts.0.endTime', 'same_as_start');
});

const pin = 'https://maps.app.goo.gl/Ab12';

test.each([
  [{ address: english(pin) }, { address: '', mapUrl: pin }],
  [{ address: english('https://pins.example/7') }, { address: '', mapUrl: 'https://pins.example/7' }],
  [{ place: english('Inn, www.inn.example') }, { place: 'Inn, www.inn.example', hasPin: false }],
  [{ address: english('Naxos (maps.app.goo.gl/Ab12)') }, { address: 'Naxos', mapUrl: pin }],
  [{ address: { en: 'Naxos', el: `Νάξος, ${pin}` } }, { address: 'Naxos', mapUrl: pin }],
  [
    { note: english(`See www.inn.example, or ${pin}.`) },
    {
      mapUrl: pin,
      noteSpans: [
        { text: 'See ' },
        { text: 'inn.example', url: 'https://www.inn.example/' },
        { text: ', or ' },
        { text: 'maps.app.goo.gl/Ab12', url: pin },
        { text: '.' },
      ],
    },
  ],
  [
    { note: english('https://inn.example/a_(b)') },
    { hasPin: false, noteSpans: [{ url: 'https://inn.example/a_(b)' }] },
  ],
  ...[
    'javascript:alert(1)',
    'https://inn.example@other.example',
    'Ask at info@www.inn.example',
    'St.John maps.',
  ].map((text) => [
    { address: english(text), note: english(text) },
    { address: text, hasPin: false, noteSpans: [{ text }] },
  ]),
])('links in %j', async (changes, expected) => {
  const event = await saved(await openList(site), { parts: [part(changes)] });
  expect(event.programmes.en.parts[0]).toMatchObject(expected);
});

const stay = {
  title: { en: 'Where to stay', el: 'Διαμονή' },
  text: { en: '<b>Rooms</b> at https://inn.example/?a=1&b=2', el: '' },
};

test('the mail, the phone message and the calendar have the links, and the rest stays text', async () => {
  const { site: own, list, owner, received } = await listWithSmtp();
  await saved(list, {
    parts: [part({ address: english(pin), note: english('<i>Menu</i>: www.inn.example') })],
    goodToKnow: [stay],
  });
  const guest = await addGuest(list, { name: 'Zoe', email: 'zoe@example.com', language: 'en' });
  await owner.post(`${list.path}/invitations`, {});
  const [{ html, text }] = await received();
  for (const href of [pin, 'https://www.inn.example/', 'https://inn.example/?a=1&#38;b=2'])
    expect(html).toContain(`href="${href}"`);
  expect(html).not.toMatch(/<[bi]>/);
  expect(text).toContain(`Where to stay\n${stay.text.en}`);
  expect((await own.anonymous.get(`${apiPathOf(guest)}/calendar`)).text).toContain(`URI:${pin}`);
  expect((await owner.get(`${list.path}/guests/${guest.id}/message`)).text).toContain(pin);
});

test('what is good to know is for invited guests, and for visitors only if the owner wishes', async () => {
  const list = await openList(site);
  const invitation = apiPathOf(await addGuest(list, { name: 'Zoe' }));
  const forVisitors = async () => bodyOf(await site.anonymous.get(`${list.path}/programme`));
  const { revision } = await saved(list, { parts: [part()], goodToKnow: [stay] });
  expect(bodyOf(await site.anonymous.get(`${invitation}?lang=el`)).programme.goodToKnow).toMatchObject([
    { title: 'Διαμονή', text: stay.text.en },
  ]);
  expect((await forVisitors()).goodToKnow).toEqual([]);

  await saved(list, { parts: [part()], showGoodToKnowOnList: true });
  expect(await saved(list, { parts: [part({ time: '19:00' })] })).toMatchObject({
    goodToKnow: [stay],
    showGoodToKnowOnList: true,
  });
  expect(await forVisitors()).toMatchObject({ parts: [], goodToKnow: [{ title: 'Where to stay' }] });
  expect(bodyOf(await site.anonymous.get(list.path))).toMatchObject({
    showsProgramme: false,
    showsGoodToKnow: true,
  });
  expect((await list.owner.get('/me/export')).text).toContain('Διαμονή');

  expectProblem(
    await saveEvent(list, { goodToKnow: [] }, { 'if-match': `"${revision}"` }),
    412,
    'edit_conflict',
  );
  const withText = (en) => saveEvent(list, { goodToKnow: [{ ...stay, text: english(en) }] });
  expectFieldError(await withText(' '), 'goodToKnow.0.text', 'required');
  expectFieldError(
    await withText('GR16 0110 1250 0000 0001 2300 695'),
    'goodToKnow.0.text.en',
    'iban_in_text',
  );
  await saved(list, { goodToKnow: [] });
  expect(bodyOf(await site.anonymous.get(list.path)).showsGoodToKnow).toBe(false);
});

test('an upgrade keeps the ids of calendar entries, and who is due an update', async () => {
  const own = await startSite();
  const list = await openList(own);
  const [told, behind] = [
    await addGuest(list, { name: 'Zoe', email: 'zoe@example.com' }),
    await addGuest(list, { name: 'Max', phone: '6900000001' }),
  ];
  const parts = [named('Dinner', { time: '21:00', place: english('Old Mill') }), named('Ceremony')];
  const fields = JSON.stringify({
    parts,
    timeZone: 'Europe/Athens',
    showOnList: true,
    replyBy: null,
    contact: '',
  });
  const facts = parts.map(({ dayOffset, time, place, address }) =>
    JSON.stringify([dayOffset, time, place, address]),
  );
  const asReleased = revisionOf(['Europe/Athens', facts.sort()]);
  await own.db.insertInto('events').values({ registry_id: list.id, fields }).execute();
  for (const [{ id }, date] of [
    [told, '2027-06-01'],
    [behind, '2027-05-25'],
  ])
    await own.db
      .updateTable('guests')
      .set({ told_of: `${date} ${asReleased}` })
      .where('id', '=', id)
      .execute();

  await partIds(own.db);
  expect(bodyOf(await list.owner.get(`${list.path}/guests`)).outlook.waiting.update).toEqual({
    byMail: 0,
    byPhone: 1,
  });
  const { text } = await own.anonymous.get(`${list.path}/calendar`);
  expect(text.match(/UID:.*/g)).toEqual(
    [1, 0].map((position) => `UID:${digest(`calendar ${list.id} ${position}`).slice(0, 32)}`),
  );
});
