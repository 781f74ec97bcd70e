import { expect, test } from 'vitest';
import { minutes, sharedSite, startSite } from '../support/site';
import { addSecondOwner, bodyOf, goods, openList, password, refund } from '../support/steps';

const site = sharedSite();

test('the total is made of its parts, through an exchange, collecting, a refund and an envelope', async () => {
  const list = await openList(site, { delivery: 'hold' });
  const home = async () => bodyOf(await list.owner.get(`${list.path}/home`));
  expect((await home()).steps.map(({ step }) => step)).toEqual([
    'addGifts',
    'personalise',
    'share',
    'invitePartner',
  ]);

  const pan = await list.add({ productId: goods.pan50, quantity: 3 });
  await list.buy([{ itemId: pan.id, quantity: 2 }]);
  const [gift] = await list.gifts();
  bodyOf(await list.owner.post(`${list.path}/gifts/${gift.id}/exchange`, { quantity: 1 }));
  const orderId = await list.give(await list.add({ kind: 'giftCard' }), 30_000);
  expect(await home()).toMatchObject({
    given: { totalCents: 40_000, productsCents: 5000, creditCents: 35_000, directCents: 0 },
    credit: { collectableCents: 35_000, exchangedCents: 5000, collectedCents: 0 },
    steps: [
      { step: 'receive', count: 1 },
      { step: 'collect', amountCents: 35_000 },
      { step: 'thank', count: 2 },
    ],
  });

  bodyOf(await list.owner.post(`${list.path}/collect`, {}));
  await refund(site, orderId);
  bodyOf(await list.owner.post(`${list.path}/gifts`, { giverName: 'Νονός', amountCents: 15_000 }));
  expect(await home()).toMatchObject({
    given: { totalCents: 25_000, creditCents: 5000, directCents: 15_000 },
    credit: { collectableCents: 0, withheldCents: 0, collectedCents: 35_000, refundedCents: 30_000 },
  });
});

test("a guest reads the welcome and a fund's name in their language, or else in the other", async () => {
  const list = await openList(site, {
    welcomeText: 'Καλώς ήρθατε στο Hilton',
    welcomeTranslation: 'Welcome',
  });
  const fund = bodyOf(
    await list.owner.post(`${list.path}/funds`, { name: 'New sofa', nameTranslation: 'Νέος καναπές' }),
  );
  const page = async (lang) =>
    (await (await fetch(`${site.url}/registry/${list.id}?lang=${lang}`)).text()).replace(
      /<script.*?<\/script>/gs,
      '',
    );
  expect(await page('en')).toMatch(/>Welcome<.*New sofa/s);
  expect(await page('el')).toMatch(/>Καλώς ήρθατε στο Hilton<.*Νέος καναπές/s);
  expect(bodyOf(await list.owner.get('/me/export')).registries).toMatchObject([
    { welcomeTranslation: 'Welcome', funds: [{ nameTranslation: 'Νέος καναπές' }] },
  ]);

  bodyOf(await list.owner.patch(list.path, { welcomeText: '' }));
  expect(await page('el')).toContain('>Welcome<');
  bodyOf(await list.owner.post('/me/deletion', { password }));
  const erased = [
    await site.db.selectFrom('registries').selectAll().where('id', '=', list.id).execute(),
    await site.db.selectFrom('items').selectAll().where('id', '=', fund.id).execute(),
  ];
  expect(JSON.stringify(erased)).not.toMatch(/Welcome|καναπές/);
});

test('daily gift mail comes once, after a restart, with refunds told, and never to an erased account', async () => {
  const own = await startSite();
  const list = await openList(own);
  const partner = await addSecondOwner(own, list);
  const giftMails = async ({ email }) =>
    (await own.mailTo(email)).filter(({ subject }) => /new gift/.test(subject));
  bodyOf(await list.owner.patch('/me', { giftMails: 'daily' }));
  const pan = await list.add({ productId: goods.pan50 });
  const card = await list.add({ kind: 'giftCard' });
  await list.give(card, 3000);
  await list.give(card, 4000);
  await refund(own, await list.buy([{ itemId: pan.id }]));
  expect(await giftMails(partner)).toHaveLength(3);
  expect(await giftMails(list.owner)).toEqual([]);

  await own.restart();
  await own.advance(24 * 60 * minutes);
  const [digest] = await giftMails(list.owner);
  expect(digest.subject).toBe('You have 2 new gifts');
  expect(digest.text).toMatch(/€30\.00.*€40\.00.*refunded or cancelled.*1 × /s);

  await list.give(card, 6000);
  await own.advance(24 * 60 * minutes);
  const [, second] = await giftMails(list.owner);
  expect(second.text.match(/€\d+/g)).toEqual(['€60']);

  await list.give(card, 7000);
  bodyOf(await list.owner.post('/me/deletion', { password }));
  await own.advance(24 * 60 * minutes);
  expect(await giftMails(list.owner)).toHaveLength(2);
  expect(await own.db.selectFrom('digest_gifts').selectAll().execute()).toEqual([]);
});
