import { expect } from '@playwright/test';
import type { Guest } from '#shared/contracts/guests';
import { test } from './support/mailing';
import { agree, button, openAs, section } from './support/steps';

test('the owner is asked about the other language and the deadline, and visitors read the news without scripts', async ({
  page,
  owner,
  browser,
  server,
}) => {
  const { id } = await owner.createRegistry({ eventDate: '2099-06-01' });
  await openAs(page, owner, `/registry/${id}/edit/time-and-place`);
  await button(page, 'Add a part').click();
  await page.getByLabel('Name', { exact: true }).fill('Dinner');
  await page.getByLabel('Place (optional)', { exact: true }).fill('Old Mill');
  await page.getByLabel('Reply deadline').fill('2099-05-15');
  await button(page, 'Where to stay').click();
  await page.getByLabel('Text', { exact: true }).fill('<b>Rooms</b> at www.inn.example.');
  await page.getByLabel('Show these on the gift list too').check();
  await button(page, 'Save').click();
  await expect(page.getByText('Your changes are saved.')).toBeVisible();

  const visitor = await (await browser.newContext({ javaScriptEnabled: false })).newPage();
  const list = `${server.url}/registry/${id}?lang=el`;
  await visitor.goto(list);
  await visitor.getByText('Πού θα μείνετε').click();
  await expect(visitor.getByText('<b>Rooms</b> at').getByRole('link')).toHaveAttribute(
    'href',
    'https://www.inn.example/',
  );
  await expect(visitor.getByText('Old Mill')).toHaveCount(0);

  const dinner = section(page, 'Dinner');
  await dinner.getByText('The same in Greek').click();
  await dinner.getByLabel('Place (Greek)').fill('Παλιός Μύλος');
  await page.getByLabel('Show the times and places').check();
  await button(page, 'Save').click();
  await agree(page, 'Yes, keep both', 'Is the English still right?');
  await expect(page.getByLabel('This is still right')).toHaveCount(0);
  const guest = await owner.call<Guest>('POST', `/registries/${id}/guests`, { name: 'Zoe' });
  await owner.call('PATCH', `/registries/${id}/guests/${guest.id}/handover`, { handedOver: true });
  await dinner.getByLabel('Place (optional)', { exact: true }).fill('Olive Grove');
  await button(page, 'Save').click();
  await agree(page, 'No, show the new text', 'Παλιός Μύλος');
  await agree(page, 'Later');
  await expect(page.getByLabel('This is still right')).toBeVisible();
  await visitor.goto(list);
  await expect(visitor.locator('#programme')).toContainText('DinnerOlive Grove');
  await visitor.context().close();

  await page.goto(`/registry/${id}/edit`);
  await page.getByLabel('Event date').fill('2099-05-01');
  await button(page, 'Save').click();
  await agree(page, 'Move it to 14 April 2099', '15 May 2099');
  await expect(page.getByText('The reply deadline is now 14 April 2099.')).toBeVisible();
  await agree(page, 'Choose how to tell them');
  await expect(page.getByRole('main')).toContainText('Zoe');
});
