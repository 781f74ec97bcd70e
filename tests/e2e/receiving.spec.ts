import { join } from 'node:path';
import { expect, type Locator, type Page } from '@playwright/test';
import Database from 'better-sqlite3';
import { addDays, dateInAthens } from '#shared/calendar';
import type { Server } from '../../scripts/demo-server';
import { expectAccessible } from './support/axe';
import { command } from './support/command';
import { test, underTranslation } from './support/fixtures';
import { products } from './support/owner';
import {
  agree,
  button,
  expectBackToClose,
  expectStoreCheckout,
  goBack,
  notice,
  openAs,
  rowOf,
  section,
  openPlace,
} from './support/steps';

test.use(underTranslation);

const pan = 1101;
const dayFromNow = (days: number): string => addDays(dateInAthens(new Date()), days);
const giftFrom = (page: Page, giver: string): Locator => rowOf(page, giver).first();

/** The discount is for what was listed before the event, and the server's clock cannot be moved. */
function backdateItems({ dataDir }: Server, registryId: string): void {
  const db = new Database(join(dataDir, 'doro.sqlite'));
  db.prepare(
    "UPDATE item_quantities SET since = '2020-01-01T00:00:00.000Z' WHERE item_id IN (SELECT id FROM items WHERE registry_id = ?)",
  ).run(registryId);
  db.close();
}

async function payAsOwner(page: Page): Promise<void> {
  await expectStoreCheckout(page);
  await page.getByLabel('Full name').fill('Eleni Papadaki');
  await page.getByLabel('E-mail').fill('eleni@example.com');
  await page.getByRole('button', { name: /^(Pay|Place)/ }).click();
  await page.getByRole('link', { name: 'Back to the gift list' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Your gifts');
  await expect(page.getByText(/Your order \d+ is paid/)).toBeVisible();
}

test('held gifts are exchanged, requested, changed and dispatched, and closing sends the rest', async ({
  page,
  owner,
  demoStore,
  server,
  expectErrors,
}) => {
  test.slow();
  expectErrors(/ERR_FAILED|422.*deliveries/);
  const registry = await owner.createRegistry({ delivery: 'hold' });
  const pans = await owner.addItem(registry, { productId: pan, quantity: 6 });
  const soap = await owner.addItem(registry, { productId: products.soap });
  await demoStore.give(registry, [{ itemId: pans.id, quantity: 4 }], { giverName: 'Aunt Maria' });
  await demoStore.give(registry, [{ itemId: soap.id }], { giverName: 'Uncle Petros' });
  await openAs(page, owner, `/registry/${registry.id}/edit/gifts`);
  await expect(section(page, 'What next?')).toContainText('before the day');
  await expect(section(page, 'At the store')).toContainText('5 items are held for you');
  const dialog = page.getByRole('dialog');

  await expectBackToClose(page, button(giftFrom(page, 'Aunt Maria'), 'Exchange for credit'));
  await expectBackToClose(page, button(page, 'Request a delivery'));

  await test.step('an exchange whose reply is lost is made once', async () => {
    await page.route('**/exchange?*', (route) => route.fetch().then(() => route.abort()), { times: 1 });
    await button(giftFrom(page, 'Aunt Maria'), 'Exchange for credit').click();
    await expect(dialog).toContainText('cannot be undone');
    await button(dialog, 'Exchange for €50.00').click();
    await expect(dialog.getByRole('alert')).toContainText('No response');
    await button(dialog, 'Exchange for €50.00').click();
    await expect(dialog).toBeHidden();
    await expect(giftFrom(page, 'Aunt Maria')).toContainText(
      /Held at the store · 3.*Exchanged for credit · 1/,
    );
    await expect(section(page, 'Your money')).toContainText('€50.00 to collect');
  });

  await test.step('some go to another address, which must be sound', async () => {
    await button(page, 'Request a delivery').click();
    await dialog.getByLabel('Let me choose').check();
    await button(dialog, 'Send the request').click();
    await expect(dialog.getByRole('alert')).toHaveText('Tick at least one gift.');
    await dialog.getByRole('checkbox', { name: 'Aunt Maria' }).check();
    await button(dialog, 'One fewer').click();
    await dialog.getByLabel('To another address').check();
    await dialog.locator('[name="address.address"]').fill('Nikis 3');
    await dialog.locator('[name="address.city"]').fill('Patra');
    await dialog.locator('[name="address.zip"]').fill('26221');
    await dialog.locator('[name="address.phone"]').fill('1234567');
    await button(dialog, 'Send the request').click();
    await expect(dialog.locator('[name="address.phone"]')).toHaveAttribute('aria-invalid', 'true');
    await dialog.locator('[name="address.phone"]').fill('6900000001');
    await button(dialog, 'Send the request').click();
    await expect(section(page, 'Deliveries')).toContainText(/Nikis 3, 262 21 Patra.*2 items/);
  });

  await test.step('it is changed until staff dispatch it', async () => {
    await button(page, 'Change').click();
    await dialog.getByLabel('Not before').fill(dayFromNow(0));
    await dialog.getByLabel('A note for the store').fill('Ring twice');
    await button(dialog, 'Save').click();
    await expect(section(page, 'Deliveries')).toContainText(/Nikis 3.*Ring twice/);
    const { items } = await owner.call<{ items: { id: string }[] }>(
      'GET',
      `/registries/${registry.id}/deliveries`,
    );
    const id = items[0]?.id ?? '';
    expect(await command(server, 'deliveries')).toContain(id);
    await command(server, 'deliveries', 'dispatch', id, '7001234', 'ACS');
    await expect(async () => {
      await page.reload();
      await expect(giftFrom(page, 'Aunt Maria').getByRole('link', { name: 'Track the parcel' })).toBeVisible({
        timeout: 2000,
      });
    }).toPass();
    await expect(giftFrom(page, 'Aunt Maria')).toContainText(/Sent or handed over · 2.*ACS · 7001234/);
    await expect(button(page, 'Change')).toBeHidden();
    await button(page, 'Sent · 2').click();
    await expect(rowOf(page, 'Uncle Petros')).toBeHidden();
  });

  await test.step('a cancelled pickup is held again', async () => {
    await button(page, 'Request a delivery').click();
    await dialog.getByLabel('I will pick them up').check();
    await button(dialog, 'Send the request').click();
    await expect(section(page, 'At the store')).toContainText('0 items');
    await expect(page.getByRole('main')).toBeFocused();
    await button(page, 'Cancel the delivery').click();
    await agree(page, 'Cancel the delivery');
    await expect(section(page, 'At the store')).toContainText('2 items');
  });

  await openPlace(page, 'Event');
  await button(page, 'Delete registry').click();
  await expect(page.getByRole('alertdialog')).toContainText(/2 items of yours.*€50.00.*180 days/);
  await button(page, 'Cancel').click();
  await expectBackToClose(page, button(page, 'Close registry'));
  await button(page, 'Close registry').click();
  await page.getByLabel('Send everything now').check();
  await agree(page, 'Close registry', '€50.00 is e-mailed to you as one gift card');
  await expect(notice(page, 'Your registry is closed.')).toBeVisible();
  await expect(page.getByRole('main')).toBeFocused();
  await goBack(page);
  await expect(page).toHaveURL(/\/edit\/gifts$/);

  await page.setViewportSize({ width: 320, height: 700 });
  await expect(async () => {
    await page.goto(`/registry/${registry.id}/edit/gifts?lang=el`);
    await expect(page.locator('code')).toBeVisible({ timeout: 3000 });
  }).toPass();
  await expect(section(page, 'Παραδόσεις')).toContainText(/Ermou 12.*2 είδη/);
  await expectAccessible(page);
  await button(page, 'Αλλαγή').click();
  await dialog.getByLabel('Θα διαλέξω').check();
  await expectAccessible(page);
});

test('a funded gift is ordered with its money, and the rest with the discount', async ({
  page,
  owner,
  demoStore,
  server,
  expectErrors,
}) => {
  expectErrors(/409.*completions/);
  const registry = await owner.createRegistry({ delivery: 'hold', eventDate: dayFromNow(0) });
  const shower = await owner.addItem(registry, { kind: 'group', productId: products.showerHead });
  const pans = await owner.addItem(registry, { productId: pan, quantity: 2 });
  const card = await owner.addItem(registry, { kind: 'giftCard', amountCents: 5000 });
  await demoStore.give(registry, [{ itemId: shower.id, amountCents: shower.priceCents }]);
  await demoStore.give(registry, [{ itemId: card.id, amountCents: 25_000 }]);
  const giftsPage = `/registry/${registry.id}/edit/gifts`;
  const dialog = page.getByRole('dialog');

  await openAs(page, owner, `${giftsPage}?complete=${shower.id}`);
  await expect(dialog.getByRole('checkbox', { name: shower.name })).toBeChecked();
  await expect(dialog).toContainText('is collected first');
  await button(dialog, 'Go to checkout').click();
  await expect(page.locator('.totals .total')).toContainText('€0.00');
  await expect(page.locator('#address')).toHaveValue('Ermou 12');
  await payAsOwner(page);

  await expect(async () => {
    await page.goto(giftsPage);
    await expect(section(page, 'Complete your list')).toBeVisible();
    expect(await button(page, 'Order it').count()).toBe(0);
  }).toPass();
  await expect(section(page, 'What next?')).toContainText('Enjoy your day');
  await expect(page.getByRole('heading', { name: '2 gifts' })).toBeVisible();
  await button(page, 'Collect everything').click();
  await agree(page, 'Collect', 'Collect €250.00?');
  await expect(section(page, 'Your money')).toContainText(
    /€250.00 left to spend.*issued for €250.00.*€0.00 left to spend/,
  );
  await expect(section(page, 'Your own orders')).toContainText(/Order \d+Paid/);

  await owner.call('PATCH', `/registries/${registry.id}`, { eventDate: dayFromNow(-1) });
  backdateItems(server, registry.id);
  await page.reload();
  await button(page, 'Choose what you still want').click();
  await dialog.getByRole('checkbox', { name: pans.name }).check();
  await expect(dialog).toContainText(/10% off one order.*Total: €100.00/);
  await expect(dialog).toContainText('Gift cards pay up to €250.00');
  await demoStore.control('PUT', '/faults', {
    rules: [{ path: 'graphql', body: 'applyCheckoutGiftCertificate', fault: 'graphql-error' }],
  });
  await button(dialog, 'Go to checkout').click();
  await expect(dialog.getByRole('alert')).toContainText('did not accept one of your gift cards');
  await button(dialog, 'Go to checkout').click();
  await expect(page.locator('.totals')).toContainText(/−€10.00.*−€90.00/s);
});

test('money that is owed either way', async ({ step, page, owner, demoStore, expectErrors }) => {
  await step(
    'an exchange that only pays off a refund says so, and a stale tab is told that nothing is held',
    async () => {
      expectErrors(/409.*deliveries/);
      const registry = await owner.createRegistry({ delivery: 'hold' });
      const card = await owner.addItem(registry, { kind: 'giftCard' });
      const orderId = await demoStore.give(registry, [{ itemId: card.id, amountCents: 7000 }]);
      await owner.call('POST', `/registries/${registry.id}/collect`, {});
      await demoStore.control('POST', '/refund', { orderId });
      const pans = await owner.addItem(registry, { productId: pan, quantity: 2 });
      await demoStore.give(registry, [{ itemId: pans.id, quantity: 2 }]);
      await openAs(page, owner, `/registry/${registry.id}/edit/gifts`);
      await button(page, 'Exchange for credit').click();
      await expect(page.getByRole('dialog')).toContainText(/get no credit to spend.*worth €50.00/);
      await button(page, 'Exchange with no credit').click();
      await expect(notice(page, '€50.00 covered an earlier refund')).toBeVisible();

      await button(page, 'Request a delivery').click();
      const dialog = page.getByRole('dialog');
      const everything = dialog.getByRole('radio', { name: 'Everything' });
      await expect(everything).toHaveAccessibleName('Everything (1)');

      await owner.call('POST', `/registries/${registry.id}/deliveries`, { method: 'pickup' });
      await button(dialog, 'Send the request').click();
      await expect(dialog.getByRole('alert')).toHaveText('The store is not holding any gifts for this list.');
      await expect(everything).toHaveAccessibleName('Everything');
    },
  );

  await step(
    'money that waits for a confirmed address or for the shop is named, also before deleting',
    async () => {
      const registry = await owner.createRegistry();
      const card = await owner.addItem(registry, { kind: 'giftCard' });
      await demoStore.give(registry, [{ itemId: card.id, amountCents: 5000 }]);
      const orderId = await demoStore.give(registry, [{ itemId: card.id, amountCents: 2000 }]);
      await demoStore.control('PUT', `/orders/${orderId}/status`, { statusId: 14 });
      await owner.unconfirm();
      await expect(async () => {
        await page.goto(`/registry/${registry.id}/edit/gifts`);
        await expect(section(page, 'What next?')).toContainText(
          'Confirm your e-mail address, so that your €50.00',
          { timeout: 3000 },
        );
      }).toPass();
      await page.goto(`/registry/${registry.id}/edit`);
      await button(page, 'Delete registry').click();
      await expect(page.getByRole('alertdialog')).toContainText(
        /Your €70.00 is e-mailed.*€20.00 is sent only once.*waits until you confirm/,
      );
    },
  );
});
