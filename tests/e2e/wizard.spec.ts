import { expect } from '@playwright/test';
import { addDays, dateInAthens } from '#shared/calendar';
import { test } from './support/fixtures';
import { loseNextReply } from './support/lost-reply';
import {
  agree,
  button,
  fillEventStep,
  fillHomeAddress,
  goBack,
  logIn,
  notice,
  openAs,
} from './support/steps';
import { visit } from './support/visit';

test.beforeEach(async ({ page, owner }) => {
  await openAs(page, owner, '/create-registry');
});

test('the draft and its step survive a reload, but not signing out', async ({ page, owner }) => {
  await fillEventStep(page);
  await button(page, 'Continue').click();
  await page.getByLabel('Street and number').fill('Ερμού 12');
  await page.reload();
  await expect(page.getByLabel('Street and number')).toHaveValue('Ερμού 12');
  await button(page, 'Back').click();
  await expect(page.getByLabel('Registry name')).toHaveValue('Ελένη & Νίκος');

  await button(page, 'Sign out').click();
  await expect(page).toHaveURL('/');
  await page.goto('/create-registry');
  await logIn(page, owner.email);
  await expect(page.getByLabel('Registry name')).toHaveValue('');
});

test('the kind of event and its date', async ({ page, newVisitor }) => {
  await test.step('a baptism is preselected as link-only', async () => {
    await fillEventStep(page);
    await page.getByRole('radio', { name: 'Baptism' }).check();
    await button(page, 'Continue').click();
    await expect(page.getByRole('radio', { name: 'Link only' })).toBeChecked();
  });

  await test.step('an undecided Group Activity needs no address and never shows 1970', async () => {
    await button(page, 'Back').click();
    await fillEventStep(page);
    await page.getByRole('radio', { name: 'Group Activity' }).check();
    await page.getByLabel('Not decided yet').check();
    await button(page, 'Continue').click();
    await button(page, 'Create registry').click();
    await page.getByRole('link', { name: 'View registry' }).click();
    await expect(page.getByText('Date to be announced')).toBeVisible();
    await expect(page.getByRole('main')).not.toContainText('1970');
  });

  await test.step('1 June chosen in Athens reads 1 June in New York', async () => {
    await visit(page, '/create-registry');
    await fillEventStep(page);
    await expect(page.getByLabel('Event date')).toHaveAccessibleDescription('1 June 2099.');
    await button(page, 'Continue').click();
    await fillHomeAddress(page);
    await button(page, 'Create registry').click();
    await page.getByRole('link', { name: 'View registry' }).click();

    const guest = await newVisitor({ timezoneId: 'America/New_York', locale: 'en-US' });
    await guest.goto(page.url());
    await expect(guest.getByText('1 June 2099', { exact: true })).toBeVisible();
  });
});

test("the browser's Back goes to step 1, and skips the wizard once it is done", async ({ page }) => {
  await page.goto('/my-registries');
  await page.goto('/create-registry/wedding');
  await fillEventStep(page);
  await button(page, 'Continue').click();
  await fillHomeAddress(page);
  await page.goBack();
  await expect(page.getByLabel('Registry name')).toHaveValue('Ελένη & Νίκος');
  await page.reload();
  await expect(page.getByLabel('Registry name')).toBeVisible();
  await page.goForward();
  await expect(page.getByLabel('Street and number')).toHaveValue('Ερμού 12');

  await button(page, 'Create registry').click();
  await expect(page).toHaveURL(/\/add$/);
  await goBack(page);
  await expect(page).toHaveURL('/my-registries');
});

test('a later visit resumes at step 2, which no link opens before step 1 is done', async ({ page }) => {
  await page.goto('/create-registry?step=2');
  await fillEventStep(page);
  await button(page, 'Continue').click();
  await page.getByLabel('Street and number').fill('Ερμού 12');
  await page.goto('/create-registry');
  await expect(page.getByLabel('Street and number')).toHaveValue('Ερμού 12');
  await button(page, 'Back').click();
  await expect(page.getByLabel('Registry name')).toHaveValue('Ελένη & Νίκος');
});

test('what each step refuses', async ({ step, page, expectErrors }) => {
  await step('the terms open in a new tab', async () => {
    const links = page.getByRole('main').getByRole('link', { name: /^Terms/ });
    await expect(links.first()).toHaveAttribute('href', '/terms-of-use-privacy-policy?lang=en');
    await expect(links.last()).toHaveAttribute('href', '/terms-of-use-registrant?lang=en');
    for (const link of await links.all()) await expect(link).toHaveAttribute('target', '_blank');
  });

  await step("faults are named on their fields, the server's too", async () => {
    expectErrors(/422.*\/registries/);
    await expect(page.getByRole('alert')).toHaveCount(0);
    await page.getByLabel('Your first name').fill('E');
    await page.getByLabel('Your last name').fill('P@padaki');
    await page.getByLabel('Number of guests').fill('1001');
    await button(page, 'Continue').click();
    await expect(page.getByRole('alert')).toHaveText([
      'Please choose an event',
      'Field is required',
      'Guest count cannot be greater than 1000',
      'Name must be 2 characters or more',
      'No special characters are allowed',
      'Field is required',
      'Please accept the terms of use',
    ]);
    await expect(page.getByRole('radio', { name: 'Wedding' })).toBeFocused();

    await page.getByLabel('Your first name').fill('Eleni');
    await page.getByLabel('Your last name').fill('Papadaki');
    await fillEventStep(page);
    await button(page, 'Continue').click();
    await fillHomeAddress(page);
    const phone = page.getByLabel('Phone', { exact: true });
    await phone.fill('12345');
    await button(page, 'Create registry').click();
    await expect(phone).toBeFocused();
    await expect(phone).toHaveAccessibleDescription(/Check the number/);
    await button(page, 'Back').click();
  });

  await step('a date whose list would already be closed is refused, and a recent one is not', async () => {
    const date = page.getByLabel('Event date');
    const today = dateInAthens(new Date());
    await fillEventStep(page);
    await date.fill(addDays(today, -31));
    await button(page, 'Continue').click();
    await expect(date).toHaveAccessibleDescription(/^This date has passed/);
    await date.fill(addDays(today, -29));
    await button(page, 'Continue').click();
    await expect(page.getByLabel('Street and number')).toBeVisible();
  });

  await step('step 2 names each fault, and asks for a state only where one is needed', async () => {
    await page.getByLabel('Street and number').fill('Abc');
    await page.getByLabel('City', { exact: true }).fill('Ab');
    await page.getByLabel('Postcode').fill('1234');
    await page.getByLabel('Phone', { exact: true }).clear();
    await button(page, 'Create registry').click();
    await expect(page.getByRole('alert')).toHaveText([
      'Must be 4 characters or more',
      'Must be 3 characters or more',
      'This is not a postcode of the chosen country',
      'Field is required',
    ]);
    await fillHomeAddress(page);
    await page.getByLabel('Country').selectOption('US');
    await button(page, 'Create registry').click();
    await expect(page.getByLabel('State or region')).toHaveAccessibleDescription('Field is required');
  });
});

test('a failed creation says so and keeps both steps', async ({ page, expectErrors }) => {
  expectErrors(/ERR_FAILED/);
  await fillEventStep(page);
  await button(page, 'Continue').click();
  await fillHomeAddress(page);
  await page.route('**/api/v1/registries?*', (route) => route.abort(), { times: 1 });
  await button(page, 'Create registry').click();
  await agree(page, 'OK', 'We could not create your list');
  await button(page, 'Create registry').click();
  await expect(notice(page, 'Your registry is ready')).toBeVisible();
  await page.goto('/create-registry');
  await expect(page.getByLabel('Registry name')).toHaveValue('');
});

for (const street of ['Ερμού 12', 'Ερμού 14']) {
  test(`a lost reply, a reload and a retry with ${street} make one registry`, async ({
    page,
    owner,
    expectErrors,
  }) => {
    expectErrors(/ERR_FAILED|status of 4.*\/registries/);
    await fillEventStep(page);
    await page.getByLabel('Your last name').fill('Li');
    await button(page, 'Continue').click();
    await fillHomeAddress(page);
    await loseNextReply(page, /\/v1\/registries\?/);
    await button(page, 'Create registry').click();
    await agree(page, 'OK', 'No response');
    await page.reload();
    await page.getByLabel('Street and number').fill(street);
    await button(page, 'Create registry').click();
    await expect(notice(page, street === 'Ερμού 12' ? 'is ready' : 'had already created')).toBeVisible();
    expect(await owner.call('GET', '/me/registries')).toMatchObject({
      items: [{ ownerSurname: 'Li', homeAddress: { address: 'Ερμού 12' } }],
    });
  });
}

test('after a session ends, the draft waits for its owner and for nobody else', async ({
  page,
  owner,
  partner,
  context,
  expectErrors,
}) => {
  expectErrors(/status of 401/);
  await fillEventStep(page);
  await button(page, 'Continue').click();
  await fillHomeAddress(page);
  await context.clearCookies();
  await button(page, 'Create registry').click();
  await expect(page).toHaveURL(/\/login/);
  await logIn(page, owner.email);
  await expect(page.getByLabel('Street and number')).toHaveValue('Ερμού 12');

  await context.clearCookies();
  await page.reload();
  await logIn(page, partner.email);
  await expect(page.getByLabel('Registry name')).toHaveValue('');
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain('Ερμού');
});
