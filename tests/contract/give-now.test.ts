import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { hiddenFieldsOf, plainBrowser } from '../support/forms';
import { minutes, sharedSite, startSite } from '../support/site';
import { bodyOf, expectFieldError, goods, openList, pay } from '../support/steps';

const aunt = { amount: '100.00', giverName: 'Θεία Μαρία', wishes: 'Να ζήσετε!' };
const sheetOf = (list, item = undefined) => `/registry/${list.id}/give${item ? `/${item.id}` : ''}`;
const givingOf = async (site, list) => bodyOf(await site.anonymous.get(`${list.path}/giving`));

function linkOf(response) {
  expect(response.status, response.shown).toBe(303);
  return { checkoutUrl: response.headers.location };
}

async function statesOf(site, list) {
  const query = site.db.selectFrom('checkouts').select('state').where('registry_id', '=', list.id);
  return (await query.execute()).map(({ state }) => state).sort();
}

describe('giving money', () => {
  const site = sharedSite();

  test('a new list takes money without listing anything, and its owner collects it', async () => {
    const list = await openList(site);
    const send = await plainBrowser(site).formAt(sheetOf(list));
    await pay(site, linkOf(await send(aunt)));
    expect(await list.gifts()).toMatchObject([
      { amountCents: 10_000, giverName: aunt.giverName, wishes: aunt.wishes },
    ]);
    expect(await list.items(list.owner)).toEqual([]);
    const [money] = (await list.money()).items;
    expect(money).toMatchObject({ balanceCents: 10_000, archived: false });
    bodyOf(await list.collect({ id: money.itemId }));
    expect(await list.add({ kind: 'giftCard', amountCents: 7000 })).toMatchObject({
      id: money.itemId,
      presetsCents: [5000, 7000, 10_000, 20_000, 30_000],
    });
  });

  test('an owner who says no gets none, even from a sheet that was open, unless a fund is listed', async () => {
    expect((await givingOf(site, await openList(site, { takesMoney: false }))).purposes).toEqual([]);
    const list = await openList(site);
    const send = await plainBrowser(site).formAt(sheetOf(list));
    await pay(site, linkOf(await send(aunt)));
    bodyOf(await list.owner.patch(list.path, { takesMoney: false }));
    const refused = await send({ ...aunt, amount: '50.00' });
    expect(refused.shown).toMatch(/does not take money.*Να ζήσετε!/s);

    const fund = bodyOf(await list.owner.post(`${list.path}/funds`, { name: 'Ο καναπές' }));
    expect((await givingOf(site, list)).purposes).toMatchObject([{ itemId: fund.id }]);
    await pay(site, linkOf(await (await plainBrowser(site).formAt(sheetOf(list)))(aunt)));
    expect((await list.item(fund)).fundedCents).toBe(10_000);
  });

  test("amounts follow the event's type until the owner sets others", async () => {
    const list = await openList(site);
    const offered = async (changes) => {
      bodyOf(await list.owner.patch(list.path, changes));
      return (await givingOf(site, list)).amounts.offeredCents;
    };
    expect(await offered({})).toEqual([5000, 10_000, 20_000, 30_000]);
    expect(await offered({ type: 'birthday' })).toEqual([2000, 3000, 5000, 10_000]);
    expect(await offered({ moneyAmountsCents: [8000, 4000, 8000] })).toEqual([4000, 8000]);
    expect(await offered({ type: 'wedding' })).toEqual([4000, 8000]);
    expect(await offered({ moneyAmountsCents: [] })).toEqual([5000, 10_000, 20_000, 30_000]);
    expectFieldError(
      await list.owner.patch(list.path, { moneyAmountsCents: [1] }),
      'moneyAmountsCents.0',
      'too_small',
    );
  });

  test.each([
    [{ amount: undefined }, 'Choose or type an amount'],
    [{ amount: 'other', otherAmount: 'fifty' }, 'Type an amount, such as'],
    [{ amount: 'other', otherAmount: '1.250' }, 'If you mean €1,250.00, type 1250.'],
    [{ amount: 'other', otherAmount: '2' }, 'Must be at least €5.00'],
    [{ amount: 'other', otherAmount: '0' }, 'Must be at least €5.00'],
    [{ amount: 'other', otherAmount: '9000' }, 'Cannot be more than €5,000.00'],
    [{ giverName: ' ' }, 'Field is required'],
    [{ wishes: `Να ζήσετε!${'α'.repeat(20_000)}` }, 'Must be 500 characters or fewer'],
  ])('a form with %# comes back with its error and all that was typed', async (wrong, error) => {
    const list = await openList(site);
    const typed = { ...aunt, giverName: '"><b>Μαρία', ...wrong };
    const { status, shown } = await (await plainBrowser(site).formAt(sheetOf(list)))(typed);
    expect([status, await statesOf(site, list)]).toEqual([422, []]);
    for (const text of [error, 'Να ζήσετε!', `value="${typed.otherAmount ?? ''}"`])
      expect(shown).toContain(text);
    expect(shown).not.toContain('<b>');
  });

  test.each([true, false])(
    'a double tap and a resent form make one checkout (cookies: %s)',
    async (cookies) => {
      const list = await openList(site);
      const send = await plainBrowser(site, { cookies }).formAt(sheetOf(list));
      const typed = { ...aunt, amount: 'other', otherAmount: '72,50 €' };
      (await Promise.all([send(typed), send(typed), send(typed)])).forEach(linkOf);
      await pay(site, linkOf(await send(typed)));
      expect((await send(typed)).headers.location).toMatch(/^\/thank-you\//);
      expect(await statesOf(site, list)).toEqual(['paid']);
      expect(await list.gifts()).toMatchObject([{ amountCents: 7250 }]);
    },
  );

  test('a changed mind replaces the checkout, and a fresh sheet gives the same again', async () => {
    const list = await openList(site);
    const guest = plainBrowser(site);
    const send = await guest.formAt(sheetOf(list));
    linkOf(await send(aunt));
    linkOf(await send({ ...aunt, amount: '50.00' }));
    await pay(site, linkOf(await send(aunt)));
    await pay(site, linkOf(await (await guest.formAt(sheetOf(list)))(aunt)));
    expect(await statesOf(site, list)).toEqual(['expired', 'expired', 'paid', 'paid']);
  });

  test("another site's form starts nothing, and a browser that names no origin is served", async () => {
    const list = await openList(site);
    const foreign = await plainBrowser(site).post(
      sheetOf(list),
      { ...aunt, key: 'theirs' },
      { origin: 'https://evil.example' },
    );
    expect([foreign.status, foreign.headers['set-cookie'], await statesOf(site, list)]).toEqual([
      403,
      undefined,
      [],
    ]);
    expect(hiddenFieldsOf(foreign).key).not.toBe('theirs');
    linkOf(await (await plainBrowser(site).formAt(sheetOf(list)))(aunt, {}));
  });

  test('the policy lets only the pages with such a form lead to the store', async () => {
    const list = await openList(site);
    const targetsOf = async (path) =>
      /form-action ([^;]*)/.exec((await plainBrowser(site).open(path)).headers['content-security-policy'])[1];
    expect([await targetsOf(sheetOf(list)), await targetsOf('/login')]).toEqual([
      `'self' ${site.url}`,
      "'self'",
    ]);
  });
});

describe('one gift', () => {
  const site = sharedSite();

  test('the last unit goes to one guest, and the other keeps their words', async () => {
    const list = await openList(site);
    const pan = await list.add({ productId: goods.pan50, quantity: 2 });
    const [first, second] = await Promise.all(
      [1, 2].map(() => plainBrowser(site).formAt(sheetOf(list, pan))),
    );
    const link = linkOf(await first({ ...aunt, quantity: 2 }));
    expect((await second(aunt)).shown).toMatch(/Another guest is paying.*Να ζήσετε!/s);
    await pay(site, link);
    expect((await list.item(pan)).purchased).toBe(2);
    bodyOf(await list.owner.delete(`${list.path}/items/${pan.id}`));
    expect((await second(aunt)).shown).toContain('no longer on the list');
  });

  test('a contribution above what is left comes back with what is left', async () => {
    const list = await openList(site);
    const cabinet = await list.add({ productId: goods.cabinet150, kind: 'group' });
    const send = await plainBrowser(site).formAt(sheetOf(list, cabinet));
    await list.give(cabinet, 9000);
    expect((await send(aunt)).shown).toMatch(/Only €60.00 is left.*value="100"/s);
  });

  test('a guest who is back unpaid finds their order and their words, and nobody else does', async () => {
    const list = await openList(site);
    const pan = await list.add({ productId: goods.pan50 });
    const [guest, path] = [plainBrowser(site), `/registry/${list.id}`];
    linkOf(await (await guest.formAt(sheetOf(list, pan)))(aunt));
    expect((await guest.open(sheetOf(list, pan))).shown).toMatch(/not finished.*value="Θεία Μαρία"/s);
    expect((await guest.open(path)).shown).toContain('Continue your order');
    expect((await plainBrowser(site).open(path)).text).not.toMatch(/Continue your order|Θεία/);

    const act = await guest.formAt(path);
    expect((await act({ orderAction: 'resume', totalCents: 1 })).shown).toContain('A price has changed');
    expect(linkOf(await act({ orderAction: 'resume' })).checkoutUrl).toContain('/demo-store/');
    expect(linkOf(await act({ orderAction: 'giveUp' })).checkoutUrl).toBe(path);
    expect((await list.item(pan)).available).toBe(1);
    await act({ orderAction: 'dismiss' });
    expect((await guest.open(path)).served.answers['GET /checkouts']).toBeUndefined();
  });

  test("an invited guest's name is filled in, and their gifts are tied to them unless they say otherwise", async () => {
    const [list, another] = [await openList(site), await openList(site)];
    const pan = await list.add({ productId: goods.pan50 });
    const invited = bodyOf(
      await list.owner.post(`${list.path}/guests`, { name: 'Μαρία Ρήγα', phone: '6900000041' }),
    );
    const { token } = await site.db
      .selectFrom('guests')
      .select('token')
      .where('id', '=', invited.id)
      .executeTakeFirst();
    const guest = plainBrowser(site);
    await guest.open(`/invitation/${token}`);
    expect((await guest.open(sheetOf(list))).shown).toContain('value="Μαρία Ρήγα"');
    expect((await guest.open(sheetOf(another))).text).not.toContain('Ρήγα');
    expect(bodyOf(await guest.api.post('/cart', { cart: list.cart({ itemId: pan.id }) })).invitedAs).toBe(
      'Μαρία Ρήγα',
    );

    await pay(site, linkOf(await (await guest.formAt(sheetOf(list)))({ ...aunt, asInvited: 'on' })));
    await pay(
      site,
      bodyOf(await list.checkout([{ itemId: pan.id }], guest.api, { giverName: 'Μαρία', asInvited: true })),
    );
    await pay(site, linkOf(await (await guest.formAt(sheetOf(list)))({ ...aunt, giverName: 'Ξάδελφος' })));
    const forwarded = await guest.formAt(sheetOf(list));
    await pay(site, linkOf(await forwarded({ ...aunt, asInvited: 'on' })), { email: 'kostas@example.com' });
    const { notes } = bodyOf(await list.owner.get(`${list.path}/thanks`));
    expect(notes.map((note) => [note.giftIds.length, note.guest?.id, note.giverPhone])).toEqual([
      [2, invited.id, '+306900000041'],
      [1, undefined, null],
      [1, invited.id, '+306900000041'],
    ]);
  });
});

test('a new price, an outage and a gift that is not reserved are each said before the guest pays', async () => {
  const site = await startSite({ HELD_LINES_PER_ADDRESS: '1' });
  const list = await openList(site);
  const pan = await list.add({ productId: goods.pan50 });
  const [guest, path] = [plainBrowser(site), sheetOf(list, pan)];
  const send = await guest.formAt(path);
  await site.control('patch', `/products/${goods.pan50}`, { priceCents: 6000 });
  const repriced = await send(aunt);
  expect(repriced.shown).toMatch(/€60.00.*A price has just changed/s);

  await site.faults({ down: true });
  const outage = await send({ ...aunt, ...hiddenFieldsOf(repriced) });
  expect([outage.status, outage.shown]).toEqual([
    503,
    expect.stringMatching(/cannot reach the store.*Να ζήσετε!/s),
  ]);
  await site.faults({ down: false });

  const rival = bodyOf(await list.checkout([{ itemId: (await list.add({ productId: goods.teapot })).id }]));
  const cautioned = await send({ ...aunt, ...hiddenFieldsOf(repriced) });
  expect(cautioned.shown).toContain('could not reserve');
  expect(linkOf(await send({ ...aunt, ...hiddenFieldsOf(cautioned) })).checkoutUrl).not.toBe(
    rival.checkoutUrl,
  );
  expect(await statesOf(site, list)).toEqual(['open', 'open']);
});

test("a restore that is older than a list's first gift of money credits it again", async () => {
  const site = await startSite();
  const list = await openList(site);
  const backup = join(site.dataDir, 'backup.sqlite');
  await site.command('backup', backup);
  await site.advance(minutes);
  await pay(site, linkOf(await (await plainBrowser(site).formAt(sheetOf(list)))(aunt)));
  await site.stop();
  await site.command('restore', backup);
  await site.start();
  await site.advance(2 * minutes);
  expect(await list.gifts()).toMatchObject([
    { name: 'A gift of money', amountCents: 10_000, giverName: aunt.giverName },
  ]);
  expect(await site.flags()).not.toContain('forgotten-order');
});

test('a browser that has seen a list learns of its money settings, and of why it has gone', async () => {
  const site = await startSite();
  const list = await openList(site);
  const guest = plainBrowser(site);
  const send = await guest.formAt(sheetOf(list));
  const { etag } = (await guest.api.get(list.path)).headers;
  bodyOf(await list.owner.patch(list.path, { takesMoney: false }));
  expect((await guest.api.get(list.path, undefined, { 'if-none-match': etag })).body.takesMoney).toBe(false);

  bodyOf(await list.owner.patch(list.path, { privacy: 'private' }));
  expect((await send({ ...aunt, wishes: '<b>Να ζήσετε!' })).shown).toMatch(
    /is private.*&#60;b&#62;Να ζήσετε!/s,
  );
  expect((await guest.open(`/registry/${list.id}`)).shown).toContain('is private');
  expect((await guest.open('/invitation/mistyped')).shown).toContain('incomplete or no longer works');
});
