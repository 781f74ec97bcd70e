import { expect, type Page } from '@playwright/test';
import type { PartnerWithSecrets } from '#shared/contracts/partners';
import { freePort, launch } from '../../scripts/doro-process';
import { command } from './support/command';
import { test as base } from './support/fixtures';
import { products } from './support/owner';
import {
  agree,
  button,
  buy,
  checkOut,
  expectStoreCheckout,
  fillEventStep,
  fillHomeAddress,
  openAs,
  openCart,
  placeOrderAtStore,
  register,
  rowOf,
  section,
} from './support/steps';

/** Registers the example as a partner, starts it, and answers with its address. */
const test = base.extend<{ weddingSite: string }>({
  weddingSite: async ({ server, owner: manager }, provide) => {
    await command(server, 'staff', 'add', manager.email, 'manager');
    const port = await freePort();
    const url = `http://127.0.0.1:${port}`;
    const { id, secret, webhookSecret } = await manager.call<PartnerWithSecrets>('POST', '/staff/partners', {
      name: 'Olive Weddings',
      origins: [url],
      redirectUris: [`${url}/connected`],
      webhookUrl: `${url}/webhooks`,
    });
    const site = await launch(
      {
        PORT: String(port),
        DORO_URL: server.url,
        PARTNER_ID: id,
        PARTNER_SECRET: secret,
        WEBHOOK_SECRET: webhookSecret,
      },
      { command: [process.execPath, '--import', 'tsx', 'examples/wedding-site/main.ts'], cwd: process.cwd() },
    );
    await provide(url);
    await site.stop();
    // The next test shares the server, and needs the name.
    await manager.call('PATCH', `/staff/partners/${id}`, { name: id, isSwitchedOff: true });
  },
});

test.use({ settings: {} });

const link = (page: Page, name: string) => page.getByRole('link', { name, exact: true });

async function payAndReturn(guest: Page, address: string): Promise<void> {
  await placeOrderAtStore(guest);
  await link(guest, 'Back to Olive Weddings').click();
  await expect(guest.getByRole('status')).toHaveText('Thank you! Your gift is paid for.');
  expect(guest.url()).toContain(`${address}?checkoutId=`);
}

test('the example wedding site connects a couple, sells their gifts and hears of them', async ({
  page,
  server,
  weddingSite,
  newVisitor,
}) => {
  test.slow();
  const guest = await newVisitor();
  const soap = 'Olive oil soap set';
  let listId = '';

  await test.step('the couple says no, and then signs up, makes a list and connects it', async () => {
    await page.goto(weddingSite);
    await link(page, 'Connect our gift list').click();
    await expect(
      page.getByRole('heading', { name: 'Connect your gift list to Olive Weddings' }),
    ).toBeVisible();
    await expect(section(page, 'What it will see')).toContainText('e-mail address');
    await button(page, 'No, go back').click();
    await link(page, 'Connect our gift list').click();

    await register(page);
    await link(page, 'Make a list').click();
    await fillEventStep(page);
    await page.locator('main [type=submit]').click();
    await fillHomeAddress(page);
    await page.locator('main [type=submit]').click();
    await expect(button(page, 'Connect')).toBeVisible();
    await page.reload();
    listId = await page.getByRole('radio', { name: 'Ελένη & Νίκος', checked: true }).inputValue();
    await button(page, 'Connect').dblclick();
    await expect(page).toHaveURL(`${weddingSite}/`);
    await expect(page.getByRole('heading', { name: 'Ελένη & Νίκος' })).toBeVisible();
    for (const productId of [products.soap, products.showerHead, products.sailing, products.repriced]) {
      const adding = { data: { productId, quantity: 5 }, headers: { origin: server.url } };
      await expect(await page.request.post(`/api/v1/registries/${listId}/items`, adding)).toBeOK();
    }
  });

  await test.step('a guest pays and comes back, and the webhook shows the gift', async () => {
    await guest.goto(weddingSite);
    await rowOf(guest, soap).getByLabel('Your name').fill('Aunt Sofia');
    await button(rowOf(guest, soap), 'Give this').click();
    await payAndReturn(guest, `${weddingSite}/`);
    await expect(async () => {
      await guest.goto(weddingSite);
      await expect(guest.getByText(`Aunt Sofia gave ${soap}`)).toBeVisible({ timeout: 500 });
    }).toPass();
    expect((await guest.request.post(`${weddingSite}/webhooks`, { data: {} })).status()).toBe(400);
  });

  const embedded = `${weddingSite}/embedded`;
  const frame = guest.frameLocator('iframe');

  await test.step("the embed has its host's look, and a height that follows its content", async () => {
    await guest.goto(embedded);
    await expect(frame.locator('body')).toHaveCSS('background-color', 'rgb(244, 246, 240)');
    for (const [width, columns] of [
      [1280, 3],
      [390, 2],
    ]) {
      await guest.setViewportSize({ width, height: 844 });
      const layout = () =>
        frame.locator('ul').evaluate((list) => ({
          columns: getComputedStyle(list).gridTemplateColumns.split(' ').length,
          spare: innerHeight - Math.ceil(document.body.getBoundingClientRect().height),
        }));
      await expect.poll(layout).toEqual({ columns, spare: 0 });
    }
  });

  await test.step("giving from the embed returns to the host's page, through the cart or without scripts", async () => {
    await frame.getByRole('link', { name: 'Open the list' }).click();
    await buy(guest, soap);
    await openCart(guest);
    await checkOut(guest);
    await payAndReturn(guest, embedded);

    const plain = await newVisitor({ javaScriptEnabled: false });
    await plain.goto(embedded);
    await plain.frameLocator('iframe').getByRole('link', { name: soap }).click();
    await plain.locator('[name=giverName]').fill('Uncle Petros');
    await plain.keyboard.press('Enter');
    await expectStoreCheckout(plain);
    // The store shows its link with a script, so this asks for it as that script would.
    const cartId = /carts\/([^/]+)/.exec(plain.url())?.[1];
    const wayBack = await plain.request.get(`${server.url}/api/v1/store-carts/${cartId}/link`);
    expect((await wayBack.json()).link.url).toContain(`${embedded}?checkoutId=`);
  });

  await test.step('the couple disconnects it on the share page', async () => {
    await page.goto(`/registry/${listId}/edit/share`);
    const connections = section(page, 'Connected sites');
    await expect(connections).toContainText('Olive Weddings');
    await expect(section(page, 'Read-only keys')).toContainText('You have no keys.');
    await button(connections, 'Disconnect').click();
    await agree(page, 'Disconnect', 'Olive Weddings');
    await expect(connections).toContainText('No site is connected.');
    await page.goto(weddingSite);
    await expect(link(page, 'Connect our gift list')).toBeVisible();
  });
});

test('no other list is connected in place of one that was deleted meanwhile', async ({
  page,
  owner,
  weddingSite,
  expectErrors,
}) => {
  expectErrors(/404/);
  await owner.createRegistry({ name: 'The older list' });
  const { id } = await owner.createRegistry();
  await openAs(page, owner, `${weddingSite}/connect`);
  await expect(page.getByRole('radio', { name: 'Eleni & Nikos' })).toBeChecked();
  await owner.call('DELETE', `/registries/${id}`);
  await button(page, 'Connect').click();
  await expect(page.getByRole('radio', { name: 'A new list' })).toBeChecked();
  await expect(button(page, 'Connect')).toBeHidden();
});
