import { expect, type Locator, type Page } from '@playwright/test';
import { test } from './support/fixtures';
import { password, products } from './support/owner';
import { button, expectStoreCheckout, notice, rowOf } from './support/steps';

const mostStops = 120;
const soap = 'Olive oil soap set';

/** Presses Tab until `target` has the focus, which must then be in plain view. */
async function tabTo(page: Page, target: Locator): Promise<void> {
  await expect(target).toBeVisible();
  const control = await target.evaluateHandle((element) => element);
  const hasFocus = (): Promise<boolean> => control.evaluate((element) => element === document.activeElement);
  for (let stop = 0; stop < mostStops && !(await hasFocus()); stop++) await page.keyboard.press('Tab');
  await expect(target).toBeFocused();
  await expect(target).toBeInViewport();
}

async function press(page: Page, target: Locator, key = 'Enter'): Promise<void> {
  await tabTo(page, target);
  await page.keyboard.press(key);
}

async function type(page: Page, label: string, text: string): Promise<void> {
  await tabTo(page, page.getByLabel(label, { exact: true }));
  await page.keyboard.type(text);
}

test('a guest finds a list, gives and reaches the checkout', async ({ page, owner }) => {
  const registry = await owner.createRegistry({ name: 'Keyboard wedding', searchable: true });
  await owner.addItem(registry, { productId: products.soap });
  await owner.addItem(registry, { kind: 'group', productId: products.showerHead });
  await page.goto('/');
  await press(page, button(page, 'Registry'));
  await press(page, page.getByRole('banner').getByRole('link', { name: 'Find a registry' }));
  await tabTo(page, page.getByRole('main').locator('[name=name]'));
  await page.keyboard.type('Keyboard wedding\n');
  await press(page, page.getByRole('link', { name: 'Keyboard wedding' }));

  await press(page, rowOf(page, soap).getByRole('button', { name: 'Add to cart' }));
  await press(page, button(page, 'Keep looking'));
  await press(page, page.getByRole('link', { name: 'Add to cart' }));
  await type(page, 'Your amount', '20\n');
  await press(page, page.getByRole('link', { name: 'View cart and pay' }));
  await type(page, 'Who is it from?', 'Aunt Maria');
  await press(page, page.getByRole('main').locator('[type=submit]'));
  await expectStoreCheckout(page);
});

test('an owner logs in, makes a list, fills it and copies its link', async ({ page, owner, context }) => {
  await context.grantPermissions(['clipboard-write']);
  await page.goto('/');
  await expect(page.locator('h1')).toBeVisible();
  await page.keyboard.press('Tab');
  await expect(page.getByRole('link', { name: 'Skip to content' })).toBeFocused();
  await page.keyboard.press('Enter');
  await press(page, page.getByRole('link', { name: 'For the home you are making' }));
  await type(page, 'E-mail', owner.email);
  await type(page, 'Password', `${password}\n`);

  await press(page, page.getByLabel('Not decided yet'), 'Space');
  await type(page, 'Number of guests', '80');
  await type(page, 'Registry name', 'Eleni & Nikos');
  await press(page, page.getByLabel('I accept the terms'), 'Space');
  await press(page, page.getByRole('main').locator('[type=submit]'));
  await type(page, 'Street and number', 'Ermou 12');
  await type(page, 'City', 'Athens');
  await type(page, 'Postcode', '10563');
  await type(page, 'Phone', '2103212345\n');

  await type(page, 'Search the store', 'soap\n');
  await press(page, button(page, `Add: ${soap}`));
  await expect(notice(page, soap)).toBeVisible();
  await expect(button(page.getByRole('group', { name: soap }), 'One more')).toBeFocused();
  await press(page, page.getByRole('button', { name: /^Copy/ }));
  await expect(notice(page, 'copied')).toBeVisible();
});
