import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { tables } from '#server/platform/db/copy';
import { postgresUrl } from '../support/database';
import { minutes, startSite } from '../support/site';
import {
  addSecondOwner,
  bodyOf,
  expectFieldError,
  expectProblem,
  goods,
  mailedDigits,
  openList,
  password,
  pay,
  refund,
  signUp,
} from '../support/steps';

async function setUp(account = {}) {
  const site = await startSite();
  const list = await openList(
    site,
    { partnerName: 'Αικατερίνη', message: 'Σας περιμένουμε' },
    await signUp(site, account),
  );
  const sofa = await list.add({ productId: goods.sofa, kind: 'group' });
  await list.owner.patch(`${list.path}/items/${sofa.id}`, { note: 'Για το σαλόνι' });
  const orderId = await list.give(sofa, 2500, {
    name: 'Ευτυχία Ψαρρά',
    email: 'giver@example.com',
    message: 'Να ζήσετε',
  });
  const deleteAccount = (typed = password) => list.owner.post('/me/deletion', { password: typed });
  const subjects = async () => (await site.mailTo(list.owner.email)).map(({ subject }) => subject);
  return { site, list, sofa, orderId, deleteAccount, subjects };
}

test('the download holds the account, its lists, gifts and cards, and no secret of ours', async () => {
  const { list, sofa } = await setUp();
  const { code } = bodyOf(await list.collect(sofa));
  const { body, text, headers } = await list.owner.get('/me/export');
  expect(headers['content-disposition']).toContain('my-data.json');
  expect(body).toMatchObject({
    account: { email: list.owner.email },
    registries: [
      {
        homeAddress: { zip: '54624' },
        items: [{ note: 'Για το σαλόνι' }],
        gifts: [{ giverName: 'Ευτυχία Ψαρρά' }],
        giftCards: { items: [{ cards: [{ code }] }] },
      },
    ],
  });
  expect(text).not.toContain('argon2');
});

test('deleting pays the balance out first, then leaves the books and no personal detail in the database file', async () => {
  const { site, list, orderId, deleteAccount, subjects } = await setUp();
  expectFieldError(await deleteAccount('wrong'), 'password', 'password_wrong');
  bodyOf(await deleteAccount(), 204);
  expect((await subjects()).slice(-2)).toEqual([
    'Your list “Ο γάμος μας” has been deleted',
    'Your account has been deleted',
  ]);
  expect(await site.certificates()).toMatchObject([{ amountCents: 2500 }]);
  expectProblem(await list.owner.get('/me'), 401, 'sign_in_required');
  expectProblem(await site.anonymous.get(list.path), 404, 'registry_not_found');

  await refund(site, orderId, { amountCents: 100 });
  const ledger = await site.db.selectFrom('ledger').select('amount_cents').orderBy('id').execute();
  expect(ledger.map(({ amount_cents }) => amount_cents)).toEqual([2500, -2500, -100]);
  const rows = await Promise.all(tables.map((table) => site.db.selectFrom(table).selectAll().execute()));
  await site.stop();
  const file = postgresUrl ? JSON.stringify(rows) : readFileSync(join(site.dataDir, 'doro.sqlite'));
  const details = [
    list.owner.email,
    list.name,
    list.slug,
    'Παπαδόπουλος',
    'Αικατερίνη',
    'Σας περιμένουμε',
    'Οδός Ελιάς',
    '6900000001',
    'σαλόνι',
    'Ψαρρά',
    'giver@',
    'Να ζήσετε',
  ];
  expect(details.filter((detail) => file.includes(detail))).toEqual([]);

  await site.start();
  await signUp(site, { email: list.owner.email });
  const next = await openList(site);
  expect((await next.owner.patch(next.path, { slug: list.slug })).body.errors).toMatchObject([
    { code: 'slug_taken' },
  ]);
});

test('the money reaches a deleted account after an outage, and so does that of a guest who is still paying', async () => {
  const { site, list, sofa, deleteAccount, subjects } = await setUp();
  const paying = bodyOf(await list.checkout([{ itemId: sofa.id, amountCents: 700 }]));
  await site.advance(25 * minutes);
  await site.faults({ down: true });
  bodyOf(await deleteAccount(), 204);
  expect((await site.anonymous.post('/sessions', { email: list.owner.email, password })).status).toBe(401);

  await site.faults({ down: false });
  await site.advance(10 * minutes);
  expect((await subjects()).at(-1)).toBe('Your list has been deleted');
  await pay(site, paying);
  await site.advance(5 * minutes);
  const mailed = (await site.mailTo(list.owner.email)).map(({ text }) => text).join();
  const cards = await site.certificates();
  expect(cards.map(({ code, amountCents }) => [amountCents, mailed.includes(code)])).toEqual([
    [2500, true],
    [700, true],
  ]);
});

test('with money and no confirmed address, deleting is refused and nothing changes', async () => {
  const { list, deleteAccount } = await setUp({ confirmed: false });
  expectProblem(await deleteAccount(), 403, 'email_unconfirmed');
  expect(bodyOf(await list.owner.get(list.path)).status).toBe('open');
});

test('a shared list passes, with its money, to the other owner', async () => {
  const { site, list, sofa, deleteAccount } = await setUp();
  const partner = await addSecondOwner(site, list);
  await deleteAccount();
  expect(bodyOf(await partner.get(`${list.path}/owners`)).items).toMatchObject([
    { id: partner.id, role: 'founder' },
  ]);
  expect(bodyOf(await partner.post(`${list.path}/items/${sofa.id}/collect`)).amountCents).toBe(2500);
});

test("deleting takes the account's former addresses off the newsletter, unless one is another account's now", async () => {
  const site = await startSite();
  const user = await signUp(site, { email: 'first@example.com' });
  for (const email of ['second@example.com', 'third@example.com']) {
    await user.patch('/me', { email, currentPassword: password });
    bodyOf(await user.post('/email-confirmations', { email, code: await mailedDigits(site, email) }));
  }
  const formerEmails = ['first@example.com', 'second@example.com'];
  expect(bodyOf(await user.get('/me/export')).account).toMatchObject({ formerEmails });
  for (const email of formerEmails) await site.doro.ctx.store.subscribe('en', email);
  await signUp(site, { email: 'second@example.com' });
  bodyOf(await user.post('/me/deletion', { password }), 204);
  await site.settle();
  expect((await site.control('get', '/subscribers')).items).toMatchObject([{ email: 'second@example.com' }]);
  expect(await site.db.selectFrom('former_emails').selectAll().execute()).toEqual([]);
});
