import { expect } from '@playwright/test';
import { expectAccessible } from './support/axe';
import { test } from './support/fixtures';
import { button, buy, checkOut, expectStoreCheckout, openAs, openCart, payAtStore } from './support/steps';

test.use({ settings: {} });

test('the sheet is accessible at 320 px with text at 200%, and is sent by keyboard alone', async ({
  owner,
  newVisitor,
}) => {
  const registry = await owner.createRegistry();
  await owner.call('POST', `/registries/${registry.id}/funds`, { name: 'Ο καναπές μας' });
  const cabinet = await owner.addItem(registry, { productId: 1016, kind: 'group' });
  const page = await newVisitor({ viewport: { width: 320, height: 568 }, isMobile: false });
  const open = async (path) => {
    await page.goto(`/registry/${registry.id}/give${path}?lang=el`);
    await page.locator('#root:not([data-served])').waitFor();
    await page.evaluate(() => (document.documentElement.style.fontSize = '200%'));
    await expectAccessible(page);
  };
  await open(`/${cabinet.id}`);
  await open('');

  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await press('Tab', 'Enter', 'Tab', 'Tab', 'ArrowUp', 'Tab', 'Enter');
  await expect(page.locator('[name=otherAmount]')).toBeFocused();
  await expectAccessible(page);
  await press('7', '5', 'Tab', 'Tab', 'M', 'Enter');
  await expectStoreCheckout(page, 'el');
  expect((await owner.call('GET', `/registries/${registry.id}/holds`)).items).toMatchObject([
    { giverName: 'M', lines: [{ name: 'Ο καναπές μας', amountCents: 7500 }] },
  ]);
});

test("an owner sets the amounts, and an invited guest's cart is signed and tied to them", async ({
  owner,
  page,
  newVisitor,
}) => {
  const registry = await owner.createRegistry();
  await owner.addItem(registry, { productId: 1010 });
  const invited = await owner.call('POST', `/registries/${registry.id}/guests`, { name: 'Maria Riga' });
  await openAs(page, owner, `/registry/${registry.id}/add?view=list`);
  await button(page, 'Money settings').click();
  await page.getByLabel('Amount 1').fill('75,50');
  await page.getByLabel('Amount 4').fill('');
  await button(page, 'Save').click();
  await expect(page.getByText('€75.50 · €100 · €200,')).toBeVisible();

  const guest = await newVisitor();
  const message = await owner.call('GET', `/registries/${registry.id}/guests/${invited.id}/message`);
  await guest.goto(`${/\/invitation\/[\w-]+/.exec(JSON.stringify(message))[0]}?lang=en`);
  await guest.getByRole('link', { name: 'See the gift list' }).click();
  await buy(guest, 'Olive oil soap set');
  await openCart(guest);
  await expect(guest.getByLabel('Who is it from?')).toHaveValue('Maria Riga');
  await guest.getByLabel('Who is it from?').fill('Aunt Maria');
  await checkOut(guest);
  await payAtStore(guest);
  await page.goto(`/registry/${registry.id}/edit/thanks`);
  await expect(page.getByText('On your guest list as Maria Riga')).toBeVisible();
});
