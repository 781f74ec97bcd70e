import { beforeAll, describe, expect, test } from 'vitest';
import { maxLinkReplies } from '#shared/limits';
import { plainBrowser } from '../support/forms';
import { part, saveEvent } from '../support/mailing';
import { weddingWithLink } from '../support/replies';
import { sharedSite } from '../support/site';
import { bodyOf, expectFieldError, expectProblem, signUp } from '../support/steps';

const site = sharedSite();
let owner;
beforeAll(async () => {
  owner = await signUp(site);
});
const wedding = (guests, options = {}) => weddingWithLink(site, guests, { owner, ...options });
const queueOf = async (list) =>
  (await list.waiting()).map(({ name, reason, candidates }) => [
    name,
    reason,
    ...candidates.map((guest) => guest.name),
  ]);

describe('a typed name', () => {
  const listed = [
    'Γεώργιος Παπαδόπουλος',
    'Ελένη και Κων/νος Ρήγας',
    'Οικογένεια Μακρή',
    'Αλέξανδρος Χατζής',
    'Γιάννης Βλάχος',
    'Ιωάννης Βλάχος',
    'Sophie Martin',
    'Γιάννης Πέτρου του Νικολάου',
    'Άννα Μαρία Κόκκα (θεία)',
    'Παύλος Μάρκου',
    'Μάρκος Παύλου',
  ];

  test.each([
    ['ΓΙΩΡΓΟΣ ΠΑΠΑΔΟΠΟΥΛΟΣ', 0],
    ['papadopoulos giorgos', 0],
    ['Γιώργος Παπαδώπουλος', 0],
    ['Ελένη Ρήγα', 1],
    ['Κώστας και Ελένη Ρήγα', 1],
    ['οικογενεια μακρη', 2],
    [' sophie\u00a0MARTIN ', 6],
    ['Γιάννης Πέτρου', 7],
    ['Μαρία Κόκκα', 8],
    ['Παύλος Μάρκου', 9],
  ])('«%s» is its guest', async (name, position) => {
    const list = await wedding(listed);
    bodyOf(await list.reply(name), 201);
    expect(await list.coming()).toEqual(listed.map((_, index) => (index === position ? 2 : null)));
    expect(await list.waiting()).toEqual([]);
  });

  test('that is doubtful or unknown waits, with the guests who may be meant', async () => {
    const list = await wedding(listed);
    const expected = [
      ['Γιώργος Παπαδόπολος', 'doubtful', 'Γεώργιος Παπαδόπουλος'],
      ['Ιωάννης Βλάχος', 'doubtful', 'Ιωάννης Βλάχος', 'Γιάννης Βλάχος'],
      ['Αλεξάνδρα Χατζή', 'doubtful', 'Αλέξανδρος Χατζής'],
      ['Νίκος Μακρής', 'doubtful', 'Οικογένεια Μακρή'],
      ['Sophie', 'doubtful', 'Sophie Martin'],
      ['Γιώργος Γεωργίου', 'doubtful', 'Γεώργιος Παπαδόπουλος'],
      ['Γιάννης Ξενόφερτος', 'unknown'],
      ['Νίκος Πέτρου', 'doubtful', 'Γιάννης Πέτρου του Νικολάου'],
      ['Άννα Μαρία', 'doubtful', 'Άννα Μαρία Κόκκα (θεία)'],
      ['🙂', 'unknown'],
    ];
    for (const [name] of expected) bodyOf(await list.reply(name), 201);
    expect(await queueOf(list)).toEqual(expected);
    expect(await list.coming()).toEqual(listed.map(() => null));
  });

  test('that namesakes share is told by the contact, and by nothing else', async () => {
    const list = await wedding([{ name: 'Άννα Ζέρβα' }, { name: 'Άννα Ζέρβα', phone: '6900000002' }]);
    await list.reply('Άννα Ζέρβα', { partySize: 1, contact: '690 000 0002' });
    await list.reply('Άννα Ζέρβα', { attending: false });
    expect(await list.coming()).toEqual([null, 1]);
    expect(await queueOf(list)).toEqual([['Άννα Ζέρβα', 'doubtful', 'Άννα Ζέρβα', 'Άννα Ζέρβα']]);
  });
});

test('the link tells nobody who is invited, and a reply changes no contact and yields no personal link', async () => {
  const list = await wedding([
    { name: 'Άννα Ζέρβα', email: 'anna@example.com', phone: '6900000001', partySize: 2 },
  ]);
  const seenOf = async (name, fields) => {
    const { status, text, headers } = await list.reply(name, { contact: 'other@example.com', ...fields });
    return { status, text, headers: Object.keys(headers) };
  };
  const page = async () => (await site.anonymous.get(list.linkPath)).text;
  const before = await page();
  for (const fields of [{}, { partySize: 9 }, { attending: false, partySize: 0 }])
    expect(await seenOf('Άννα Ζέρβα', fields)).toEqual(await seenOf('Όλγα Ξένου', fields));
  const { id, email, phone, invitationUrl } = list.added[0];
  expect(await list.guests()).toMatchObject([
    { id, email, phone, invitationUrl, rsvp: { partySize: 2 }, linkReply: { contact: 'other@example.com' } },
  ]);
  expect(await page()).toBe(before);
  expect(before + (await plainBrowser(site).open(new URL(list.url).pathname)).text).not.toMatch(
    /Ζέρβα|anna@/,
  );
});

test('a reply is matched after it has been acknowledged, without anybody looking', async () => {
  const list = await wedding(['Άννα Ζέρβα']);
  const stored = async () =>
    (await site.db.selectFrom('guests').where('registry_id', '=', list.id).selectAll().execute())[0];
  await list.reply('Άννα Ζέρβα');
  expect((await stored()).rsvp_party_size).toBeNull();
  await list.reply('Όλγα Ξένου');
  await site.advance(5000);
  expect((await stored()).rsvp_party_size).toBe(2);
  expect((await list.get('/home')).steps).toContainEqual({ step: 'replies', count: 1 });
});

test('a changed mind waits, the latest is the one to accept, and an allergy is not forgotten', async () => {
  const list = await wedding([{ name: 'Άννα Ζέρβα', partySize: 3 }]);
  const [{ id: guestId }] = list.added;
  await list.reply('Άννα Ζέρβα', { diet: 'No nuts' });
  await list.reply('anna zerva');
  expect(await list.waiting()).toEqual([]);
  await list.reply('Άννα Ζέρβα', { attending: false });
  await list.reply('Άννα Ζέρβα');
  await list.reply('Άννα Ζέρβα', { partySize: 3 });
  const waiting = await list.waiting();
  expect(waiting.map(({ reason, rsvp }) => [reason, rsvp.partySize])).toEqual(
    [0, 2, 3].map((size) => ['differs', size]),
  );
  expect(await list.coming()).toEqual([2]);

  for (let tries = 0; tries < 2; tries++)
    bodyOf(await list.decide(waiting[2], { action: 'join', guestId }), 204);
  expect((await list.guests())[0].rsvp).toMatchObject({ partySize: 3, diet: 'No nuts' });
  expect(await list.waiting()).toEqual([]);
  expectProblem(await list.decide(waiting[0], { action: 'join', guestId }), 409, 'reply_decided');
});

test('two of one household who each reply for themselves are both counted, once the owner says so', async () => {
  const list = await wedding(['Νίκος και Μαρία Αλεξίου'], { withParts: true });
  const choosing = (option) => ({ partySize: 1, answers: { [list.menu]: { choices: { [option]: 1 } } } });
  await list.reply('Νίκος Αλεξίου', choosing(list.meat));
  await list.reply('Nikos Alexiou', choosing(list.meat));
  await list.reply('Μαρία Αλεξίου', choosing(list.meat));
  const [maria, ...more] = await list.waiting();
  expect([maria, more]).toMatchObject([{ name: 'Μαρία Αλεξίου', candidates: [{ hasRoom: true }] }, []]);
  for (let tries = 0; tries < 2; tries++)
    await list.decide(maria, { action: 'join', guestId: list.added[0].id, inAddition: true });
  expect(await list.totals()).toMatchObject({
    parts: [{ adults: 2 }, { adults: 2 }],
    questions: [{ options: [{ people: 2 }, { people: 0 }] }, {}],
  });
});

test('a personal link and the owner override the reply link, whichever comes first', async () => {
  const list = await wedding(['Άννα Ζέρβα', 'Όλγα Ξένου', 'Νίκος Λάμπρου']);
  const [anna, olga, nikos] = list.added;
  await list.reply('Άννα Ζέρβα');
  await list.guests();
  await list.answer(anna, { attending: false });
  await list.put(`/guests/${olga.id}/rsvp`, { attending: true, partySize: 1 });
  await list.reply('Όλγα Ξένου');
  await list.reply('Νίκος Λάμπρου');
  await list.answer(nikos, { partySize: 1 });
  expect(await list.coming()).toEqual([0, 1, 1]);
  expect((await list.guests()).filter((guest) => guest.linkReply)).toEqual([]);
  expect((await list.waiting()).map(({ name }) => name)).toContain('Όλγα Ξένου');
});

test('a reply for more people or parts than were invited waits, to be taken whole or as invited', async () => {
  const guests = ['Άννα Ζέρβα', 'Όλγα Ξένου', 'Νίκος Λάμπρου'].map((name) => ({
    name,
    partySize: 2,
    only: 'church',
  }));
  const list = await wedding(guests, { withParts: true });
  const parts = { [list.church]: { partySize: 3, children: 1 }, [list.dinner]: { partySize: 2 } };
  await list.reply('Άννα Ζέρβα', { parts });
  await list.reply('Όλγα Ξένου', { parts });
  await list.reply('Νίκος Λάμπρου');
  const waiting = await list.waiting();
  expect(waiting.map(({ reason }) => reason)).toEqual(['exceeds', 'exceeds']);
  await list.decide(waiting[0], { action: 'join', guestId: list.added[0].id });
  await list.decide(waiting[1], { action: 'join', guestId: list.added[1].id, withinInvitation: true });
  expect((await list.guests()).map(({ partySize, partIds }) => [partySize, partIds])).toEqual([
    [3, null],
    [2, [list.church]],
    [2, [list.church]],
  ]);
  expect((await list.totals()).parts).toMatchObject([
    { adults: 5, children: 2 },
    { adults: 2, children: 0 },
  ]);
});

test('a stranger is added once, however often the reply or the decision is sent', async () => {
  const list = await wedding([{ name: 'Άννα Ζέρβα', email: 'anna@example.com' }]);
  const send = (key) =>
    list.reply('Όλγα Ξένου', { contact: '+30 690 000 0009', children: 1 }, { 'idempotency-key': key });
  await Promise.all([send('a'), send('a'), send('a')]);
  const [olga, ...more] = await list.waiting();
  expect(more).toEqual([]);
  await Promise.all([1, 2].map(async () => bodyOf(await list.decide(olga, { action: 'add' }), 204)));
  await send('a');
  await list.reply('Her Cousin', { contact: 'Anna@example.com' });
  await list.decide((await list.waiting())[0], { action: 'add' });
  expect(await list.guests()).toMatchObject([
    { email: 'anna@example.com' },
    {
      name: 'Όλγα Ξένου',
      phone: '+306900000009',
      partySize: 2,
      children: 1,
      language: 'el',
      rsvp: { children: 1 },
    },
    { name: 'Her Cousin', email: null },
  ]);
  expectProblem(await list.decide(olga, { action: 'drop' }), 409, 'reply_decided');
  expectProblem(await (await wedding([])).decide(olga, { action: 'add' }), 404, 'reply_not_found');
});

test('dropping all spares a reply that came meanwhile, and a search finds whom to join it to', async () => {
  const list = await wedding(['Άννα Ζέρβα', { name: 'Όλγα Ξένου' }]);
  await list.reply('spam');
  await list.reply('spam');
  const { lastId, total } = await list.get('/waiting-replies?limit=1');
  expect(total).toBe(2);
  await list.reply('Η νονά');
  await list.waiting();
  bodyOf(await list.owner.delete(`${list.path}/waiting-replies?lastId=${lastId}`), 204);
  const waiting = await list.waiting();
  expect(waiting).toMatchObject([{ name: 'Η νονά' }]);
  expect((await list.get(`/waiting-replies/${waiting[0].id}/candidates?search=olga`)).items).toMatchObject([
    { name: 'Όλγα Ξένου', exceeds: true },
  ]);
});

test('the link keeps its address until it is renewed, and is closed while off, full or past the deadline', async () => {
  const list = await wedding(['Άννα Ζέρβα']);
  const urlAfter = async (body) => bodyOf(await list.put('/reply-link', body)).url;
  expect(await urlAfter({})).toBe(list.url);
  bodyOf(await list.owner.delete(`${list.path}/reply-link`), 204);
  expectProblem(await list.reply('Άννα Ζέρβα'), 404, 'invitation_not_found');
  expectProblem(await list.owner.get(`${list.path}/reply-link/qr-code`), 404, 'not_found');
  expect(await urlAfter({})).toBe(list.url);

  await site.db
    .updateTable('reply_links')
    .set({ received: maxLinkReplies })
    .where('registry_id', '=', list.id)
    .execute();
  expectProblem(await list.reply('Άννα Ζέρβα'), 409, 'reply_link_full');
  const renewed = await urlAfter({ replaces: list.url });
  expect(renewed).not.toBe(list.url);
  expect(await urlAfter({ replaces: list.url })).toBe(renewed);
  expectProblem(await site.anonymous.get(list.linkPath), 404, 'invitation_not_found');
  const reply = () =>
    site.anonymous.post(`/reply-links/${renewed.split('/').pop()}/replies`, {
      name: 'Άννα Ζέρβα',
      attending: true,
    });
  bodyOf(await reply(), 201);
  await saveEvent(list, { replyBy: '2020-01-01' });
  expectProblem(await reply(), 409, 'reply_deadline_passed');
  expect(await list.coming()).toEqual([1]);
});

test('a link that shows one part keeps the other to itself, whose answer can then be chased', async () => {
  const list = await wedding(['Άννα Ζέρβα', 'Όλγα Ξένου'], { withParts: true });
  const { message } = bodyOf(await list.put('/reply-link', { partIds: [list.church] }));
  const shown = [
    message,
    (await site.anonymous.get(list.linkPath)).text,
    (await site.anonymous.get(`${list.linkPath}/calendar`)).text,
  ];
  for (const text of shown) expect([/Ceremony/.test(text), /Dinner|Menu/.test(text)]).toEqual([true, false]);
  await list.reply('Άννα Ζέρβα', {
    parts: { [list.church]: { partySize: 2 }, [list.dinner]: { partySize: 2 } },
  });
  await list.reply('Όλγα Ξένου', { attending: false });
  expect((await list.totals()).parts).toMatchObject([
    { adults: 2, notComing: 2 },
    { adults: 0, unanswered: 4 },
  ]);
  expect((await list.get('/guests?filter=unanswered&byPhone=reminder')).matching).toBe(2);
});

test('a reply from a page that showed the old time leaves its guest to be told', async () => {
  const list = await wedding(['Άννα Ζέρβα', 'Όλγα Ξένου']);
  await saveEvent(list, { parts: [part()] });
  const { revision } = bodyOf(await site.anonymous.get(list.linkPath));
  await saveEvent(list, { parts: [part({ time: '19:30' })] });
  await list.reply('Άννα Ζέρβα', { revision });
  await list.reply('Όλγα Ξένου');
  expect((await list.get('/guests?byPhone=update')).items).toMatchObject([{ name: 'Άννα Ζέρβα' }]);
});

test('without a script, a mistake comes back with what was typed, and a form sent twice is one reply', async () => {
  const list = await wedding(['Άννα Ζέρβα'], { withParts: true });
  const browser = plainBrowser(site);
  const send = await browser.formAt(`${new URL(list.url).pathname}?lang=en`);
  const fields = {
    name: 'Όλγα <b>Ξένου',
    attending: 'true',
    [`parts.${list.church}.partySize`]: '2',
    [`parts.${list.church}.children`]: '1',
    [`parts.${list.dinner}.partySize`]: '1',
    [`answers.${list.menu}.choices.${list.fish}`]: '1',
  };
  for (const [mistake, message] of [
    [{ contact: 'Viber' }, 'Write one phone number or one e-mail address'],
    [{ [`parts.${list.dinner}.partySize`]: '' }, 'Choose how many'],
    [{ [`answers.${list.menu}.choices.${list.meat}`]: '1' }, 'more than are coming (1)'],
  ]) {
    const { shown } = await send({ ...fields, ...mistake });
    expect(shown).toContain(message);
    expect(shown).toContain('value="Όλγα &lt;b&gt;Ξένου"');
  }
  await send(fields);
  const { shown, headers } = await send(fields);
  expect(headers.location).toBeUndefined();
  expect(shown).toMatch(/Your yes has gone to your hosts.*See the gift list/s);
  expect((await list.waiting()).map(({ rsvp }) => rsvp)).toMatchObject([
    {
      partySize: 3,
      children: 1,
      parts: { [list.dinner]: { partySize: 1 } },
      answers: { [list.menu]: { choices: { [list.fish]: 1 } } },
    },
  ]);
});

test('bad input names its field', async () => {
  const list = await wedding([]);
  expectFieldError(await list.reply(' '), 'name', 'required');
  expectFieldError(await list.reply('Άννα', { contact: 'anna@' }), 'contact', 'invalid_contact');
  expectFieldError(await list.reply('Άννα', { partySize: 0 }), 'partySize', 'nobody_coming');
  expectFieldError(await list.reply('Άννα', { children: 3 }), 'children', 'too_big');
});

test("waiting replies are in the owner's download, and go with the list", async () => {
  const list = await weddingWithLink(site, [], { withParts: true });
  await list.reply('Όλγα Ξένου', { contact: 'olga@example.com' });
  const { registries } = JSON.parse((await list.owner.get('/me/export')).text);
  expect(registries).toMatchObject([
    {
      replyLink: { url: list.url },
      questions: [{ id: list.menu }, { id: list.coach }],
      waitingReplies: [{ contact: 'olga@example.com' }],
    },
  ]);
  bodyOf(await list.owner.delete(list.path), 204);
  expectProblem(await list.reply('Όλγα Ξένου'), 404, 'invitation_not_found');
  await site.settle();
  for (const table of ['link_replies', 'reply_links', 'guest_questions'])
    expect(await site.db.selectFrom(table).selectAll().where('registry_id', '=', list.id).execute()).toEqual(
      [],
    );
});
