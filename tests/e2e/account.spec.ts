import { expect } from '@playwright/test';
import { test, underTranslation } from './support/fixtures';
import { newEmail } from './support/owner';
import { agree, button, logIn, typeShownCode } from './support/steps';
import { visit } from './support/visit';

test.use(underTranslation);

test('logging in', async ({ step, page, owner, expectErrors, request }) => {
  await step('logging in returns to the page that asked for it', async () => {
    expectErrors(/401.*\/sessions/);
    const registry = await owner.createRegistry();
    const address = `/registry/${registry.id}/add?sort=price-asc`;
    await page.goto(address);
    await page.getByLabel('E-mail').fill(owner.email);
    await page.getByLabel('Password').fill('not the password');
    await button(page, 'Log in').click();
    await expect(page.getByRole('alert')).toContainText('We could not log you in');

    await logIn(page, owner.email);
    await expect(page).toHaveURL(address);
    await expect(page.getByLabel('Sort by')).toHaveValue('price-asc');
  });

  await step("someone else's add-products page is not found", async () => {
    const site = (await (await request.get('/api/v1/site')).json()) as { sampleRegistryId: string };
    await page.context().clearCookies();
    await page.goto(`/registry/${site.sampleRegistryId}/add`);
    await logIn(page, owner.email);
    await expect(page).toHaveURL('/404');
  });

  await step('someone who is logged in is sent home from the login page', async () => {
    await visit(page, '/my-registries');
    await expect(page.getByRole('link', { name: 'Create a registry' }).last()).toBeVisible();
    await page.goto('/login');
    await expect(page).toHaveURL('/');
  });
});

test('switching language keeps a half-filled form, and outlasts the link that named one', async ({
  page,
}) => {
  await page.goto('/register?lang=en');
  await page.getByLabel('First name').fill('Ελένη');
  await page.getByLabel('Repeat password').fill('different');
  await page.keyboard.press('Tab');
  await expect(page.getByText('Passwords should match')).toBeVisible();

  await button(page.getByRole('banner'), 'Ελληνικά').click();
  await expect(page.getByLabel('Όνομα', { exact: true })).toHaveValue('Ελένη');
  await expect(page.getByText('Οι κωδικοί πρέπει να είναι ίδιοι')).toBeVisible();
  await page.reload();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Δημιουργία λογαριασμού');
});

test('registering refuses a mismatch unsent, and keeps what was typed through a taken address, a wrong code and a reload', async ({
  page,
  owner,
  expectErrors,
}) => {
  expectErrors(/422.*\/accounts/);
  const sent: string[] = [];
  page.on('request', (request) => request.method() === 'POST' && sent.push(request.url()));
  await page.goto('/register');
  await page.getByLabel('First name').fill('Nikos');
  await page.getByLabel('Last name').fill('Mavridis');
  await page.getByRole('main').getByLabel('E-mail').fill(owner.email);
  await page.getByLabel('Password', { exact: true }).fill('meltemi-sti-naxo');
  await page.getByLabel('Repeat password').fill('meltemi');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toHaveText('Passwords should match');
  expect(sent).toEqual([]);

  await page.getByLabel('Repeat password').fill('meltemi-sti-naxo');
  await page.keyboard.press('Enter');
  await expect(page.getByText('This address already has an account')).toBeVisible();
  await button(page, 'Change my details').click();
  await expect(page.getByLabel('Last name')).toHaveValue('Mavridis');

  const email = newEmail();
  await page.getByRole('main').getByLabel('E-mail').fill(email);
  await page.keyboard.press('Enter');
  const code = page.getByLabel('Six-digit code');
  await expect(code).toBeFocused();
  await page.keyboard.type('000 000\n');
  await expect(page.getByRole('alert')).toContainText('That code is wrong');
  await expect(code).toHaveValue('000 000');
  await page.reload();
  await typeShownCode(page);
  await expect(page.getByRole('dialog')).toContainText('Account created successfully');
});

test("the header's login keeps the address and its query, through a forgotten password too", async ({
  page,
  owner,
  demoStore,
}) => {
  const address = '/search.php?search_query=soap';
  const newPassword = 'meltemi-sti-naxo';
  await page.goto(address);
  await page.getByRole('link', { name: 'Log in' }).click();
  await page.getByLabel('E-mail').fill(owner.email);
  await page.getByRole('link', { name: 'Forgot your password?' }).click();
  await button(page, 'Send the link').click();
  await agree(page, 'OK');
  await page.goto(await demoStore.mailedLink(owner.email, '/reset-password'));
  await page.getByLabel('New password').fill(newPassword);
  await page.getByLabel('Repeat password').fill(newPassword);
  await button(page, 'Change password').click();
  await agree(page, 'OK');
  await logIn(page, owner.email, newPassword);
  await expect(page).toHaveURL(address);
});
