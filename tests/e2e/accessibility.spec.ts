import { AxeBuilder } from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';
import { test } from './support/fixtures';
import { products } from './support/owner';
import { button, buy, checkOut, fillEventStep, goBack, logIn, openCart } from './support/steps';
import { textsIn } from './support/texts';

const rules = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'];
const t = textsIn('el');

// The narrowest screen in the longer language is the hardest case.
test.use({ viewport: { width: 320, height: 640 }, contextOptions: { reducedMotion: 'reduce' } });
test.slow();

async function expectAccessible(page: Page): Promise<void> {
  await expect(page.locator('h1')).toHaveCount(1);
  await expect(page.getByLabel(t('common:state.loading'))).toHaveCount(0);
  // A control that happens to be scrolled under the sticky header would count as too small.
  await page.evaluate(() => window.scrollTo(0, 0));
  const { violations } = await new AxeBuilder({ page }).withTags(rules).analyze();
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(320);
}

test("a guest's screens", async ({ page, owner, expectErrors }) => {
  expectErrors(/404.*\/nowhere/);
  const registry = await owner.createRegistry({ message: 'Σας περιμένουμε!' });
  await owner.addItem(registry, { productId: products.soap, quantity: 3 });
  await owner.addItem(registry, { kind: 'group', productId: products.showerHead });
  await owner.addItem(registry, { kind: 'giftCard', amountCents: 5000 });

  for (const path of ['/', '/login', '/register', '/cart', '/nowhere', `/registry/${registry.id}`]) {
    await page.goto(`${path}?lang=el`);
    await expectAccessible(page);
  }
  await page.getByRole('link', { name: t('registry:contribute') }).click();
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
  await page.goto('/login');
  await logIn(page, owner.email);

  const add = `/registry/${registry.id}/add`;
  for (const path of [
    '/my-registries?',
    `/registry/${registry.id}?`,
    `${add}?view=list&`,
    `${add}?search=κιμονό&`,
  ]) {
    await page.goto(`${path}lang=el`);
    await expectAccessible(page);
  }
  await button(page, t('catalog:filters.toggle')).click();
  await expectAccessible(page);
  await button(page, `${t('catalog:add')}: Μπουρνούζι κιμονό`).click();
  await expectAccessible(page);

  await page.goto('/create-registry');
  await button(page, t('wizard:next')).click();
  await expectAccessible(page);
  await fillEventStep(page, 'el');
  await button(page, t('wizard:next')).click();
  await page.getByLabel(t('wizard:delivery.giftsGoHome')).uncheck();
  await expectAccessible(page);
});
