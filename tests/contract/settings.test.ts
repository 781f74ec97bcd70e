import sharp from 'sharp';
import supertest from 'supertest';
import { describe, expect, onTestFinished, test } from 'vitest';
import { postgresUrl } from '../support/database';
import { sharedSite, Site, startSite } from '../support/site';
import { startSmtp } from '../support/smtp';
import { bodyOf, expectFieldError, expectProblem, goods, hire, openList, wedding } from '../support/steps';

const path = '/staff/settings';
const markup = '"><img src=x onerror=alert(1)>$&';
const pageOf = (site, address) => supertest(site.url).get(address);
const picture = (width, height) =>
  sharp({ create: { width, height, channels: 4, background: '#20402080' } })
    .png()
    .toBuffer();
const upload = (manager, file, use = 'logo') =>
  manager.post(`${path}/pictures?use=${use}`, file, { 'content-type': 'image/png' });

test('a change is in effect at once in pages, rules and mail, as text, and outlasts a restart', async () => {
  const smtp = await startSmtp();
  onTestFinished(smtp.close);
  const site = await startSite({ SMTP_URL: smtp.url });
  const manager = await hire(site, 'manager');
  const list = await openList(site, { type: 'student-life' });
  const pan = await list.add({ productId: goods.pan50 });
  await pageOf(site, `/registry/${list.id}`);
  const { url: logoUrl } = bodyOf(await upload(manager, await picture(1200, 300)), 201);
  const changes = {
    siteName: markup,
    headlineEl: markup,
    contactAddress: markup,
    logoUrl,
    iconUrl: logoUrl,
    primaryColor: '204020',
    defaultLanguage: 'el',
    registryTypes: ['baptism', 'wedding'],
    featuredProductIds: [goods.teapot, goods.pan50],
    outsideGifts: false,
    tagManagerId: ' gtm-abc1 ',
  };
  expect(bodyOf(await manager.patch(path, changes))).toMatchObject({
    primaryColor: '#204020',
    tagManagerId: 'GTM-ABC1',
  });

  for (const address of ['/', '/login', `/registry/${list.id}`]) {
    const { text, headers } = await pageOf(site, address);
    expect(text).toMatch(new RegExp(`<html lang="el".*rel="icon" href="${logoUrl}"`, 's'));
    expect(text).not.toContain('<img src=x');
    expect(headers['content-security-policy']).toContain('googletagmanager');
  }
  expect((await pageOf(site, '/?lang=en')).text).toContain(`rel="canonical" href="${site.url}/?lang=en"`);
  const home = bodyOf(await site.anonymous.get('/site/home?lang=el'));
  expect([home.headline, home.products.map(({ id }) => id)]).toEqual([markup, changes.featuredProductIds]);
  for (const address of ['/api/v1/menu', '/api/v1/pages?path=/events', '/sitemap.xml']) {
    const { text } = await pageOf(site, address);
    expect([text.includes('/wedding'), text.includes('student-life')], address).toEqual([true, false]);
  }
  expect(bodyOf(await site.anonymous.get('/pages?path=/student-life')).eventType).toBeNull();
  expect(bodyOf(await site.anonymous.get('/registry-types')).items.map(({ slug }) => slug)).toEqual([
    'wedding',
    'baptism',
  ]);
  expectFieldError(
    await list.owner.post('/registries', { ...wedding, type: 'student-life' }),
    'type',
    'not_offered',
  );
  bodyOf(await list.owner.patch(list.path, { type: 'student-life', name: 'Still ours' }));
  expectProblem(
    await list.owner.post(`${list.path}/items`, { kind: 'outside', name: 'Lamp' }),
    409,
    'outside_gifts_off',
  );

  await list.buy([{ itemId: pan.id }]);
  await site.settle();
  const mails = smtp.messages.filter(({ recipients }) => recipients.includes(list.owner.email));
  expect(mails.filter(({ subject }) => subject.endsWith('is ready'))).toHaveLength(1);
  const { html, text, from } = mails.find(({ subject }) => subject.startsWith('A new gift'));
  for (const part of [`src="${site.url}${logoUrl}"`, '#204020', `src="${pan.primaryImage}"`])
    expect(html).toContain(part);
  expect([
    html.includes('<img src=x'),
    text.trim().endsWith(`${markup} · ${markup}`),
    from.value[0].name,
  ]).toEqual([false, true, markup]);

  await site.restart();
  expect(bodyOf(await site.anonymous.get('/site'))).toMatchObject({
    name: markup,
    logoUrl,
    defaultLanguage: 'el',
  });
});

test('a variable that is set wins and shows as locked, and what was saved returns without it', async () => {
  const site = await startSite();
  const manager = await hire(site, 'manager');
  bodyOf(await manager.patch(path, { siteName: 'Saved' }));
  site.env.SITE_NAME = 'Set';
  await site.restart();
  expect(bodyOf(await manager.get(path))).toMatchObject({
    siteName: 'Set',
    locked: [{ name: 'siteName', variable: 'SITE_NAME' }],
  });
  expectFieldError(await manager.patch(path, { siteName: 'Other' }), 'siteName', 'locked');
  site.env.SITE_NAME = '';
  await site.restart();
  expect(bodyOf(await site.anonymous.get('/site')).name).toBe('Saved');
});

test('bulky categories reach the store that is open', async () => {
  const site = await startSite();
  const manager = await hire(site, 'manager');
  const list = await openList(site);
  const cabinet = await list.add({ productId: goods.cabinet150 });
  const gift = await list.add({ productId: goods.pan50 });
  bodyOf(await manager.patch(path, { bulkyCategoryIds: [] }));
  await list.buy([{ itemId: cabinet.id }, { itemId: gift.id }]);
  expect(
    (await site.db.selectFrom('line_places').select('is_bulky').execute()).map((row) => row.is_bulky),
  ).toEqual([0, 0]);
});

describe('saving', () => {
  const site = sharedSite();

  test.each([
    ['accentColor', '#ffcc00', 'color_too_light'],
    ['primaryColor', 'red;}', 'invalid_color'],
    ['siteName', ' ', 'required'],
    ['facebookUrl', 'javascript:alert(1)', 'invalid_link'],
    ['logoUrl', 'https://example.com/logo.svg', 'invalid'],
    ['tagManagerId', 'GTM-1"', 'invalid'],
    ['featuredProductIds', [999_999], 'invalid'],
    ['channelEl', 9, 'invalid'],
    ['discountPercent', 91, 'too_big'],
  ])('a bad %s is refused with its reason, and nothing changes', async (name, value, code) => {
    const manager = await hire(site, 'manager');
    const before = bodyOf(await manager.get(path));
    expectFieldError(await manager.patch(path, { contactPhone: '210', [name]: value }), name, code);
    expect(bodyOf(await manager.get(path))).toEqual(before);
  });

  test('a logo keeps only its pixels', async () => {
    const manager = await hire(site, 'manager');
    const script = '<svg xmlns="http://www.w3.org/2000/svg"><script>alert(1)</script></svg>';
    expectProblem(await upload(manager, Buffer.from(script)), 422, 'not_an_image');
    const { url } = bodyOf(
      await upload(manager, Buffer.concat([await picture(50, 50), Buffer.from(script)])),
      201,
    );
    const { body, type } = await pageOf(site, url);
    expect([type, body.includes('script')]).toEqual(['image/png', false]);
  });

  test('two managers at once lose nothing, and the history says who did what', async () => {
    const [one, two] = [await hire(site, 'manager'), await hire(site, 'manager')];
    const seen = { 'if-match': bodyOf(await one.get(path)).revision };
    const answers = await Promise.all([
      one.patch(path, { headlineEn: 'One' }, seen),
      two.patch(path, { exchanges: false }, seen),
    ]);
    expect(answers.map(({ status }) => status)).toEqual([200, 200]);
    expectProblem(await two.patch(path, { headlineEn: 'Two' }, seen), 412, 'edit_conflict');
    bodyOf(await one.patch(path, { headlineEn: 'One' }, seen));
    expect(bodyOf(await two.get(path))).toMatchObject({ headlineEn: 'One', exchanges: false });
    const first = bodyOf(await one.get(`${path}/history?limit=1`));
    const second = bodyOf(await one.get(`${path}/history?cursor=${first.nextCursor}`));
    expect([...first.items, ...second.items].sort((a, b) => a.name.localeCompare(b.name))).toMatchObject([
      { name: 'exchanges', before: true, after: false, staffName: 'Γιώργος Παπαδόπουλος' },
      { name: 'headlineEn', before: null, after: 'One' },
    ]);
  });
});

test.runIf(postgresUrl)('another replica has a change by the time that it is answered', async () => {
  const site = await startSite();
  const replica = Object.assign(new Site({ DATA_DIR: site.dataDir }), { database: site.database });
  await replica.start({ settled: false });
  replica.database = undefined;
  onTestFinished(() => replica.remove());
  bodyOf(await (await hire(site, 'manager')).patch(path, { siteName: 'Both' }));
  expect(bodyOf(await replica.anonymous.get('/site')).name).toBe('Both');
});
