import readExcelFile from 'read-excel-file/node';
import { beforeAll, expect, test } from 'vitest';
import { apiPathOf, part, saveEvent } from '../support/mailing';
import { weddingWithLink } from '../support/replies';
import { sharedSite } from '../support/site';
import { bodyOf, expectFieldError, expectProblem, signUp } from '../support/steps';

const site = sharedSite();
let owner;
beforeAll(async () => {
  owner = await signUp(site);
});
const wedding = (guests, withParts = true) => weddingWithLink(site, guests, { owner, withParts });
const patch = async (list, guest, changes) =>
  bodyOf(await owner.patch(`${list.path}/guests/${guest.id}`, changes));
const figuresOf = async (list) =>
  (await list.totals()).parts.map(({ adults, children, notComing, unanswered }) => [
    adults,
    children,
    notComing,
    unanswered,
  ]);

async function answeredWedding() {
  const list = await wedding([
    { name: 'Οικογένεια Μακρή', partySize: 4, children: 2, table: '7', phone: '6900000001' },
    { name: 'Άννα Ζέρβα', partySize: 2, only: 'church' },
    'Όλγα Ξένου',
    'Νίκος Λάμπρου',
  ]);
  const [family, anna, olga] = list.added;
  bodyOf(
    await list.answer(family, {
      parts: { [list.church]: { partySize: 3, children: 2 }, [list.dinner]: { partySize: 2 } },
      answers: { [list.menu]: { choices: { [list.fish]: 1 } }, [list.coach]: { text: '6900000099' } },
      diet: '=No nuts',
    }),
  );
  bodyOf(await list.answer(anna, { answers: { [list.menu]: { choices: { [list.meat]: 2 } } } }));
  bodyOf(await list.answer(olga, { attending: false }));
  return list;
}

test('each part counts its own guests, and each question those who come to its part', async () => {
  const list = await answeredWedding();
  expect(await figuresOf(list)).toEqual([
    [3, 2, 3, 2],
    [2, 0, 4, 2],
  ]);
  expect(await list.totals()).toMatchObject({
    peopleComing: 5,
    childrenComing: 2,
    questions: [{ text: 'Menu', options: [{ people: 0 }, { people: 1 }], unanswered: 1 }, { unanswered: 2 }],
  });
});

test("the caterer's workbook has the totals and who comes, and no way to reach them", async () => {
  const list = await answeredWedding();
  await list.reply('A stranger');
  const cookie = [...owner.jar].map((pair) => pair.join('=')).join('; ');
  const response = await fetch(`${site.url}/api/v1${list.path}/guests/catering?lang=el`, {
    headers: { cookie },
  });
  const sheets = await readExcelFile(Buffer.from(await response.arrayBuffer()));
  expect(sheets.map(({ sheet }) => sheet)).toEqual(['Σύνολα', '1. Τελετή', '2. Δεξίωση']);
  expect(sheets[0].data).toEqual(
    expect.arrayContaining([
      ['Τελετή', 'Παιδιά', 2],
      ['Δεξίωση', 'Ενήλικες', 2],
      ['Μενού', 'Ψάρι', 1],
      [expect.stringContaining('εκκρεμούν'), null, 1],
    ]),
  );
  expect(sheets[2].data.slice(1)).toEqual([
    ['Οικογένεια Μακρή', 2, 0, '7', '=No nuts', null, 1, '6900000099'],
  ]);
  expect(JSON.stringify(sheets)).not.toMatch(/6900000001|invitation/);
});

test("the guest list's export has each part's answers, and imports again without a change or a question", async () => {
  const list = await answeredWedding();
  await patch(list, list.added[0], { phone: null });
  const { text } = await owner.get(`${list.path}/guests/export?lang=en`);
  const [headings, family, anna] = text
    .split('\r\n')
    .map((line) => line.replaceAll('"', '').split(/[,;]/).slice(15));
  expect(headings.slice(0, 6)).toEqual([
    'Ceremony · Adults',
    'Ceremony · Children',
    'Dinner · Adults',
    'Dinner · Children',
    'Menu · Meat',
    'Menu · Fish',
  ]);
  expect([family.slice(0, 6), anna.slice(0, 4)]).toEqual([
    ['1', '2', '2', '0', '', '1'],
    ['2', '0', 'Not invited', 'Not invited'],
  ]);
  const before = await list.guests();
  const report = bodyOf(
    await owner.post(`${list.path}/guests/import`, Buffer.from(text), { 'content-type': 'text/csv' }),
  );
  expect(report).toMatchObject({ counts: { new: 0, updated: 0, duplicate: 4 }, questions: [] });
  expect(await list.guests()).toEqual(before);
});

test('a guest sees, and is told of, only the parts that they are invited to', async () => {
  const list = await wedding([{ name: 'Άννα Ζέρβα', only: 'church' }, 'Όλγα Ξένου']);
  const [anna] = list.added;
  for (const { id } of list.added)
    await owner.patch(`${list.path}/guests/${id}/handover`, { handedOver: true });
  const seen = [
    site.anonymous.get(apiPathOf(anna)),
    site.anonymous.get(`${apiPathOf(anna)}/calendar`),
    owner.get(`${list.path}/guests/${anna.id}/message`),
  ];
  for (const { text } of await Promise.all(seen))
    expect([/Ceremony|Τελετή/.test(text), /Dinner|Δεξίωση|Menu/.test(text)]).toEqual([true, false]);

  const { parts } = await list.get('/event');
  await saveEvent(list, { parts: [parts[0], { ...parts[1], time: '22:00' }] });
  const toTell = async () => (await list.get('/guests?byPhone=update')).items.map(({ name }) => name);
  expect(await toTell()).toEqual(['Όλγα Ξένου']);
  await owner.delete(`${list.path}/invitations/update`);
  expect(await toTell()).toEqual([]);
  await patch(list, anna, { partIds: [list.dinner, list.church] });
  expect(await toTell()).toEqual(['Άννα Ζέρβα']);
});

test('an answer from before the event had parts counts for every part, adults first', async () => {
  const list = await wedding([{ name: 'Οικογένεια Μακρή', partySize: 4, children: 2 }], false);
  await list.answer(list.added[0], { partySize: 3 });
  await saveEvent(list, { parts: [part(), part({ name: { en: 'Dinner', el: '' }, time: '21:00' })] });
  expect(await figuresOf(list)).toEqual([
    [2, 1, 1, 0],
    [2, 1, 1, 0],
  ]);
});

test('a yes to the only part that the page showed is no yes to one that is added later', async () => {
  const list = await wedding(['Άννα Ζέρβα'], false);
  const { parts } = bodyOf(await saveEvent(list, { parts: [part()] }));
  await list.answer(list.added[0], {
    revision: bodyOf(await site.anonymous.get(apiPathOf(list.added[0]))).revision,
  });
  await saveEvent(list, { parts: [...parts, part({ name: { en: 'Dinner', el: '' }, time: '21:00' })] });
  expect(await figuresOf(list)).toEqual([
    [2, 0, 0, 0],
    [0, 0, 0, 2],
  ]);
});

test('a removed part takes its questions along, and nobody counts as coming to it', async () => {
  const list = await wedding([{ name: 'Άννα Ζέρβα', only: 'dinner' }, 'Όλγα Ξένου']);
  for (const guest of list.added) await list.answer(guest, {});
  await saveEvent(list, { parts: (await list.get('/event')).parts.slice(0, 1) });
  expect(await list.totals()).toMatchObject({
    peopleComing: 2,
    peopleUnanswered: 1,
    questions: [{ id: list.coach }],
  });
  expectProblem(await list.answer(list.added[0], {}), 409, 'invited_to_no_part');
});

test('the totals follow a change of invitation or of party that comes after the answer', async () => {
  const list = await wedding([
    { name: 'Άννα Ζέρβα', partySize: 2, only: 'church' },
    { name: 'Όλγα Ξένου', partySize: 3 },
  ]);
  const [anna, olga] = list.added;
  await list.answer(anna, {});
  await list.answer(olga, {
    parts: { [list.church]: { partySize: 0 }, [list.dinner]: { partySize: 3 } },
    answers: { [list.menu]: { choices: { [list.meat]: 1, [list.fish]: 2 } } },
  });
  await patch(list, anna, { partIds: null });
  await patch(list, olga, { partySize: 2 });
  expect(await figuresOf(list)).toEqual([
    [2, 0, 2, 0],
    [2, 0, 0, 2],
  ]);
  expect((await list.totals()).questions[0]).toMatchObject({
    options: [{ people: 1 }, { people: 1 }],
    unanswered: 0,
  });

  expect(
    bodyOf(await list.put('/guest-parts', { guests: { search: 'olga' }, partIds: [list.church] })),
  ).toEqual({ guests: 1 });
  expect(await figuresOf(list)).toEqual([
    [2, 0, 2, 0],
    [0, 0, 0, 2],
  ]);
  expect(await list.totals()).toMatchObject({ peopleComing: 2, declined: 1 });
  expect((await list.get(`/guests?partId=${list.dinner}`)).matching).toBe(1);
  expectFieldError(
    await list.put('/guest-parts', { guests: {}, partIds: ['gone'] }),
    'partIds',
    'unknown_part',
  );
});

test('an answer that cannot be true names its field', async () => {
  const list = await wedding(['Άννα Ζέρβα']);
  const answer = (church, dinner, choices = {}) =>
    list.answer(list.added[0], {
      parts: { [list.church]: church, [list.dinner]: { partySize: dinner } },
      answers: { [list.menu]: { choices } },
    });
  expectFieldError(await answer({ partySize: 3 }, 1), `parts.${list.church}.partySize`, 'too_big');
  expectFieldError(
    await answer({ partySize: 1, children: 2 }, 1),
    `parts.${list.church}.children`,
    'too_big',
  );
  expectFieldError(await answer({ partySize: 0 }, 0), `parts.${list.church}.partySize`, 'nobody_coming');
  expectFieldError(
    await answer({ partySize: 2 }, 1, { [list.fish]: 2 }),
    `answers.${list.menu}.choices.${list.fish}`,
    'more_than_coming',
  );
  expect(await list.coming()).toEqual([null]);
});

test('answers stay with a question that is reworded or saved again, and go with one that is removed', async () => {
  const list = await answeredWedding();
  const { questions, revision } = await list.get('/questions');
  const save = (sent) => list.put('/questions', { questions: sent }, { 'if-match': revision });
  const reworded = [
    {
      ...questions[0],
      text: { en: 'Dish', el: '' },
      options: questions[0].options.map(({ text }) => ({ text })),
    },
    { text: { en: '', el: 'Τραγούδι;' } },
  ];
  expect(bodyOf(await save(reworded))).toEqual(bodyOf(await save(reworded)));
  expect((await list.totals()).questions).toMatchObject([
    { text: 'Dish', options: [{ people: 0 }, { people: 1 }] },
    { unanswered: 5 },
  ]);
  expectProblem(await save([]), 412, 'edit_conflict');
  expectFieldError(await save([...reworded, ...reworded]), 'questions', 'too_long');
  expectFieldError(await save([{ text: { en: ' ', el: '' } }]), 'questions.0.text', 'required');
});

test('people who join a party after its yes have not answered', async () => {
  const list = await wedding(['Άννα Ζέρβα'], false);
  await list.answer(list.added[0], {});
  await patch(list, list.added[0], { partySize: 4 });
  expect(await list.totals()).toMatchObject({ peopleComing: 2, peopleNotComing: 0, peopleUnanswered: 2 });
  await list.answer(list.added[0], { partySize: 3 });
  expect(await list.totals()).toMatchObject({ peopleComing: 3, peopleNotComing: 1, peopleUnanswered: 0 });
});

test('a guest who replies from a page that showed the old time is still to be told', async () => {
  const list = await wedding(['Άννα Ζέρβα', 'Όλγα Ξένου'], false);
  const [anna, olga] = list.added;
  const open = async (guest) => bodyOf(await site.anonymous.get(apiPathOf(guest))).revision;
  await saveEvent(list, { parts: [part()] });
  for (const { id } of list.added)
    await owner.patch(`${list.path}/guests/${id}/handover`, { handedOver: true });
  const revision = await open(anna);
  await saveEvent(list, { parts: [part({ time: '19:30' })] });
  await list.answer(anna, { revision });
  await list.answer(olga, { revision: await open(olga) });
  expect((await list.get('/guests?byPhone=update')).items).toMatchObject([{ name: 'Άννα Ζέρβα' }]);
});

test('"Invite N guests" leaves out those who declined or were invited otherwise', async () => {
  const list = await wedding(
    ['a', 'b', 'c', 'd'].map((name) => ({ name, email: `${name}@example.com` })),
    false,
  );
  const [declined, byPhone, answered] = list.added;
  await list.put(`/guests/${declined.id}/rsvp`, { attending: false });
  await owner.patch(`${list.path}/guests/${byPhone.id}/handover`, { handedOver: true });
  await list.answer(answered, {});
  expect((await list.totals()).invitations.notSent).toBe(1);
  expect(bodyOf(await owner.post(`${list.path}/invitations`, { to: 'notSent' }))).toEqual({ queued: 1 });
});

test.each([
  [['copy'], true],
  [['sms', 'copy'], false],
])('after a mail and %j, the link outlives a corrected phone: %s', async (channels, lives) => {
  const list = await wedding([{ name: 'Άννα', email: 'anna@example.com', phone: '6900000001' }], false);
  const [anna] = list.added;
  bodyOf(await owner.post(`${list.path}/invitations`, { to: 'notSent' }));
  for (const openedIn of channels) await owner.patch(`${list.path}/guests/${anna.id}/handover`, { openedIn });
  await patch(list, anna, { phone: '6900000002' });
  expect((await site.anonymous.get(apiPathOf(anna))).status).toBe(lives ? 200 : 404);
});

test('a guest is found by their phone, however it is typed', async () => {
  const list = await wedding(
    [
      { name: 'Άννα', phone: '6900000041' },
      { name: 'Όλγα', phone: '6900000042' },
    ],
    false,
  );
  for (const search of ['690-000-0041', '0030 690 000 0041', '+30 (690) 000.0041', '000-0041', '0041'])
    expect((await list.get(`/guests?search=${encodeURIComponent(search)}`)).items).toMatchObject([
      { name: 'Άννα' },
    ]);
});

test('after printed invitations, those who have not answered are the ones to remind', async () => {
  const list = await wedding(['Άννα Ζέρβα', { name: 'Όλγα Ξένου', only: 'church' }]);
  await list.reply('Άννα Ζέρβα');
  await list.totals();
  for (const guests of [1, 0]) expect(bodyOf(await list.put('/guest-handovers'))).toEqual({ guests });
  const { totals, outlook } = await list.get('/guests');
  expect(totals).toMatchObject({ peopleComing: 2, peopleUnanswered: 1, peopleNotInvited: 0 });
  expect(outlook.waiting).toMatchObject({ reminder: { byPhone: 1 }, update: { byPhone: 0 } });
});
