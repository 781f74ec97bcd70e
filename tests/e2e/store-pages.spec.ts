import { expect, type Page } from '@playwright/test';
import type { Item } from '#shared/contracts/items';
import { test } from './support/fixtures';
import { loseNextReply } from './support/lost-reply';
import { products } from './support/owner';
import {
  button,
  buy,
  checkOut,
  fillEventStep,
  fillHomeAddress,
  goBack,
  openCart,
  placeOrderAtStore,
  register,
  section,
  signIn,
} from './support/steps';

const robe = 'Kimono bathrobe';
const linkBack = (page: Page) => page.getByRole('link', { name: /^Back to/ });

test.afterEach(({ demoStore }) => demoStore.control('PUT', '/faults', { webhooks: 'normal', down: false }));

test("from the store's product page to a new list, and from paying to the thank-you in another browser", async ({
  page,
  newVisitor,
  demoStore,
}) => {
  await page.goto(`/demo-store/products/${products.bathrobe}`);
  await page.getByLabel('Colour').selectOption({ label: 'Blue' });
  await page.getByLabel('Size').selectOption({ label: 'L' });
  await page.getByLabel('Quantity').fill('2');
  await button(page, 'Add to gift list').click();

  await expect(page.getByRole('radio', { name: 'Blue' })).toBeChecked();
  await button(page, 'Log in or sign up').click();
  await register(page);
  await button(page.getByRole('main'), 'Create a registry').click();
  await fillEventStep(page);
  await page.locator('main [type=submit]').click();
  await fillHomeAddress(page);
  await page.locator('main [type=submit]').click();

  const added = page.getByText(`“${robe}” was added to “Ελένη & Νίκος”.`);
  await button(page, 'Add to my list').dblclick();
  await expect(added).toBeVisible();
  await page.reload();
  await expect(added).toBeVisible();
  await goBack(page);
  await button(page, 'Add to my list').click();
  await expect(added).toBeVisible();
  await page.getByRole('link', { name: 'Back to the store' }).click();
  await expect(page.getByRole('heading', { name: robe })).toBeVisible();
  await expect(button(page, 'Add to cart')).toBeVisible();

  const itemsAt = async <T>(path: string): Promise<T[]> =>
    ((await (await page.request.get(`/api/v1${path}`)).json()) as { items: T[] }).items;
  const [list] = await itemsAt<{ id: string }>('/me/registries');
  expect(await itemsAt<Item>(`/registries/${list.id}/items`)).toMatchObject([
    { productId: products.bathrobe, quantity: 2, selectedOptions: [{ label: 'Blue' }, { label: 'L' }] },
  ]);

  const guest = await newVisitor();
  await guest.goto(`/registry/${list.id}`);
  await buy(guest, robe);
  await openCart(guest);
  await checkOut(guest);
  // Or the minute's poll might find the order.
  await demoStore.control('PUT', '/faults', { webhooks: 'hold', down: true });
  await placeOrderAtStore(guest);
  await expect(linkBack(guest)).toHaveText('Back to the gift list “Ελένη & Νίκος”');

  const elsewhere = await newVisitor();
  await elsewhere.goto(String(await linkBack(guest).getAttribute('href')));
  await expect(elsewhere.getByText('We are waiting for the store to confirm your order')).toBeVisible();
  await demoStore.control('PUT', '/faults', { webhooks: 'normal', down: false });
  await expect(elsewhere.getByText('Your order is paid.')).toBeVisible();
  await expect(elsewhere.getByRole('main')).toContainText('Ελένη & Νίκος');
  await expect(elsewhere.getByRole('article')).toHaveCount(0);

  await guest.goto(`/registry/${list.id}`);
  await guest.getByRole('link', { name: 'See your order and card' }).click();
  await expect(guest.getByRole('article')).toContainText('Μαρία Οικονόμου');
  await guest.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await button(guest, 'Copy its link').click();
  await expect(guest.getByText('The card’s link is copied.')).toBeVisible();
  await elsewhere.goto(await guest.evaluate(() => navigator.clipboard.readText()));
  await expect(elsewhere.getByRole('article')).toContainText(robe);
  await expect(elsewhere.getByRole('main')).not.toContainText('€');
  for (const format of ['A4', 'Letter'])
    expect((await guest.pdf({ format })).toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(1);
});

test("quick view gets the button too, and Doro's page says what is missing, sold out, closed, repeated or wrong", async ({
  page,
  owner,
  expectErrors,
}) => {
  expectErrors(/404.*\/products\/9|(ERR_FAILED|422).*\/items/);
  const registry = await owner.createRegistry();
  await owner.call('POST', `/registries/${registry.id}/close`);
  await signIn(page, owner);

  await page.goto(`/demo-store/products/${products.soldOut}?lang=el`);
  await page
    .getByRole('button', { name: /^Γρήγορη ματιά/ })
    .first()
    .click();
  await expect(button(page.getByRole('dialog'), 'Προσθήκη σε λίστα δώρων')).toBeVisible();
  await page.keyboard.press('Escape');
  await button(page, 'Προσθήκη σε λίστα δώρων').click();
  await expect(page.getByText('Έχει εξαντληθεί προς το παρόν.')).toBeVisible();
  await expect(page.getByText('Η λίστα σας έχει κλείσει.')).toBeVisible();

  const addToList = button(page, 'Προσθήκη στη λίστα');
  await loseNextReply(page, /\/items/);
  await addToList.click();
  await expect(page.getByRole('alert')).toBeVisible();
  await section(page, 'Πόσα θα θέλατε;').getByRole('textbox').fill('2');
  await addToList.click();
  await expect(page.getByRole('heading', { name: 'Δεν προστέθηκε τίποτα αυτή τη φορά' })).toBeVisible();
  await page.getByRole('link', { name: 'Προσθέστε το ξανά' }).click();
  await addToList.click();
  await expect(page.getByText('Η ποσότητά του έγινε 3.')).toBeVisible();
  await page.context().clearCookies();
  await page.reload();
  await expect(button(page, 'Σύνδεση ή εγγραφή')).toBeVisible();
  await signIn(page, owner);

  await page.goto(`/add?productId=${products.bathrobe}&quantity=0&lang=en`);
  await expect(page.getByText('Before you add it, please fill in: Colour, Size')).toBeVisible();
  await expect(page.getByText('A list cannot have the quantity')).toBeVisible();
  await page.getByRole('radio', { name: 'A new registry' }).check();
  await expect(button(page.getByRole('main'), 'Create a registry')).toBeVisible();

  await page.goto('/add?productId=9');
  await expect(page.getByRole('heading', { name: 'This product cannot go on a list' })).toBeVisible();
  await page.goto('/add?productId=robe');
  await expect(page.getByRole('heading', { name: 'This link names no product' })).toBeVisible();
});

test("the store's pages show each script once, and stay whole for other customers and while Doro is down", async ({
  page,
  owner,
  server,
  expectErrors,
}) => {
  expectErrors(/ERR_FAILED/);
  // As when the scripts of two API accounts are installed, and an earlier release's link too.
  await page.route(/\/demo-store\/(products\/\d+|carts\/.*\/confirmation)$/, async (route) => {
    const response = await route.fetch();
    const old = `<a href="${server.url}/cart">Back to the gift list</a>`;
    const body = (await response.text()).replace(/<script>[^]*<\/script>/, '$&$&');
    await route.fulfill({
      response,
      body: route.request().url().includes('/carts/') ? body.replace('<body>', `$&${old}`) : body,
    });
  });
  const lookUp = '**/store-carts/*/link';
  const thanks = page.getByText('Your order has been placed.');

  await page.goto(`/demo-store/products/${products.soap}`);
  await expect(button(page, 'Add to gift list')).toHaveCount(1);
  await button(page, 'Add to cart').click();
  await page.getByRole('link', { name: 'Continue to checkout' }).click();
  const answered = page.waitForEvent('requestfinished', (request) => request.url().endsWith('/link'));
  await placeOrderAtStore(page);
  await answered;
  await expect(thanks).toBeVisible();
  await expect(linkBack(page)).toHaveCount(0);

  const registry = await owner.createRegistry();
  const { id: itemId } = await owner.addItem(registry, { productId: products.soap });
  const cart = { registryId: registry.id, lines: [{ itemId }] };
  await page.goto((await owner.call<{ checkoutUrl: string }>('POST', '/checkouts', { cart })).checkoutUrl);
  await page.route(lookUp, (route) => route.abort());
  const failed = page.waitForEvent('requestfailed');
  await placeOrderAtStore(page);
  await failed;
  await expect(thanks).toBeVisible();
  await expect(linkBack(page)).toHaveCount(0);

  await page.unroute(lookUp);
  await page.reload({ waitUntil: 'networkidle' });
  await expect(linkBack(page)).toHaveCount(1);
  await expect(page.locator('.orderConfirmation').getByRole('link')).toContainText(registry.name);
});
