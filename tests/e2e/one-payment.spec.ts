import { expect, type Page, type Request } from '@playwright/test';
import type { Hold } from '#shared/contracts/checkout';
import type { Statistics } from '#shared/contracts/items';
import type { Registry } from '#shared/contracts/registries';
import type { Language } from '#shared/languages';
import { test } from './support/fixtures';
import { type Owner, products } from './support/owner';
import {
  agree,
  button,
  buy,
  checkOut,
  expectStoreCheckout,
  goBack,
  openAs,
  openCart,
  payAtStore,
  rowOf,
  section,
  signCard,
} from './support/steps';
import { textsIn } from './support/texts';

const soap = { en: 'Olive oil soap set', el: 'Σετ σαπούνια' };
const putBack = 'Put the gifts back in my cart';
const checkouts = /\/checkouts\?/;
const isPost = (request: Request): boolean => request.method() === 'POST' && checkouts.test(request.url());

async function cartWithSoap(
  page: Page,
  owner: Owner,
  language: Language = 'en',
  quantity = 1,
): Promise<Registry> {
  const registry = await owner.createRegistry({ delivery: 'hold' });
  await owner.addItem(registry, { productId: products.soap, quantity });
  await page.goto(`/registry/${registry.id}?lang=${language}`);
  await buy(page, soap[language], language);
  await openCart(page, language);
  await signCard(page, language);
  return registry;
}

async function holdsOf(owner: Owner, { id }: Registry): Promise<Hold[]> {
  return (await owner.call<{ items: Hold[] }>('GET', `/registries/${id}/holds`)).items;
}

async function purchasedOf(owner: Owner, { id }: Registry): Promise<number> {
  return (await owner.call<Statistics>('GET', `/registries/${id}/statistics`)).purchased.total;
}

/** Presses "Continue to payment". The server does its work, and the browser never hears of it. */
async function loseReply(page: Page, how: 'reload' | 'abort'): Promise<void> {
  const answered = new Promise<void>((resolve) => {
    void page.route(checkouts, async (route) => {
      if (!isPost(route.request())) return route.fallback();
      expect((await route.fetch()).status()).toBe(201);
      if (how === 'abort') await route.abort();
      resolve();
    });
  });
  await button(page, 'Continue to payment').click();
  await answered;
  await (how === 'reload' ? page.reload() : agree(page, 'OK', 'No response'));
  await page.unroute(checkouts);
}

/** Presses "Continue to payment", and answers with the store's link instead of following it. */
async function takeLink(page: Page, language: Language = 'en'): Promise<string> {
  const link = new Promise<string>((resolve) => {
    void page.route('/demo-store/**', async (route) => {
      if (!route.request().isNavigationRequest()) return route.fallback();
      await route.fulfill({ status: 204 });
      resolve(route.request().url());
    });
  });
  await button(page, textsIn(language)('cart:checkout')).click();
  const url = await link;
  await page.unroute('/demo-store/**');
  return url;
}

test.afterEach(({ demoStore }) => demoStore.control('PUT', '/faults', { webhooks: 'normal', down: false }));

test('a reply that is lost, by a reload or on the way, leads to the same checkout', async ({
  owner,
  page,
  expectErrors,
}) => {
  expectErrors(/ERR_FAILED.*\/checkouts/);
  const registry = await cartWithSoap(page, owner);
  for (const how of ['reload', 'abort'] as const) {
    if (how === 'abort') await goBack(page).then(() => button(page, putBack).click());
    await loseReply(page, how);
    const [first] = await holdsOf(owner, registry);
    await button(page, 'Continue your order').click();
    await expectStoreCheckout(page);
    expect((await holdsOf(owner, registry)).map(({ id }) => id)).toEqual([first?.id]);
  }
  await payAtStore(page);
  expect(await purchasedOf(owner, registry)).toBe(1);
});

test('removing a line takes back a request that is still on its way', async ({
  owner,
  page,
  expectErrors,
}) => {
  expectErrors(/ERR_FAILED.*\/checkouts/);
  const registry = await cartWithSoap(page, owner);
  const late = page.waitForRequest(isPost);
  await page.route(checkouts, (route) => (isPost(route.request()) ? route.abort() : route.fallback()));
  await button(page, 'Continue to payment').click();
  await agree(page, 'OK', 'No response');
  await button(page, `Remove: ${soap.en}`).click();
  await Promise.all([page.waitForResponse(/\/checkouts\/current/), agree(page, 'Remove')]);
  expect(await (await page.request.fetch(await late)).json()).toMatchObject({ code: 'checkout_gone' });
  expect(await holdsOf(owner, registry)).toEqual([]);
  await expect(page.getByRole('main')).toBeFocused();
});

test('after Back an order continues, and once put back it cannot be paid by going Forward', async ({
  owner,
  page,
  expectErrors,
}) => {
  expectErrors(/demo-store/);
  const registry = await cartWithSoap(page, owner);
  await checkOut(page);
  await goBack(page);
  await button(page, 'Continue your order').click();
  await expectStoreCheckout(page);
  await goBack(page);
  await button(page, putBack).click();
  await expect(button(page, `Remove: ${soap.en}`)).toBeVisible();
  expect(await holdsOf(owner, registry)).toEqual([]);

  await page.goForward({ waitUntil: 'commit' });
  // Chromium refuses a reload while it is still swapping a cached page in.
  await expect(() => page.reload()).toPass({ timeout: 15_000 });
  await expect(page).toHaveURL(/demo-store/);
  await expect(page.getByRole('button', { name: /^Pay/ })).toHaveCount(0);
  await page.goto('/cart');
  await checkOut(page);
  await payAtStore(page);
  expect(await purchasedOf(owner, registry)).toBe(1);
});

test('a second tab continues the same order, and the first is thanked', async ({ owner, page, context }) => {
  const registry = await cartWithSoap(page, owner);
  const other = await context.newPage();
  await other.goto('/cart');
  await checkOut(other);
  await button(page, 'Continue your order').click();
  await expectStoreCheckout(page);
  expect(await holdsOf(owner, registry)).toHaveLength(1);
  await payAtStore(page);
  await goBack(other);
  await expect(other.getByText('Thank you!')).toBeVisible();
  expect(await purchasedOf(owner, registry)).toBe(1);
});

test('an order stays while the store cannot be asked, and is thanked if it was paid with no webhook', async ({
  owner,
  page,
  demoStore,
  expectErrors,
}) => {
  expectErrors(/(409|503).*\/put-back/);
  await demoStore.control('PUT', '/faults', { webhooks: 'drop' });
  const registry = await cartWithSoap(page, owner, 'en', 2);
  const checkoutUrl = await takeLink(page);
  await Promise.all([page.waitForResponse(/\/refresh/), page.reload()]);
  await demoStore.control('PUT', '/faults', { down: true });
  await button(page, putBack).click();
  await agree(page, 'OK', 'we have kept both');
  await expect(button(page, 'Continue your order')).toBeVisible();
  expect(await holdsOf(owner, registry)).toHaveLength(1);

  await demoStore.control('PUT', '/faults', { down: false });
  await demoStore.control('POST', '/pay', { checkoutUrl });
  await button(page, putBack).click();
  await expect(page.getByText('Thank you!')).toBeVisible();
  await expect(page.getByRole('alertdialog')).toBeHidden();
  await expect(rowOf(page, soap.en)).toBeHidden();
  expect(await purchasedOf(owner, registry)).toBe(1);
});

test('the list thanks a guest, who can then give again', async ({ owner, page, demoStore }) => {
  const t = textsIn('el');
  await demoStore.control('PUT', '/faults', { webhooks: 'drop' });
  const registry = await cartWithSoap(page, owner, 'el', 2);
  await expect(page.getByText(t('cart:destination.store'))).toBeVisible();
  await page.getByLabel(t('cart:card.wishes')).fill('Να ζήσετε!');
  const { orderId } = await demoStore.control<{ orderId: number }>('POST', '/pay', {
    checkoutUrl: await takeLink(page, 'el'),
  });

  const order = page.getByRole('region', { name: t('cart:order.label') });
  await page.goto(`/registry/${registry.id}`);
  await expect(order).toContainText(t('cart:order.paid.text'));
  await expect(order).toContainText(String(orderId));
  await expect(order).toContainText('Να ζήσετε!');
  await page.goto(`/registry/${(await owner.createRegistry()).id}`, { waitUntil: 'networkidle' });
  await expect(order).toBeHidden();
  await page.goto(`/registry/${registry.id}`);

  await buy(page, soap.el, 'el');
  await openCart(page, 'el');
  await expect(page.getByLabel(t('cart:card.wishes'))).toHaveValue('');
  await expect(order).toBeHidden();
  await checkOut(page, 'el');
  // The thank-you page does not ask the store.
  await demoStore.control('PUT', '/faults', { webhooks: 'normal' });
  await payAtStore(page, 'el');
  expect(await purchasedOf(owner, registry)).toBe(2);
});

test('a waiting order shows in the mini cart, loses its hold to the owner, and is given up', async ({
  owner,
  page,
  newVisitor,
}) => {
  const guest = await newVisitor();
  const registry = await cartWithSoap(guest, owner);
  await takeLink(guest);
  await guest.goto(`/registry/${registry.id}`);
  await button(guest, textsIn('en')('common:shell.cart')).click();
  await expect(guest.getByRole('dialog')).toContainText('Your order is not finished');
  await guest.getByRole('link', { name: 'See your order' }).click();
  await expect(guest).toHaveURL('/cart');
  await expect(guest.getByText('Your gifts are reserved until')).toBeVisible();

  await openAs(page, owner, `/registry/${registry.id}/dashboard`);
  const held = section(page, 'Being paid for now');
  await expect(held).toContainText(`1 × ${soap.en}`);
  await button(held, 'Release').click();
  await agree(page, 'Release', 'can still pay');
  await expect(held).toBeHidden();
  await expect(guest.getByText('Your gifts are not reserved')).toBeVisible();

  await button(guest, 'Give this order up').click();
  await agree(guest, 'Give this order up');
  await expect(guest.getByText('Nothing was charged')).toBeVisible();
  expect(await holdsOf(owner, registry)).toEqual([]);
});
