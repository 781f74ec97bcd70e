import { expect } from '@playwright/test';
import { addGuest, test } from './support/mailing';
import { newEmail, products } from './support/owner';
import { button, buy, goBack, openAs, openCart, rowOf, openPlace } from './support/steps';
import { visit } from './support/visit';

const soap = 'Olive oil soap set';

test('Back closes a question or a drawer, and passes over one that was closed otherwise', async ({
  owner,
  page,
}) => {
  const registry = await owner.createRegistry();
  await owner.addItem(registry, { productId: products.soap });
  await page.goto(`/registry/${registry.id}`);
  await buy(page, soap);
  await openCart(page);
  const question = page.getByRole('alertdialog');
  await button(page, `Remove: ${soap}`).click();
  await expect(question).toBeVisible();
  await goBack(page);
  await expect(question).toBeHidden();
  await expect(rowOf(page, soap)).toBeVisible();

  await button(page, 'Cart, 1 gift').click();
  await expect(page.getByRole('dialog')).toBeVisible();
  await goBack(page);
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(page).toHaveURL(/\/cart$/);

  await button(page, `Remove: ${soap}`).click();
  await button(question, 'Cancel').click();
  await page.reload();
  await expect(rowOf(page, soap)).toBeVisible();
  await goBack(page);
  await expect(page).toHaveURL(/\/registry\//);
  await expect(page.getByRole('dialog')).toBeHidden();
});

test('Back closes a dialog and leaves the page where it was', async ({ owner, page }) => {
  const registry = await owner.createRegistry();
  await openAs(page, owner, `/registry/${registry.id}/edit/time-and-place`);
  await page.goto('/settings');
  const opener = button(page, 'Delete my account');
  await button(page, 'Change e-mail').click();
  await page.keyboard.press('Escape');
  await opener.click();
  await expect(page.getByRole('dialog')).toBeVisible();
  const scrolled = await page.evaluate(() => scrollY);
  expect(scrolled).toBeGreaterThan(0);
  await goBack(page);
  await expect(opener).toBeFocused();
  expect(await page.evaluate(() => scrollY)).toBe(scrolled);
  await goBack(page);
  await expect(page).toHaveURL(`/registry/${registry.id}/edit/time-and-place`);
});

test("Back on an owner's pages", async ({ step, owner, page, demoStore, expectErrors }) => {
  await step('an exchange that takes its row out of a filter leaves no step for Back', async () => {
    const registry = await owner.createRegistry({ delivery: 'hold' });
    const { id: itemId } = await owner.addItem(registry, { productId: products.soap, quantity: 2 });
    for (const giverName of ['Aunt Koula', 'Zoe'])
      await demoStore.give(registry, [{ itemId, quantity: 1 }], { giverName });
    await expect
      .poll(() => owner.call('GET', `/registries/${registry.id}/gifts`))
      .toMatchObject({ unthanked: 2 });
    await openAs(page, owner, `/registry/${registry.id}/edit/time-and-place`);
    await openPlace(page, 'Gifts');
    await button(page, 'Held · 2').click();
    await button(rowOf(page, 'Zoe'), 'Exchange for credit').click();
    await button(page.getByRole('dialog'), 'Exchange for €16.90').click();
    await expect(rowOf(page, 'Zoe')).toBeHidden();
    await expect(page.getByRole('main')).toBeFocused();
    await goBack(page);
    await expect(page).toHaveURL(`/registry/${registry.id}/edit/time-and-place`);
  });

  await step('a question that a slow request held up is not asked after Back', async () => {
    const registry = await owner.createRegistry();
    await addGuest(owner, registry, { name: 'Anna', email: newEmail() });
    await visit(page, `/registry/${registry.id}/edit/time-and-place`);
    await page.getByRole('link', { name: 'Invitation', exact: true }).click();
    await expect(button(page, 'Send')).toBeEnabled();

    let reads = 0;
    const leaveMeanwhile = async (route) => {
      if (++reads === 1) {
        await goBack(page);
        await expect(button(page, 'Send')).toBeHidden();
      }
      await route.continue();
    };
    await page.route('**/guests?*', leaveMeanwhile);
    await button(page, 'Send').click();
    await expect.poll(() => reads).toBe(2);
    await page.getByRole('link', { name: 'Guest list' }).click();
    await expect(rowOf(page, 'Anna')).toBeVisible();
    await expect(page.getByRole('alertdialog')).toBeHidden();
    await page.unrouteAll();
  });

  await step('Back closes an alert, and then leaves its page', async () => {
    expectErrors(/ERR_FAILED/);
    const registry = await owner.createRegistry();
    await addGuest(owner, registry, { name: 'Anna', email: newEmail() });
    await visit(page, `/registry/${registry.id}/edit/time-and-place`);
    await page.getByRole('link', { name: 'Guest list' }).click();
    await page.route('**/guests/export*', (route) => route.abort());
    await page.getByRole('link', { name: 'Export' }).click();
    await expect(page.getByRole('alertdialog')).toBeVisible();
    await goBack(page);
    await expect(page.getByRole('alertdialog')).toBeHidden();
    await goBack(page);
    await expect(page).toHaveURL(`/registry/${registry.id}/edit/time-and-place`);
    await page.unrouteAll();
  });

  await step('a form that Back has closed still says that it failed', async () => {
    expectErrors(/ERR_FAILED/);
    const registry = await owner.createRegistry();
    await visit(page, `/registry/${registry.id}/edit/time-and-place`);
    await page.getByRole('link', { name: 'Guest list' }).click();
    await button(page, 'Add a guest').click();
    const dialog = page.getByRole('dialog');
    await dialog.getByLabel('Name').fill('Anna');
    const sent = new Promise((resolve) => {
      void page.route('**/guests?*', (route) =>
        route.request().method() === 'POST' ? resolve(route) : route.fallback(),
      );
    });
    await button(dialog, 'Save').click();
    const request = await sent;
    await expect(button(dialog, 'Cancel')).toBeDisabled();
    await goBack(page);
    await expect(dialog).toBeHidden();
    await request.abort();
    await expect(page.getByText('No response from the server')).toBeVisible();
  });
});
