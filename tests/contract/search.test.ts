import { beforeAll, describe, expect, test } from 'vitest';
import nameForms from '../cases/name-forms.json';
import cases from '../cases/typed-input.json';
import { days, sharedSite, startSite } from '../support/site';
import { bodyOf, expectFieldError, homeAddress, openList, signUp } from '../support/steps';

const person = (ownerName, ownerSurname, city = 'Βόλος') => ({
  name: '2027',
  ownerName,
  ownerSurname,
  homeAddress: { ...homeAddress, city },
});
const search = (site, query) => site.anonymous.get(`/registries?${new URLSearchParams(query)}`);
const found = async (site, query) => bodyOf(await search(site, query)).items;

const more = [
  [
    'Αντώνης',
    'Νικολαΐδης',
    ['Antonis Nikolaidis', 'Adonis nikolaidhs', 'Tony Nicolaidis', 'ΝΙΚΟΛΑΙΔΟΥ', 'νικολα'],
    ['Νικολάου'],
  ],
  [
    'Φώτης',
    'Κοντογιάννης',
    ['fwths kontogiannhs', 'Photis Kondoyannis', 'Kontoyiannis', 'Φώτιος Κοντογιάννη'],
    ['Κοντογιώργης'],
  ],
  [
    'Βασιλική',
    'Παπαγεωργίου',
    ['Vicky Papageorgiou', 'basilikh papagewrgiou', 'Papayeoryiou', 'Βάσω Παπαγεωργίου'],
    ['Γεωργίου', 'Βασίλειος Παπαγεωργίου'],
  ],
  ['Αγγελική', 'Τσαγκάρη', ['Aggeliki Tsagari', 'Angeliki Tsangaris', 'agelikh tsagkarh'], ['Τσακίρη']],
  [
    'Παύλος',
    'Ευθυμίου',
    ['Pavlos Efthymiou', 'paylos ey8ymioy', 'Paul Euthimiou', 'Εφθιμίου'],
    ['Ευσταθίου'],
  ],
  ['Ανδρέας', 'Χατζής', ['Andreas Hatzis', 'Chatzi', 'Khadzis', 'Andrew Xatzhs'], ['Κατσής']],
  [
    'Γιάννης',
    'Κυριακίδης',
    ['Iannis Kyriakides', 'Mr Kyriacides', 'οικογένεια Κυριακίδη', 'ο γάμος του Ιωάννη Κυριακίδη'],
    ['οικογένεια Κυριακού', 'ο γάμος του'],
  ],
  ['Andreas', 'Georgiades', ['Γεωργιάδης', 'Γεωργιάδου', 'the Georgiadis wedding'], ['Γεωργίου']],
  ['Γεώργιος', 'Σταθόπουλος', ['Stathopolous', 'Stathopulos', 'του Γιώργου'], ['Γεωργίου', 'της Γεωργίας']],
  ['Άννα-Μαρία', 'Χατζη-Γεωργίου', ['Annamaria Hadjigeorgiou', 'Μαρία Γεωργίου'], ['Χατζηιωάννου']],
  ['Ζωή', 'Παπαϊωάννου', ['Zoe Papa-Ioannou', 'της Ζωής Παπαϊωάννου'], ['Ιωάννου', 'Papa-Georgiou', 'zzzz']],
  [
    'Ελένη',
    'Μιχαηλίδου',
    [
      'michaelidou',
      'Ελένης Μιχαηλίδου',
      'Γάμος Ελένης',
      'τα γενέθλια της μικρής Ελένης',
      "Eleni's birthday party",
    ],
    ['Μιχαλίτση'],
  ],
  ['Ιωάννης', 'Μακρής', ['Γιαννάκης', 'του Γιαννάκη Μακρή', 'οι Μακρήδες', 'Μακραίοι'], ['Γιαννούλα Μακρή']],
  [
    'Κωστάκης',
    'Παπαδόπουλος',
    ['Κωνσταντίνος', 'Παπαδόπουλοι', 'oi Papadopouloi', 'των Παπαδόπουλων', 'Κων/νος Παπα/λος'],
    [],
  ],
  ['Ελένη', 'Baird', ['Ελενίτσα', 'the Bairds'], ['Ελενίτσα Bair Riga']],
  ['Νέστωρ', 'Βρανάς', ['Νέστορας Βρανάς', 'του Νέστορα'], ['Νίκος Βρανάς']],
  ['Μαρία', 'Иванова', ['иванова', 'Mary Иванова'], ['Μάριος Иванова']],
].flatMap(([name, surname, hits, misses]) =>
  [...hits, ...misses].map((query) => ({
    name,
    surname,
    city: 'Θεσ/νίκη',
    query,
    query_city: 'Salonica',
    match: hits.includes(query),
    why: surname,
  })),
);

describe('however a name is typed', () => {
  const site = sharedSite();
  const all = [...cases.search, ...nameForms, ...more];
  const ids = new Map();
  const keyOf = ({ name, surname, city }) => `${name} ${surname} ${city}`;
  beforeAll(async () => {
    const owner = await signUp(site);
    for (const row of all) {
      if (!ids.has(keyOf(row)))
        ids.set(keyOf(row), (await openList(site, person(row.name, row.surname, row.city), owner)).id);
    }
  });

  test.each(all)('$query: $why', async (row) => {
    const response = await search(site, { name: row.query, city: row.query_city ?? '' });
    if (row.query.length < 3) return expectFieldError(response, 'name', 'too_short');
    expect(bodyOf(response).items.some(({ id }) => id === ids.get(keyOf(row)))).toBe(row.match);
  });
});

test('whole words come first, then other forms, then starts; pages lose and repeat nothing', async () => {
  const site = await startSite();
  const owner = await signUp(site);
  const surnames = ['Ρήγαςόπουλος', 'Ρήγα', 'Ρήγας'].flatMap((surname) => [surname, surname, surname]);
  for (const surname of surnames)
    await openList(site, { ...person('Άννα', surname), name: `Λίστα ${surname}` }, owner);
  const items = [];
  for (let cursor = ''; cursor !== null;) {
    const page = bodyOf(await search(site, { name: 'rigas', limit: 2, cursor }));
    items.push(...page.items);
    cursor = page.nextCursor;
  }
  expect(items.map(({ ownerSurname }) => ownerSurname)).toEqual(surnames.toReversed());
  expect(new Set(items.map(({ id }) => id)).size).toBe(9);
});

test("a partner's and the registry's name are searched, and the filters narrow; 1 June is found in June", async () => {
  const site = await startSite();
  const fields = {
    name: 'Στο νησί',
    partnerName: 'Ελένη',
    partnerSurname: 'Ντόκου',
    eventDate: '2027-06-01',
  };
  const list = await openList(site, fields);
  const undecided = await openList(site, { ...fields, type: 'other', eventDate: null }, list.owner);
  const ids = async (query) =>
    (await found(site, { name: 'Γιώργος και Ελένη', ...query })).map(({ id }) => id);

  expect(await found(site, { name: 'nisi', type: 'other' })).toMatchObject([
    { id: undecided.id, eventDate: null, city: 'Θεσσαλονίκη' },
  ]);
  expect(await ids({})).toHaveLength(2);
  for (const filter of [{ month: 6 }, { year: 2027 }, { month: 6, year: 2027 }, { type: 'wedding' }]) {
    expect(await ids(filter)).toEqual([list.id]);
  }
  for (const filter of [{ month: 5 }, { month: 1 }, { year: 2028 }, { city: 'Πάτρα' }, { city: '%%%' }])
    expect(await ids(filter)).toEqual([]);
  expectFieldError(await search(site, { city: 'Πάτρα' }), 'name', 'required');
  expectFieldError(await search(site, { name: 'Ελένη', city: 'α'.repeat(43) }), 'city', 'too_long');
});

test("a child's name in the genitive is found by the name itself, and a registry by its own plain words", async () => {
  const site = await startSite();
  const { id, owner } = await openList(site, { name: 'Η βάπτιση του μικρού Φοίβου' });
  const plain = await openList(site, { name: 'Wedding list' }, owner);
  for (const name of ['Φοίβος', 'Fivos Papadopoulos', 'Η βάπτιση του μικρού Φοίβου'])
    expect(await found(site, { name })).toMatchObject([{ id }]);
  expect(await found(site, { name: 'wedding list' })).toMatchObject([{ id: plain.id }]);
});

test('a shareable, private, hidden, closed, ended or deleted registry is never listed, and a changed name is', async () => {
  const site = await startSite();
  const { owner, path } = await openList(site, { eventDate: '2027-03-02', endDate: '2027-03-02' });
  const count = async (name = 'Παπαδόπουλος') => (await found(site, { name })).length;

  for (const hide of [{ privacy: 'shareable' }, { privacy: 'private' }, { searchable: false }]) {
    await owner.patch(path, hide);
    expect(await count()).toBe(0);
    await owner.patch(path, { privacy: 'public', searchable: true });
    expect(await count()).toBe(1);
  }
  await owner.post(`${path}/close`);
  expect(await count()).toBe(0);
  await owner.post(`${path}/reopen`);
  await owner.patch(path, { ownerSurname: 'Μαυρίδης' });
  expect([await count(), await count('Mavridis')]).toEqual([0, 1]);
  await site.advance(2 * days);
  expect(await count('Mavridis')).toBe(0);
  await owner.post(`${path}/reopen`);
  await owner.delete(path);
  expect(await count('Mavridis')).toBe(0);
});

test('a couple is found however their names are joined, and a child by any word for a christening', async () => {
  const site = await startSite();
  const couple = await openList(site, {
    ...person('Ιωάννης', 'Ρήγας'),
    partnerName: 'Αικατερίνη',
    partnerSurname: 'Λέκκα',
  });
  for (const name of [
    'giannis k katerina',
    'Γιάννης/Κατερίνα',
    'ΚΑΤΕΡΙΝΑ/ΓΙΑΝΝΗΣ',
    'John/Kate',
    'Ρήγας/Λέκκα',
    'Γιάννης+Κατερίνα',
  ])
    expect(await found(site, { name }), name).toMatchObject([{ id: couple.id }]);
  for (const name of ['Η βάπτιση του Θεόδωρου', 'Βάπτιση Θοδωρή', 'Ο Θοδωρής μας', 'Βάφτιση Θοδωράκη'])
    await openList(site, { name }, couple.owner);
  for (const name of ['βαφτίσια Θοδωρή', 'vaftisia thodori', 'Θεόδωρος'])
    expect(await found(site, { name }), name).toHaveLength(4);
});

test('when nothing matches every word, near matches are offered apart, and only those that may be listed', async () => {
  const site = await startSite();
  const owner = await signUp(site);
  for (const name of ['Άννα', 'Πολύμνια', 'Νίκος']) await openList(site, person(name, 'Βρανάκη'), owner);
  for (const hidden of [{ privacy: 'shareable' }, { privacy: 'private' }, { searchable: false }])
    await openList(site, { ...person('Πόπη', 'Βρανάκη'), ...hidden }, owner);
  const near = async (name, filters = {}) =>
    bodyOf(await search(site, { name, ...filters })).near.map(({ ownerName }) => ownerName);

  expect(await found(site, { name: 'Πολίνα Βρανάκη' })).toEqual([]);
  const bySurname = await near('Πολίνα Βρανάκη');
  expect([bySurname[0], bySurname.length]).toEqual(['Πολύμνια', 3]);
  expect(await near('Πόπη Βρανάκη')).not.toContain('Πόπη');
  expect(await near('Νίκος Βαρνάκη')).toEqual(['Νίκος']);
  expect(await near('Βρανάκκλη')).toHaveLength(3);
  expect((await near('Άννα Βρανάκη Ζουζού'))[0]).toBe('Άννα');
  for (const name of ['Άννα Βρανάκη', 'Άννα Ανύπαρκτη', '%%%']) expect(await near(name)).toEqual([]);
  for (const filter of [{ city: 'Πάτρα' }, { city: '%%%' }, { type: 'baptism' }])
    expect(await near('Πολίνα Βρανάκη', filter)).toEqual([]);
});
