import { join } from 'node:path';
import jsQR from 'jsqr';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { upsertEvent } from '#server/features/invitations/event/queries';
import { withRegistryLock } from '#server/features/registries/lock-queries';
import { account, declare, giveAccount, otherAccount } from '../support/bank';
import { plainBrowser } from '../support/forms';
import { hours, minutes, sharedSite, startSite } from '../support/site';
import {
  addSecondOwner,
  bodyOf,
  expectFieldError,
  expectProblem,
  goods,
  mailedDigits,
  openList,
  password,
} from '../support/steps';

const shownTo = async (site, list) => {
  const { body } = await declare(list, site.anonymous);
  return body.iban ?? body.code;
};
const changeMails = async (site, { email }) =>
  (await site.mailTo(email)).filter(({ subject }) => subject.includes('has changed')).map(({ text }) => text);

describe('a transfer', () => {
  const site = sharedSite();

  test('gets the details, a reference and a SEPA code, and counts only once it has arrived', async () => {
    const list = await openList(site);
    await giveAccount(site, list, { ...account, iban: 'ΓΡ16 0110-1250 0000 0001 2300 695' });
    const send = () => declare(list, site.anonymous, {}, { 'idempotency-key': 'once' });
    const { id, iban, holder, reference, qrCode } = bodyOf(await send(), 201);
    expect([{ iban, holder }, bodyOf(await send()).id]).toEqual([account, id]);
    const { data, info } = await sharp(Buffer.from(qrCode.split(',')[1], 'base64'))
      .ensureAlpha()
      .raw()
      .toBuffer({ resolveWithObject: true });
    expect(jsQR(new Uint8ClampedArray(data), info.width, info.height).data).toBe(
      `BCD\n002\n1\nSCT\n\n${holder}\n${iban}\nEUR150.00\n\n\n${reference}`,
    );

    const counted = async () => [
      bodyOf(await list.owner.get(`${list.path}/home`)).given.totalCents,
      bodyOf(await list.owner.get(`${list.path}/gifts`)).total,
      bodyOf(await list.owner.get(`${list.path}/thanks`)).notes.length,
    ];
    expect([await counted(), await list.gifts()]).toMatchObject([
      [0, 0, 0],
      [{ status: 'declared', reference }],
    ]);
    bodyOf(await list.owner.patch(`${list.path}/gifts/${id}`, { received: true }));
    expect(await counted()).toEqual([15_000, 1, 1]);
  });

  test("is chosen in the sheet without a script, and until then the IBAN is in no page, log or partner's answer", async () => {
    const list = await openList(site, { takesMoney: false });
    await giveAccount(site, list);
    const guest = plainBrowser(site);
    const send = await guest.formAt(`/registry/${list.id}/give`);
    const page = await guest.open((await send({ amount: '100.00', giverName: 'Μαρία' })).headers.location);
    expect([page.shown, page.headers['cache-control']]).toEqual([
      expect.stringContaining('GR16 0110 1250'),
      'no-store',
    ]);

    const { key } = bodyOf(await list.owner.post(`${list.path}/keys`, { name: 'Partner' }));
    const partner = site.client({ headers: { authorization: `Bearer ${key}` } });
    const seen = await Promise.all([
      ...[`/registry/${list.id}`, `/registry/${list.id}/give`, `/embed/${list.id}`].map(guest.open),
      ...['', '/items', '/gifts', '/giving', '/bank-account'].map((part) => partner.get(list.path + part)),
      declare(list, partner),
    ]);
    expect(seen[0].shown).toContain('Give money');
    expect([...seen.map(({ text }) => text), ...site.logs].join().replaceAll(' ', '')).not.toContain(
      account.iban.slice(4),
    );
  });

  test('an account takes a browser session, a real IBAN and the code that was mailed for it', async () => {
    const list = await openList(site);
    const path = `${list.path}/bank-account`;
    const { token } = bodyOf(await site.anonymous.post('/tokens', { email: list.owner.email, password }));
    const program = site.client({ headers: { authorization: `Bearer ${token}` } });
    for (const answer of [await program.put(path, account), await program.get(path)])
      expectProblem(answer, 403, 'session_required');
    bodyOf(await list.owner.put(path, account));
    const exports = [await list.owner.get('/me/export'), await program.get('/me/export')];
    expect(exports.map(({ status, text }) => [status, text.includes(account.iban)])).toEqual([
      [200, true],
      [200, false],
    ]);
    expectFieldError(
      await list.owner.put(path, { ...account, iban: account.iban.replace('695', '696') }),
      'iban',
      'invalid_iban',
    );

    bodyOf(await list.owner.put(path, account));
    const code = await mailedDigits(site, list.owner.email);
    bodyOf(await list.owner.put(path, otherAccount));
    expectProblem(await list.owner.post(`${path}/confirm`, { code }), 422, 'code_wrong');
    expect(await shownTo(site, list)).toBe('transfers_off');
  });

  test.each([
    'GR1601101250000000012300695',
    'IBAN: gr16 0110 1250 0000 0001 2300 695 Πειραιώς',
    'ΓΡ16-0110-1250-0000-0001-2300-695',
    'GR16/0110/1250/0000/0001/2300/695',
  ])('an IBAN in a text for guests is refused: %s', async (text) => {
    const list = await openList(site);
    const pan = await list.add({ productId: goods.pan50 });
    expectFieldError(await list.owner.patch(list.path, { welcomeText: text }), 'welcomeText', 'iban_in_text');
    expectFieldError(
      await list.owner.patch(`${list.path}/items/${pan.id}`, { note: text }),
      'note',
      'iban_in_text',
    );
    expectFieldError(await list.owner.patch(list.path, { name: account.iban }), 'name', 'iban_in_text');
    const [event, design] = [`${list.path}/event`, `${list.path}/invitation`];
    const withContact = { ...bodyOf(await list.owner.get(event)), contact: text };
    expectFieldError(await list.owner.put(event, withContact), 'contact', 'iban_in_text');
    const invitation = bodyOf(await list.owner.get(design));
    invitation.texts.el.message = text;
    expectFieldError(await list.owner.put(design, invitation), 'texts.el.message', 'iban_in_text');
    bodyOf(await list.owner.patch(list.path, { welcomeText: text.replace('695', '696') }));
  });

  test('an event that was saved with an IBAN before they were refused still opens', async () => {
    const list = await openList(site);
    const fields = { ...bodyOf(await list.owner.get(`${list.path}/event`)), contact: account.iban };
    await withRegistryLock(site.doro.ctx, list.id, (tx) => upsertEvent(tx, JSON.stringify(fields)));
    expect(bodyOf(await list.owner.get(`${list.path}/event`)).contact).toBe(account.iban);
  });
});

test('a replacement waits 48 hours, even after a removal, and either owner hears of it and can cancel it', async () => {
  const site = await startSite();
  const list = await openList(site);
  const partner = await addSecondOwner(site, list);
  await giveAccount(site, list);
  await giveAccount(site, list, otherAccount, partner);
  bodyOf(await list.owner.delete(`${list.path}/bank-account/replacement`));
  await site.advance(49 * hours);
  expect(await shownTo(site, list)).toBe(account.iban);

  bodyOf(await partner.delete(`${list.path}/bank-account`));
  await giveAccount(site, list, otherAccount, partner);
  await site.advance(48 * hours - minutes);
  expect(await shownTo(site, list)).toBe('transfers_off');
  await site.advance(6 * minutes);
  expect(await shownTo(site, list)).toBe(otherAccount.iban);
  for (const owner of [list.owner, partner]) {
    const news = (await changeMails(site, owner)).map(
      (text) => /added|asked|cancelled|removed|now shown/.exec(text)[0],
    );
    expect(news.sort()).toEqual(['added', 'asked', 'asked', 'cancelled', 'now shown', 'removed']);
  }
});

test('removing its author, a suspension and a restore each hide an account until it is confirmed again', async () => {
  const site = await startSite();
  const list = await openList(site);
  const partner = await addSecondOwner(site, list);
  await giveAccount(site, list, account, partner);
  const backup = join(site.dataDir, 'backup.sqlite');
  const events = {
    'has left the list': () => list.owner.delete(`${list.path}/owners/${partner.id}`),
    'has suspended the list': () =>
      site.command('suspend', list.id, 'A test').then(() => site.command('unsuspend', list.id)),
    'restored from a backup': async () => {
      await site.command('backup', backup);
      await site.stop();
      await site.command('restore', backup);
      await site.start();
    },
  };
  for (const [why, happen] of Object.entries(events)) {
    await happen();
    expect(await shownTo(site, list)).toBe('transfers_off');
    await site.advance(6 * minutes);
    expect((await changeMails(site, list.owner)).join()).toContain(why);
    expect((await giveAccount(site, list)).current.isShown).toBe(true);
    expect(await shownTo(site, list)).toBe(account.iban);
  }
});

test("a replacement ends with its author's leaving, and the mail does not say that the account is hidden", async () => {
  const site = await startSite();
  const list = await openList(site);
  const partner = await addSecondOwner(site, list);
  await giveAccount(site, list);
  await giveAccount(site, list, otherAccount, partner);
  bodyOf(await list.owner.delete(`${list.path}/owners/${partner.id}`));
  await site.advance(49 * hours);
  expect(await shownTo(site, list)).toBe(account.iban);
  const told = (await changeMails(site, list.owner)).join().replace(/\s+/g, ' ');
  expect(told).toContain('is cancelled, because the owner who gave it has left');
  expect(told).not.toContain('Guests are not shown');
});

test('declared transfers are limited in rate, and a shop that does not allow them shows no account', async () => {
  const site = await startSite({ RATE_LIMITS: 'on' });
  const list = await openList(site);
  await giveAccount(site, list);
  const answers = [];
  for (let count = 0; count < 21; count++) answers.push(await shownTo(site, list));
  expect(answers).toEqual([...Array(20).fill(account.iban), 'rate_limited']);

  site.env.BANK_TRANSFERS = 'off';
  await site.restart();
  expect(await shownTo(site, list)).toBe('transfers_off');
  expectProblem(await list.owner.put(`${list.path}/bank-account`, account), 409, 'transfers_off');
});
