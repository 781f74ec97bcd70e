import { expect } from '@playwright/test';
import { test } from './support/fixtures';
import { markup } from './support/mailing';
import { button, goBack, rowOf } from './support/steps';
import { visit } from './support/visit';

const nameLabel = 'Name of a host or of the registry';

test('searching', async ({ page, owner }) => {
  await test.step('a guest finds a Greek name in Greeklish, and the address keeps the search', async () => {
    const names = { ownerName: 'Γιώργος', ownerSurname: 'Χατζηθεοδώρου' };
    await owner.createRegistry({ ...names, name: markup });
    await owner.createRegistry({ ...names, name: 'Η βάπτιση', type: 'baptism' });
    await owner.createRegistry({ ...names, name: 'Μόνο με σύνδεσμο', privacy: 'shareable' });

    await page.goto('/');
    await page.getByRole('main').getByRole('link', { name: 'Find a registry' }).click();
    await page.getByLabel(nameLabel).fill('xa');
    await page.keyboard.press('Enter');
    await expect(page.getByLabel(nameLabel)).toHaveAccessibleDescription(/3 characters or more/);
    await page.getByLabel(nameLabel).fill('xatzitheodorou giorgos');
    await page.keyboard.press('Enter');
    await expect(page.getByRole('heading', { name: '2 registries found' })).toBeVisible();

    await page.getByLabel('Event').selectOption('Wedding');
    await page.getByLabel('City').fill('Αθήνα');
    await button(page, 'Search').click();
    await page.reload();
    await expect(page.getByRole('heading', { name: '1 registry found' })).toBeVisible();
    await expect(page.getByLabel('City')).toHaveValue('Αθήνα');
    await rowOf(page, markup).getByRole('link').click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(markup);

    await goBack(page);
    await expect(page.getByLabel('Event')).toHaveValue('wedding');
    await goBack(page);
    await expect(page.getByLabel('Event')).toHaveValue('');
    await expect(page.getByRole('heading', { name: '2 registries found' })).toBeVisible();
  });

  await test.step('results come in pages, and the path chooses the event', async () => {
    for (let number = 1; number <= 14; number++)
      await owner.createRegistry({ ownerSurname: 'Polyteknos', name: `Party ${number}`, type: 'birthday' });

    await visit(page, '/find-registry/wedding?name=polyteknos');
    await expect(page.getByRole('heading', { name: /we could not find “polyteknos”/ })).toBeVisible();
    await expect(page.getByText('Use proper names instead of nicknames.')).toBeVisible();
    await button(page, 'Search by the name alone').click();
    await expect(rowOf(page, 'Party')).toHaveCount(12);
    await button(page, 'Show more').click();
    await expect(rowOf(page, 'Party')).toHaveCount(14);
    await expect(button(page, 'Show more')).toHaveCount(0);

    await page.goto('/search?name=polyteknos&month=13&year=x&type=funeral');
    await expect(rowOf(page, 'Party')).toHaveCount(12);
  });
});

test('1 June is found by a June search in New York, and undecided is no date', async ({
  owner,
  newVisitor,
}) => {
  await owner.createRegistry({ name: 'Kalokairi', eventDate: '2099-06-01' });
  await owner.createRegistry({ name: 'Kalokairi, some day', eventDate: null });

  const guest = await newVisitor({ timezoneId: 'America/New_York', locale: 'en-US' });
  await guest.goto('/search?name=kalokairi');
  await expect(rowOf(guest, 'some day')).toContainText('Date to be announced');
  await guest.getByLabel('Month').selectOption('June');
  await button(guest, 'Search').click();
  await expect(rowOf(guest, 'Kalokairi')).toHaveText([/· June 2099/]);
  await guest.getByLabel('Month').selectOption('May');
  await button(guest, 'Search').click();
  await expect(guest.getByRole('heading', { name: /we could not find/ })).toBeVisible();
});
