import { expect } from '@playwright/test';
import { test } from './support/fixtures';
import { products } from './support/owner';
import { button, rowOf, firstLoadBytes } from './support/steps';

test('a private registry sends guests home, and a missing one to the 404 page', async ({
  owner,
  page,
  expectErrors,
}) => {
  expectErrors(/40[34].*\/registr(y|ies)\//);
  const registry = await owner.createRegistry({ privacy: 'private' });
  await page.goto(`/registry/${registry.id}`);
  await expect(page).toHaveURL('/');
  await expect(page.getByText('This registry is private')).toBeVisible();

  await page.goto('/registry/no-such-list');
  await expect(page).toHaveURL('/404');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Oops! Page not found');
});

test('a network failure offers another try', async ({ owner, page, expectErrors }) => {
  expectErrors(/ERR_FAILED/);
  const registry = await owner.createRegistry();
  await owner.addItem(registry, { productId: products.soap });
  await page.route('**/api/v1/registries/**', (route) => route.abort());
  await page.goto(`/registry/${registry.slug}`);
  await expect(rowOf(page, 'Olive oil soap set')).toBeVisible();
  // Reached from inside the site, the page has no HTML to fall back on.
  await page.goto('/login');
  await page.evaluate((path) => {
    history.pushState({}, '', path);
    dispatchEvent(new PopStateEvent('popstate'));
  }, `/registry/${registry.slug}`);
  await expect(button(page, 'Try again')).toBeVisible();
  await page.unrouteAll();
  await button(page, 'Try again').click();
  await expect(rowOf(page, 'Olive oil soap set')).toBeVisible();
});

test('counts follow other guests without a reload', async ({ owner, page }) => {
  const registry = await owner.createRegistry();
  const item = await owner.addItem(registry, { productId: products.soap });
  await page.clock.install();
  await page.goto(`/registry/${registry.id}`);
  await expect(rowOf(page, item.name)).toContainText('Give this now');
  await owner.call('POST', '/checkouts', { cart: { registryId: registry.id, lines: [{ itemId: item.id }] } });
  await page.clock.runFor(16_000);
  await expect(rowOf(page, item.name)).toContainText('Reserved for now');
});

test('a Greek browser is offered Greek once', async ({ newVisitor }) => {
  const visitor = await newVisitor({ locale: 'el-GR' });
  await visitor.goto('/');
  await expect(visitor.locator('html')).toHaveAttribute('lang', 'en');
  await button(visitor, 'Συνέχεια στα ελληνικά').click();
  await expect(visitor.locator('html')).toHaveAttribute('lang', 'el');
  await visitor.reload();
  await expect(visitor.getByRole('heading', { name: 'Τι γιορτάζετε;' })).toBeVisible();
  await expect(button(visitor, 'Συνέχεια στα ελληνικά')).toBeHidden();
});

test("a guest's page loads under 140 kB of gzipped JavaScript", async ({ owner, page }) => {
  expect(await firstLoadBytes(page, owner)).toBeLessThan(140_000);
});
