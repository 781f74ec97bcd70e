import { readFileSync } from 'node:fs';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { beforeAll, expect, test } from 'vitest';
import writeExcelFile from 'write-excel-file/node';
import expected from '../cases/guest-exports/expected.json';
import { sharedSite } from '../support/site';
import { bodyOf, expectFieldError, openList, signUp } from '../support/steps';

const site = sharedSite();
let owner;
beforeAll(async () => {
  owner = await signUp(site);
});

const sample = (name) => readFileSync(`tests/cases/${name}`);

async function guestList() {
  const { path } = await openList(site, {}, owner);
  const post = (file, query = '') =>
    owner.post(`${path}/guests/import?${query}`, Buffer.from(file), {
      'content-type': 'application/octet-stream',
    });
  const page = async (query = '') => bodyOf(await owner.get(`${path}/guests?${query}`));
  return { path, post, page, send: async (...request) => bodyOf(await post(...request)) };
}

const asks = {
  'joy-party-number.csv': ['column'],
  'couple-one-address.csv': ['sameGuest'],
  'foreign-local-phone.csv': ['phoneCountry'],
  'vendors-sheet.xlsx': ['sheet'],
  'hidden-row.xlsx': ['hiddenRows'],
};

test.each(Object.keys(expected))('%s imports rightly, and again adds nobody', async (name) => {
  const list = await guestList();
  const { questions } = await list.send(sample(`guest-exports/${name}`));
  expect((await list.page()).items).toMatchObject(expected[name]);
  expect(questions.map(({ kind }) => kind)).toEqual(asks[name] ?? []);
  expect((await list.send(sample(`guest-exports/${name}`))).counts).toMatchObject({ new: 0, updated: 0 });
});

test('each answer changes the reading, and is not asked again', async () => {
  const list = await guestList();
  const answer = async (name, option) => {
    const file = sample(`guest-exports/${name}`);
    const [{ id }] = (await list.send(file, 'preview=true')).questions;
    const { rows, questions, answered } = await list.send(file, `preview=true&choices=${id}:${option}`);
    expect([questions, answered]).toMatchObject([[], [{ id, chosen: option }]]);
    return rows;
  };
  expect((await answer('joy-party-number.csv', 'partySize')).map(({ guest }) => guest.partySize)).toEqual([
    1, 1, 2, 2, 3,
  ]);
  expect((await answer('foreign-local-phone.csv', 'CY')).map(({ guest }) => guest.phone)).toEqual([
    null,
    '+35799123456',
  ]);
  expect((await answer('couple-one-address.csv', 'yes'))[1]).toMatchObject({
    outcome: 'duplicate',
    sameAs: 'Tom Baird',
  });
  expect([
    (await answer('hidden-row.xlsx', 'yes')).length,
    (await answer('vendors-sheet.xlsx', 'yes')).length,
  ]).toEqual([3, 4]);
  expect((await list.send('Άννα\t4', 'preview=true&choices=s0c1:table')).rows[0].guest).toMatchObject({
    name: 'Άννα',
    partySize: 1,
    table: '4',
  });
  expectFieldError(await list.post('Άννα', 'choices=s0c0:colour'), 'choices', 'invalid');
});

test('a mended file corrects guests only when asked, and keeps replies and every link that did not go astray', async () => {
  const list = await guestList();
  await list.send(sample('reimport/faulty.xlsx'));
  const find = async (search) => (await list.page(`search=${search}`)).items[0];
  const [astray, untouched] = [await find('g20@gmial'), await find('g0@')];
  const reply = ({ invitationUrl }) => `/invitations/${new URL(invitationUrl).pathname.split('/').at(-1)}`;
  bodyOf(await owner.post(`${list.path}/invitations`, { guestIds: [astray.id, untouched.id] }));
  await site.settle();
  bodyOf(await site.anonymous.put(`${reply(astray)}/rsvp`, { attending: true }));

  const mended = sample('reimport/mended.xlsx');
  const unasked = await list.send(mended);
  expect(unasked.questions.map(({ kind }) => kind)).toEqual(['sameGuest', 'corrections']);
  expect(unasked.rows.find(({ sameAs }) => sameAs === astray.name).changes).toEqual([
    { field: 'email', from: 'g20@gmial.com', to: 'g20@example.com', isApplied: false },
  ]);
  expect((await find('g20@')).email).toBe('g20@gmial.com');

  await list.send(mended, 'choices=corrections:yes');
  expect((await list.page()).totals).toMatchObject({ guests: 200, people: 493 });
  expect(await find('g20@')).toMatchObject({
    id: astray.id,
    email: 'g20@example.com',
    rsvp: { attending: true },
  });
  expect([
    (await site.anonymous.get(reply(astray))).status,
    (await site.anonymous.get(reply(untouched))).status,
  ]).toEqual([404, 200]);
  expect(await list.send(mended)).toMatchObject({ counts: { duplicate: 200 }, questions: [] });
});

test('a second sheet without headings, partners and namesakes are all kept', async () => {
  const [two, couple] = [await guestList(), await guestList()];
  expect(await two.send(sample('reimport/two.xlsx'))).toMatchObject({ counts: { new: 3 }, questions: [] });
  expect((await couple.send(sample('reimport/couple.xlsx'))).questions).toHaveLength(3);
  await couple.send(sample('reimport/couple.xlsx'));
  expect((await couple.page()).totals).toMatchObject({ guests: 6, people: 13 });
});

test.each([
  ['Name,Guests\nAnna,2\nZoe,2+1\nLia,1', [2, 3, 1], []],
  ['Όνομα;Ενήλικες;Παιδιά\nΆννα;2;1\nΖωή;1;', [3, 1], []],
  ['Όνομα;Άτομα;Παιδιά\nΆννα;4;2', [4], ['column']],
  ['Όνομα;Άτομα;Παιδιά\nΆννα;2;2', [4], ['column']],
  ['Name,Plus one\nAnna,Yes\nZoe,No\nLia,Tom Baird', [2, 1, 2], []],
  ['First name,Last name,Partner first name\nAnna,Riga,Tom\nZoe,Lekka,', [2, 1], ['column']],
  ['Name,Invited\nAnna,3\nZoe,1', [1, 1], ['column']],
  ['Name,Party\nAnna,4\nZoe,1', [4, 1], []],
])('the people of %j are %j', async (file, sizes, kinds) => {
  const { rows, questions } = await (await guestList()).send(file);
  expect([rows.map(({ guest }) => guest.partySize), questions.map(({ kind }) => kind)]).toEqual([
    sizes,
    kinds,
  ]);
});

test('group, table, children and notes are kept', async () => {
  const list = await guestList();
  await list.send('Όνομα;Πλευρά;Τραπέζι;Ενήλικες;Παιδιά;Σχόλια\nΆννα;Νύφης;7;2;1;Χορτοφάγος');
  expect((await list.page()).items).toMatchObject([
    { group: 'Νύφης', table: '7', partySize: 3, children: 1, notes: 'Χορτοφάγος' },
  ]);
});

test('an error cell is named, and a party merged over a family is counted once', async () => {
  const parts = unzipSync(
    await writeExcelFile([
      ['Name', 'People'],
      ['Anna', 77],
      ['Tom', 3],
      ['Ella', null],
    ]).toBuffer(),
  );
  const xml = strFromU8(parts['xl/worksheets/sheet1.xml'])
    .replace(/<c r="B2".*?<\/c>/, '<c r="B2" t="e"><v>#N/A</v></c>')
    .replace('</sheetData>', '$&<mergeCells><mergeCell ref="B3:B4"/></mergeCells>');
  const { rows } = await (
    await guestList()
  ).send(zipSync({ ...parts, 'xl/worksheets/sheet1.xml': strToU8(xml) }));
  expect(rows).toMatchObject([
    { problems: [{ code: 'party_size_invalid', value: '#N/A' }] },
    { guest: { partySize: 2 } },
    { guest: { partySize: 1 } },
  ]);
});

test("Android's vCards, in quoted-printable and with a photo, are read", async () => {
  const quoted = Buffer.from('Άννα Ρήγα').toString('hex').toUpperCase().replace(/../g, '=$&');
  const card = [
    'BEGIN:VCARD',
    'VERSION:2.1',
    `FN;CHARSET=UTF-8;ENCODING=QUOTED-PRINTABLE:${quoted.slice(0, 21)}=`,
    quoted.slice(21),
    'TEL;HOME:2103212345',
    'TEL;CELL:6900000001',
    'PHOTO;ENCODING=BASE64;JPEG:AAAA',
    ' BBBB',
    '',
    'END:VCARD',
  ];
  const { rows } = await (
    await guestList()
  ).send(
    [
      ...card,
      'BEGIN:VCARD',
      'VERSION:4.0',
      'N:Baird;Tom;;;',
      'TEL;VALUE=uri:tel:+44-7400-123456',
      'END:VCARD',
    ].join('\r\n'),
  );
  expect(rows).toMatchObject([
    { guest: { name: 'Άννα Ρήγα', phone: '+306900000001' } },
    { guest: { name: 'Tom Baird', phone: '+447400123456' } },
  ]);
});

const [home, mobile] = ['2103212345', '6941000001'];

test.each([
  ['Βαγγέλης Παπαδόπολος;', 'Βαγγέλης Παπαδόπουλος;', 'no'],
  ['Nikos Pappas;', 'Nikos Papas;', 'no'],
  ['Nikos Pappas;', 'Παππάς Νίκος;', 'no'],
  ['Ελένη Κρήγα;', 'Ελένη Ρήγα;', 'no'],
  ['Tom Biard;', 'Tom Baird;', 'no'],
  ['Οικ. Μακρή;', 'Οικογένεια Μακρή;', 'no'],
  [`Οικ. Μακρή;${mobile}`, `Οικογένεια Μακρή;${mobile}`, 'yes'],
  [`Κων/νος Μακρής;${mobile}`, `Κωνσταντίνος Μακρής;${mobile}`, 'yes'],
  [`Αλέξανδρος Χατζής;${home}`, `Αλεξάνδρα Χατζής;${home}`, 'no'],
  [`Κωνσταντίνος Χατζής;${mobile}`, `Κωνσταντίνα Χατζής;${mobile}`, 'no'],
  [`Χριστίνα Χατζή;${mobile}`, `Χριστιάνα Χατζή;${mobile}`, 'no'],
  [`Μαρία Χατζή;${home}`, `Άννα Μαρία Χατζή;${home}`, 'no'],
  [`Tom Baird;${mobile}`, `Tom Baird Jr;${mobile}`, 'no'],
  [`Βαγγέλης Παπαδόπολος;${home}`, `Βαγγέλης Παπαδόπουλος;${home}`, 'one'],
  [`Νίκος Χατζής;${home}`, `Ελένη Χατζή;${home}`, 'two'],
  [`Nikos Pappas;${home}`, `Nikos Papas;${mobile}`, 'two'],
  ['Guest 1001;', 'Guest 1002;', 'two'],
  ['Tom Baird;', 'Tim Baird;', 'two'],
])('%s and then %s: %s', async (first, second, expected) => {
  const list = await guestList();
  const send = (rows, query = '') =>
    list.send(['Name;Phone', ...rows].join('\n'), `choices=corrections:yes${query}`);
  const inOneFile = await send([first, second], '&preview=true');
  await send([first]);
  for (const { questions, rows } of [inOneFile, await send([second])]) {
    expect(questions).toMatchObject(/yes|no/.test(expected) ? [{ kind: 'sameGuest', chosen: expected }] : []);
    expect(rows.at(-1).outcome === 'new').toBe(/no|two/.test(expected));
  }
  expect((await send([second])).counts).toMatchObject({ new: 0, updated: 0 });
});

test('a misspelt name is mended among hundreds of the same first name', async () => {
  const list = await guestList();
  const others = [...'βγδζκλμνπρστφχ'].flatMap((a, _at, all) =>
    all.map((b) => `Βαγγέλης Παπα${a}ε${a}ι${b}ο${b}άς`),
  );
  await list.send([...others, 'Βαγγέλης Παπαδόπολος'].join('\n'));
  await list.send('Βαγγέλης Παπαδόπουλος', 'choices=m0:yes,corrections:yes');
  expect((await list.page('search=Παπαδόπ')).items).toMatchObject([{ name: 'Βαγγέλης Παπαδόπουλος' }]);
});

test('a row that is left out is not saved, and frees its address', async () => {
  const list = await guestList();
  const file = 'Name,Email\nTom Baird,bairds@example.com\nElla Baird,bairds@example.com';
  expect(await list.send(file, 'choices=r0:skip')).toMatchObject({
    counts: { new: 1, skipped: 1 },
    questions: [],
  });
  expect((await list.page()).items).toMatchObject([{ name: 'Ella Baird', email: 'bairds@example.com' }]);
});

test('a row for each person says who is a child', async () => {
  const list = await guestList();
  expect((await list.send(sample('child-column.csv'))).questions).toEqual([]);
  expect((await list.page()).items.map(({ partySize, children }) => [partySize, children])).toEqual(
    [0, 0, 1, 0, 0].map((children) => [1, children]),
  );
});

test.each([
  ['Όνομα;Παιδί\nΆννα;Όχι\nΖωή;ΝΑΙ', [0, 1], 0],
  ['Όνομα,Είναι παιδί;,Τραπέζι\nΆννα,Ο,1\nΖωή,Ν,1', [0, 1], 0],
  ['Name,Is this guest a child?\nAnna,FALSE\nZoe,TRUE', [0, 1], 0],
  ['Name,Age group\nAnna,Adult\nZoe,Child', [0, 1], 0],
  ['Name,Child\nAnna,0\nZoe,1', [0, 1], 1],
  ['Name,Adults,Child\nAnna,2,2\nZoe,1,0', [2, 0], 0],
  ['Name,Children\nAnna,no\nZoe,yes', [0, 0], 1],
])('the children of %j are %j', async (file, children, asked) => {
  const { rows, questions } = await (await guestList()).send(file);
  expect([rows.map(({ guest }) => guest.children), questions.length]).toEqual([children, asked]);
});

test.each([
  [
    'Όνομα 1;Όνομα 2\nΝίκος Ρήγας;Ελένη Ρήγα\nΖωή Λέκκα;\n;Άρης',
    ['Νίκος Ρήγας & Ελένη Ρήγα 2', 'Ζωή Λέκκα 1', 'Άρης 1'],
  ],
  ['1ο όνομα;2ο όνομα;Επώνυμο;Άτομα\nΝίκος;Ελένη;Ρήγα;4', ['Νίκος & Ελένη Ρήγα 4']],
  ['Όνομα Α;Επώνυμο Α;Όνομα Β;Επώνυμο Β\nΝίκος;Ρήγας;Ελένη;Λέκκα', ['Νίκος Ρήγας & Ελένη Λέκκα 2']],
  ['First name 1,Last name 1,First name 2,Last name 2\nTom,Baird,Ivy,Marsh', ['Tom Baird & Ivy Marsh 2']],
  ['Guest 1,Guest 2,Guest 3\nTom,Ivy,Sam', ['Tom & Ivy & Sam 3']],
  ['Ονοματεπώνυμο;Όνομα συζύγου\nΝίκος Ρήγας;Ελένη', ['Νίκος Ρήγας & Ελένη 2']],
])('the couples of %j are %j, with a question', async (file, guests) => {
  const { rows, questions } = await (await guestList()).send(file);
  expect(rows.map(({ guest }) => `${guest.name} ${guest.partySize}`)).toEqual(guests);
  expect(questions[0]).toMatchObject({ kind: 'column', chosen: 'partnerName' });
});

test('contacts with invisible characters are read without headings too', async () => {
  const { rows } = await (
    await guestList()
  ).send('Άννα\t\uFE0F694\uFE0F 100 0001\u200C\tan\u200Cna@example.com\u034F');
  expect(rows).toMatchObject([
    { guest: { name: 'Άννα', phone: '+306941000001', email: 'anna@example.com' } },
  ]);
});
