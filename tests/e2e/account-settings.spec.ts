import { readFile } from 'node:fs/promises';
import { expect } from '@playwright/test';
import { test } from './support/fixtures';
import { newEmail, password, products } from './support/owner';
import { button, logIn, notice, openAs, section, typeShownCode } from './support/steps';
import { visit } from './support/visit';

test('details, the language of mail and a copy of the data', async ({
  page,
  owner,
  context,
  expectErrors,
}) => {
  expectErrors(/status of 422|status of 401/);
  await openAs(page, owner, '/');
  await page.getByRole('link', { name: 'Settings' }).click();
  await page.getByLabel('First name').fill('');
  await page.getByLabel('Phone').fill('12345');
  await button(page, 'Save').click();
  await expect(page.getByRole('alert')).toHaveText('Name is required');
  await page.getByLabel('First name').fill('Ελένη');
  await button(page, 'Save').click();
  await expect(page.getByRole('alert')).toContainText('Check the number');
  await page.getByLabel('Phone').fill('694 123 4567');
  await page.getByRole('radio', { name: 'Greek', exact: true }).check();
  await button(page, 'Save').click();
  await expect(notice(page, 'Account updated.')).toBeVisible();
  expect(await owner.call('GET', '/me')).toMatchObject({
    firstName: 'Ελένη',
    phone: '+306941234567',
    language: 'el',
  });

  const download = page.waitForEvent('download');
  await page.getByRole('link', { name: 'Download my data' }).click();
  expect(await readFile(await (await download).path(), 'utf8')).toContain(owner.email);

  await context.clearCookies();
  await page.getByRole('link', { name: 'Download my data' }).click();
  await expect(page.getByRole('alertdialog')).toContainText(/The file was not downloaded.*Log in/);
});

test('a new e-mail waits for its confirmation', async ({ page, owner, partner, expectErrors }) => {
  expectErrors(/status of 422/);
  const email = newEmail();
  const change = async (address: string, typedPassword = password): Promise<void> => {
    await page.getByLabel('New e-mail').fill(address);
    await page.getByLabel('Password').fill(typedPassword);
    await button(page, 'Send the code').click();
  };
  await owner.unconfirm();
  await openAs(page, owner, '/settings');
  await expect(page.getByRole('link', { name: 'Demo mailbox' })).toHaveAttribute('href', '/demo-store/mail');
  await button(page, 'Send it again').click();
  await expect(notice(page, 'Sent.')).toBeVisible();
  await button(page, 'Change e-mail').click();
  await change(owner.email.toUpperCase(), 'not the password');
  await expect(page.getByRole('alert')).toHaveText('This is already your address.');
  await change(email, 'not the password');
  await expect(page.getByRole('alert')).toHaveText('The password is wrong');
  await change(partner.email);
  await expect(page.getByText('This address already has an account')).toBeVisible();
  await button(page, 'Cancel the change').click();
  await expect(page.getByText('To switch to')).toBeHidden();

  await button(page, 'Change e-mail').click();
  await change(email);
  await expect(page.getByText(`To switch to ${email}`)).toBeVisible();
  await visit(page, `/email-confirmation?email=${email}&code=wrong`);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('This link does not work');
  await visit(page, '/settings');
  await typeShownCode(page);
  await expect(notice(page, 'Your e-mail is changed.')).toBeVisible();
  await expect(section(page, 'E-mail')).toContainText(new RegExp(`Confirmed.*${email}`));
});

test('changing the password', async ({ page, owner, expectErrors }) => {
  expectErrors(/status of 422/);
  const change = async (current: string, next: string, repeated = next): Promise<void> => {
    await page.getByLabel('Current password').fill(current);
    await page.getByLabel('New password').fill(next);
    await page.getByLabel('Repeat password').fill(repeated);
    await button(page, 'Change password').click();
  };
  const pendingEmail = newEmail();
  await owner.call('PATCH', '/me', { email: pendingEmail, currentPassword: password });
  await openAs(page, owner, '/settings');
  await page.getByRole('link', { name: 'Change password' }).click();
  await expect(page).toHaveURL('/settings/update-password');
  await expect(page.getByText(`cancels the switch to ${pendingEmail}`)).toBeVisible();
  await change('', 'short', 'other');
  await expect(page.getByRole('alert')).toHaveText([
    'Field is required',
    'Must be 6 characters or more',
    'Passwords should match',
  ]);
  await change('not the password', 'meltemi-sti-naxo');
  await expect(page.getByRole('alert')).toHaveText('The password is wrong');
  await change(password, 'password');
  await expect(page.getByRole('alert')).toContainText('too easy to guess');
  await change(password, 'meltemi-sti-naxo');
  await expect(notice(page, `Password changed. The switch to ${pendingEmail} is cancelled.`)).toBeVisible();
  await expect(page.getByText('To switch to')).toBeHidden();
  const cart = { registryId: null, lines: [{ productId: products.soap, quantity: 1 }] };
  await page.evaluate((json) => localStorage.setItem('doro.cart', json), JSON.stringify(cart));
  await page.reload();
  await button(page, 'Sign out').click();
  await button(page.getByRole('alertdialog', { name: 'Sign out and empty your cart?' }), 'Cancel').click();
  expect(await page.evaluate(() => localStorage.getItem('doro.cart'))).toContain(String(products.soap));
  await button(page, 'Sign out').click();
  await button(page.getByRole('alertdialog'), 'Sign out').click();
  await page.getByRole('link', { name: 'Log in' }).click();
  expect(await page.evaluate(() => localStorage.getItem('doro.cart'))).toBeNull();
  await logIn(page, owner.email, 'meltemi-sti-naxo');
});

test('deleting the account pays out its money and hands over a shared list', async ({
  page,
  owner,
  partner,
  demoStore,
  expectErrors,
}) => {
  expectErrors(/403.*deletion|status of 422/);
  const own = await owner.createRegistry();
  const card = await owner.addItem(own, { kind: 'giftCard', amountCents: 5000 });
  await demoStore.give(own, [{ itemId: card.id, amountCents: 4321 }]);
  const confirm = async (typedPassword: string): Promise<void> => {
    await page.getByLabel('Password').fill(typedPassword);
    await button(page, 'Delete for good').click();
  };
  await openAs(page, owner, '/settings');
  await button(page, 'Delete my account').click();
  await expect(page.getByRole('dialog')).toContainText(/€43.21 is e-mailed.*180 days.*passes to them/);
  await confirm('not the password');
  await expect(page.getByRole('alert')).toHaveText('The password is wrong');

  const shared = await owner.createRegistry();
  await owner.share(shared, partner);
  await confirm(password);
  await expect(notice(page, 'Your account is deleted.')).toBeVisible();
  await expect(page).toHaveURL('/');
  await expect(page.getByRole('link', { name: 'Log in' })).toBeVisible();
  expect(await partner.call('GET', '/me/registries')).toMatchObject({ items: [{ id: shared.id }] });
  await expect
    .poll(async () => (await demoStore.control<{ items: object[] }>('GET', '/mail')).items)
    .toContainEqual(
      expect.objectContaining({ to: owner.email, text: expect.stringMatching(/€43\.21.*(\w{4}-){3}\w{4}/s) }),
    );
});
