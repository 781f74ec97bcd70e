import { expect, type Route } from '@playwright/test';
import type { Statistics } from '#shared/contracts/items';
import { languages } from '#shared/languages';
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

for (const language of languages) {
  test(`12,34 survives losing the focus and is charged as 12.34 (${language})`, async ({ owner, page }) => {
    const t = textsIn(language);
    const registry = await owner.createRegistry({ delivery: 'hold' });
    await owner.addItem(registry, { kind: 'group', productId: products.showerHead });
    await page.goto(`/registry/${registry.id}/${products.showerHead}?lang=${language}`);

    const amount = page.getByLabel(t('common:amount.yours'));
    await amount.pressSequentially('12,34');
    await amount.blur();
    await amount.focus();
    await expect(amount).toHaveValue('12,34');
    await amount.press('Enter');
    await openCart(page, language);
    await checkOut(page, language);
    await payAtStore(page, language);

    const statistics = await owner.call<Statistics>('GET', `/registries/${registry.id}/statistics`);
    expect(statistics.fundedCents).toBe(1234);
  });
}

test('1.250 is asked about, not guessed', async ({ owner, page }) => {
  const registry = await owner.createRegistry();
  await owner.addItem(registry, { kind: 'giftCard', amountCents: 5000 });
  await page.goto(`/registry/${registry.id}`);
  await page.getByRole('link', { name: 'Choose an amount' }).click();
  await page.getByLabel('Your amount').fill('1.250');
  await button(page, 'Add to cart').click();
  await button(page, 'Yes, €1,250.00').click();
  await button(page, 'Add to cart').click();
  await expect(page.getByRole('dialog', { name: 'Added to your cart' })).toContainText('€1,250.00');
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

test('checkout, Back and checkout again works, though a store link works once', async ({ owner, page }) => {
  const registry = await owner.createRegistry({ delivery: 'hold' });
  await owner.addItem(registry, { productId: products.soap });
  await page.goto(`/registry/${registry.id}`);
  await buy(page, soap);
  await openCart(page);
  await checkOut(page);

  await goBack(page);
  await button(page, 'Continue your order').click();
  await expectStoreCheckout(page);

  await goBack(page);
  await button(page, 'Put the gifts back in my cart').click();
  await expect(rowOf(page, soap)).toBeVisible();
  await checkOut(page);
  await payAtStore(page);
});

test('the thanks for one order do not sit above the next cart', async ({ owner, page }) => {
  const registry = await owner.createRegistry({ delivery: 'hold' });
  await owner.addItem(registry, { productId: products.soap, quantity: 2 });
  await page.goto(`/registry/${registry.id}`);
  await buy(page, soap);
  await openCart(page);
  await checkOut(page);
  await payAtStore(page);

  await page.getByRole('link', { name: 'Back to the gift list' }).click();
  await buy(page, soap);
  await openCart(page);
  await expect(button(page, 'Continue to payment')).toBeVisible();
  await expect(page.getByText('Thank you!')).toBeHidden();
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
  await button(page.getByRole('alertdialog', { name: 'Error on Creating Checkout' }), 'OK').click();
  await button(page, 'Remove from cart').first().click();
  await button(page, 'Change to €19.00').click();
  await checkOut(page);
});

test('a personal-shopping cart can be changed and emptied', async ({ page }) => {
  await page.goto('/');
  const cart = { registryId: null, lines: [{ productId: products.soap, quantity: 1 }, 'rubbish'] };
  await page.evaluate((json) => localStorage.setItem('doro.cart', json), JSON.stringify(cart));
  await page.goto('/cart');
  await button(page, 'One more').click();
  await expect(rowOf(page, soap)).toContainText('€33.80');
  await button(page, `Remove: ${soap}`).click();
  await button(page.getByRole('alertdialog'), 'Remove').click();
  await expect(page.getByText('Your Cart is empty')).toBeVisible();
});

test('a gift added after an unpaid order does not drop that order unawares', async ({ owner, page }) => {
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
  await contribute(page, shower, '30');
  await openCart(page);
  await expect(page.getByText('If you pay now, they are left out')).toBeVisible();
  await button(page, 'Add them to this cart').click();
  await expect(rowOf(page, soap)).toBeVisible();
  await expect(page.getByText('unfinished order')).toBeHidden();
  await checkOut(page);
  await payAtStore(page);

  const statistics = await owner.call<Statistics>('GET', `/registries/${registry.id}/statistics`);
  expect([statistics.purchased.total, statistics.fundedCents]).toEqual([1, 3000]);
});

test('1.250 is not offered as 1,250 where that would be refused', async ({ owner, page }) => {
  const registry = await owner.createRegistry();
  await owner.addItem(registry, { kind: 'group', productId: products.showerHead });
  await page.goto(`/registry/${registry.id}/${products.showerHead}`);
  await page.getByLabel('Your amount').fill('1.250');
  await button(page, 'Add to cart').click();
  await expect(page.getByRole('alert')).toHaveText('Type an amount, such as 25 or 12.50');
  await expect(page.getByRole('button', { name: /^Yes/ })).toHaveCount(0);
});

test('closing a gift while it is being added stays on the list', async ({ owner, page }) => {
  const registry = await owner.createRegistry();
  await owner.addItem(registry, { kind: 'group', productId: products.showerHead });
  await page.goto('/');
  await page.goto(`/registry/${registry.id}`);
  await rowOf(page, shower).getByRole('link', { name: 'Contribute' }).click();
  await page.getByLabel('Your amount').fill('20');
  const slowRequest = new Promise<Route>((resolve) => void page.route(/\/cart\?/, resolve, { times: 1 }));
  await button(page.getByRole('dialog'), 'Add to cart').click();
  await button(page.getByRole('dialog'), 'Close').click();
  await expect(page).toHaveURL(`/registry/${registry.id}`);

  await (await slowRequest).continue();
  await button(page, 'Keep looking').click();
  await expect(page).toHaveURL(`/registry/${registry.id}`);
});
