import { expect } from '@playwright/test';
import { addDays, dateInAthens } from '#shared/calendar';
import { test } from './support/fixtures';
import { products } from './support/owner';
import { agree, button, goBack, notice, openAs, rowOf, section } from './support/steps';
import { visit } from './support/visit';

const soap = 'Olive oil soap set';

test("the dashboard's summary", async ({ step, page, owner, demoStore, expectErrors }) => {
  await step('an empty list shows the days to go and the next steps', async () => {
    await owner.createRegistry({ eventDate: addDays(dateInAthens(new Date()), 42), privacy: 'private' });
    await openAs(page, owner, '/my-registries');
    await page.getByRole('link', { name: 'Manage' }).click();
    await expect(page.getByText('42 days to go')).toBeVisible();
    await expect(page.getByText('guests cannot open it')).toBeVisible();
    await section(page, 'Next steps').getByRole('link', { name: 'Choose your gifts' }).click();
    await expect(page).toHaveURL(/\/add$/);
  });

  await step('figures, tracker, recent gifts and search; zeros when statistics fail', async () => {
    expectErrors(/ERR_FAILED/);
    const registry = await owner.createRegistry();
    const item = await owner.addItem(registry, { productId: products.soap, quantity: 3 });
    const sailing = await owner.addItem(registry, { productId: products.sailing });
    await demoStore.give(registry, [{ itemId: item.id }], { giverName: 'Aunt Maria' });
    await demoStore.give(registry, [{ itemId: sailing.id, amountCents: 2500 }]);
    await visit(page, `/registry/${registry.slug}/dashboard`);
    await expect(page).toHaveURL(`/registry/${registry.id}/dashboard`);

    const totals = page.getByRole('row', { name: 'In all' }).getByRole('cell');
    await expect(totals).toHaveText(['1', '3']);
    await expect(section(page, 'Given so far')).toContainText(
      /€41.90Products €16.90.*Store credit €25.00.*To collect €25.00/,
    );
    await expect(page.getByRole('row', { name: 'Under €50' }).getByRole('cell')).toHaveText(['1', '2']);
    await expect(page.getByRole('row', { name: '€150+' }).getByRole('cell')).toHaveText(['0', '1']);
    await expect(section(page, 'Recent gifts')).toContainText('Aunt Maria');
    await expect(page.getByRole('link', { name: 'Collect €25.00' })).toBeVisible();

    await page.route('**/statistics?*', (route) => route.abort());
    await page.reload();
    await expect(page.getByText('The figures are unavailable right now.')).toBeVisible();
    await expect(totals).toHaveText(['0', '0']);

    await button(page.getByRole('banner'), 'Ελληνικά').click();
    const rows = section(page, 'Η λίστα σας').getByRole('listitem');
    await page.getByRole('main').getByRole('searchbox').fill('ΚΥΚΛΑΔΕΣ ιστιοπλοια');
    await expect(rows).toHaveText([/Ιστιοπλοΐα στις Μικρές Κυκλάδες/]);
    await page.getByRole('main').getByRole('searchbox').fill('ψυγείο');
    await expect(rows).toHaveCount(0);
  });
});

test("an owner's changes to gifts", async ({ step, page, owner, expectErrors, demoStore }) => {
  await step('most wanted, a note and "received elsewhere" reach the guests', async () => {
    const registry = await owner.createRegistry();
    await owner.addItem(registry, { productId: products.sailing });
    await owner.addItem(registry, { productId: products.soap, quantity: 3 });
    await openAs(page, owner, `/registry/${registry.id}/dashboard`);
    await button(rowOf(page, soap), 'One more').click();
    await expect(notice(page, 'List updated.')).toBeVisible();
    await button(page, `Edit: ${soap}`).click();
    await page.getByLabel('Most wanted').check();
    await page.getByLabel('A note for your guests').fill('Lavender, please');
    await button(page.getByRole('dialog'), 'One more').click();
    await button(page, 'Save').click();
    await expect(rowOf(page, soap)).toContainText('Received elsewhere: 1');

    await page.getByRole('link', { name: 'View as a guest' }).click();
    await expect(page.getByText('This is what your guests see.')).toBeVisible();
    await expect(page.getByRole('link', { name: 'Manage' })).toBeHidden();
    await expect(page.getByRole('main').getByRole('listitem').first()).toContainText(
      /Most wanted.*Lavender, please.*3 of 4 left/,
    );
    await button(page, 'Exit').click();
    await expect(page.getByRole('link', { name: 'Manage' })).toBeVisible();
  });

  await step("a listed product's dialog changes it, and Edit turns it back", async () => {
    const registry = await owner.createRegistry();
    await owner.addItem(registry, { productId: products.soap, quantity: 2 });
    await visit(page, `/registry/${registry.id}/add?product=${products.soap}`);
    const dialog = page.getByRole('dialog');
    await expect(dialog).toContainText('On your list: 2.');
    await dialog.getByLabel('Make it a group gift').check();
    await button(dialog, 'Save').click();
    await expect(dialog).toBeHidden();
    expect(await owner.call('GET', `/registries/${registry.id}/items`)).toMatchObject({
      items: [{ kind: 'group', quantity: 2 }],
    });

    await visit(page, `/registry/${registry.id}/dashboard`);
    await button(page, `Edit: ${soap}`).click();
    await dialog.getByLabel('Group gift').uncheck();
    await button(dialog, 'Save').click();
    await expect(rowOf(page, soap)).toContainText('0 of 2 purchased');
  });

  await step("a gift's quantity and note are not saved over someone else's", async () => {
    expectErrors(/status of 412/);
    const registry = await owner.createRegistry();
    const item = await owner.addItem(registry, { productId: products.soap });
    const change = (changes: object): Promise<unknown> =>
      owner.call('PATCH', `/registries/${registry.id}/items/${item.id}`, changes);
    await visit(page, `/registry/${registry.id}/dashboard`);
    await expect(rowOf(page, soap)).toBeVisible();
    await change({ quantity: 6 });
    await button(page, 'One more').click();
    await agree(page, 'OK', 'changed the quantity to 6');
    await expect(rowOf(page, soap)).toContainText('0 of 6 purchased');

    await button(page, `Edit: ${soap}`).click();
    await page.getByLabel('A note for your guests').fill('Lavender');
    await change({ note: 'Chamomile' });
    await button(page, 'Save').click();
    await expect(page.getByRole('alert')).toContainText('Chamomile');
    await button(page, 'Save mine instead').click();
    await expect(page.getByRole('dialog')).toBeHidden();
    await expect(rowOf(page, soap)).toContainText('Lavender');
  });

  await step("a gift card's amount is not saved over someone else's", async () => {
    expectErrors(/status of 41\d|status of 409/);
    const registry = await owner.createRegistry();
    const card = await owner.addItem(registry, { kind: 'giftCard', amountCents: 5000 });
    const change = async (amount: string): Promise<void> => {
      await page.getByLabel('Suggested amount').fill(amount);
      await button(page, 'Save').click();
    };
    await visit(page, `/registry/${registry.id}/dashboard`);
    await button(page, 'Change amount').click();
    await owner.call('PATCH', `/registries/${registry.id}/items/${card.id}`, { amountCents: 8000 });
    await change('60');
    await agree(page, 'OK', 'changed the amount to €80.00');
    await button(page, 'Change amount').click();
    await change('60');
    await expect(rowOf(page, '€60.00')).toBeVisible();
  });

  await step('an emptied list keeps its gifts, and once closed advises none', async () => {
    const registry = await owner.createRegistry({ delivery: 'hold' });
    const item = await owner.addItem(registry, { productId: products.soap });
    await demoStore.give(registry, [{ itemId: item.id }], { giverName: 'Aunt Maria' });
    await owner.call('DELETE', `/registries/${registry.id}/items/${item.id}`);
    await owner.call('POST', `/registries/${registry.id}/close`);
    await visit(page, `/registry/${registry.id}/dashboard`);
    await expect(section(page, 'Recent gifts')).toContainText('Aunt Maria');
    await expect(page.getByText(/The store holds 1 item for you If you have not chosen by/)).toBeVisible();
    await expect(section(page, 'Given so far')).toContainText('€16.90');
    await expect(page.getByText(/Choose your gifts|small gifts/)).toBeHidden();
  });

  await step('Back closes a dialog in which a gift is being changed, and stays on the page', async () => {
    const registry = await owner.createRegistry();
    await owner.addItem(registry, { productId: products.soap });
    await visit(page, `/registry/${registry.id}/add`);
    const dialog = page.getByRole('dialog');
    await page.getByRole('link', { name: 'Manage' }).click();
    await button(page, `Edit: ${soap}`).click();
    await expect(dialog).toBeVisible();
    await goBack(page);
    await expect(dialog).toBeHidden();
    await expect(page).toHaveURL(`/registry/${registry.id}/dashboard`);

    // Saving takes the dialog's entry out of the history too.
    await button(page, `Edit: ${soap}`).click();
    await dialog.getByLabel('A note for your guests').fill('Lavender');
    await button(dialog, 'Save').click();
    await expect(dialog).toBeHidden();
    await goBack(page);
    await expect(page).toHaveURL(`/registry/${registry.id}/add`);
  });

  await step("Back closes the dialog for a gift card's amount, and stays on the page", async () => {
    const registry = await owner.createRegistry();
    const list = `/registry/${registry.id}/add?view=list`;
    await visit(page, list);
    const dialog = page.getByRole('dialog');
    await button(page, 'Add a gift card').click();
    await expect(dialog).toBeVisible();
    await goBack(page);
    await expect(dialog).toBeHidden();
    await button(page, 'Add a gift card').click();
    await button(dialog, 'Add to my list').click();
    await expect(dialog).toBeHidden();

    await page.getByRole('link', { name: 'Manage' }).click();
    await expect(page).toHaveURL(/dashboard$/);
    await expect(section(page, 'Next steps')).toBeVisible();
    await button(page, 'Change amount').click();
    await expect(dialog).toBeVisible();
    await goBack(page);
    await expect(dialog).toBeHidden();
    await expect(page).toHaveURL(/dashboard$/);
    await goBack(page);
    await expect(page).toHaveURL(list);
  });
});

test('a guest filters, sorts and searches', async ({ page, owner, demoStore }) => {
  const registry = await owner.createRegistry();
  const sailing = await owner.addItem(registry, { productId: products.sailing });
  const taken = await owner.addItem(registry, { productId: products.soap });
  const shower = await owner.addItem(registry, { productId: products.showerHead });
  await demoStore.give(registry, [{ itemId: taken.id }]);
  await page.goto(`/registry/${registry.id}`);
  const names = page.getByRole('heading', { level: 3 });

  await button(page, 'Filters').click();
  await button(page, '€150+').click();
  await expect(names).toHaveText([sailing.name]);
  await button(page, 'All prices').click();
  await page.getByLabel('Sort by').selectOption('Price: low to high');
  await expect(names).toHaveText([shower.name, sailing.name, soap]);
  await page.getByLabel('Available only').check();
  await expect(names).toHaveText([shower.name, sailing.name]);
  await page.getByLabel('Search this list').fill('CYCLADES');
  await expect(names).toHaveText([sailing.name]);
  await page.getByLabel('Search this list').fill('piano');
  await expect(page.getByText('No gift matches.')).toBeVisible();
});
