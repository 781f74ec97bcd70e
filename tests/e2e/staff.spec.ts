import { join } from 'node:path';
import { expect, type Locator, type Page } from '@playwright/test';
import Database from 'better-sqlite3';
import { TOTP } from 'otpauth';
import { addDays, dateInAthens } from '#shared/calendar';
import type { Server } from '../../scripts/demo-server';
import { expectAccessible } from './support/axe';
import { command } from './support/command';
import { test } from './support/fixtures';
import { type Owner, password, products, signUp } from './support/owner';
import { agree, button, notice, openAs, section } from './support/steps';
import { textsIn } from './support/texts';

const pan = 1101;

// The desk shows every list's alerts and deliveries. Empty settings give this file a server of its own.
test.use({ settings: {} });

async function hire(server: Server, person: Owner, role: string): Promise<void> {
  await command(server, 'staff', 'add', person.email, role);
}

async function tabTo(target: Locator): Promise<void> {
  await expect(target).toBeVisible();
  const control = await target.evaluateHandle((element) => element);
  for (let presses = 0; presses < 40; presses++) {
    if (await control.evaluate((element) => element === document.activeElement)) return;
    await target.page().keyboard.press('Tab');
  }
  throw new Error(`Tab never reached ${String(target)}`);
}

async function press(target: Locator): Promise<void> {
  await tabTo(target);
  await target.page().keyboard.press('Enter');
}

/** The field must have the focus already. A tab moves on, and a line break is Enter. */
async function type(field: Locator, text: string): Promise<void> {
  await expect(field).toBeFocused();
  for (const piece of text.split(/(\t)/))
    await (piece === '\t' ? field.page().keyboard.press('Tab') : field.page().keyboard.type(piece));
}

async function logInAtDesk(page: Page, { email }: Owner): Promise<void> {
  await page.addInitScript(() => (window.print = () => undefined));
  await page.goto('/staff');
  await type(page.getByLabel('E-mail'), `${email}\t${password}\n`);
}

/** What the button puts on paper. */
async function printed(page: Page, label: string): Promise<string> {
  await press(button(page, label));
  await page.emulateMedia({ media: 'print' });
  const text = await page.locator('body').innerText();
  await page.emulateMedia({ media: 'screen' });
  return text;
}

function refusalsOn(page: Page): string[] {
  const refusals: string[] = [];
  page.on('response', (response) => response.status() === 403 && refusals.push(response.url()));
  return refusals;
}

test('a clerk follows a list from a till sale to its dispatch, by keyboard alone', async ({
  page,
  server,
  owner,
  partner: clerk,
  demoStore,
  newVisitor,
  expectErrors,
}) => {
  expectErrors(/ERR_FAILED|409.*dispatch/);
  await hire(server, clerk, 'desk');
  const registry = await owner.createRegistry({ delivery: 'hold', privacy: 'private' });
  const pans = await owner.addItem(registry, { productId: pan, quantity: 3 });
  const soap = await owner.addItem(registry, { productId: products.soap });
  const list = page.getByRole('link', { name: `Eleni & Nikos · ${registry.listNumber}` });
  const refusals = refusalsOn(page);

  await logInAtDesk(page, clerk);
  await type(page.getByRole('searchbox'), `${registry.listNumber}\n`);
  await expect(page.getByRole('navigation').getByRole('link')).toHaveCount(4);
  await press(list);
  await expect(section(page, 'Contacts')).toContainText(owner.email);
  const wanted = await printed(page, 'Print what is wanted');
  expect(wanted).toContain(pans.sku);
  expect(wanted).not.toContain(owner.email);

  await test.step('a sale whose reply is lost is recorded once', async () => {
    const keys: (string | undefined)[] = [];
    page.on(
      'request',
      (request) => request.url().includes('/sales') && keys.push(request.headers()['idempotency-key']),
    );
    await page.route('**/sales?*', (route) => route.fetch().then(() => route.abort()), { times: 1 });
    await press(page.getByRole('link', { name: 'Sale at the till' }));
    await type(page.getByRole('searchbox'), `${pans.sku}\n`.repeat(3));
    await tabTo(page.getByLabel('Giver’s name'));
    await type(page.getByLabel('Giver’s name'), 'Aunt Maria\tBe happy\tA-101\n');
    await expect(page.getByRole('alert')).toContainText('Send it again as it is');
    await page.keyboard.press('Enter');
    await expect(notice(page, 'Receipt A-101 is recorded')).toContainText('€150.00');
    await type(page.getByRole('searchbox'), `${soap.name}\n1\n`);
    await expect(notice(page, 'Receipt A-101 is recorded')).toBeHidden();
    expect(keys).toEqual([expect.any(String), keys[0]]);
    await press(list);
    await expect(section(page, 'Gifts given').getByRole('row', { name: 'Aunt Maria' })).toContainText(
      'Held: 3',
    );
  });

  await test.step('a delivery is requested, changed and cancelled for the owner on the phone', async () => {
    await press(button(page, 'Request a delivery'));
    await type(page.getByRole('radio', { checked: true }), '\n');
    await expect(section(page, 'Details')).toContainText('Ermou 12');
    await press(button(page, 'Change the delivery'));
    await expect(page.getByLabel('The same address')).toBeFocused();
    await page.keyboard.press('ArrowUp');
    await type(page.getByLabel('Pickup at the shop'), '\t \t2\n');
    await expect(section(page, 'Details')).toContainText('Pickup at the shop');
    await expect(section(page, 'Contents').getByRole('cell').last()).toHaveText('2');
    await press(button(page, 'Cancel the delivery'));
    await press(button(page.getByRole('alertdialog'), 'Cancel the delivery'));
    await expect(section(page, 'Details')).toContainText('Cancelled');
  });

  await test.step('the owner asks for the gifts', async () => {
    const phone = await newVisitor();
    await openAs(phone, owner, `/registry/${registry.id}/edit/gifts`);
    await expect(phone.getByText(`List number ${registry.listNumber}`)).toBeVisible();
    await button(phone, 'Request a delivery').click();
    await button(phone, 'Send the request').click();
    await expect(section(phone, 'Deliveries')).toContainText('3 items');
  });

  await page.keyboard.press('F4');
  await expect(page.locator('h1')).toHaveText('Deliveries');
  await press(list);
  await press(button(page, 'Start preparing'));
  await expect(section(page, 'Details')).toContainText('Being prepared');

  await test.step('a refund during packing stops the dispatch, and shows', async () => {
    const gifts = () =>
      owner.call<{ items: { orderId: number; quantity: number }[] }>(
        'GET',
        `/registries/${registry.id}/gifts`,
      );
    await demoStore.control('POST', '/refund', {
      orderId: (await gifts()).items[0]?.orderId,
      lines: [{ productId: pan, quantity: 1 }],
    });
    await expect.poll(async () => (await gifts()).items.map(({ quantity }) => quantity)).toEqual([2]);
    await press(button(page, 'Dispatch'));
    await type(page.getByLabel('Tracking number'), '\n');
    await expect(page.getByRole('alertdialog')).toContainText('has changed since you opened it');
    await page.keyboard.press('Escape');
    await expect(page.getByText('A refund took 1 unit out')).toBeVisible();
  });

  expect(await printed(page, 'Pick list')).toContain(pans.sku);
  const slip = await printed(page, 'Packing slip');
  expect(slip).toContain('Ermou 12');
  expect(slip).not.toMatch(new RegExp(`€|refund|Pick list|${soap.sku}`));
  await press(button(page, 'Dispatch'));
  await type(page.getByLabel('Tracking number'), '7001234\n7001235\n\tACS\n');
  await expect(section(page, 'Details')).toContainText(/Dispatched.*7001234.*7001235/s);
  await expect
    .poll(async () =>
      (await demoStore.control<{ items: { to: string; text: string }[] }>('GET', '/mail')).items.filter(
        ({ to, text }) => to === owner.email && text.includes('7001234'),
      ),
    )
    .toHaveLength(1);

  await page.goto('/staff/month');
  await expect(page.locator('h1')).toHaveText('This page is for managers');
  expect(refusals).toEqual([]);
});

test("a manager's pages work in Greek on a phone, and are accessible", async ({
  server,
  owner,
  partner: manager,
  demoStore,
  newVisitor,
  playwright,
}) => {
  test.slow();
  const t = (key: string) => textsIn('el')(`staff:${key}`);
  await hire(server, manager, 'manager');
  const registry = await owner.createRegistry({ delivery: 'hold', name: 'Zoe & Aris' });
  const pans = await owner.addItem(registry, { productId: pan, quantity: 6 });
  const card = await owner.addItem(registry, { kind: 'giftCard', amountCents: 5000 });
  const clerksClient = await playwright.request.newContext({ baseURL: server.url });
  const clerk = await signUp(clerksClient, server);
  await hire(server, clerk, 'desk');
  await clerk.call('POST', `/staff/registries/${registry.id}/sales`, {
    lines: [{ itemId: pans.id }],
    giverName: 'Petros',
    receipt: 'B-7',
  });
  await clerksClient.dispose();
  await owner.call('POST', `/registries/${registry.id}/deliveries`, { method: 'pickup' });
  const orderId = await demoStore.give(registry, [{ itemId: card.id, amountCents: 8000 }]);
  await owner.call('POST', `/registries/${registry.id}/collect`, {});
  await demoStore.control('POST', '/refund', { orderId });
  const outside = await demoStore.control<{ orderId: number }>('POST', '/orders', {
    lines: [{ productId: pan, quantity: 2 }],
  });

  const guest = await newVisitor();
  await guest.goto(`/registry/${registry.id}`);
  await button(guest, 'Report this list').click();
  await guest.getByLabel('It looks like a scam').check();
  await guest.getByLabel('Tell us more').fill('<b>Not them</b>');
  await button(guest, 'Send the report').click();
  await expect(notice(guest, 'The shop has your report')).toBeVisible();

  const page = await newVisitor();
  const dialog = page.getByRole('dialog');
  const title = `Zoe & Aris · ${registry.listNumber}`;
  const open = async (name: string): Promise<void> => {
    await page
      .getByRole('navigation')
      .getByRole('link', { name: t(`${name}.title`) })
      .click();
    await expectAccessible(page);
  };
  const giveReason = async (action: string, reason: string): Promise<void> => {
    await button(page, action).click();
    await type(dialog.getByLabel(t('field.reason')), `${reason}\n`);
    await expect(dialog).toBeHidden();
  };
  await openAs(page, manager, '/staff?lang=el');
  await type(page.getByRole('searchbox'), `${owner.email}\n`);
  await expectAccessible(page);
  await page.getByRole('link', { name: title }).click();
  await page.getByLabel(t('notes.label')).fill('Θα περάσουν το Σάββατο');
  await button(page, t('notes.add')).click();
  await expect(section(page, t('notes.title'))).toContainText('Eleni Papadaki');
  await button(page, t('attach.title')).click();
  await type(dialog.getByLabel(t('attach.orderId')), `#${outside.orderId}\n`);
  await expect(dialog).toContainText('100,00');
  await button(dialog, t('attach.submit')).click();
  await expect(section(page, t('items.title'))).toContainText('3 / 6');
  await expectAccessible(page);
  await page.getByRole('link', { name: t('sale.title') }).click();
  await expectAccessible(page);

  await open('deliveries');
  await page.getByRole('link', { name: title }).click();
  await button(page, t('dispatch.pickup')).click();
  await button(dialog, t('dispatch.pickup')).click();
  await expect(section(page, t('delivery.details'))).toContainText(t('delivery.status.handedOver'));
  await expectAccessible(page);

  await open('till');
  await page.getByLabel('B-7').check();
  await button(page, 'Έγκριση 1 πώλησης').click();
  await agree(page, 'Έγκριση 1 πώλησης');
  await expect(page.getByLabel('B-7')).toHaveCount(0);

  await open('alerts');
  await expect(section(page, t('alerts.kind.negative-balance.title'))).toContainText('80,00');
  await giveReason(t('alerts.remedy.writeOff.action'), 'Goodwill');
  await expect(page.getByText(t('alerts.none'))).toBeVisible();

  await open('abuse');
  await expect(section(page, title)).toContainText('<b>Not them</b>');
  await giveReason(t('abuse.suspend.action'), 'Being checked');
  await expect(section(page, title)).toContainText('Being checked');
  await giveReason(t('abuse.restore.action'), 'All is well');

  // As in a month whose only gift of money, and only sale at the till, undo earlier ones.
  await page.route(/\/staff\/report\?/, async (route) => {
    const report = (await (await route.fetch()).json()) as object;
    const byChannel = [{ channel: 'till', salesCents: -5000 }];
    await route.fulfill({ json: { ...report, countedTwiceCents: -2000, byChannel } });
  });
  await open('month');
  await expect(page.getByText(/^Προσθέστε 20,00/)).toBeVisible();
  await expect(page.getByText(/^Προσθέστε 50,00.*ταμείων/)).toBeVisible();
  await expect(section(page, t('month.byEventType')).getByRole('term')).toHaveText(['Γάμος']);
  await expect(page.getByRole('img', { name: t('month.chartLabel') }).locator('rect')).toHaveCount(12);
  const download = page.waitForEvent('download');
  await page.getByRole('link', { name: t('month.download') }).click();
  expect((await download).suggestedFilename()).toMatch(/\.csv$/);

  await open('history');
  await expect(page.getByRole('row', { name: 'Goodwill' })).toContainText(
    `${t('alerts.kind.negative-balance.title')} · ${t('alerts.remedy.writeOff.action')} · 80,00`,
  );
  await page.getByRole('combobox', { name: t('history.what') }).selectOption('suspended');
  await page.getByLabel(t('history.listNumber')).fill(String(registry.listNumber));
  await page.reload();
  await expect(page.getByRole('row')).toHaveText([/Being checked/]);

  await open('team');
  await button(page, t('team.add')).click();
  await type(dialog.getByLabel('E-mail'), `${owner.email}\n`);
  const colleague = page.getByRole('row', { name: owner.email });
  await button(colleague, t('team.remove')).click();
  await agree(page, t('team.remove'));
  await expect(colleague).toHaveCount(0);
});

test('a scan that follows a group gift does not land in its amount', async ({
  page,
  server,
  owner,
  partner: clerk,
}) => {
  await hire(server, clerk, 'desk');
  const registry = await owner.createRegistry({ delivery: 'hold' });
  const shower = await owner.addItem(registry, { kind: 'group', productId: products.showerHead });
  const pans = await owner.addItem(registry, { productId: pan });
  await logInAtDesk(page, clerk);
  await expect(page.getByRole('searchbox')).toBeVisible();
  await page.goto(`/staff/lists/${registry.id}`);
  await page.getByRole('link', { name: 'Sale at the till' }).click();
  await type(page.getByRole('searchbox'), `${shower.sku}\n${pans.sku.replace('DR', 'ΔΡ')}\n`);
  await expect(page.getByRole('heading', { name: 'Total: €169.00' })).toBeVisible();
});

test('a click beside the form of a new list loses nothing, and the couple claim the list', async ({
  page,
  server,
  owner,
  partner: clerk,
  demoStore,
  newVisitor,
}) => {
  await hire(server, clerk, 'desk');
  await openAs(page, clerk, '/staff/start');
  await button(page, 'Start a list').click();
  const typed = {
    email: owner.email,
    ownerName: 'Anna',
    ownerSurname: 'Dimou',
    name: 'Anna & Fotis',
    guestCount: '80',
    'homeAddress.address': 'Ermou 1',
    'homeAddress.city': 'Athens',
    'homeAddress.zip': '10563',
    'homeAddress.phone': '6912345678',
  };
  for (const [name, text] of Object.entries(typed)) await page.locator(`[name="${name}"]`).fill(text);
  await page.mouse.click(5, 400);
  await page.locator('[name=type]').selectOption('wedding');
  await button(page, 'Send the link').click();
  await expect(section(page, 'Waiting to be claimed')).toContainText(typed.name);

  const phone = await newVisitor();
  await openAs(phone, owner, await demoStore.mailedLink(owner.email, '/join-registry'));
  await phone.locator('[name=termsAccepted]').check();
  await phone.getByRole('main').locator('[type=submit]').dblclick();
  await expect(phone).toHaveURL(/dashboard/);
  expect(await owner.call('GET', '/me/registries')).toMatchObject({ items: [{ name: typed.name }] });
});

test('the desk opens on the work of the day, and leads on to the lists, the courier and a closed month', async ({
  page,
  server,
  owner,
  partner: manager,
  demoStore,
}) => {
  await hire(server, manager, 'manager');
  const eventDate = addDays(dateInAthens(new Date()), 2);
  const registry = await owner.createRegistry({ delivery: 'hold', name: 'Ino & Fivos', eventDate });
  const pans = await owner.addItem(registry, { productId: pan, quantity: 9 });
  for (const quantity of [1, 2, 3]) await demoStore.give(registry, [{ itemId: pans.id, quantity }]);
  const downloaded = async (name: string): Promise<string> => {
    const download = page.waitForEvent('download');
    await page.getByRole('link', { name }).click();
    return (await download).suggestedFilename();
  };
  const goTo = (name: string): Promise<void> =>
    page.getByRole('navigation').getByRole('link', { name }).click();

  await logInAtDesk(page, manager);
  await expect(section(page, 'Events this week')).toContainText('Ino & Fivos');
  await page.getByRole('link', { name: 'As a table' }).click();
  await page.getByLabel('Value from').fill('300');
  await expect(page.getByRole('row', { name: 'Ino & Fivos' })).toContainText('€300.00');
  await expectAccessible(page);
  expect(await downloaded('Download')).toMatch(/^lists-.*\.csv$/);

  // Pages of one gift stand for pages of a hundred.
  await page.route(/\/gifts\?.*place=held/, (route) =>
    route.continue({ url: route.request().url().replace('limit=100', 'limit=1') }),
  );
  await page.getByRole('link', { name: 'Ino & Fivos' }).click();
  await button(page, 'Request a delivery').click();
  const dialog = page.getByRole('dialog');
  await dialog.getByRole('checkbox').check();
  await expect(dialog.getByLabel(/^Units/)).toHaveCount(3);
  await button(dialog, 'Request a delivery').click();
  await expect(dialog).toBeHidden();
  await goTo('Deliveries');
  expect(await downloaded('courier')).toMatch(/^courier-.*\.csv$/);

  await goTo('The month');
  await page.getByRole('combobox', { name: 'Month' }).selectOption({ index: 1 });
  await button(page, 'Close the month').dblclick();
  await agree(page, 'Close the month');
  await expect(page.getByText('its figures no longer change')).toBeVisible();
  expect(await downloaded('workbook')).toMatch(/^books-.*\.xlsx$/);
});

test.describe('with a second factor', () => {
  test.use({ settings: { STAFF_SECOND_FACTOR: 'on' } });

  test('staff enrol an authenticator app, and go on where they were after their session runs out', async ({
    page,
    server,
    owner: clerk,
  }) => {
    const refusals = refusalsOn(page);
    await page.clock.install();
    await logInAtDesk(page, clerk);
    await expect(page.locator('h1')).toHaveText('This page is for the shop’s staff');
    await hire(server, clerk, 'desk');
    await page.goto('/');
    await page.getByRole('link', { name: 'Staff desk' }).first().click();

    await expect(page.getByRole('img', { name: 'QR code' })).toBeVisible();
    await expectAccessible(page);
    const secret = (await page.locator('code').innerText()).replaceAll(' ', '');
    await type(
      page.getByLabel('One-time code'),
      `${new TOTP({ secret }).generate().replace(/.../, '$& ')}\n`,
    );
    await expect(page.getByRole('main').getByRole('listitem')).toHaveCount(8);
    const recoveryCode = await page.getByRole('main').getByRole('listitem').first().innerText();
    expect(await printed(page, 'Print')).toContain(recoveryCode);
    await press(button(page, 'I have kept them'));
    await type(page.getByRole('searchbox'), 'Papad');

    const db = new Database(join(server.dataDir, 'doro.sqlite'));
    db.prepare("UPDATE staff_sessions SET expires_at = '2020-01-01T00:00:00.000Z'").run();
    db.close();
    await page.clock.runFor(63_000);
    await expect(page.getByText('Your session has run out')).toBeVisible();
    await expect(page.getByRole('searchbox')).toBeHidden();
    await type(page.getByLabel('One-time code'), `${recoveryCode}\n`);
    await expect(page.getByRole('searchbox')).toHaveValue('Papad');
    expect(refusals).toEqual([]);
  });
});

test('the clerk says whether a receipt that is there already is another sale', async ({
  page,
  server,
  owner,
  partner: clerk,
  expectErrors,
}) => {
  expectErrors(/409.*sales/);
  await hire(server, clerk, 'desk');
  const registry = await owner.createRegistry({ delivery: 'hold' });
  const card = await owner.addItem(registry, { kind: 'giftCard' });
  const lines = [{ itemId: card.id, amountCents: 5000 }];
  await clerk.call('POST', `/staff/registries/${registry.id}/sales`, {
    lines,
    giverName: 'Aunt Maria',
    receipt: '17',
  });
  await logInAtDesk(page, clerk);
  await type(page.getByRole('searchbox'), `${registry.listNumber}\n`);
  await page.getByRole('link', { name: String(registry.listNumber) }).click();
  await page.getByRole('link', { name: 'Sale at the till' }).click();
  await type(page.getByRole('searchbox'), '\n50\tUncle Petros\t\t17\n');
  await agree(page, 'It is the same', 'Receipt 17: Aunt Maria, €50.00');
  await expect(page.getByRole('alert')).toContainText('Nothing new was recorded');
  await button(page, 'Record the sale').click();
  await agree(page, 'Record a new sale');
  await expect(notice(page, 'Receipt 17 is recorded')).toBeVisible();
});
