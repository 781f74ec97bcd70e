import { expect } from '@playwright/test';
import type { Registry } from '#shared/contracts/registries';
import { ownerPagePatterns, paths } from '#shared/paths';
import { test } from './support/fixtures';
import { password, products } from './support/owner';
import {
  agree,
  button,
  fillHomeAddress,
  goBack,
  logIn,
  notice,
  openAs,
  save,
  section,
} from './support/steps';
import { visit } from './support/visit';

test('every page is for owners only', async ({ page, owner, partner, request }) => {
  const { id } = await owner.createRegistry();
  const addresses = Object.values(ownerPagePatterns).map((pattern) => pattern.replace(':registryId', id));
  await openAs(page, partner, '/');
  await expect(button(page, 'Sign out')).toBeVisible();
  for (const address of addresses) {
    expect((await request.get(address)).status()).toBe(200);
    await visit(page, address);
    await expect(page).toHaveURL('/404');
  }
  await button(page, 'Sign out').click();
  await expect(page).toHaveURL('/');
  await page.goto(`/registry/${id}/edit`);
  await expect(page).toHaveURL(/\/login\?redirect=.*edit/);
});

test('the switcher appears with a second registry, and deleting asks first', async ({ page, owner }) => {
  const first = await owner.createRegistry();
  await openAs(page, owner, `/registry/${first.id}/edit`);
  await expect(page.getByText('Wedding · 1 June 2099')).toBeVisible();
  await expect(page.getByRole('link', { name: 'Add product' })).toHaveAttribute(
    'href',
    `/registry/${first.id}/add`,
  );
  await expect(page.getByRole('link', { name: 'View registry' })).toHaveAttribute(
    'href',
    `/registry/${first.id}`,
  );
  await expect(button(page, 'Switch registry')).toBeHidden();

  const second = await owner.createRegistry({ name: 'Zoe’s baptism', type: 'baptism' });
  await page.reload();
  await button(page, 'Switch registry').click();
  await page.getByRole('link', { name: second.name }).click();
  await expect(page.getByLabel('Registry name')).toHaveValue(second.name);
  await button(page, 'Delete registry').click();
  await agree(page, 'Delete registry', 'Are you sure?');
  await expect(notice(page, 'Registry Deleted')).toBeVisible();
  await expect(page).toHaveURL('/my-registries');
  await expect(page.getByRole('article')).toHaveText([new RegExp(first.name)]);
});

test('the form of event details', async ({ step, page, owner, expectErrors, context }) => {
  await step('event details: rules, a failed save, and only the changes are sent', async () => {
    expectErrors(/ERR_FAILED|status of 422/);
    const registry = await owner.createRegistry();
    await openAs(page, owner, `/registry/${registry.id}/edit`);
    const [name, message, endDate] = ['Registry name', 'A line for your guests', 'Last day for gifts'];
    await page.getByLabel(name).fill('x'.repeat(31));
    await page.getByLabel(message).fill('x'.repeat(51));
    await page.getByLabel(endDate).fill('2020-01-01');
    await page.getByLabel('Event date').fill('2019-06-01');
    await expect(page.getByText('saving closes the list')).toBeVisible();
    await button(page, 'Save').click();
    await expect(page.getByRole('alert')).toHaveText([
      'Must be 30 characters or fewer',
      'Must be 50 characters or fewer',
      'This date has passed',
    ]);
    await button(page, 'Undo changes').click();
    await page.getByLabel(endDate).fill('2099-05-01');
    await button(page, 'Save').click();
    await expect(page.getByRole('alert')).toHaveText('This cannot be before the event');

    await page.getByLabel(endDate).fill('2099-08-15');
    await page.getByLabel('Welcome text').fill('We met on Naxos.');
    await page.route('**/api/v1/registries/*', (route) => route.abort());
    await button(page, 'Save').click();
    await expect(page.getByRole('alert')).toContainText('Your changes were not saved');
    await expect(page.getByLabel('Welcome text')).toHaveValue('We met on Naxos.');
    await page.unrouteAll();
    const sent = page.waitForRequest((request) => request.method() === 'PATCH');
    await save(page);
    expect((await sent).postDataJSON()).toEqual({ welcomeText: 'We met on Naxos.', endDate: '2099-08-15' });
    expect((await sent).headers()['if-match']).toBe(`"${registry.revision}"`);
    await expect(notice(page, 'Registry updated.')).toBeVisible();
    await page.getByRole('link', { name: 'View registry' }).click();
    await expect(page.getByText('We met on Naxos.')).toBeVisible();
  });

  await step(
    'a Group Activity that becomes a wedding is asked for an address and how to deliver',
    async () => {
      const { id } = await owner.createRegistry({ type: 'group-activity', homeAddress: null });
      await visit(page, `/registry/${id}/edit`);
      await page.getByRole('radio', { name: 'Wedding' }).check();
      await fillHomeAddress(page);
      await page.locator('[name=delivery][value=address]').check();
      await save(page);
      expect(await owner.call('GET', `/registries/${id}`)).toMatchObject({
        type: 'wedding',
        delivery: 'address',
        homeAddress: { zip: '10563' },
      });
    },
  );

  await step('a new date says that it replaces a chosen last day', async () => {
    const { id } = await owner.createRegistry();
    await owner.call('PATCH', `/registries/${id}`, { endDate: '2099-06-10' });
    await visit(page, `/registry/${id}/edit`);
    await page.getByLabel('Event date').fill('2099-08-01');
    await expect(page.getByText(/10 June 2099, is before this date.*31 August 2099/)).toBeVisible();
    await save(page);
    expect(await owner.call('GET', `/registries/${id}`)).toMatchObject({ endDate: '2099-08-31' });
  });

  await step('a link asks before it throws unsaved changes away', async () => {
    const { id } = await owner.createRegistry();
    await visit(page, `/registry/${id}/edit`);
    await page.getByLabel('Welcome text').fill('We met on Naxos.');
    await page.getByRole('link', { name: 'Privacy', exact: true }).click();
    await agree(page, 'Keep editing', 'Leave without saving?');
    await expect(page.getByLabel('Welcome text')).toHaveValue('We met on Naxos.');
    await page.getByRole('link', { name: 'Privacy', exact: true }).click();
    await agree(page, 'Leave');
    await expect(page).toHaveURL(`/registry/${id}/edit/privacy-settings`);
  });

  await step("the browser's Back asks before it throws unsaved changes away", async () => {
    const { id } = await owner.createRegistry();
    await visit(page, `/registry/${id}/edit/privacy-settings`);
    await page.getByRole('link', { name: 'Details', exact: true }).click();
    await page.getByLabel('Welcome text').fill('We met on Naxos.');
    await goBack(page);
    await agree(page, 'Keep editing', 'Leave without saving?');
    await expect(page).toHaveURL(`/registry/${id}/edit`);
    await expect(page.getByLabel('Welcome text')).toHaveValue('We met on Naxos.');
    await goBack(page);
    await agree(page, 'Leave');
    await expect(page.getByRole('radio', { name: 'Link only' })).toBeVisible();
  });

  await step('Save after the session has ended offers a login that keeps what was typed', async () => {
    expectErrors(/status of 401/);
    const { id } = await owner.createRegistry();
    await visit(page, `/registry/${id}/edit`);
    await page.getByLabel('Welcome text').fill('We met on Naxos.');
    await context.clearCookies();
    await button(page, 'Save').click();
    const opened = context.waitForEvent('page');
    await page.getByRole('link', { name: 'Log in in a new tab' }).click();
    await logIn(await opened, owner.email);
    await page.bringToFront();
    await save(page);
    expect(await owner.call('GET', `/registries/${id}`)).toMatchObject({ welcomeText: 'We met on Naxos.' });
  });
});

test('what was typed outlasts the session, and a corrected address is offered to a delivery', async ({
  page,
  owner,
  context,
  demoStore,
}) => {
  const registry = await owner.createRegistry({ delivery: 'hold' });
  const soap = await owner.addItem(registry, { productId: products.soap });
  await demoStore.give(registry, [{ itemId: soap.id, quantity: 1 }]);
  const deliveries = `/registries/${registry.id}/deliveries`;
  await owner.call('POST', deliveries, { method: 'address' });
  await page.clock.install();
  await openAs(page, owner, paths.ownerPage('address', registry.id));
  await page.getByLabel('Street and number').fill('Ερμού 21');
  await context.clearCookies();
  await page.clock.runFor(61_000);

  const dialog = page.getByRole('dialog', { name: 'Please log in again' });
  await dialog.getByLabel('Password', { exact: true }).fill(password);
  await button(dialog, 'Log in').click();
  await expect(dialog).toBeHidden();
  await expect(page.getByLabel('Street and number')).toHaveValue('Ερμού 21');
  await save(page);
  await agree(page, 'Send it there', 'Ερμού 21');
  await expect(notice(page, 'The delivery has the new address.')).toBeVisible();
  expect(await owner.call('GET', deliveries)).toMatchObject({
    items: [{ address: { address: 'Ερμού 21' } }],
  });
});

test('an owner whose session has ended is asked to log in, and comes back', async ({
  page,
  owner,
  context,
}) => {
  const { id } = await owner.createRegistry();
  await openAs(page, owner, '/my-registries');
  await expect(page.getByRole('article')).toContainText('€0.00');
  await context.clearCookies();
  await page.getByRole('link', { name: 'Manage' }).click();
  await logIn(page, owner.email);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('At a glance');
  await expect(page).toHaveURL(`/registry/${id}/dashboard`);
});

test('privacy, the link and addresses', async ({ step, page, owner, newVisitor, expectErrors }) => {
  await step('going private warns of dead links, and coming back is found again', async () => {
    const { id, slug } = await owner.createRegistry();
    await openAs(page, owner, `/registry/${id}/edit/privacy-settings`);
    await page.getByRole('radio', { name: /^Private/ }).check();
    await save(page);
    await page.getByRole('radio', { name: 'Link only' }).check();
    await expect(page.getByText(`“${slug}” will not work for guests`)).toBeVisible();
    await save(page);
    await page.reload();
    await page.getByRole('radio', { name: /^Public/ }).check();
    await save(page);
    expect(await owner.call('GET', `/registries/${id}`)).toMatchObject({
      privacy: 'public',
      searchable: true,
    });
  });

  await step('the URL shows what typing becomes, and works for guests only while public', async () => {
    expectErrors(/status of 422|status of 404/);
    const taken = await owner.createRegistry({ name: 'Taken already' });
    const { id } = await owner.createRegistry();
    await visit(page, `/registry/${id}/edit/registry-url`);
    await page.getByLabel('Name in the link').fill(taken.slug);
    await expect(notice(page, 'Taken')).toBeVisible();
    await button(page, 'Save').click();
    await expect(page.getByRole('alert')).toContainText('This link is taken');
    await page.getByLabel('Name in the link').fill('Ο γάμος της Ευτυχίας');
    const path = '/registry/o-gamos-tis-eftychias';
    await expect(notice(page, 'Available')).toContainText(path);
    await save(page);
    await expect(section(page, 'The link for your guests')).toContainText(path);
    const guest = await newVisitor();
    await guest.goto(path);
    await expect(guest.getByRole('heading', { level: 1 })).toHaveText('Eleni & Nikos');

    await page.getByRole('link', { name: 'Privacy', exact: true }).click();
    await page.getByLabel('Let guests find it').uncheck();
    await save(page);
    expect(await owner.call('GET', `/registries/${id}`)).toMatchObject({
      privacy: 'public',
      searchable: false,
    });
    await page.getByRole('radio', { name: 'Link only' }).check();
    await expect(page.getByText('will stop working for guests')).toBeVisible();
    await save(page);
    await guest.reload();
    await expect(guest).toHaveURL('/404');
    await page.getByRole('link', { name: 'Link', exact: true }).click();
    await expect(section(page, 'The link for your guests')).toContainText(id);
    await expect(page.getByText('only while your registry is public')).toBeVisible();
  });

  await step('addresses and the delivery choice', async () => {
    expectErrors(/status of 422/);
    const { id } = await owner.createRegistry({ delivery: 'hold' });
    await visit(page, `/registry/${id}/edit/registry-shipping-address`);
    await expect(page.getByLabel('Postcode')).toHaveValue('105 63');
    await page.getByRole('radio', { name: 'Send each gift as it comes' }).check();
    await page.getByLabel('Use my home address for equipment').uncheck();
    const equipment = section(page, 'Address for equipment');
    await button(page, 'Save').click();
    await expect(equipment.getByRole('alert')).toHaveCount(4);
    await equipment.getByLabel('Street and number').fill('Egnatia 5');
    await equipment.getByLabel('City').fill('Thessaloniki');
    await equipment.getByLabel('Postcode').fill('54624');
    await equipment.getByLabel('Phone').fill('12345');
    await button(page, 'Save').click();
    await expect(equipment.getByRole('alert')).toContainText('Check the number');
    await equipment.getByLabel('Phone').fill('2310 123456');
    await save(page);
    const read = (): Promise<Registry> => owner.call('GET', `/registries/${id}`);
    expect(await read()).toMatchObject({
      delivery: 'address',
      giftsAddress: null,
      equipmentAddress: { phone: '+302310123456' },
    });

    await page.getByLabel('Use my home address for equipment').check();
    await save(page);
    expect((await read()).equipmentAddress).toBeNull();
  });

  await step('a Group Activity that lists a shipped product keeps its address', async () => {
    expectErrors(/status of 422/);
    const registry = await owner.createRegistry({ type: 'group-activity', delivery: 'address' });
    await owner.addItem(registry, { kind: 'product', productId: products.soap });
    await visit(page, `/registry/${registry.id}/edit/registry-shipping-address`);
    await page.getByLabel('Add an address anyway').uncheck();
    await button(page, 'Save').click();
    await expect(page.getByRole('alert')).toContainText('Products that are shipped need an address');
  });
});
