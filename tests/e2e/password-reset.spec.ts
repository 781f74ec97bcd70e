import { expect } from '@playwright/test';
import { linkIn } from './support/demo-store';
import { test } from './support/real-mail';
import { agree, button, logIn, openAs } from './support/steps';

test('a forgotten password is reset through a mailed link, once', async ({
  page,
  owner,
  partner,
  smtp,
  expectErrors,
}) => {
  expectErrors(/status of 422|ERR_FAILED/);
  await page.goto('/login');
  await page.getByRole('link', { name: 'Forgot your password?' }).click();
  await button(page, 'Send the link').click();
  await expect(page.getByRole('alert')).toHaveText('Field is required');
  await page.getByLabel('E-mail').fill('eleni@');
  await expect(page.getByRole('alert')).toHaveText('Invalid email');
  await page.getByLabel('E-mail').fill(owner.email);
  await page.route('**/password-resets?*', (route) => route.abort(), { times: 1 });
  await button(page, 'Send the link').click();
  await agree(page, 'OK', 'No response');
  await button(page, 'Send the link').click();
  await agree(page, 'OK', 'Email Sent');
  await expect(page).toHaveURL('/login');

  const mailedLink = (): string | undefined =>
    smtp
      .textsTo(owner.email)
      .map((text) => linkIn(text, '/reset-password'))
      .find(Boolean);
  await expect.poll(mailedLink).toBeDefined();
  const link = mailedLink() ?? '';
  // Someone else is logged in on this browser.
  await openAs(page, partner, link);
  await expect(page.getByLabel('E-mail')).toHaveValue(owner.email);
  await expect(page.getByLabel('E-mail')).not.toBeEditable();
  await page.getByLabel('New password').fill('x'.repeat(49));
  await button(page, 'Change password').click();
  await expect(page.getByRole('alert')).toHaveText([
    'Must be 48 characters or fewer',
    'Passwords should match',
  ]);
  await page.getByLabel('New password').fill('meltemi-sti-naxo');
  await page.getByLabel('Repeat password').fill('meltemi-sti-naxo');
  await button(page, 'Change password').click();
  await agree(page, 'OK', 'Password changed');
  await expect(page).toHaveURL('/login');
  await logIn(page, owner.email, 'meltemi-sti-naxo');

  for (const refused of [link, '/reset-password', `/reset-password?email=${owner.email}`]) {
    await page.goto(refused);
    await agree(page, 'OK', 'This link is incomplete, has expired or was already used.');
    await expect(page).toHaveURL('/');
  }
});
