import { expect, type Route } from '@playwright/test';
import type { Statistics } from '#shared/contracts/items';
import { test } from './support/fixtures';
import { products } from './support/owner';
import {
  button,
  buy,
  checkOut,
  contribute,
  expectStoreCheckout,
  goBack,
  openCart,
  payAtStore,
  rowOf,
  signCard,
} from './support/steps';
import { textsIn } from './support/texts';

const soap = 'Olive oil soap set';
const shower = 'Rain shower head';

test('1.250 is asked about only where it would fit, and 12,34 is charged as 12.34', async ({
  owner,
  page,
}) => {
  const registry = await owner.createRegistry({ delivery: 'hold' });
  await owner.addItem(registry, { kind: 'giftCard', amountCents: 5000 });
  await owner.addItem(registry, { kind: 'group', productId: products.showerHead });
  await page.goto(`/registry/${registry.id}/${products.showerHead}`);
  const dialog = page.getByRole('dialog');
  const amount = page.getByLabel('Your amount');
  await amount.fill('1.250');
  await button(dialog, 'Add to cart').click();
  await expect(page.getByRole('alert')).toHaveText('Type an amount, such as 25 or 12.50');
  await expect(page.getByRole('button', { name: /^Yes/ })).toHaveCount(0);

  await amount.clear();
  await amount.pressSequentially('12,34');
  await amount.blur();
  await amount.focus();
  await expect(amount).toHaveValue('12,34');
  await amount.press('Enter');
  await button(page, 'Keep looking').click();

  await page.getByRole('link', { name: 'Add to cart: Gift card' }).click();
  await amount.fill('1.250');
  await button(dialog, 'Add to cart').click();
  await button(page, 'Yes, €1,250.00').click();
  await button(dialog, 'Add to cart').click();
  await expect(page.getByRole('dialog', { name: 'Added to your cart' })).toContainText('€1,250.00');
  await openCart(page);
  await checkOut(page);
  await payAtStore(page);
  const statistics = await owner.call<Statistics>('GET', `/registries/${registry.id}/statistics`);
  expect(statistics.fundedCents).toBe(125_000 + 1234);
});

test('a guest without cookies or local storage reaches the store, and can come back', async ({
  owner,
  newVisitor,
}) => {
  const registry = await owner.createRegistry({ privacy: 'shareable' });
  await owner.addItem(registry, { productId: products.soap });
  const guest = await newVisitor();
  await guest.addInitScript(() => {
    Object.defineProperty(window, 'localStorage', {
      get: () => {
        throw new DOMException('Access is denied', 'SecurityError');
      },
    });
    const fetchWithCookies = window.fetch;
    window.fetch = (input, options) => fetchWithCookies(input, { ...options, credentials: 'omit' });
  });

  await guest.goto(`/registry/${registry.id}?lang=el`);
  await buy(guest, 'Σετ σαπούνια', 'el');
  await openCart(guest, 'el');
  await checkOut(guest, 'el');
  await goBack(guest);
  await guest.reload();
  await button(guest, textsIn('el')('cart:order.resume')).click();
  await expectStoreCheckout(guest, 'el');
});

test('switching language keeps the cart and the card, and the store follows', async ({ owner, page }) => {
  const t = textsIn('el');
  const registry = await owner.createRegistry();
  await owner.addItem(registry, { productId: products.soap });
  await page.goto(`/registry/${registry.id}`);
  await buy(page, soap);
  await openCart(page);
  await page.getByLabel('Who is it from?').fill('Aunt Maria');

  await button(page.getByRole('banner'), 'Ελληνικά').click();
  await expect(rowOf(page, 'Σετ σαπούνια')).toBeVisible();
  await expect(page.getByLabel(t('cart:card.from'))).toHaveValue('Aunt Maria');
  await expect(page).toHaveTitle(new RegExp(t('cart:title')));
  await checkOut(page, 'el');
});

test('another registry replaces the cart only after asking, in every tab', async ({
  owner,
  page,
  context,
}) => {
  const [first, second] = [await owner.createRegistry(), await owner.createRegistry({ name: 'Second list' })];
  await owner.addItem(first, { productId: products.soap });
  await owner.addItem(second, { productId: products.showerHead });
  await page.goto(`/registry/${first.id}`);
  await buy(page, soap);
  await openCart(page);

  const other = await context.newPage();
  await other.goto(`/registry/${second.id}`);
  await button(other, `Add to cart: ${shower}`).click();
  await button(other, 'Cancel').click();
  await expect(rowOf(page, soap)).toBeVisible();
  await button(other, `Add to cart: ${shower}`).click();
  await button(other, 'Start a new cart').click();
  await expect(rowOf(page, shower)).toBeVisible();
  await expect(rowOf(page, soap)).toBeHidden();
});

test('a cart that another guest overtook is mended with a tap a line', async ({
  owner,
  page,
  expectErrors,
}) => {
  expectErrors(/409.*\/checkouts/);
  const registry = await owner.createRegistry();
  const unit = await owner.addItem(registry, { productId: products.soap });
  const group = await owner.addItem(registry, { kind: 'group', productId: products.showerHead });
  await page.goto(`/registry/${registry.id}`);
  await buy(page, soap);
  await button(page, 'Keep looking').click();
  await contribute(page, shower, '50');
  await openCart(page);
  await expect(rowOf(page, shower)).toBeVisible();

  const lines = [{ itemId: unit.id }, { itemId: group.id, amountCents: 10_000 }];
  await owner.call('POST', '/checkouts', { cart: { registryId: registry.id, lines } });
  await signCard(page);
  await button(page, 'Continue to payment').click();
  await button(page.getByRole('alertdialog', { name: 'A gift is no longer available' }), 'OK').click();
  await button(page, 'Remove from cart').first().click();
  await button(page, 'Change to €19.00').click();
  await checkOut(page);
});

test('a personal-shopping cart can be changed and emptied', async ({ page }) => {
  await page.goto('/robots.txt');
  const cart = { registryId: null, lines: [{ productId: products.soap, quantity: 1 }, 'rubbish'] };
  await page.evaluate((json) => localStorage.setItem('doro.cart', json), JSON.stringify(cart));
  await page.goto('/cart');
  await button(page, 'One more').click();
  await expect(rowOf(page, soap)).toContainText('€33.80');
  await button(page, `Remove: ${soap}`).click();
  await button(page.getByRole('alertdialog'), 'Remove').click();
  await expect(page.getByText('Your Cart is empty')).toBeVisible();
});

test('an unpaid order is shown, marked on the list, and added to the gifts chosen since', async ({
  owner,
  page,
}) => {
  const registry = await owner.createRegistry({ delivery: 'hold' });
  await owner.addItem(registry, { productId: products.soap });
  await owner.addItem(registry, { kind: 'group', productId: products.showerHead });
  await page.goto(`/registry/${registry.id}`);
  await buy(page, soap);
  await button(page, 'Keep looking').click();
  await contribute(page, shower, '20');
  await openCart(page);
  await checkOut(page);

  await page.goto(`/registry/${registry.id}`);
  await expect(page.getByRole('region', { name: 'Your last order' })).toContainText(`1 × ${soap}`);
  await expect(rowOf(page, shower).getByText('€20 in your unfinished order')).toBeVisible();
  await buy(page, soap);
  await button(page, 'Keep looking').click();
  await contribute(page, shower, '30');
  await openCart(page);
  await expect(page.getByText('If you pay now, they are left out')).toBeVisible();
  await button(page, 'Add them to this cart').click();
  await expect(rowOf(page, soap).last()).toContainText('this came to 2, which is more than is left');
  await expect(page.getByText('unfinished order')).toBeHidden();
  await checkOut(page);
  await payAtStore(page);

  const statistics = await owner.call<Statistics>('GET', `/registries/${registry.id}/statistics`);
  expect([statistics.purchased.total, statistics.fundedCents]).toEqual([1, 5000]);
});

test('closing a gift while it is being added stays on the list', async ({ owner, page }) => {
  const registry = await owner.createRegistry();
  await owner.addItem(registry, { kind: 'group', productId: products.showerHead });
  await page.goto('/');
  await page.goto(`/registry/${registry.id}`);
  await rowOf(page, shower).getByRole('link', { name: 'Add to cart' }).click();
  await page.getByLabel('Your amount').fill('20');
  const slowRequest = new Promise<Route>((resolve) => void page.route(/\/cart\?/, resolve, { times: 1 }));
  await button(page.getByRole('dialog'), 'Add to cart').click();
  await button(page.getByRole('dialog'), 'Close').click();
  await expect(page).toHaveURL(`/registry/${registry.id}`);

  await (await slowRequest).continue();
  await button(page, 'Keep looking').click();
  await expect(page).toHaveURL(`/registry/${registry.id}`);
});
