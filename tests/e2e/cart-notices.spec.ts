import { expect } from '@playwright/test';
import type { Item } from '#shared/contracts/items';
import { maxHeldLinesPerCheckout } from '#shared/limits';
import { test } from './support/fixtures';
import { products } from './support/owner';
import {
  agree,
  button,
  buy,
  checkOut,
  contribute,
  expectStoreCheckout,
  goBack,
  openAs,
  openCart,
  rowOf,
  signCard,
} from './support/steps';

const soap = 'Olive oil soap set';
const shower = 'Rain shower head';

test('"All that is left" allows for the cart, and held money is explained', async ({ owner, page }) => {
  const registry = await owner.createRegistry();
  const { id } = await owner.addItem(registry, { kind: 'group', productId: products.showerHead });
  const lines = [{ itemId: id, amountCents: 6250 }];
  await owner.call('POST', '/checkouts', { cart: { registryId: registry.id, lines } });
  await page.goto(`/registry/${registry.id}`);
  await contribute(page, shower, '30');
  await button(page, 'Keep looking').click();
  await rowOf(page, shower).getByRole('link', { name: 'Add to cart' }).click();
  await expect(page.getByText('Other guests are paying €62.50')).toBeVisible();
  await button(page, 'All that is left: €26.50').click();
  await button(page.getByRole('dialog'), 'Add to cart').click();
  await expect(page.getByRole('dialog', { name: 'Added to your cart' })).toContainText('€56.50');
});

test('a price that rose is shown before the store is', async ({ owner, page, demoStore, expectErrors }) => {
  expectErrors(/409.*\/checkouts/);
  const registry = await owner.createRegistry({ delivery: 'hold' });
  const { name, priceCents } = await owner.addItem(registry, { productId: products.repriced });
  await page.goto(`/registry/${registry.id}`);
  await buy(page, name);
  await openCart(page);
  await signCard(page);
  await demoStore.control('PUT', '/faults', { webhooks: 'drop' });
  await demoStore.control('PATCH', `/products/${products.repriced}`, { priceCents: 88_800 });
  await button(page, 'Continue to payment').click();
  await agree(page, 'OK', 'A price has changed');
  await expect(rowOf(page, name)).toContainText(/has changed from €.* to €888\.00/);
  await checkOut(page);
  await demoStore.control('PUT', '/faults', { webhooks: 'normal' });
  await demoStore.control('PATCH', `/products/${products.repriced}`, { priceCents });
});

test('a refusal names the gift and the true reason', async ({ owner, page, expectErrors }) => {
  expectErrors(/409.*\/checkouts/);
  const registry = await owner.createRegistry();
  const { id } = await owner.addItem(registry, { productId: products.soap });
  await page.goto(`/registry/${registry.id}`);
  await buy(page, soap);
  await openCart(page);
  await button(page, 'Continue to payment').click();
  await expect(page.getByLabel('Who is it from?')).toHaveAttribute('aria-invalid', 'true');
  await signCard(page);
  await owner.call('PATCH', `/registries/${registry.id}/items/${id}`, { receivedUnits: 1 });
  await button(page, 'Continue to payment').click();
  await agree(page, 'OK', `${soap}: Your hosts have already received this gift`);
  await expect(rowOf(page, soap)).toContainText('some other way');
});

test('a link to a removed gift does not open another of the same product', async ({ owner, page }) => {
  const registry = await owner.createRegistry();
  const { id } = await owner.addItem(registry, { productId: products.soap });
  await owner.addItem(registry, { kind: 'group', productId: products.soap });
  await owner.call('DELETE', `/registries/${registry.id}/items/${id}`);
  await page.goto(`/registry/${registry.id}/${products.soap}?item=${id}`);
  await expect(page.getByRole('dialog')).toHaveAccessibleName('Product is Not Available');
});

test('removing a gift from the list moves the focus to its neighbour', async ({ owner, page }) => {
  const registry = await owner.createRegistry();
  await owner.addItem(registry, { productId: products.soap });
  await owner.addItem(registry, { productId: products.showerHead });
  await openAs(page, owner, `/registry/${registry.id}/dashboard`);
  await rowOf(page, soap)
    .getByRole('button', { name: /^(Remove|Delete)/ })
    .click();
  await page
    .getByRole('alertdialog')
    .getByRole('button', { name: /^(Remove|Delete)/ })
    .click();
  await expect(rowOf(page, soap)).toBeHidden();
  await expect(rowOf(page, shower).locator(':focus')).toHaveCount(1);
});

test('Back and Escape close the "Added" sheet, and a full cart says which gift is not held', async ({
  owner,
  page,
}) => {
  const registry = await owner.createRegistry({ delivery: 'hold' });
  const items: Item[] = [];
  for (let productId = products.soap; items.length <= maxHeldLinesPerCheckout; productId++)
    items.push(await owner.addItem(registry, { productId }));
  const cart = { registryId: registry.id, lines: items.slice(1, -3).map(({ id }) => ({ itemId: id })) };
  const names = items.slice(-3).map(({ name }) => name);
  await page.goto('/robots.txt');
  await page.evaluate((json) => localStorage.setItem('doro.cart', json), JSON.stringify(cart));
  await page.goto(`/registry/${registry.id}`);
  await buy(page, soap);
  await goBack(page);
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(page).toHaveURL(`/registry/${registry.id}`);
  await expect(rowOf(page, soap).getByRole('link', { name: soap, exact: true })).toBeFocused();

  for (const name of names) {
    await buy(page, name);
    await page.keyboard.press('Escape');
  }
  await page.goto('/cart');
  await signCard(page);
  await button(page, 'Continue to payment').click();
  await agree(page, 'Continue to payment', names.at(-1));
  await expectStoreCheckout(page);
});

test('Back closes the dialog for an amount, and a saved amount stays', async ({ owner, page }) => {
  const registry = await owner.createRegistry();
  await owner.addItem(registry, { kind: 'group', productId: products.showerHead });
  await page.goto(`/registry/${registry.id}`);
  await contribute(page, shower, '30');
  await openCart(page);
  const dialog = page.getByRole('dialog');
  const typeAmount = async (amount: string): Promise<void> => {
    await button(page, 'Change amount').click();
    await dialog.getByLabel('Your amount').fill(amount);
  };
  const expectCartWith = async (amount: string): Promise<void> => {
    await expect(dialog).toBeHidden();
    await expect(page).toHaveURL('/cart');
    await expect(rowOf(page, shower)).toContainText(amount);
  };

  await page.getByLabel('From').fill('Maria');
  await typeAmount('45');
  await goBack(page);
  await expectCartWith('€30.00');
  await expect(page.getByLabel('From')).toHaveValue('Maria');

  // Saving takes the dialog's entry out of the history too.
  await typeAmount('40');
  await button(dialog, 'Save').click();
  await expectCartWith('€40.00');
  await goBack(page);
  await expect(page).toHaveURL(`/registry/${registry.id}`);
  await page.goForward();
  await expectCartWith('€40.00');
  await page.reload();
  await expectCartWith('€40.00');
});
