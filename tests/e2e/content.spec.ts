import { expect } from '@playwright/test';
import type { Item } from '#shared/contracts/items';
import { expectAccessible } from './support/axe';
import { test } from './support/fixtures';
import { loseNextReply } from './support/lost-reply';
import { button, logIn, notice, openAs } from './support/steps';
import { textsIn } from './support/texts';
import { visit } from './support/visit';

const soap = 'Olive oil soap set';

test("a link in the store's text opens without a reload, and the head follows", async ({ page, server }) => {
  await page.goto('/wedding');
  await expect(page.getByRole('link', { name: 'Create your registry' })).toHaveAttribute(
    'href',
    '/create-registry/wedding',
  );
  let loads = 0;
  page.on('load', () => loads++);
  await page.getByRole('link', { name: 'wedding ideas' }).click();
  await expect(page).toHaveTitle('Wedding ideas · Doro');
  const address = `${server.url}/inspiration/newlyweds/`;
  const canonical = page.locator('link[rel=canonical]');
  await expect(canonical).toHaveAttribute('href', address);
  await button(page.getByRole('banner'), 'Ελληνικά').click();
  await expect(canonical).toHaveAttribute('href', `${address}?lang=el`);
  await expect(page.locator('link[hreflang=en]')).toHaveAttribute('href', address);
  await expect(page.locator('meta[name=description]')).toHaveAttribute('content', /\p{Script=Greek}/u);
  await page.getByRole('link', { name: 'Σύνδεση' }).click();
  await expect(canonical).toHaveCount(0);
  expect(loads).toBe(0);
});

test('a failure offers another try, and only a missing page is a 404', async ({ page, expectErrors }) => {
  expectErrors(/\/pages\?|\/nowhere/);
  await page.route('/api/v1/pages?*', (route) =>
    route.fulfill({ status: 503, json: { code: 'store_unavailable', status: 503 } }),
  );
  await page.goto('/faq');
  await expect(page.getByRole('alert')).toContainText('We cannot reach the store');
  await page.unrouteAll();
  await button(page, 'Try again').click();
  await expect(page.locator('h1')).toHaveText('Frequently asked questions');
  expect((await page.goto('/nowhere'))?.status()).toBe(404);
  await expect(page.locator('h1')).toHaveText('Oops! Page not found');
});

test("a product's page leads through login to the chosen registry, once, and sells too", async ({
  page,
  owner,
  expectErrors,
}) => {
  expectErrors(/ERR_FAILED/);
  const registries = [
    await owner.createRegistry(),
    await owner.createRegistry({ name: 'Little Anna', type: 'baptism' }),
  ];
  await page.goto('/registryproducts?search=soap');
  await button(page, `Choose: ${soap}`).click();
  await page.getByRole('link', { name: 'Open the product’s page' }).click();
  await expect(page.locator('h1')).toHaveText(soap);
  await page.getByRole('link', { name: 'Add to my registry' }).click();
  await logIn(page, owner.email);

  await button(page, 'One more').click();
  await button(page, 'Add to my registry').click();
  await page.getByRole('radio', { name: 'Eleni & Nikos' }).check();
  await loseNextReply(page, /\/items\?/);
  await button(page, 'Add to my list').click();
  await expect(page.getByRole('alert')).toContainText('No response');
  await button(page, 'Add to my list').click();
  await expect(notice(page, soap)).toBeVisible();
  const lists = await Promise.all(
    registries.map(({ id }) => owner.call<{ items: Item[] }>('GET', `/registries/${id}/items`)),
  );
  expect(lists).toMatchObject([{ items: [{ name: soap, quantity: 2 }] }, { items: [] }]);

  await button(page, 'Buy for myself').click();
  await expect(page.getByRole('dialog', { name: 'Added to your cart' })).toContainText(soap);
});

test('a category shows its own products, and offers a registry to one who has none', async ({
  page,
  owner,
}) => {
  await openAs(page, owner, '/kitchen');
  await page
    .getByRole('navigation', { name: 'Subcategories' })
    .getByRole('link', { name: 'Tableware' })
    .click();
  await expect(page.locator('h1')).toHaveText('Tableware');
  await button(page, 'Choose: Porcelain dinner set').click();
  await expect(button(page, `Choose: ${soap}`)).toHaveCount(0);
  await button(page, 'Add to my registry').click();
  await page.getByRole('dialog').getByRole('link', { name: 'Create a registry' }).click();
  await expect(page).toHaveURL('/create-registry');
});

test("the store's pages are accessible", async ({ page, owner }) => {
  test.slow();
  const t = textsIn('el');
  await page.setViewportSize({ width: 320, height: 640 });
  await owner.createRegistry();
  await openAs(page, owner, '/benefits?lang=el');
  await expectAccessible(page);
  for (const path of [
    '/events',
    '/baptism',
    '/cookies-policy',
    '/blog',
    '/blog/writing-thank-you-notes',
    '/newsletter-confirmation?form=sent',
    '/registryproducts',
    '/search.php?search_query=ξξξ',
    '/kitchen',
  ]) {
    await visit(page, path);
    await expectAccessible(page);
  }
  await button(page, `${t('catalog:shop.choose')}: Μαντεμένιο τηγάνι`).click();
  await expectAccessible(page);
  await page.getByRole('link', { name: t('catalog:shop.productPage') }).click();
  await expect(page.locator('h1')).toHaveText('Μαντεμένιο τηγάνι');
  await expectAccessible(page);
  await button(page, t('catalog:shop.addToRegistry')).click();
  await expectAccessible(page);
});
