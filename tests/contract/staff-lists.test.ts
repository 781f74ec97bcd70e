import { parse } from 'csv-parse/sync';
import { beforeAll, expect, test } from 'vitest';
import { holdingList } from '../support/receiving';
import { days, sharedSite } from '../support/site';
import {
  addSecondOwner,
  bodyOf,
  expectFieldError,
  goods,
  hire,
  mailedDigits,
  password,
  refund,
} from '../support/steps';

const site = sharedSite();
const lists = {};
let manager, clerk;

beforeAll(async () => {
  [manager, clerk] = [await hire(site, 'manager'), await hire(site, 'desk')];
  const events = {
    soon: { eventDate: '2027-03-08', name: '=Γάμος' },
    twin: { eventDate: '2027-03-08', type: 'baptism' },
    later: { eventDate: '2027-03-09' },
    undated: { eventDate: null },
    gone: { eventDate: '2027-03-04' },
  };
  for (const [name, fields] of Object.entries(events)) lists[name] = await holdingList(site, fields);
  const { soon, twin, later, gone } = lists;
  soon.pan = await soon.add({ productId: goods.pan50, quantity: 9 });
  soon.pans = await soon.bought(soon.pan, 4);
  await refund(site, await later.give(await later.add({ kind: 'giftCard' }), 9000), { amountCents: 1000 });
  await twin.close();
  bodyOf(await gone.owner.delete(gone.path));
});

const nameOf = ({ id }) => Object.keys(lists).find((name) => lists[name].id === id);

/** Two at a time, so that every order is paged through. */
async function found(query) {
  const names = [];
  for (let cursor = ''; cursor !== null;) {
    const page = bodyOf(await clerk.get(`/staff/registries?limit=2&cursor=${cursor}&${query}`));
    names.push(...page.items.map(nameOf));
    cursor = page.nextCursor;
  }
  return names;
}

const either = expect.stringMatching(/soon|twin/);
const csvOf = async (reader, path) => parse((await reader.get(path)).text, { bom: true, columns: true });

test.each([
  ['', ['later', either, either, 'gone', 'undated']],
  ['eventFrom=2027-03-04&eventTo=2027-03-08', ['gone', either, either]],
  ['eventTo=2027-03-07', ['gone']],
  ['type=baptism', ['twin']],
  ['state=open', ['later', 'soon', 'undated']],
  ['state=closed', ['twin']],
  ['state=deleted', ['gone']],
  ['state=suspended', []],
  ['minValueCents=8000', ['soon', 'later']],
  ['minValueCents=1&maxValueCents=8000', ['later']],
  ['minValueCents=0&state=open', ['soon', 'later', 'undated']],
])('the table of lists needs no search: %s', async (query, names) => {
  const all = await found(query);
  expect([all, new Set(all).size]).toEqual([names, names.length]);
});

test('a filter narrows a search, and a cursor of another order is refused', async () => {
  expect(await found(`search=${lists.twin.listNumber}&state=open`)).toEqual([]);
  const { nextCursor } = bodyOf(await clerk.get('/staff/registries?limit=1'));
  expectFieldError(
    await clerk.get(`/staff/registries?minValueCents=1&cursor=${nextCursor}`),
    'cursor',
    'invalid',
  );
});

test('the export has contacts only while their owner agrees to offers, and is in the history', async () => {
  const { soon } = lists;
  const path = '/staff/exports/lists?minValueCents=10000&lang=en';
  const partner = await addSecondOwner(site, soon);
  expect((await manager.get(path)).text).not.toContain('@');

  expect(bodyOf(await partner.patch('/me', { marketing: true, phone: '6900000007' })).marketing).toBe(true);
  bodyOf(await partner.patch('/me', { firstName: 'Άννα' }));
  expect(await csvOf(manager, path)).toMatchObject([
    {
      List: String(soon.listNumber),
      Name: "'=Γάμος",
      'Event date': '2027-03-08',
      'Value (€)': '200.00',
      'E-mail 1': partner.email,
      'Phone 1': '6900000007',
      'Agreed to offers on 1': '2027-03-01',
      'E-mail 2': '',
    },
  ]);
  bodyOf(await partner.patch('/me', { marketing: false }));
  expect((await manager.get(path)).text).not.toContain('@');
  const { items } = bodyOf(await manager.get('/staff/history?action=listsExported'));
  expect(items.map(({ parts }) => parts.rows)).toEqual([1, 1, 1]);
});

test('a sign-up can agree to offers', async () => {
  const [visitor, email] = [site.browser(), 'offers@example.com'];
  const details = { firstName: 'Άννα', lastName: 'Ρήγα', email, password, marketing: true };
  const { signUpId } = bodyOf(await visitor.post('/accounts', details));
  await site.settle();
  bodyOf(await visitor.post('/accounts/confirm', { signUpId, code: await mailedDigits(site, email) }));
  expect(bodyOf(await visitor.get('/me')).marketing).toBe(true);
});

test("today's work is what each role may see, and the courier gets the parcels that can leave", async () => {
  const { soon } = lists;
  const late = bodyOf(await soon.request(soon.pans, 2, { note: 'Ring\ntwice' }));
  bodyOf(await soon.request(soon.pans, 1, { notBefore: '2027-03-03' }));
  await site.advance(days);
  const pickup = bodyOf(await soon.request(soon.pans, 1, { method: 'pickup' }));
  const sale = { lines: [{ itemId: soon.pan.id }], giverName: 'Μαρία', receipt: '7' };
  bodyOf(await clerk.post(`/staff${soon.path}/sales`, sale));
  await site.control('post', '/orders', { lines: [{ productId: goods.giftCard, quantity: 1 }] });
  await site.advance(120_000);

  const work = bodyOf(await manager.get('/staff/today'));
  expect(work).toMatchObject({
    today: '2027-03-02',
    deliveries: { count: 2, overdueCount: 1, items: [{ id: late.id }, { id: pickup.id }] },
    till: { count: 1, days: [{ day: '2027-03-02', count: 1, totalCents: 5000 }] },
    alerts: { count: 1, kinds: [{ kind: 'unmatched-line', count: 1 }] },
  });
  expect(work.events.items.map(nameOf).sort()).toEqual(['soon', 'twin']);
  expect(bodyOf(await clerk.get('/staff/today'))).toEqual({ ...work, till: null, alerts: null });

  const { address, zip, phone } = late.address;
  expect(await csvOf(clerk, '/staff/exports/addresses?lang=en')).toMatchObject([
    {
      Reference: late.id,
      Address: address,
      Postcode: zip,
      Phone: phone.slice(3),
      Units: '2',
      Note: 'Ring twice',
    },
  ]);
  expect(bodyOf(await manager.get('/staff/history?action=addressesExported')).items).toHaveLength(1);
});
