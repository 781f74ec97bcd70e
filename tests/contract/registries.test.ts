import { beforeAll, expect, test } from 'vitest';
import { sharedSite } from '../support/site';
import {
  bodyOf,
  expectFieldError,
  expectProblem,
  homeAddress,
  openList,
  signUp,
  wedding,
} from '../support/steps';

const site = sharedSite();
let owner;
beforeAll(async () => {
  owner = await signUp(site);
});

test('the eight types come in their fixed order, named in the language asked for', async () => {
  const { items } = bodyOf(await site.anonymous.get('/registry-types?lang=el'));
  expect(items.map(({ slug }) => slug).join()).toBe(
    'wedding,baptism,baby-shower,birthday,student-life,lets-event,other,group-activity',
  );
  expect(items[0].name).toBe('Γάμος');
});

test('a new registry is normalised, and only its owner gets the addresses', async () => {
  const list = await openList(site, { name: ' Άννα  & Πέτρος ❤️ ', partnerName: '' }, owner);
  expect(list).toMatchObject({
    id: expect.stringMatching(/^[0-9a-hjkmnp-tv-z]{22}$/),
    name: 'Άννα & Πέτρος ❤️',
    slug: expect.stringMatching(/^anna-petros-\d{8}$/),
    partnerName: null,
    endDate: '2027-07-01',
    status: 'open',
    searchable: true,
    delivery: null,
    homeAddress: { zip: '54624', phone: '+306900000001', region: null },
  });
  expect(bodyOf(await site.anonymous.get(list.path))).not.toHaveProperty('homeAddress');
  expect(bodyOf(await owner.get('/me/registries')).items.map(({ id }) => id)).toContain(list.id);
});

const at = (changes) => ({ homeAddress: { ...homeAddress, ...changes } });

test.each([
  [{ type: undefined }, 'type', 'required'],
  [{ type: 'funeral' }, 'type', 'invalid'],
  [{ name: 'Γα' }, 'name', 'too_short'],
  [{ name: 'α'.repeat(31) }, 'name', 'too_long'],
  [{ ownerName: '  ' }, 'ownerName', 'required'],
  [{ ownerSurname: 'Κων/νου' }, 'ownerSurname', 'special'],
  [{ partnerName: 'Α' }, 'partnerName', 'too_short'],
  [{ message: 'α'.repeat(51) }, 'message', 'too_long'],
  [{ eventDate: undefined }, 'eventDate', 'required'],
  [{ eventDate: '2027-02-30' }, 'eventDate', 'invalid_date'],
  [{ endDate: '2027-05-31' }, 'endDate', 'before_event'],
  [{ guestCount: 1 }, 'guestCount', 'too_small'],
  [{ guestCount: 1001 }, 'guestCount', 'too_big'],
  [{ guestCount: 2.5 }, 'guestCount', 'invalid'],
  [{ termsAccepted: false }, 'termsAccepted', 'terms_required'],
  [{ privacy: 'secret' }, 'privacy', 'invalid'],
  [{ homeAddress: undefined }, 'homeAddress', 'required'],
  [at({ address: 'Οδ1' }), 'homeAddress.address', 'too_short'],
  [at({ city: 'α'.repeat(43) }), 'homeAddress.city', 'too_long'],
  [at({ country: '' }), 'homeAddress.country', 'required'],
  [at({ country: 'Greece' }), 'homeAddress.country', 'invalid'],
  [at({ zip: '99999' }), 'homeAddress.zip', 'invalid_postcode'],
  [at({ phone: '123' }), 'homeAddress.phone', 'invalid_phone'],
  [at({ country: 'US', zip: '11105', phone: '+306900000001' }), 'homeAddress.region', 'required'],
  [{ giftsAddress: { ...homeAddress, zip: '1' } }, 'giftsAddress.zip', 'too_short'],
  [{ type: 'group-activity', homeAddress: null, delivery: 'address' }, 'homeAddress', 'required'],
])('%j is refused at %s as %s', async (changes, field, code) => {
  expectFieldError(await owner.post('/registries', { ...wedding, ...changes }), field, code);
});

test('a Group Activity needs no address', async () => {
  expect(
    (await openList(site, { type: 'group-activity', homeAddress: undefined }, owner)).homeAddress,
  ).toBeNull();
});

test.each([null, '1970-01-01 00:00:00'])(
  'the date %s means undecided, with no end date',
  async (eventDate) => {
    expect(await openList(site, { eventDate }, owner)).toMatchObject({
      eventDate: null,
      endDate: null,
      status: 'open',
    });
  },
);

test('on update an absent field is unchanged and an empty one is cleared', async () => {
  const list = await openList(
    site,
    { message: 'Καλώς ήρθατε', partnerName: 'Μαρία', searchable: false },
    owner,
  );
  const changed = bodyOf(await owner.patch(list.path, { partnerName: '', name: 'Νέο όνομα' }));
  expect(changed).toMatchObject({
    partnerName: null,
    message: 'Καλώς ήρθατε',
    searchable: false,
    slug: list.slug,
  });
  expectFieldError(await owner.patch(list.path, { ownerName: '' }), 'ownerName', 'required');
  expectFieldError(await owner.patch(list.path, { homeAddress: null }), 'homeAddress', 'required');
});

test('the end date follows the event until the owner chooses one', async () => {
  const { path } = await openList(site, {}, owner);
  const endAfter = async (changes) => bodyOf(await owner.patch(path, changes)).endDate;
  expect(await endAfter({ eventDate: '2027-07-01', endDate: '2027-07-01' })).toBe('2027-07-31');
  expect(await endAfter({ endDate: '2027-09-30' })).toBe('2027-09-30');
  expect(await endAfter({ eventDate: '2027-08-01' })).toBe('2027-09-30');
  expect(await endAfter({ eventDate: '2027-10-01' })).toBe('2027-10-31');
  expect(await endAfter({ eventDate: null })).toBeNull();
});

test('a stale If-Match is refused, and changes nothing', async () => {
  const { path } = await openList(site, {}, owner);
  const ifMatch = { 'if-match': (await owner.get(path)).headers.etag };
  bodyOf(await owner.patch(path, { message: 'first' }, ifMatch), 200);
  expectProblem(await owner.patch(path, { message: 'second' }, ifMatch), 412, 'edit_conflict');
  expect(bodyOf(await owner.get(path)).message).toBe('first');
});

test("a slug is the title, or the type if that has no letters, and the list's number", async () => {
  const wordsFor = async (name) => {
    const { slug, listNumber } = await openList(site, { name }, owner);
    return slug.replace(`-${listNumber}`, ' and the number');
  };
  expect(await wordsFor('Η μπέμπα μας')).toBe('i-bempa-mas and the number');
  expect(await wordsFor('❤️❤️❤️')).toBe('wedding and the number');
  expect(await wordsFor(`${'ψ'.repeat(25)} more`)).toBe(`${'ps'.repeat(25)} and the number`);
});

test('a slug resolves for guests only while the registry is public', async () => {
  const { id, slug, path } = await openList(site, {}, owner);
  expect(bodyOf(await site.anonymous.get(`/registries/${slug}`)).id).toBe(id);
  for (const privacy of ['shareable', 'private']) {
    await owner.patch(path, { privacy });
    expectProblem(await site.anonymous.get(`/registries/${slug}`), 404, 'registry_not_found');
    expectProblem(await site.anonymous.get(`/registries/${slug}/items`), 404, 'registry_not_found');
    expect(bodyOf(await owner.get(`/registries/${slug}`)).id).toBe(id);
  }
});
