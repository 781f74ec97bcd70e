import { readFile } from 'node:fs/promises';
import { expect } from '@playwright/test';
import { test } from './support/fixtures';
import { products } from './support/owner';
import { agree, button, buy, checkOut, openAs, openCart, payAtStore, rowOf } from './support/steps';

test('who gave what: states, thanks, earlier pages and the CSV', async ({ page, owner, demoStore }) => {
  const registry = await owner.createRegistry();
  const { id: itemId } = await owner.addItem(registry, { productId: products.soap, quantity: 40 });
  await openAs(page, owner, `/registry/${registry.id}/edit/gifts`);
  await expect(page.getByText('No gifts yet')).toBeVisible();

  await demoStore.give(registry, [{ itemId }], { giverName: 'The first guest' });
  const orderId = await demoStore.give(registry, [{ itemId }], { giverName: 'Changed mind' });
  await demoStore.control('POST', '/refund', { orderId });
  for (let guest = 0; guest < 23; guest++) await demoStore.give(registry, [{ itemId }]);
  await demoStore.give(registry, [{ itemId }], { giverName: 'By transfer', statusId: 7 });
  await demoStore.give(registry, [{ itemId, quantity: 2 }], {
    giverName: 'Θεία Μαρία',
    wishes: 'Να ζήσετε!',
  });

  await page.reload();
  await expect(page.getByRole('heading', { name: '27 gifts' })).toBeVisible();
  await expect(rowOf(page, 'By transfer')).toContainText('Awaiting payment');
  await expect(rowOf(page, 'Θεία Μαρία')).toContainText(/2 × Olive oil soap set.*Να ζήσετε!/);
  await expect(rowOf(page, 'The first guest')).toBeHidden();
  await button(page, 'Show earlier gifts').click();
  await expect(rowOf(page, 'Changed mind')).toContainText('Refunded €');
  await rowOf(page, 'The first guest').getByLabel('Thanked').check();
  await expect(page.getByText('24 thank-yous to go.')).toBeVisible();
  await expect(rowOf(page, 'The first guest').getByLabel('Thanked')).toBeChecked();

  await button(page.getByRole('banner'), 'Ελληνικά').click();
  const download = page.waitForEvent('download');
  await page.getByRole('link', { name: 'Λήψη για Excel' }).click();
  expect(await readFile(await (await download).path(), 'utf8')).toMatch(/^\uFEFF.*;.*Θεία Μαρία/s);
});

test('personal shopping needs no registry and no account', async ({ page, owner }) => {
  const registry = await owner.createRegistry();
  const gift = await owner.addItem(registry, { productId: products.showerHead });
  await page.goto(`/registry/${registry.id}`);
  await buy(page, gift.name);

  await page.goto('/categories?search=soap');
  await button(page, 'Choose: Olive oil soap set').click();
  await button(page, 'One more').click();
  await button(page, 'Buy for myself').click();
  await agree(page, 'Start a new cart');
  await expect(page.getByRole('dialog', { name: 'Added to your cart' })).toContainText('2 × ');
  await openCart(page);
  await expect(page.getByRole('heading', { name: 'Your shopping' })).toBeVisible();
  await expect(rowOf(page, gift.name)).toBeHidden();
  await expect(page.getByLabel('Your wishes')).toBeHidden();
  await checkOut(page);
  await payAtStore(page);
});
