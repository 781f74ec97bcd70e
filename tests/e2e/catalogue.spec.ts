import { expect } from '@playwright/test';
import type { Item } from '#shared/contracts/items';
import { test } from './support/fixtures';
import { products } from './support/owner';
import { button, openAs, rowOf } from './support/steps';
import { visit } from './support/visit';

test("an owner's catalogue", async ({ page, owner }) => {
  await test.step('a product with six required options asks for every one', async () => {
    const registry = await owner.createRegistry();
    await openAs(page, owner, `/registry/${registry.id}/add?search=made-to-order`);
    await button(page, 'Add: Made-to-order sofa').click();
    const groups = page.getByRole('dialog').getByRole('radiogroup');
    await expect(groups).toHaveCount(6);
    for (const group of await groups.all()) await group.getByRole('radio').last().check();
    await button(page, 'Add to my list').click();
    await expect(rowOf(page, 'Made-to-order sofa')).toContainText('On your list');

    const { items } = await owner.call<{ items: Item[] }>('GET', `/registries/${registry.id}/items`);
    expect(items.map((item) => [item.productId, item.selectedOptions.length])).toEqual([[products.sofa, 6]]);
  });

  await test.step('an owner adds a gift card, changes a quantity and deletes a gift', async () => {
    const registry = await owner.createRegistry();
    const soap = await owner.addItem(registry, { productId: products.soap });
    await visit(page, `/registry/${registry.id}/add?search=gift+card`);
    await button(page, 'Add a gift card').click();
    await page.getByLabel('Suggested amount').fill('75');
    await button(page, 'Add to my list').click();
    await button(page, 'On my list 2').click();
    await expect(rowOf(page, '€75.00')).toBeVisible();

    await button(rowOf(page, soap.name), 'One more').click({ clickCount: 3 });
    await expect(rowOf(page, soap.name)).toContainText('0 of 4 purchased');
    await button(page, `Delete: ${soap.name}`).click();
    await button(page.getByRole('alertdialog', { name: 'Are you sure?' }), 'Delete').click();
    await expect(rowOf(page, soap.name)).toBeHidden();
  });

  await test.step("a closed registry's catalogue says so", async () => {
    const registry = await owner.createRegistry();
    await owner.call('POST', `/registries/${registry.id}/close`);
    await visit(page, `/registry/${registry.id}/add`);
    await expect(page.getByText('Your registry is closed.')).toBeVisible();
    await page.getByRole('link', { name: 'Reopen it in the event settings' }).click();
    await expect(button(page, 'Reopen registry')).toBeVisible();
  });

  await test.step('the catalogue pages, and keeps its filters through a reload', async () => {
    const registry = await owner.createRegistry();
    await visit(page, `/registry/${registry.id}/add`);
    const tiles = page.getByRole('button', { name: /^Add: / });
    await expect(tiles.first()).toBeVisible();
    const firstPage = await tiles.count();
    await button(page, 'Show more').click();
    await expect(tiles.nth(firstPage)).toBeVisible();

    await page.getByLabel('From', { exact: true }).fill('16,90');
    await page.getByLabel('To', { exact: true }).fill('16.90');
    await button(page, 'Apply').click();
    await page.reload();
    await expect(rowOf(page, 'Olive oil soap set')).toBeVisible();
    await expect(rowOf(page, '€16.90')).toHaveCount(await tiles.count());
  });
});

test('Back closes a product, and a link opens one', async ({ page, expectErrors }) => {
  expectErrors(/404.*\/products/);
  const dialog = page.getByRole('dialog');
  await page.goto('/categories?search=soap');
  await button(page, 'Choose: Olive oil soap set').click();
  await expect(page).toHaveURL(`/categories?search=soap&product=${products.soap}`);
  await page.goBack();
  await expect(dialog).toBeHidden();
  await expect(page).toHaveURL('/categories?search=soap');

  await page.goto(`/categories?search=soap&product=${products.sofa}`);
  await expect(dialog).toHaveAccessibleName('Made-to-order sofa');
  await button(dialog, 'Close').click();
  await expect(page).toHaveURL('/categories?search=soap');

  await page.goto('/categories?product=999999');
  await expect(dialog).toHaveAccessibleName('Product is Not Available');
});

test('a new search shows its results, and a subcategory keeps the filters', async ({
  page,
  expectErrors,
}) => {
  expectErrors(/422.*\/products/);
  const main = page.getByRole('main');
  const headerBox = page.getByRole('banner').getByRole('searchbox');
  await page.goto('/categories');
  for (const [term, found] of [
    ['set', 'Olive oil soap set'],
    ['teapot', 'teapot'],
  ] as const) {
    await page.getByRole('contentinfo').scrollIntoViewIfNeeded();
    await headerBox.fill(term);
    await page.keyboard.press('Enter');
    await expect(rowOf(page, found).first()).toBeVisible();
    await expect(main.getByRole('listitem').filter({ hasText: '€' }).first()).toBeInViewport();
    await expect(headerBox).toHaveValue(term);
  }

  await visit(page, '/kitchen/?sort=price-desc&maxPriceCents=6000');
  await page
    .getByRole('navigation', { name: 'Subcategories' })
    .getByRole('link', { name: 'Cookware' })
    .click();
  await expect(page.locator('h1')).toHaveText('Cookware');
  await expect(page.getByLabel('Sort by')).toHaveValue('price-desc');
  await expect(page.getByLabel('To', { exact: true })).toHaveValue(/^60/);
  await main.getByLabel('Search this category').fill('soap');
  await page.keyboard.press('Enter');
  await button(page, 'Look in all categories').click();
  await expect(rowOf(page, 'Olive oil soap set')).toBeVisible();

  await visit(page, '/categories?category=gift-cards');
  await expect(main).toContainText('Gift cards are given through a gift list');
  await visit(page, '/categories?category=nowhere');
  await expect(main).toContainText('The store has no such category');
  await expect(button(page, 'Try again')).toBeHidden();
});
