import { expect, type Page } from '@playwright/test';
import type { Menu } from '#shared/contracts/content';
import { expectAccessible } from './support/axe';
import { test } from './support/fixtures';
import { newEmail } from './support/owner';
import { agree, button, notice, openAs } from './support/steps';
import { textsIn } from './support/texts';
import { visit } from './support/visit';

/** Lets every file that the tab has not yet fetched go missing, until it is reloaded. */
async function loseFiles(page: Page, { isNewRelease }: { isNewRelease: boolean }): Promise<void> {
  let isLost = true;
  page.on('request', (request) => (isLost &&= !request.isNavigationRequest()));
  await page.route('/assets/*.js', (route) =>
    isLost && (isNewRelease || route.request().method() === 'GET')
      ? route.fulfill({ status: 404 })
      : route.continue(),
  );
}

test('the header and its menus', async ({ page }) => {
  await test.step('a dropdown closes on Escape, on an outside click and on a choice', async () => {
    await page.goto('/');
    const menu = page.getByRole('navigation', { name: 'Menu' });
    const events = button(menu, 'Events');
    const wedding = menu.getByRole('link', { name: 'Wedding' });
    await events.click();
    await wedding.focus();
    await page.keyboard.press('Escape');
    await expect(wedding).toBeHidden();
    await expect(events).toBeFocused();
    await events.click();
    await page.locator('h1').click({ position: { x: 1, y: 1 } });
    await expect(wedding).toBeHidden();
    await events.click();
    await menu.getByRole('link', { name: 'See all' }).click();
    await expect(page.locator('h1')).toHaveText('Events');
    await expect(wedding).toBeHidden();
  });

  await test.step('the body is sticky from scrolling down until scrolling up', async () => {
    await visit(page, '/faq');
    await expect(page.locator('h1')).toBeVisible();
    await page.mouse.wheel(0, 600);
    await expect(page.locator('body')).toHaveClass('sticky');
    await expect(button(page, 'Cart')).toBeInViewport();
    await page.mouse.wheel(0, -200);
    await expect(page.locator('body')).not.toHaveClass('sticky');
  });

  await test.step('up to 991 px the menu is a drawer, with the product search', async () => {
    await page.setViewportSize({ width: 992, height: 700 });
    await visit(page, '/');
    await expect(button(page, 'Events')).toBeVisible();
    await expect(button(page, 'Menu')).toBeHidden();
    await page.setViewportSize({ width: 991, height: 700 });
    await button(page, 'Menu').click();
    await page.getByRole('dialog').getByRole('searchbox').fill('soap');
    await page.keyboard.press('Enter');
    await expect(page).toHaveURL('/search.php?search_query=soap');
    await expect(page.locator('h1')).toHaveText('Results for “soap”');
    await expect(button(page, 'Choose: Olive oil soap set')).toBeVisible();
    await expect(page.getByRole('dialog')).toBeHidden();
  });
});

test("on a guest's list the shop's menu and search wait in the drawer", async ({ page, owner }) => {
  const registry = await owner.createRegistry();
  await page.goto(`/registry/${registry.id}`);
  const header = page.getByRole('banner');
  await expect(button(header, 'Menu')).toBeVisible();
  await expect(header.getByRole('searchbox')).toBeHidden();
  await expect(button(header, 'Events')).toBeHidden();
  await button(header, 'Menu').click();
  await page.getByRole('dialog').getByRole('link', { name: 'Funding' }).click();
  await expect(button(header, 'Events')).toBeVisible();
  await expect(button(header, 'Menu')).toBeHidden();
});

test("the header's search asks before it drops unsaved changes", async ({ page, owner }) => {
  const t = textsIn('en');
  const { id } = await owner.createRegistry();
  await openAs(page, owner, `/registry/${id}/edit`);
  await page.getByLabel('Registry name').fill('Another name');
  await page.getByRole('searchbox').fill('soap');
  await page.keyboard.press('Enter');
  await agree(page, t('owner:unsaved.leave'), t('owner:unsaved.text'));
  await expect(page).toHaveURL('/search.php?search_query=soap');
});

test('the open menus are accessible', async ({ page }) => {
  await page.setViewportSize({ width: 992, height: 700 });
  await page.goto('/?lang=el');
  for (const name of ['Προϊόντα', 'Ιδέες']) {
    await button(page, name).click();
    await expectAccessible(page);
  }
  await page.setViewportSize({ width: 320, height: 640 });
  await button(page, textsIn('el')('common:shell.menu')).click();
  await page.getByRole('dialog').getByText('Εκδηλώσεις').click();
  await expectAccessible(page);
});

test('a late menu moves nothing', async ({ page }) => {
  let release = (): void => undefined;
  const held = new Promise<void>((resolve) => (release = resolve));
  await page.route('/api/v1/menu?*', (route) => held.then(() => route.continue()));
  await page.goto('/login?lang=el');
  await expect(page.locator('h1')).toBeVisible();
  const top = async (): Promise<number | undefined> => (await page.getByRole('main').boundingBox())?.y;
  const before = await top();
  await expect(page.getByRole('contentinfo')).not.toBeInViewport();
  release();
  await expect(button(page, 'Προϊόντα')).toBeVisible();
  expect(await top()).toBe(before);
});

test('links to pages that the store lacks are left out', async ({ page }) => {
  const bare: Menu = { main: [], footer: [], pages: [] };
  await page.route('/api/v1/menu?*', (route) => route.fulfill({ json: bare }));
  // A served page comes with the real menu.
  await page.goto('/login');
  await visit(page, '/');
  await expect(page.getByRole('link', { name: 'Looking to create' })).toHaveAttribute(
    'href',
    '/create-registry/other',
  );
  await expect(page.locator('a[href="/benefits"]')).toHaveCount(0);
  await page.getByRole('link', { name: 'Sign up' }).click();
  await expect(page.getByLabel('Last name')).toBeVisible();
  await expect(page.locator('a[href^="/terms"]')).toHaveCount(0);
});

test('the newsletter asks for a confirmation by mail', async ({ page, demoStore, expectErrors }) => {
  expectErrors(/newsletter-subscriptions\/confirm/);
  const email = newEmail();
  await page.goto('/');
  await page.getByLabel('Gift ideas in your inbox').fill(email);
  await button(page, 'Subscribe').click();
  await expect(notice(page, 'follow the link')).toBeVisible();
  const link = await demoStore.mailedLink(email, '/newsletter-confirmation');
  await page.goto(link.replace('code=', 'code=x'));
  await expect(page.locator('h1')).toHaveText('This link does not work');
  await button(page, 'Go to the form').click();
  await expect(page.getByLabel('Gift ideas in your inbox')).toBeFocused();
  await expect(page.getByLabel('Gift ideas in your inbox')).toBeInViewport({ ratio: 1 });
  await page.goto(link);
  await expect(page.locator('h1')).toHaveText('You are subscribed');
});

for (const name of ['Anemos', 'Παπαδόπουλος Home & Gifts']) {
  test.describe(`the name ${name}`, () => {
    test.use({ settings: { SITE_NAME: name }, viewport: { width: 320, height: 640 } });

    test("leaves a phone's header one row", async ({ page }) => {
      await page.goto('/');
      const header = page.getByRole('banner');
      await expect(header).toContainText(name);
      await page.evaluate('document.fonts.ready.then(() => true)');
      await expect(header).toHaveCSS('height', '64px');
      await button(header, 'Menu').click();
      await expect(button(page.getByRole('dialog'), 'Ελληνικά')).toBeVisible();
    });
  });
}

test('an old tab reloads itself after a new release', async ({ page, expectErrors }) => {
  expectErrors(/status of 404|dynamically imported/);
  await page.goto('/');
  await expect(page.locator('h1')).toBeVisible();
  await loseFiles(page, { isNewRelease: true });
  await page.getByRole('link', { name: 'Log in' }).click();
  await expect(page.getByLabel('Password')).toBeVisible();
});

test('a page that breaks offers a way out', async ({ page, expectErrors }) => {
  expectErrors(/status of 404|dynamically imported/);
  await page.goto('/');
  await expect(page.locator('h1')).toBeVisible();
  await loseFiles(page, { isNewRelease: false });
  await page.getByRole('link', { name: 'Log in' }).click();
  await expect(button(page, 'Try again')).toBeVisible();
  await page.getByRole('link', { name: 'Go Home' }).click();
  await expect(page.getByRole('link', { name: 'Create your registry' })).toBeVisible();
});
