import { expect } from '@playwright/test';
import { test } from './support/fixtures';
import { products } from './support/owner';
import { button, buy, expectStoreCheckout, notice, openCart, signCard } from './support/steps';

// A server of its own, since it remembers the quota.
test.use({ settings: { LOG_LEVEL: 'error' } });

test('when the quota is spent, a guest sees their place in line, can leave it, and is taken to pay', async ({
  owner,
  page,
  demoStore,
  expectErrors,
}) => {
  expectErrors(/503.*checkouts/);
  const registry = await owner.createRegistry();
  const soap = await owner.addItem(registry, { productId: products.soap, quantity: 2 });
  await page.goto(`/registry/${registry.id}`);
  await buy(page, 'Olive oil soap set');
  await openCart(page);
  await signCard(page);
  await demoStore.control('PUT', '/faults', { quota: { calls: 3, seconds: 15 } });
  await owner.call('POST', '/checkouts', { cart: { registryId: registry.id, lines: [{ itemId: soap.id }] } });
  // The next window is a roomy one.
  await demoStore.control('PUT', '/faults', { quota: { calls: 150, seconds: 30 } });

  const inLine = notice(page, 'you are number 1 in line');
  await button(page, 'Continue to payment').click();
  await expect(inLine).toContainText(/in about \d+ seconds/);
  await button(page, 'Leave the line').click();
  await expect(inLine).toBeHidden();
  await button(page, 'Continue to payment').click();
  await expect(inLine).toBeVisible();
  await page.waitForURL(/demo-store/, { timeout: 30_000 });
  await expectStoreCheckout(page);
});

test('the sheet for money counts the same wait down, and then sends itself', async ({
  owner,
  page,
  demoStore,
  expectErrors,
}) => {
  expectErrors(/503.*give/);
  const registry = await owner.createRegistry();
  const soap = await owner.addItem(registry, { productId: products.soap });
  await page.goto(`/registry/${registry.id}/give`);
  await page.getByText('€100').click();
  await signCard(page);
  await demoStore.control('PUT', '/faults', { quota: { calls: 3, seconds: 10 } });
  await owner.call('POST', '/checkouts', { cart: { registryId: registry.id, lines: [{ itemId: soap.id }] } });
  await demoStore.control('PUT', '/faults', { quota: { calls: 150, seconds: 30 } });

  await button(page, 'Continue to payment').click();
  await expect(notice(page, 'you are number 1 in line')).toContainText(/in about \d+ seconds/);
  await page.waitForURL(/demo-store/, { timeout: 30_000 });
  await expectStoreCheckout(page);
});
