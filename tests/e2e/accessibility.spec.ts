import { expect } from '@playwright/test';
import { ownerPagePatterns } from '#shared/paths';
import { expectAccessible } from './support/axe';
import { test } from './support/fixtures';
import { products } from './support/owner';
import { button, buy, checkOut, fillEventStep, goBack, openAs, openCart } from './support/steps';
import { textsIn } from './support/texts';
import { visit } from './support/visit';

const t = textsIn('el');

// The narrowest screen in the longer language is the hardest case.
test.use({ viewport: { width: 320, height: 640 } });
test.slow();

test("a guest's screens", async ({ page, owner, expectErrors }) => {
  expectErrors(/404.*nowhere/);
  const registry = await owner.createRegistry({ message: 'Σας περιμένουμε!' });
  await owner.addItem(registry, { productId: products.soap, quantity: 3 });
  await owner.addItem(registry, { kind: 'group', productId: products.showerHead });
  await owner.addItem(registry, { kind: 'giftCard', amountCents: 5000 });

  await page.goto('/?lang=el');
  await expectAccessible(page);
  for (const path of ['/login', '/register', '/cart', '/nowhere']) {
    await visit(page, path);
    await expectAccessible(page);
  }
  await page.goto(`/registry/${registry.id}`);
  await expectAccessible(page);
  await page.getByRole('link', { name: `${t('registry:addToCart')}: Δωροκάρτα` }).click();
  await button(page.getByRole('dialog'), t('registry:addToCart')).click();
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await buy(page, 'Σετ σαπούνια', 'el');
  await expectAccessible(page);
  await openCart(page, 'el');
  await expectAccessible(page);
  for (const drawer of [t('common:shell.cart'), t('common:shell.menu')]) {
    await page.getByRole('banner').getByRole('button', { name: drawer }).click();
    await expectAccessible(page);
    await page.keyboard.press('Escape');
  }
  await checkOut(page, 'el');
  await goBack(page);
  await expect(button(page, t('cart:order.resume'))).toBeVisible();
  await expectAccessible(page);
});

test("an owner's screens", async ({ page, owner }) => {
  const registry = await owner.createRegistry({ type: 'baby-shower' });
  await owner.addItem(registry, { productId: products.soap });
  await openAs(page, owner, '/my-registries?lang=el');
  await expectAccessible(page);

  const add = `/registry/${registry.id}/add`;
  for (const path of [
    `/registry/${registry.id}`,
    `${add}?view=list`,
    `${add}?view=ideas`,
    `${add}?view=order`,
    `${add}?search=κιμονό`,
  ]) {
    await visit(page, path);
    await expectAccessible(page);
  }
  await button(page, t('catalog:filters.toggle')).click();
  await expectAccessible(page);
  await button(page, `${t('catalog:add')}: Μπουρνούζι κιμονό`).click();
  await expectAccessible(page);

  await visit(page, '/create-registry');
  await button(page, t('wizard:next')).click();
  await expectAccessible(page);
  await fillEventStep(page, 'el');
  await button(page, t('wizard:next')).click();
  await page.getByLabel(t('wizard:delivery.giftsGoHome')).uncheck();
  await expectAccessible(page);
});

test('the dashboard and the event settings', async ({ page, owner, demoStore, expectErrors }) => {
  expectErrors(/status of 412/);
  await owner.createRegistry({ type: 'baptism' });
  const registry = await owner.createRegistry({ delivery: 'hold' });
  const home = `/registry/${registry.id}`;
  await openAs(page, owner, `${home}/dashboard`);
  await expectAccessible(page);

  const soap = await owner.addItem(registry, { productId: products.soap, quantity: 3 });
  const group = await owner.addItem(registry, { kind: 'group', productId: products.showerHead });
  const card = await owner.addItem(registry, { kind: 'giftCard', amountCents: 5000 });
  const lines = [{ itemId: soap.id }, ...[group, card].map(({ id }) => ({ itemId: id, amountCents: 2000 }))];
  await demoStore.give(registry, lines, { giverName: 'Θεία Μαρία', wishes: 'Να ζήσετε!' });
  await owner.call('POST', `/registries/${registry.id}/items/${card.id}/collect`);
  await page.goto(`${home}/edit?lang=el`);
  await expect(page.locator('h1')).toBeVisible();
  for (const pattern of Object.values(ownerPagePatterns)) {
    await visit(page, pattern.replace(':registryId', registry.id));
    await expect(page.getByRole('main').locator('h2, legend').first()).toBeVisible();
    await expectAccessible(page);
  }
  await button(page, t('owner:switch')).click();
  await expectAccessible(page);

  await page.goto(`${home}/dashboard`);
  await page
    .getByRole('button', { name: t('list:edit') })
    .first()
    .click();
  await page.getByLabel(t('list:note')).fill('Λεβάντα');
  await owner.call('PATCH', `/registries/${registry.id}/items/${soap.id}`, { note: 'Χαμομήλι' });
  await button(page, t('common:action.save')).click();
  await expect(page.getByText(t('owner:conflict.title'))).toBeVisible();
  await expectAccessible(page);
  await page.goto(`${home}?view=guest`);
  await button(page, t('registry:find')).click();
  await expect(page.getByLabel(t('finder:search'))).toBeVisible();
  await expectAccessible(page);
});

test('the account, mailed links and the shop', async ({ page, owner, partner, demoStore }) => {
  const registry = await owner.createRegistry();
  await owner.call('POST', `/registries/${registry.id}/owner-invitation`, { email: partner.email });
  await owner.call('POST', '/password-resets', { email: owner.email });
  await partner.unconfirm();
  await openAs(page, partner, '/settings/update-password?lang=el');
  await expectAccessible(page);
  for (const path of [
    '/forgot-password',
    '/categories?search=σαπούνια',
    await demoStore.mailedLink(partner.email, '/join-registry'),
    await demoStore.mailedLink(partner.email, '/email-confirmation'),
    await demoStore.mailedLink(owner.email, '/reset-password'),
    '/settings',
  ]) {
    await visit(page, path);
    await expectAccessible(page);
  }
  for (const dialog of ['account:email.change', 'account:delete.action']) {
    await button(page, t(dialog)).click();
    await expectAccessible(page);
    await page.keyboard.press('Escape');
  }
});
