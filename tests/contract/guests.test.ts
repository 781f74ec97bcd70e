import { readFileSync } from 'node:fs';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { beforeAll, describe, expect, test } from 'vitest';
import writeExcelFile from 'write-excel-file/node';
import expected from '../cases/guest-lists/expected.json';
import { sharedSite } from '../support/site';
import { bodyOf, expectFieldError, expectProblem, openList, signUp } from '../support/steps';

const site = sharedSite();
let owner;
beforeAll(async () => {
  owner = await signUp(site);
});

const sample = (name) => readFileSync(`tests/cases/guest-lists/${name}`);
const clean = sample('clean.csv').toString();
const table = clean
  .trim()
  .split('\n')
  .map((line) => line.split(','));
const csv = (rows, delimiter = ';') => rows.map((row) => row.join(delimiter)).join('\r\n');
const workbook = (...sheets) =>
  writeExcelFile(
    sheets.map((rows, index) => ({
      sheet: `Φύλλο${index + 1}`,
      data: rows.map((row) => row.map((cell) => (/^\d+$/.test(cell) ? Number(cell) : cell || null))),
    })),
  ).toBuffer();

async function guestList() {
  const { path } = await openList(site, {}, owner);
  const send = (file, query = '') =>
    owner.post(`${path}/guests/import${query}`, Buffer.from(file), {
      'content-type': 'application/octet-stream',
    });
  const page = async (query = '') => bodyOf(await owner.get(`${path}/guests?${query}`));
  const details = async () =>
    (await page()).items.map(({ name, email, phone, partySize }) => ({ name, email, phone, partySize }));
  return { path: `${path}/guests`, send, page, details };
}

describe('the same list, however it was saved', () => {
  const [headings, ...rows] = table;
  const fullName = (row) => [`${row[0]} ${row[1]}`.trim(), ...row.slice(2)];
  const files = {
    ...Object.fromEntries(
      ['clean.csv', 'greek-excel.csv', 'title-and-gaps.csv', 'unicode-text.txt'].map((name) => [
        name,
        () => sample(name),
      ]),
    ),
    xlsx: () => workbook(table),
    'xlsx behind a cover sheet and a title': () => workbook([['Σημειώσεις']], [['Καλεσμένοι'], [], ...table]),
    'xlsx over two sheets': () => workbook(table.slice(0, 3), [headings, ...rows.slice(2)]),
    'UTF-16 big-endian with no mark': () => Buffer.from(clean, 'utf16le').swap16(),
    'old Mac line ends': () => clean.replaceAll('\n', '\r'),
    'every cell quoted': () =>
      csv(
        table.map((row) => row.map((cell) => `"${cell}"`)),
        ',',
      ),
    'columns in another order': () => csv(table.map((row) => row.toReversed())),
    'one name column, a row number and notes': () =>
      csv([
        ['Α/Α', 'Ονοματεπώνυμο', 'Ηλ. ταχυδρομείο', 'Τηλ.', 'Αρ. ατόμων', 'Σχόλια'],
        ...rows.map((row, index) => [index + 1, ...fullName(row), 'φίλοι, από το σχολείο']),
      ]),
    'a repeated heading and a total': () =>
      csv([...table.slice(0, 3), headings, ...rows.slice(2), ['Σύνολο', '', '', '', '8']]),
    'numbers formatted by Excel': () => csv(table).replace('6900000001;2', '6.900.000.001,00;2,0'),
    'pasted with no headings': () => csv(rows, '\t'),
    'pasted with a title, row numbers and towns': () =>
      csv([['Λίστα καλεσμένων'], ...rows.map((row, index) => [index + 1, ...row, 'Πάτρα'])], '\t'),
    'rows numbered but not filled in': () =>
      csv([['Α/Α', ...headings], ...[...rows, [], []].map((row, index) => [index + 1, ...row])]),
    'headings in both languages': () =>
      csv([
        ['Όνομα / First name', 'Επώνυμο / Last name', 'E-mail', 'Κινητό / Mobile', 'Άτομα / People'],
        ...rows,
      ]),
    'Latin capitals in Greek headings': () => csv([['ONOMA', 'EΠΩNYMO', 'EMAIL', 'THΛ.', 'ATOMA'], ...rows]),
    "an online form's answers": () =>
      csv(
        [
          ['Timestamp', 'Το ονοματεπώνυμό σας', 'Your email', 'Το κινητό σας', 'Πόσα άτομα θα είστε;'],
          ...rows.map((row) => ['1/2/2027 10:00', ...fullName(row)]),
        ],
        ',',
      ),
    "an address book's export": () =>
      csv([
        [
          'Name',
          'Given Name',
          'Family Name',
          'E-mail 1 - Label',
          'E-mail 1 - Value',
          'Phone 1 - Type',
          'Phone 1 - Value',
          '# of guests',
        ],
        ...rows.map((row) => [fullName(row)[0], row[0], row[1], '* Home', row[2], 'Mobile', ...row.slice(3)]),
      ]),
    'two lists side by side': () =>
      csv([
        [...headings, '', ...headings],
        [...rows[0], '', ...rows[1]],
        [...rows[2], '', ...rows[3]],
      ]),
    'a landline beside a mobile, and a sum of people': () =>
      csv(table).replace('6900000001;2', '2103212345 / 6900000001 (κινητό);1+1'),
  };

  test.each(Object.keys(files))('%s', async (name) => {
    const list = await guestList();
    expect(bodyOf(await list.send(await files[name]())).counts).toEqual({
      new: 4,
      updated: 0,
      duplicate: 0,
      skipped: 0,
      invalid: 0,
    });
    expect(await list.details()).toEqual(expected);
    expect(bodyOf(await list.send(clean)).counts).toMatchObject({ new: 0, duplicate: 4 });
  });
});

describe('the encoding', () => {
  const greek = 'Όνομα\r\nΆννα Ρήγα';
  const utf16 = (text) => Buffer.from(text, 'utf16le');
  function inCodePage(encoding, text) {
    const letters = new TextDecoder(encoding).decode(Uint8Array.from({ length: 256 }, (_, byte) => byte));
    return Buffer.from([...text].map((letter) => letters.indexOf(letter)));
  }
  const read = async (list, file, query = '') => {
    const { encoding, rows } = bodyOf(await list.send(file, `?preview=true&${query}`));
    return [encoding, rows.at(-1).guest.name];
  };

  test('is detected and named', async () => {
    const list = await guestList();
    const files = [
      ['utf-8', greek],
      ['utf-8', `\uFEFF${greek}`],
      ['utf-8', `Name,Notes\n${`Guest,${'x'.repeat(200)}\n`.repeat(2000)}Άννα Ρήγα`],
      ['utf-16le', utf16(`\uFEFF${greek}`)],
      ['utf-16le', utf16(greek)],
      ['utf-16be', utf16(`\uFEFF${greek}`).swap16()],
      ['windows-1253', inCodePage('windows-1253', greek)],
      ['iso-8859-7', inCodePage('iso-8859-7', greek)],
    ];
    for (const [encoding, file] of files) expect(await read(list, file)).toEqual([encoding, 'Άννα Ρήγα']);
    expect(await read(list, inCodePage('windows-1252', 'Name\nRenée Müller'))).toEqual([
      'windows-1252',
      'Renée Müller',
    ]);
    expect(await read(list, 'Name\nAnna')).toEqual(['utf-8', 'Anna']);
  });

  test('that is chosen decides the preview and what is saved', async () => {
    const list = await guestList();
    const file = inCodePage('windows-1252', 'Name\nRenée');
    expect(await read(list, file, 'encoding=windows-1253')).toEqual(['windows-1253', 'Renιe']);
    expect(bodyOf(await list.send(file, '?encoding=windows-1253')).encoding).toBe('windows-1253');
    expect(await list.details()).toMatchObject([{ name: 'Renιe' }]);
  });

  test('that is wrong or unknown saves nothing', async () => {
    const list = await guestList();
    const { rows } = bodyOf(
      await list.send(inCodePage('windows-1253', 'Name\nΆννα Riga'), '?encoding=utf-8'),
    );
    expect(rows).toMatchObject([{ outcome: 'invalid', problems: [{ code: 'name_garbled' }] }]);
    expectProblem(await list.send(utf16(greek), '?encoding=utf-8'), 422, 'file_unreadable');
    expectFieldError(await list.send(greek, '?encoding=koi8-r'), 'encoding', 'invalid');
    expect(await list.details()).toEqual([]);
  });

  test('does not apply to a workbook', async () => {
    const file = await workbook([['Όνομα'], ['Άννα Ρήγα']]);
    expect(await read(await guestList(), file, 'encoding=utf-16le')).toEqual([null, 'Άννα Ρήγα']);
  });
});

test('a preview names the problem of each row and saves nothing; the import takes the good rows', async () => {
  const list = await guestList();
  const file = csv([
    ['Όνομα', 'Email', 'Κινητό', 'Άτομα', 'Πόλη'],
    ['Άννα', 'anna@example.com', '', '', '3'],
    ['Νίκος', '', '6,9E+09'],
    [],
    ['Μαρία', 'μαρία@example.com', '123', 'πολλά'],
    ['Ελένη', 'eleni riga@example.com'],
    ['?????', 'a@example.com b@example.com'],
    ['Άννα Ρήγα', 'ANNA@example.com'],
    ['', '', '', '2'],
    ['Ζωή', '', '', '1', '4', 'shifted'],
  ]);
  const preview = bodyOf(await list.send(file, '?preview=true'));
  expect(
    preview.rows.map(({ row, outcome, problems }) =>
      [row, outcome, ...problems.map(({ code }) => code)].join(' '),
    ),
  ).toEqual([
    '2 new',
    '3 invalid phone_scientific',
    '5 invalid email_greek_letters phone_invalid party_size_invalid',
    '6 invalid email_invalid',
    '7 invalid email_several name_garbled',
    '8 duplicate',
    '9 invalid name_missing',
    '10 invalid extra_cells',
  ]);
  const unused = preview.sheets[0].columns.filter(({ takenAs }) => !takenAs).map(({ heading }) => heading);
  expect([preview.saved, unused, await list.details()]).toEqual([false, ['Πόλη'], []]);
  expect(bodyOf(await list.send(file))).toEqual({ ...preview, saved: true });
  expect(await list.details()).toHaveLength(1);
});

test('namesakes with other contacts are two guests; importing again fills in what was missing', async () => {
  const list = await guestList();
  await list.send('Γιώργος Ρήγας, 6900000001\nΓιώργος Ρήγας, 6900000002\nΘεία Μαρία');
  expect(
    bodyOf(await list.send('ΡΗΓΑΣ ΓΙΩΡΓΟΣ\t6900000002\tg@example.com\nΘεία Μαρία')).counts,
  ).toMatchObject({ updated: 1, duplicate: 1, new: 0 });
  expect((await list.details()).map(({ email }) => email)).toEqual([null, 'g@example.com', null]);
});

test("a namesake who was just given a contact is not given another's", async () => {
  const list = await guestList();
  await list.send('Άννα Ρήγα');
  const rows = ['a@example.com', 'b@example.com', '6900000001', '6900000002', '6900000003', '6900000002'];
  const { counts } = bodyOf(await list.send(rows.map((contact) => `Άννα Ρήγα\t${contact}`).join('\n')));
  expect(counts).toMatchObject({ updated: 3, new: 2, duplicate: 1 });
  expect((await list.details()).map(({ email, phone }) => [email, phone?.at(-1)])).toEqual([
    ['a@example.com', '1'],
    ['b@example.com', '2'],
    [null, '3'],
  ]);
});

test('addresses pasted from a mail program are guests', async () => {
  const list = await guestList();
  await list.send('Μαρία Ρήγα <maria@example.com>; nikos@example.com\nΕλένη Ντόκου eleni@example.com');
  expect((await list.details()).map(({ name, email }) => `${name}|${email}`)).toEqual([
    'Μαρία Ρήγα|maria@example.com',
    'nikos@example.com|nikos@example.com',
    'Ελένη Ντόκου|eleni@example.com',
  ]);
});

test('a list typed in a notes app loses no guest, and joins none to another', async () => {
  const list = await guestList();
  const lines = [
    '1. Νίκος Ζώης - 6900000001',
    '2) Ζωή Λέκκα: zoe@example.com',
    '• Οικ. Παππά (4 άτομα)',
    'Άννα Ρήγα, Λία Ντόκου, Θεία Μαρία',
    'Ελένη, eleni@example.com, Πάνος, panos@example.com',
  ];
  const { rows } = bodyOf(await list.send(lines.join('\n')));
  expect(rows.at(-1).problems).toMatchObject([{ code: 'email_several' }]);
  expect(await list.details()).toMatchObject([
    { name: 'Νίκος Ζώης', phone: '+306900000001' },
    { name: 'Ζωή Λέκκα', email: 'zoe@example.com' },
    { name: 'Οικ. Παππά', partySize: 4 },
    { name: 'Άννα Ρήγα' },
    { name: 'Λία Ντόκου' },
    { name: 'Θεία Μαρία' },
  ]);
});

test('a name in Greek letters is invited in Greek, unless its row says otherwise', async () => {
  const list = await guestList();
  await list.send('Name,Language\nΆννα,\nJohn,\nΖωή,English', '?lang=en');
  expect((await list.page()).items.map(({ language }) => language)).toEqual(['el', 'en', 'en']);
});

test('5,000 rows import and page; one more is refused whole', async () => {
  const list = await guestList();
  const rows = (count) =>
    csv([
      ['Name', 'Email'],
      ...Array.from({ length: count }, (_, index) => [`Guest ${index}`, `g${index}@example.com`]),
    ]);
  expectProblem(await list.send(rows(5001)), 422, 'too_many_rows');
  expect(bodyOf(await list.send(rows(5000))).counts.new).toBe(5000);
  expectProblem(await list.send(clean), 409, 'guest_limit');
  expectProblem(await owner.post(list.path, { name: 'Άννα' }), 409, 'guest_limit');
  const first = await list.page();
  expect([first.totals.guests, (await list.page(`cursor=${first.nextCursor}`)).items[0].name]).toEqual([
    5000,
    'Guest 100',
  ]);
});

test('a file that is no guest list, or too large packed or unpacked, is refused by its cause', async () => {
  const list = await guestList();
  const parts = unzipSync(await workbook(table));
  const withSheet = (cells) =>
    zipSync({
      ...parts,
      'xl/worksheets/sheet1.xml': strToU8(`<worksheet><sheetData>${cells}</sheetData></worksheet>`),
    });
  const refusals = [
    ['', 422, 'file_empty'],
    ['Name,Email\n,\n', 422, 'file_empty'],
    ['BEGIN:VCARD\nFN:Anna', 422, 'file_unreadable'],
    ['%PDF-1.7\n', 422, 'file_unreadable'],
    [Buffer.from('89504e470d0a1a0a0000000d', 'hex'), 422, 'file_unreadable'],
    [Buffer.from('d0cf11e0a1b11ae1', 'hex'), 422, 'file_old_excel'],
    [zipSync({ 'word/document.xml': strToU8('<w/>') }), 422, 'file_unreadable'],
    [(await workbook(table)).subarray(0, 900), 422, 'file_unreadable'],
    ['x'.repeat(2 * 1024 * 1024 + 1), 413, 'too_large'],
    [withSheet(' '.repeat(17 * 1024 * 1024)), 413, 'too_large'],
    [withSheet('<row r="9000"><c r="XFD9000"><v>1</v></c></row>'), 413, 'too_large'],
    [withSheet('<row r="1048576"><c r="A1048576"><v>1</v></c></row>'), 422, 'too_many_rows'],
  ];
  for (const [file, status, code] of refusals) expectProblem(await list.send(file), status, code);
  expectProblem(
    await list.send('Name,Email\nΆννα,\n"Νίκος,n@example.com\nΖωή,'),
    422,
    'file_unclosed_quote',
    { row: 3 },
  );
});

test('guests are added, changed, searched and removed', async () => {
  const list = await guestList();
  const add = (guest) => owner.post(`${list.path}?lang=el`, guest);
  const family = bodyOf(await add({ name: 'Οικ. Παπαδοπούλου', phone: '690 000 0002', partySize: 4 }), 201);
  expect(family).toMatchObject({
    email: null,
    phone: '+306900000002',
    language: 'el',
    invitationStatus: 'notSent',
    rsvp: null,
  });
  await add({ name: 'Άννα Ρήγα', email: 'Anna@Example.com' });
  expectFieldError(await add({ name: 'Άννα', email: 'anna@example.com' }), 'email', 'guest_exists');
  expectFieldError(await add({ name: ' ', partySize: 0 }), 'partySize', 'too_small');

  const change = (changes) => owner.patch(`${list.path}/${family.id}`, changes);
  expectFieldError(await change({ email: 'anna@example.com' }), 'email', 'guest_exists');
  expect(bodyOf(await change({ phone: '', email: 'p@example.com' }))).toMatchObject({
    phone: null,
    partySize: 4,
  });
  expect(await list.page(`search=${encodeURIComponent('ΡΗΓΑ')}`)).toMatchObject({
    items: [{ name: 'Άννα Ρήγα' }],
    totals: { guests: 2, people: 5 },
  });

  const other = await guestList();
  expectProblem(await owner.delete(`${other.path}/${family.id}`), 404, 'guest_not_found');
  bodyOf(await owner.delete(`${list.path}/${family.id}`), 204);
  expect(await list.details()).toHaveLength(1);
});

test.each(['en', 'el'])('the %s export holds no formula, and imports as the same list', async (lang) => {
  const [list, copy] = [await guestList(), await guestList()];
  await list.send(clean);
  await owner.post(list.path, { name: '=SUM(A1); "Ζωή", +1', language: 'el' });
  const { text } = await owner.get(`${list.path}/export?lang=${lang}`);
  expect(text.split(/[;,\n]/).filter((cell) => /^[\s"]*[=+\-@]/.test(cell))).toEqual([]);
  await copy.send(text);
  expect(await copy.details()).toEqual(await list.details());
  expect((await copy.page()).items.at(-1).language).toBe('el');
});
