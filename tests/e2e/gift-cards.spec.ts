import { expect } from '@playwright/test';
import { test } from './support/fixtures';
import { products } from './support/owner';
import {
  agree,
  button,
  checkOut,
  openAs,
  openCart,
  payAtStore,
  rowOf,
  section,
  logIn,
  openPlace,
} from './support/steps';
import { visit } from './support/visit';

const shower = 'Rain shower head';

test('the owner collects three guests’ money, and redeems and spends the card', async ({
  page,
  context,
  owner,
  demoStore,
  expectErrors,
}) => {
  expectErrors(/403.*\/collect/);
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const registry = await owner.createRegistry({ delivery: 'hold' });
  const item = await owner.addItem(registry, { kind: 'group', productId: products.showerHead });
  for (const amountCents of [1250, 2000, 750])
    await demoStore.give(registry, [{ itemId: item.id, amountCents }]);

  const cardsPage = `/registry/${registry.id}/edit/collected-gift-cards`;
  await owner.unconfirm();
  await openAs(page, owner, cardsPage);
  await expect(rowOf(page, shower)).toContainText('Not collected');
  await button(page, 'Collect €40.00').click();
  await agree(page, 'Collect', 'Collecting closes this group gift');
  await agree(page, 'Send it again', 'Confirm your e-mail address first');
  await agree(page, 'OK', 'Sent.');
  await context.clearCookies();
  await page.goto(await demoStore.mailedLink(owner.email, '/email-confirmation'));
  await logIn(page, owner.email);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Your e-mail is confirmed');

  await visit(page, cardsPage);
  await button(page, 'Collect €40.00').click();
  await expect(button(page, 'Send it again')).toBeHidden();
  await agree(page, 'Collect');
  await expect(rowOf(page, shower)).toContainText('€40.00 left to spend');
  await button(page, 'Copy code').click();
  const code = await page.evaluate(() => navigator.clipboard.readText());
  await expect(page.locator('code')).toHaveText(code);
  await button(page, 'Redeem').click();
  await agree(page, 'Yes', 'Mark this card as redeemed?');
  await expect(page.getByText('Redeemed', { exact: true })).toBeVisible();

  await visit(page, '/categories');
  await page.getByLabel('Search the store').fill(shower);
  await page.keyboard.press('Enter');
  await button(page, `Choose: ${shower}`).click();
  await button(page, 'Buy for myself').click();
  await openCart(page);
  await checkOut(page);
  await page.getByLabel('Gift card code').fill(code);
  await button(page, 'Apply').click();
  await expect(page.getByRole('main')).toContainText('€40.00');
  await payAtStore(page);
  await page.goto(cardsPage);
  await expect(rowOf(page, shower)).toContainText('€0.00 left to spend');
});

test('a card waits for the store, and a later refund is explained', async ({ page, owner, demoStore }) => {
  const registry = await owner.createRegistry();
  const item = await owner.addItem(registry, { productId: products.sailing });
  const orderId = await demoStore.give(registry, [{ itemId: item.id, amountCents: 6000 }]);
  await openAs(page, owner, `/registry/${registry.id}/edit/collected-gift-cards`);
  await expect(section(page, 'Regular gift cards')).toContainText('No collected gift card found');

  await demoStore.control('PUT', '/faults', {
    rules: [{ method: 'POST', path: 'gift_certificates', fault: '500' }],
  });
  await button(section(page, 'Virtual products'), 'Collect €60.00').click();
  await agree(page, 'Collect');
  await expect(page.getByText('The store is issuing your card')).toBeVisible();
  await expect(page.locator('code')).toBeVisible({ timeout: 45_000 });
  await button(page, 'Redeem').click();
  await agree(page, 'No', 'Proceed to redeem towards Virtual Products?');
  await expect(rowOf(page, item.name)).toContainText('Not redeemed');
  await button(page, 'Redeem').click();
  await agree(page, 'Yes');
  await expect(page.getByRole('dialog').getByRole('checkbox', { name: item.name })).toBeChecked();
  await page.goBack();

  await demoStore.control('POST', '/refund', { orderId, amountCents: 2500 });
  await expect(async () => {
    await page.reload();
    await expect(page.getByText('the next €25.00 that guests give')).toBeVisible({ timeout: 3000 });
  }).toPass();
  await expect(section(page, 'Statement').locator('dd')).toHaveText([
    '€60.00',
    '€0.00',
    '− €25.00',
    '− €60.00',
    '-€25.00',
  ]);
});

test('closing and changed prices', async ({ page, owner, demoStore, newVisitor }) => {
  await test.step('closing sends what is left as a card, and reopening takes gifts again', async () => {
    const registry = await owner.createRegistry();
    const item = await owner.addItem(registry, { kind: 'giftCard', amountCents: 5000 });
    await demoStore.give(registry, [{ itemId: item.id, amountCents: 3000 }]);
    await openAs(page, owner, `/registry/${registry.id}/edit`);
    await button(page, 'Close registry').click();
    await agree(page, 'Close registry', '€30.00 is e-mailed to you as one gift card');
    await expect(page.getByText('Your registry is closed.')).toBeVisible();
    const guest = await newVisitor();
    await guest.goto(`/registry/${registry.id}`);
    await expect(guest.getByText('This registry has closed.')).toBeVisible();

    await button(page, 'Reopen registry').click();
    await agree(page, 'Reopen registry');
    await expect(page.getByText('Your registry is open again.')).toBeVisible();
    await guest.reload();
    await expect(guest.getByRole('link', { name: 'Add to cart' })).toBeVisible();
    await openPlace(page, 'Money');
    await expect(section(page, 'Regular gift cards')).toContainText('€30.00 left to spend');
  });

  await test.step('the owner adopts a price that changed under a running group gift', async () => {
    const registry = await owner.createRegistry();
    const item = await owner.addItem(registry, { kind: 'group', productId: products.repriced });
    await demoStore.give(registry, [{ itemId: item.id, amountCents: 2000 }]);
    await demoStore.control('PATCH', `/products/${products.repriced}`, { priceCents: 77_700 });
    // A checkout reads past the catalogue's cache.
    await demoStore.give(registry, [{ itemId: item.id, amountCents: 1000 }]);
    await visit(page, `/registry/${registry.id}/add?view=list`);
    await expect(rowOf(page, item.name)).toContainText('The store’s price is now €777.00');
    await button(page, 'Use the new price').click();
    await expect(rowOf(page, item.name)).toContainText('€30.00 of €777.00');
    await expect(button(page, 'Use the new price')).toBeHidden();
  });

  await test.step('a group gift outlasts closing, and collecting then warns that it ends', async () => {
    const registry = await owner.createRegistry();
    const item = await owner.addItem(registry, { kind: 'group', productId: products.showerHead });
    await demoStore.give(registry, [{ itemId: item.id, amountCents: 3000 }]);
    await owner.call('POST', `/registries/${registry.id}/close`);
    await expect
      .poll(() => owner.call('GET', `/registries/${registry.id}/gift-cards`))
      .toMatchObject({ statement: { collectedCents: 3000 } });
    await owner.call('POST', `/registries/${registry.id}/reopen`, {});
    await demoStore.give(registry, [{ itemId: item.id, amountCents: 2000 }]);

    await visit(page, `/registry/${registry.id}/edit/collected-gift-cards`);
    await button(page, 'Collect €20.00').click();
    await agree(page, 'Collect', 'Collecting closes this group gift');
    await expect(page.locator('code')).toHaveCount(2);
  });
});

test('a Group Activity offers each person an equal share', async ({ page, owner }) => {
  const registry = await owner.createRegistry({ type: 'group-activity', guestCount: 6 });
  const item = await owner.addItem(registry, { productId: products.sailing });
  await page.goto(`/registry/${registry.id}`);
  await page.getByRole('link', { name: item.name, exact: true }).click();
  await expect(button(page, 'My share: €70')).toHaveAttribute('aria-pressed', 'true');
  await expect(page.getByLabel('Your amount')).toHaveValue('70');
  await expect(page.getByRole('dialog')).toContainText('not as cash');
  await openAs(page, owner, `/registry/${registry.id}/add?view=list`);
  await expect(rowOf(page, item.name)).toContainText('€70.00 a person');
});
