import { expect } from '@playwright/test';
import { test } from './support/fixtures';
import { newEmail, password } from './support/owner';
import { agree, button, logIn, notice, openAs, rowOf, save, typeShownCode, openPlace } from './support/steps';

test('an invited person registers, joins, and is removed', async ({
  page,
  owner,
  demoStore,
  newVisitor,
  expectErrors,
}) => {
  expectErrors(/403.*owner-invitation|status of 422/);
  const { id } = await owner.createRegistry();
  const [mistyped, invited] = [newEmail(), newEmail()];
  const invite = async (email: string): Promise<void> => {
    await page.getByLabel('Their e-mail').fill(email);
    await button(page, 'Send invitation').click();
  };
  await openAs(page, owner, `/registry/${id}/edit/owners`);
  await invite(owner.email);
  await expect(page.getByRole('alert')).toContainText('already manages');
  await invite(mistyped);
  await button(page, 'Withdraw invitation').click();
  await agree(page, 'Withdraw invitation');
  await invite(invited);

  const nikos = await newVisitor();
  await nikos.goto(await demoStore.mailedLink(mistyped, '/join-registry'));
  await expect(nikos.getByRole('heading', { level: 1 })).toHaveText('This link does not work');
  await nikos.goto(await demoStore.mailedLink(invited, '/join-registry'));
  await expect(nikos.getByText('Eleni Papadaki invites you')).toBeVisible();
  await nikos.getByRole('link', { name: 'Create an account' }).click();
  await expect(nikos.getByLabel('E-mail', { exact: true })).toHaveValue(invited);
  await nikos.getByLabel('First name').fill('Nikos');
  await nikos.getByLabel('Last name').fill('Mavridis');
  await nikos.getByLabel('Password', { exact: true }).fill(password);
  await nikos.getByLabel('Repeat password').fill(password);
  await button(nikos, 'Create account').click();
  await typeShownCode(nikos);
  await button(nikos, 'Continue').click();
  await button(nikos, 'Accept the invitation').click();
  await expect(nikos).toHaveURL(`/registry/${id}/dashboard`);
  await openPlace(nikos, 'Event');
  await expect(nikos.getByText('Only the person who created the registry can delete it.')).toBeVisible();

  await page.reload();
  await button(rowOf(page, 'Nikos Mavridis'), 'Remove').click();
  await agree(page, 'Remove', invited);
  await expect(button(page, 'Send invitation')).toBeVisible();
  await nikos.reload();
  await expect(nikos.getByRole('heading', { level: 1 })).toHaveText('You no longer manage this list');
});

test('the wrong account is asked to sign out, and a second owner can leave', async ({
  page,
  owner,
  partner,
  demoStore,
}) => {
  const { id } = await owner.createRegistry();
  await owner.call('POST', `/registries/${id}/owner-invitation`, { email: partner.email });
  await openAs(page, owner, await demoStore.mailedLink(partner.email, '/join-registry'));
  await expect(page.getByText(`This invitation is for ${partner.email}`)).toBeVisible();
  await button(page.getByRole('main'), 'Sign out').click();
  await page.getByRole('main').getByRole('link', { name: 'Log in' }).click();
  await logIn(page, partner.email);
  await button(page, 'Accept the invitation').click();

  await openPlace(page, 'Event');
  await page.getByRole('main').getByRole('link', { name: 'Owners' }).click();
  await button(page, 'Leave this registry').click();
  await agree(page, 'Leave this registry');
  await expect(notice(page, 'You have left the registry.')).toBeVisible();
  await expect(page.getByText('No registries yet')).toBeVisible();
});

test('two owners editing at once do not silently overwrite each other', async ({
  page,
  owner,
  partner,
  newVisitor,
  expectErrors,
}) => {
  expectErrors(/status of 412/);
  const registry = await owner.createRegistry();
  await owner.share(registry, partner);
  const nikos = await newVisitor();
  await page.clock.install();
  await openAs(page, owner, `/registry/${registry.id}/edit`);
  await openAs(nikos, partner, `/registry/${registry.id}/edit`);
  const [name, message] = ['Registry name', 'A line for your guests'];
  const saved = (): Promise<unknown> => owner.call('GET', `/registries/${registry.id}`);

  await test.step('different fields merge', async () => {
    await page.getByLabel(message).fill('See you there');
    await nikos.getByLabel('Number of guests').fill('200');
    await save(nikos);
    await save(page);
    expect(await saved()).toMatchObject({ message: 'See you there', guestCount: 200 });
  });

  await test.step('the same field asks, even after a refresh in the background', async () => {
    await page.getByLabel(name).fill('Eleni first');
    await nikos.getByLabel(name).fill('Nikos first');
    await save(nikos);
    await page.clock.runFor(61_000);
    await expect(page).toHaveTitle(/Nikos first/);
    await expect(page.getByLabel(name)).toHaveValue('Eleni first');
    await button(page, 'Save').click();
    await expect(page.getByRole('alert')).toContainText(
      /Someone else changed this.*Registry name.*Nikos first/,
    );
    expect(await saved()).toMatchObject({ name: 'Nikos first' });
    await save(page, 'Save mine instead');
    expect(await saved()).toMatchObject({ name: 'Eleni first' });
  });

  await test.step('giving way keeps the rest of what was typed', async () => {
    await nikos.getByLabel(name).fill('Nikos again');
    await nikos.getByLabel('Welcome text').fill('Welcome!');
    await button(nikos, 'Save').click();
    await button(nikos, 'Keep their version').click();
    await expect(nikos.getByLabel(name)).toHaveValue('Eleni first');
    await save(nikos);
    expect(await saved()).toMatchObject({ name: 'Eleni first', welcomeText: 'Welcome!' });
  });
});
