import { parse } from 'csv-parse/sync';
import { expect, onTestFinished, test } from 'vitest';
import { minutes, sharedSite, startSite } from '../support/site';
import { startSmtp } from '../support/smtp';
import { bodyOf, goods, openList, pay, refund, signUp } from '../support/steps';

const site = sharedSite();

test('the giver is who the guest said before checkout, or else who is on the order', async () => {
  const list = await openList(site);
  const pan = await list.add({ productId: goods.pan50, quantity: 3 });
  const sofa = await list.add({ productId: goods.sofa, kind: 'group' });
  const said = { giverName: 'Οικογένεια Ρήγα', wishes: 'Να ζήσετε!\nΜε αγάπη' };
  await pay(site, bodyOf(await list.checkout([{ itemId: pan.id, quantity: 2 }], site.anonymous, said)), {
    name: 'Maria Riga',
  });
  const orderId = await list.give(sofa, 2500, {
    name: 'Νίκος Ντόκος',
    email: 'nikos@example.com',
    message: 'Βίον ανθόσπαρτον',
  });
  await refund(site, orderId, { amountCents: 500 });

  expect(await list.gifts()).toMatchObject([
    {
      giverName: 'Νίκος Ντόκος',
      giverEmail: 'nikos@example.com',
      wishes: 'Βίον ανθόσπαρτον',
      amountCents: 2000,
      refundedCents: 500,
    },
    {
      ...said,
      name: pan.name,
      quantity: 2,
      amountCents: 10_000,
      status: 'paid',
      givenAt: '2027-03-01T09:00:00.000Z',
    },
  ]);
  await refund(site, orderId);
  expect((await list.gifts())[0]).toMatchObject({ status: 'refunded', amountCents: 0 });
  const notices = (await site.mailTo(list.owner.email)).filter(({ subject }) => subject.includes('new gift'));
  expect(notices.map(({ text }) => text)).toEqual([
    expect.stringContaining(`2 × ${pan.name}`),
    expect.stringContaining('€25.00'),
  ]);
});

test('gifts come in pages, and the thanked tick is kept', async () => {
  const list = await openList(site);
  const card = await list.add({ kind: 'giftCard' });
  for (const amountCents of [500, 600, 700]) await list.give(card, amountCents);
  const page = async (cursor = '') =>
    bodyOf(await list.owner.get(`${list.path}/gifts?limit=2&cursor=${cursor}`));
  const first = await page();
  const tick = (thanked) => list.owner.patch(`${list.path}/gifts/${first.items[0].id}`, { thanked });

  await tick(true);
  expect(await page(first.nextCursor)).toMatchObject({
    items: [{ amountCents: 500 }],
    nextCursor: null,
    total: 3,
    unthanked: 2,
  });
  await tick(false);
  expect((await page()).unthanked).toBe(3);
});

test.each([
  ['el', ';', '12,50', 'Από'],
  ['en', ',', '12.50', 'From'],
])(
  'the %s export opens in that Excel, and no cell is a formula in either',
  async (lang, delimiter, amount, heading) => {
    const list = await openList(site);
    const card = await list.add({ kind: 'giftCard' });
    const said = { giverName: '=1+1', wishes: 'Είπε "ναι";=2+2,@A1\n+3' };
    await pay(
      site,
      bodyOf(await list.checkout([{ itemId: card.id, amountCents: 1250 }], site.anonymous, said)),
    );

    const { text, headers } = await list.owner.get(`${list.path}/gifts/export?lang=${lang}`);
    expect([text[0], headers['content-disposition']]).toEqual(['\uFEFF', 'attachment; filename=gifts.csv']);
    const [headings, row] = parse(text, { bom: true, delimiter });
    expect([headings[1], row[1], row[6], row.length]).toEqual([heading, "'=1+1", amount, headings.length]);
    expect(row[9]).toContain('Είπε "ναι"');
    expect(text.split(/[;,\n]/).filter((cell) => /^[\s"]*[=+\-@]/.test(cell))).toEqual([]);
  },
);

test("over SMTP, mail has text and HTML in the owner's language, keeps markup as text, and is retried", async () => {
  let refusals = 0;
  const smtp = await startSmtp({ refuse: () => (refusals-- > 0 ? 451 : undefined) });
  onTestFinished(smtp.close);
  const own = await startSite({ SMTP_URL: smtp.url, MAIL_FROM: 'gifts@example.com' });
  const list = await openList(
    own,
    { name: 'Γάμος\r\nBcc: x@example.com' },
    await signUp(own, { lang: 'el' }),
  );
  await own.settle();
  smtp.messages.length = 0;
  refusals = 1;
  const card = await list.add({ kind: 'giftCard' });
  await list.give(card, 1250, { name: '<b>Νίκος</b> Ντόκος' });
  await own.advance(minutes);

  expect(smtp.messages.map(({ recipients }) => recipients).sort()).toEqual(
    [[list.owner.email], ['guest@example.com']].sort(),
  );
  const notice = smtp.messages.find(({ subject }) => subject.startsWith('Νέο δώρο'));
  expect(notice.from.value).toEqual([{ name: 'Doro', address: 'gifts@example.com' }]);
  expect(notice.text).toMatch(/Γεια σας,[\s\S]*Δωροκάρτα: 12,50[\s\S]*<b>Νίκος<\/b>/);
  expect(notice.html).toContain('lang="el"');
  expect(notice.html).not.toContain('<b>');
  expect(await own.mailTo(list.owner.email)).toEqual([]);
});
