import { expect } from '@playwright/test';
import { startSmtp } from '../support/smtp';
import { linkIn } from './support/demo-store';
import { test as base } from './support/fixtures';
import { startServer } from '../../scripts/demo-server';
import { agree, button, logIn } from './support/steps';

const test = base.extend<object, { smtp: Awaited<ReturnType<typeof startSmtp>> }>({
  smtp: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, provide) => {
      const smtp = await startSmtp();
      await provide(smtp);
      await smtp.close();
    },
    { scope: 'worker' },
  ],
  server: [
    async ({ smtp }, provide) => {
      const server = await startServer({ SMTP_URL: smtp.url });
      await provide(server);
      await server.remove();
    },
    { scope: 'worker', timeout: 90_000 },
  ],
});

test('a forgotten password is reset through a mailed link, once', async ({
  page,
  owner,
  smtp,
  expectErrors,
}) => {
  expectErrors(/422|ERR_FAILED/);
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
    smtp.messages.map(({ text }) => linkIn(text, '/reset-password')).find(Boolean);
  await expect.poll(mailedLink).toBeDefined();
  const link = mailedLink() ?? '';
  await page.goto(link);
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
