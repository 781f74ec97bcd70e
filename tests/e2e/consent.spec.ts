import { expect, type Page } from '@playwright/test';
import { expectAccessible } from './support/axe';
import { test as base } from './support/fixtures';
import { products } from './support/owner';
import {
  button,
  buy,
  fillEventStep,
  fillHomeAddress,
  firstLoadBytes,
  goBack,
  logIn,
  openCart,
} from './support/steps';
import { textsIn } from './support/texts';
import { standInForThirdParties, type ThirdParties, trackingSettings } from './support/third-parties';

const brand = {
  SITE_NAME: 'Anemos',
  SITE_LOGO_URL: 'https://pictures.example.com/logo.png',
  CONTACT_EMAIL: 'hello@example.com',
  CONTACT_PHONE: '+30 210 000 0000',
  SOCIAL_INSTAGRAM_URL: 'https://instagram.example.com/anemos',
};
const soap = 'Olive oil soap set';
const allHosts = ['chat.example.com', 'connect.facebook.net', 'www.googletagmanager.com'];

const test = base.extend<{ outside: ThirdParties }>({
  settings: { ...trackingSettings, ...brand },
  outside: [
    async ({ context }, provide) => {
      const outside = await standInForThirdParties(context);
      await context.route(brand.SITE_LOGO_URL, (route) =>
        route.fulfill({ path: 'client/public/favicon.svg' }),
      );
      await provide(outside);
    },
    { auto: true },
  ],
});

/** Consent commands share the data layer, and are no events. */
const namesOf = ({ events }: ThirdParties): unknown[] =>
  events.filter((entry) => entry[0] !== 'consent').map(({ event }) => event);

base('with no service set, nobody is asked', async ({ page }) => {
  await page.goto('/');
  await expect(page.getByText('This is a demo')).toBeVisible();
  await expect(page.getByRole('button', { name: /Accept all|Cookie settings/ })).toHaveCount(0);
});

test("the operator's brand and the banner", async ({ page }) => {
  await test.step("the operator's name, logo and contact details are shown", async () => {
    await page.goto('/contact-us');
    await expect(page).toHaveTitle('Contact us · Anemos');
    await expect(page.getByRole('banner').getByRole('img', { name: 'Anemos' })).toBeVisible();
    await expect(page.getByRole('main').getByRole('link', { name: brand.CONTACT_PHONE })).toHaveAttribute(
      'href',
      'tel:+302100000000',
    );
    await expect(page.getByRole('link', { name: 'Instagram' })).toHaveAttribute(
      'href',
      brand.SOCIAL_INSTAGRAM_URL,
    );
  });

  await test.step('the banner and the choices are accessible', async () => {
    await page.setViewportSize({ width: 320, height: 640 });
    await page.goto('/contact-us?lang=el');
    const choose = button(page, textsIn('el')('consent:choose'));
    await expect(choose).toBeVisible();
    await expectAccessible(page);
    await choose.click();
    await expectAccessible(page);
  });
});

test('neither silence nor a refusal contacts anyone', async ({ page, outside }) => {
  await page.clock.install();
  await page.goto('/');
  await expect(button(page, 'Accept all')).toBeVisible();
  await page.clock.runFor(60_000);
  await page.getByRole('banner').getByRole('link', { name: 'Funding' }).click();
  await button(page, 'Refuse all').click();
  await page.reload();
  await expect(button(page, 'Cookie settings')).toBeVisible();
  await page.waitForLoadState('networkidle');
  await expect(button(page, 'Accept all')).toBeHidden();
  expect(outside.hosts).toEqual([]);
  expect(await page.evaluate(() => localStorage.getItem('doro.events'))).toBeNull();
});

async function expectGoogleToHear(
  page: Page,
  outside: ThirdParties,
  ads: 'denied' | 'granted',
): Promise<void> {
  await expect.poll(() => namesOf(outside)).toContain('page_view');
  expect(
    await page.evaluate('dataLayer.slice(0, 3).map((entry) => entry.event ?? [...entry])'),
  ).toMatchObject([
    ['consent', 'default', { analytics_storage: 'denied', ad_storage: 'denied' }],
    ['consent', 'update', { analytics_storage: 'granted', ad_storage: ads, ad_user_data: ads }],
    'gtm.js',
  ]);
}

test('Google hears that ads are granted before its tags start', async ({ page, outside }) => {
  const policy = (await page.goto('/'))?.headers()['content-security-policy'];
  expect(policy).toMatch(/connect-src[^;]* https:\/\/www\.google\.com[ ;]/);
  await button(page, 'Let me choose').click();
  for (const name of [/^Statistics/, /^Google ads/]) await page.getByRole('checkbox', { name }).check();
  await button(page, 'Save').click();
  await expectGoogleToHear(page, outside, 'granted');
});

test('only what was chosen loads, Google hears that ads are denied, and consent can be withdrawn', async ({
  page,
  outside,
  context,
}) => {
  await page.goto('/');
  await button(page, 'Let me choose').click();
  await page.getByRole('checkbox', { name: /^Statistics/ }).check();
  await button(page, 'Save').click();
  await expectGoogleToHear(page, outside, 'denied');
  await expect.poll(() => namesOf(outside)).toEqual(expect.arrayContaining(['page_view', 'web_vitals']));
  await page.evaluate(() => (document.cookie = '_ga=1; path=/'));

  await button(page, 'Cookie settings').click();
  await Promise.all([page.waitForEvent('load'), button(page, 'Refuse all').click()]);
  await expect(button(page, 'Cookie settings')).toBeVisible();
  await page.waitForLoadState('networkidle');
  expect(outside.hosts).toEqual(['www.googletagmanager.com']);
  expect(await context.cookies()).toEqual([]);
});

test("a guest's events arrive, and no script learns the list's link", async ({ page, owner, outside }) => {
  const registry = await owner.createRegistry({ privacy: 'shareable' });
  await owner.addItem(registry, { productId: products.soap });
  await page.goto(`/registry/${registry.id}`);
  await buy(page, soap);
  await openCart(page);
  await button(page, 'Accept all').click();
  await expect.poll(() => outside.sightings.length).toBe(allHosts.length);
  expect(outside.hosts.toSorted()).toEqual(allHosts);

  await test.step('Back, and then a link, lead to the list without the scripts', async () => {
    for (const leave of [
      () => goBack(page),
      () => page.getByRole('main').locator(`a[href="/registry/${registry.id}"]`).first().click(),
    ]) {
      await leave();
      await expect(page.locator('h1')).toHaveText(registry.name);
      expect(await page.evaluate(() => 'dataLayer' in window)).toBe(false);
      const before = outside.sightings.length;
      await page.getByRole('button', { name: 'Cart, 1 gift' }).click();
      await openCart(page);
      await expect.poll(() => outside.sightings.length).toBeGreaterThanOrEqual(before + allHosts.length);
    }
  });
  // An empty answer keeps the page, whose last report could otherwise be lost on its way to the test.
  await page.route('/demo-store/**', (route) =>
    route.request().isNavigationRequest() ? route.fulfill({ status: 204 }) : route.fallback(),
  );
  await page.getByLabel('Who is it from?').fill('Aunt Maria');
  await button(page, textsIn('en')('cart:checkout')).click();
  await expect.poll(() => outside.pixelCalls.flat()).toContain('InitiateCheckout');

  expect(outside.events).toEqual(
    expect.arrayContaining([
      { event: 'page_view', page_path: '/registry/:registryId', guest: true },
      { event: 'view_registry', event_type: 'wedding', guest: true },
      { event: 'add_to_cart', product_id: products.soap, for_registry: true, guest: true },
      { event: 'leave_to_store_cart', guest: true },
    ]),
  );
  expect(outside.pixelCalls.map(([, name]) => name)).toEqual(
    expect.arrayContaining(['PageView', 'ViewContent', 'AddToCart', 'InitiateCheckout']),
  );
  expect(JSON.stringify(outside)).not.toContain(registry.id);
});

test('the scripts run on the registry search and a public list, and leave before a shareable one', async ({
  page,
  owner,
  outside,
  expectErrors,
}) => {
  expectErrors(/status of 404/);
  const open = await owner.createRegistry({ name: 'Open to everyone' });
  const keyed = await owner.createRegistry({ name: 'By link only', privacy: 'shareable' });
  await page.goto(`/registry/${open.slug}`);
  await button(page, 'Accept all').click();
  await expect.poll(() => outside.hosts.toSorted()).toEqual(allHosts);
  await expect.poll(() => namesOf(outside)).toContain('page_view');

  await page.goto(`/registry/${keyed.id}`, { waitUntil: 'networkidle' });
  await expect(page.locator('h1')).toHaveText(keyed.name);
  expect(outside.hosts).toHaveLength(allHosts.length);
  await page.locator('a[href^="/find-registry"]:visible').first().click();
  await expect.poll(() => outside.hosts.length).toBe(2 * allHosts.length);
  await goBack(page);
  await expect(page.locator('h1')).toHaveText(keyed.name);
  expect(await page.evaluate(() => 'dataLayer' in window)).toBe(false);

  await page.goto('/find-registry');
  await expect.poll(() => outside.hosts.length).toBe(3 * allHosts.length);
  await page.getByLabel('Name of a host').fill(`http://127.0.0.1/registry/${keyed.id}`);
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(new RegExp(keyed.id));
  await page.waitForLoadState('networkidle');
  expect(JSON.stringify(outside)).not.toContain(keyed.id);
});

test('a shareable list has left the document before the next page has arrived', async ({ page, owner }) => {
  const keyed = await owner.createRegistry({ privacy: 'shareable' });
  await owner.addItem(keyed, { productId: products.soap });
  await page.goto(`/registry/${keyed.id}`, { waitUntil: 'networkidle' });
  const giftLinks = page.locator(`main a[href*="${keyed.id}"]`);
  await expect(giftLinks).not.toHaveCount(0);
  await page.route('/assets/*.js', () => undefined);
  await page.locator('a[href^="/find-registry"]:visible').first().click();
  await expect(page).toHaveURL(/find-registry/);
  await expect(giftLinks).toHaveCount(0);
});

test("an owner's events wait for a page that is open to the scripts", async ({
  page,
  owner,
  outside,
  context,
}) => {
  await context.grantPermissions(['clipboard-write']);
  await page.goto('/');
  await button(page, 'Accept all').click();
  await expect.poll(() => outside.sightings.length).toBe(allHosts.length);
  await page.getByRole('link', { name: 'Create your registry' }).click();
  await logIn(page, owner.email);
  await fillEventStep(page);
  await page.getByRole('main').locator('[type=submit]').click();
  await fillHomeAddress(page);
  await page.keyboard.press('Enter');
  for (const term of [owner.email, 'soap']) {
    await page.getByLabel('Search the store').fill(term);
    await page.keyboard.press('Enter');
  }
  await button(page, `Add: ${soap}`).click();
  await expect(page.getByRole('group', { name: soap })).toBeVisible();
  await page.getByRole('button', { name: /^Copy/ }).click();
  await expect(page.getByText('copied')).toBeVisible();
  expect(outside.hosts).toHaveLength(allHosts.length);
  const [, , registryId = ''] = new URL(page.url()).pathname.split('/');

  await button(page, 'Sign out').click();
  await expect
    .poll(() => namesOf(outside).filter((name) => !/page_view|web_vitals|gtm/.test(String(name))))
    .toEqual(['login', 'create_registry', 'search', 'add_product', 'share', 'sign_out']);
  expect(outside.events).toContainEqual({ event: 'create_registry', event_type: 'wedding', guest: false });
  for (const secret of [registryId, owner.email.replace(/@.*/, '')])
    expect(JSON.stringify(outside)).not.toContain(secret);
});

test('addresses with a code or a token load no script', async ({ page, outside, expectErrors }) => {
  expectErrors(/status of 4/);
  await page.goto('/');
  await button(page, 'Accept all').click();
  await expect.poll(() => outside.hosts.length).toBe(allHosts.length);
  for (const path of [
    '/invitation/secret',
    '/invitation/secret/cut',
    '/wishes/secret/cut',
    '/newsletter-confirmation?email=a@example.com&code=secret',
    '/faq?email=secret',
  ]) {
    await page.goto(path, { waitUntil: 'networkidle' });
    await expect(page.locator('h1')).toBeVisible();
  }
  expect(outside.hosts).toHaveLength(allHosts.length);
  await page.getByRole('banner').getByRole('link', { name: 'Funding' }).click();
  await expect.poll(() => outside.events).toContainEqual(expect.objectContaining({ page_path: '/funding/' }));
  expect(JSON.stringify(outside)).not.toContain('secret');
});

test("a guest's page stays under 140 kB with every service set", async ({ page, owner }) => {
  expect(await firstLoadBytes(page, owner)).toBeLessThan(140_000);
});
