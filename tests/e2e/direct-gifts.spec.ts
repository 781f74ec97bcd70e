import { expect } from '@playwright/test';
import { expectAccessible } from './support/axe';
import { test } from './support/fixtures';
import { button, openAs, rowOf, section, typeShownCode } from './support/steps';

test.use({ settings: {} });

test('a gift from elsewhere, a transfer and envelopes all reach the thank-yous', async ({
  owner,
  newVisitor,
  step,
}) => {
  const registry = await owner.createRegistry();
  await owner.call('POST', `/registries/${registry.id}/guests`, { name: 'Takis Rigas' });
  const [page, guest] = [await newVisitor(), await newVisitor()];
  const at = `/registry/${registry.id}`;

  await step('the owner pastes a link into a search, and corrects what is suggested', async () => {
    await page.route('**/link-previews?*', (route) =>
      route.fulfill({ json: { name: 'LAMP | Shop', priceCents: 8900, picture: null } }),
    );
    await openAs(page, owner, `${at}/add?search=${encodeURIComponent('https://www.example.com/qzx')}`);
    await button(page, 'Add a gift from elsewhere').tap();
    await expect(page.getByLabel('Price')).toHaveValue('89');
    await page.getByLabel('What is it?').fill('Reading lamp');
    await button(page, 'Add to my list').tap();
    await expect(page.getByRole('dialog')).toBeHidden();
  });

  await step('and gives an account', async () => {
    await page.goto(`${at}/edit/bank-account`);
    await button(page, 'Add a bank account').tap();
    await page.getByLabel('IBAN').fill('GR16 0110 1250 0000 0001 2300 695');
    await page.getByLabel('Account holder').fill('Eleni Papadaki');
    await button(page, 'Send me the code').tap();
    await typeShownCode(page);
    await expect(page.getByText('Guests can use it')).toBeVisible();
  });

  await step('a guest promises the lamp, and declares a transfer', async () => {
    await guest.goto(at);
    await guest.getByRole('link', { name: 'I’ll bring this' }).tap();
    await guest.locator('[name=giverName]').fill('Anna');
    await button(guest, 'I’ll bring this').tap();
    await expect(guest.getByText('It is kept for you')).toBeVisible();
    await expect(guest.getByRole('link', { name: 'See it at example.com' })).toBeVisible();
    await guest.goto(`${at}/give`);
    await guest.getByText('€100').tap();
    await guest.getByRole('radio', { name: 'bank transfer' }).check();
    await guest.locator('[name=giverName]').fill('Nikos');
    await button(guest, 'Show the bank details').tap();
    await expect(guest.getByText('GR16 0110 1250 0000 0001 2300 695')).toBeVisible();
    await expect(button(guest, 'Copy: IBAN')).toBeVisible();
    await expectAccessible(guest);
  });

  await step('the owner confirms both, and records two envelopes without leaving the keyboard', async () => {
    await page.goto(`${at}/edit/gifts`);
    for (const name of ['It has arrived', 'Confirm']) await button(section(page, 'To confirm'), name).tap();
    await expect(section(page, 'To confirm')).toBeHidden();
    await button(page, 'Record an envelope or a present').tap();
    await page.getByLabel('Who gave it?').fill('tak');
    await button(page, 'Takis Rigas').tap();
    let typed;
    const isTyped = new Promise((resolve) => (typed = resolve));
    await page.route('**/api/v1/registries/*/gifts', (route) => isTyped.then(() => route.continue()));
    await page.keyboard.type('200\nAunt Sofia\n50,50');
    typed();
    await expect(page.getByText('Saved: Takis Rigas, €200.00')).toBeVisible();
    await expectAccessible(page);
    await button(page, 'Done').tap();
    await expect(rowOf(page, 'Aunt Sofia')).toContainText('€50.50');
    await page.goto(`${at}/edit/thanks`);
    for (const name of ['Anna', 'Nikos', 'Takis Rigas', 'Aunt Sofia'])
      await expect(rowOf(page, name)).toBeVisible();
  });
});
