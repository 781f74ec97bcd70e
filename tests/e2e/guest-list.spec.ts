import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, type Page } from '@playwright/test';
import writeExcelFile from 'write-excel-file/node';
import { test } from './support/fixtures';
import { markup } from './support/mailing';
import type { Owner } from './support/owner';
import { agree, button, expectBackToClose, notice, openAs, rowOf } from './support/steps';
import { visit } from './support/visit';

const cases = join(import.meta.dirname, '../cases/guest-lists');

async function turnToNewList(page: Page, owner: Owner): Promise<void> {
  await visit(page, `/registry/${(await owner.createRegistry()).id}/edit/guests`);
}

test.beforeEach(async ({ page, owner }) => {
  const registry = await owner.createRegistry();
  await openAs(page, owner, `/registry/${registry.id}/edit/guests`);
});

async function choose(page: Page, name: string, buffer: Buffer): Promise<void> {
  await page
    .locator('input[type=file]')
    .setInputFiles({ name, mimeType: 'application/vnd.ms-excel', buffer });
}

test('one guest at a time', async ({ step, page, expectErrors }) => {
  await step('a guest is added, changed, exported and removed', async () => {
    expectErrors(/status of 422/);
    await expectBackToClose(page, button(page, 'Add a guest'));
    await expectBackToClose(page, button(page, 'Import a list'));
    await button(page, 'Add a guest').click();
    const dialog = page.getByRole('dialog');
    await dialog.getByLabel('Name').fill(markup);
    await dialog.getByLabel('Phone').fill('12345');
    await dialog.getByLabel('People').fill('4');
    await button(dialog, 'Save').click();
    await expect(dialog.getByLabel('Phone')).toHaveAccessibleDescription(/Check the number/);
    await dialog.getByLabel('Phone').fill('690 000 0002');
    await button(dialog, 'Save').click();
    await expect(rowOf(page, markup)).toContainText(/\+306900000002\s*4 people · English/);
    await expect(page.getByText('There are no invitations sent yet.')).toBeVisible();

    await expectBackToClose(page, button(page, `Record an answer: ${markup}`));
    await expectBackToClose(page, button(page, `Send from my phone: ${markup}`));
    await button(page, `Edit: ${markup}`).click();
    await dialog.getByLabel('Name').fill('=1+1');
    await dialog.getByLabel('E-mail').fill('Anna@Example.com');
    await dialog.getByLabel('Phone').clear();
    await dialog.getByLabel('Greek').check();
    await button(dialog, 'Save').click();
    await expect(rowOf(page, '=1+1')).toContainText(/anna@example\.com\s*4 people · Greek/);

    const download = page.waitForEvent('download');
    await page.getByRole('link', { name: 'Export' }).click();
    expect(await readFile(await (await download).path(), 'utf8')).toContain("'=1+1");

    await button(page, 'Remove: =1+1').click();
    await agree(page, 'Remove', 'personal link will stop working');
    await expect(page.getByRole('heading', { name: 'Who is coming?' })).toBeVisible();
    await expect(page.getByRole('main')).toBeFocused();
  });

  await step('the focus goes to the page when a round by phone has used up its button', async () => {
    const dialog = page.getByRole('dialog');
    await button(page, 'Add a guest').click();
    await dialog.getByLabel('Name').fill('Anna');
    await dialog.getByLabel('Phone').fill('690 000 0002');
    await button(dialog, 'Save').click();
    await button(page, 'Invite 1 from my phone').click();
    await button(dialog, 'I have sent it').click();
    await button(dialog, 'OK').click();
    await expect(page.getByRole('main')).toBeFocused();
  });
});

test('importing', async ({ step, page, owner, expectErrors }) => {
  await step("a preview names each row's problem, and what was pasted is kept", async () => {
    expectErrors(/4\d\d.*\/import/);
    const pasted = `Name\tE-mail\tPhone\tTable\tNotes\n${markup}\tanna@example.com\t\t7\tVegan\nNikos\t\t6,9E+09\nZoe\tzoe@example\t`;
    await button(page, 'Import a list').click();
    const dialog = page.getByRole('dialog');
    await dialog.getByLabel('Or paste the rows here').fill(pasted);
    await button(dialog, 'Preview').click();
    await expect(dialog.getByRole('listitem')).toContainText([
      /Row 3Nikos.*Excel turned the phone into “6,9E\+09”/,
      /Row 4Zoe.*“zoe@example” is not an e-mail address/,
      markup,
    ]);
    await expect(dialog.getByRole('listitem').last()).toContainText(/Table: 7.*Vegan/);
    await button(dialog, 'Back').click();
    await expect(dialog.getByLabel('Or paste the rows here')).toHaveValue(pasted);

    await choose(page, 'huge.csv', Buffer.alloc(2 * 2 ** 20 + 1, 'a'));
    await expect(dialog.getByRole('alert')).toContainText('larger than 2 MB');
    await choose(page, 'quote.csv', Buffer.from('Name,Email\nAnna,a@example.com\n"Nikos,n@example.com\n'));
    await expect(dialog.getByRole('alert')).toContainText('never closed. See row 3.');
    await button(dialog, 'Close').click();
    await expect(page.getByRole('heading', { name: 'Who is coming?' })).toBeVisible();
  });

  await step("Greek Excel's CSV imports, and the same guests in .xlsx make no duplicates", async () => {
    await button(page, 'Import a list').click();
    await choose(page, 'guests.csv', await readFile(join(cases, 'greek-excel.csv')));
    await button(page, 'Import 4 guests').click();
    await expect(notice(page, '4 guests imported')).toBeVisible();
    await expect(rowOf(page, 'Οικ. Παπαδοπούλου')).toContainText('No e-mail');

    const rows = [
      ['Ονοματεπώνυμο', 'Email', 'Πόλη'],
      ['Άννα Ρήγα', 'anna@example.com', '3'],
      ['Θεία Μαρία', 'maria@example.com', '4'],
    ];
    await button(page, 'Import a list').click();
    await choose(page, 'guests.xlsx', await writeExcelFile(rows).toBuffer());
    await expect(page.getByRole('dialog')).toContainText('Columns that we do not use: Πόλη');
    await expect(button(page, 'Already listed: 1')).toBeVisible();
    await expect(page.getByLabel('File encoding')).toHaveCount(0);
    await button(page, 'Import 1 guest').click();
    await expect(page.getByRole('heading', { name: '5 guests' })).toBeVisible();
  });

  await step('the preview names the encoding, and the one that the owner chooses is imported', async () => {
    await turnToNewList(page, owner);
    await button(page, 'Import a list').click();
    const dialog = page.getByRole('dialog');
    const encoding = dialog.getByLabel('File encoding');
    // These bytes are «Renée» in the Western code page and «Renιe» in the Greek one.
    await choose(page, 'guests.csv', Buffer.from('Name\nRenée Martin', 'latin1'));
    await expect(encoding).toHaveValue('windows-1252');
    await expect(dialog.getByRole('listitem')).toContainText(['Renée Martin']);

    await encoding.selectOption('Unicode (UTF-8)');
    await button(dialog, 'With problems: 1').click();
    await expect(dialog.getByRole('listitem')).toContainText(['Try another file encoding']);
    await encoding.selectOption('Greek (Windows-1253)');
    await expect(dialog.getByRole('listitem')).toContainText(['Renιe Martin']);
    await button(dialog, 'Import 1 guest').click();
    await expect(dialog).toHaveCount(0);
    await expect(rowOf(page, 'Renιe Martin')).toBeVisible();
  });

  await step('an encoding that cannot read the file is refused, and the preview stays', async () => {
    await turnToNewList(page, owner);
    expectErrors(/status of 422/);
    await button(page, 'Import a list').click();
    const dialog = page.getByRole('dialog');
    await choose(page, 'guests.txt', await readFile(join(cases, 'unicode-text.txt')));
    await dialog.getByLabel('File encoding').selectOption('Unicode (UTF-8)');
    await expect(dialog.getByRole('alert')).toContainText('cannot be read as Unicode (UTF-8)');
    await expect(dialog.getByLabel('File encoding')).toHaveValue('utf-16le');
    await button(dialog, 'Import 4 guests').click();
    await expect(rowOf(page, 'Οικ. Παπαδοπούλου')).toBeVisible();
  });

  await step(
    'the preview asks where it is unsure, takes another column, and shows corrections guest by guest',
    async () => {
      await turnToNewList(page, owner);
      const dialog = page.getByRole('dialog');
      await button(page, 'Import a list').click();
      await choose(
        page,
        'a.csv',
        Buffer.from(
          'Name,Email,Invited,Town\nAnna Riga,anna@gmial.com,3,Volos\nTom Baird,tom@example.com,1,Leeds',
        ),
      );
      await button(dialog.getByRole('group', { name: 'What is in the column “Invited”?' }), 'People').click();
      await expect(rowOf(page, 'Anna Riga')).toContainText('3 people');
      await dialog.getByText('Change the columns').click();
      await dialog.getByLabel('Town').selectOption('Group');
      await expect(dialog).toContainText('Town → Group');
      await button(page, 'Import 2 guests').click();

      await button(page, 'Import a list').click();
      await choose(
        page,
        'b.csv',
        Buffer.from('Name,Email,People\nAnna Riga,anna@gmail.com,3\nTom Baird,tom@example.com,2'),
      );
      await expect(rowOf(page, 'Anna Riga').getByRole('deletion')).toHaveText('anna@gmial.com');
      await rowOf(page, 'Tom Baird').getByLabel('Save these changes').click();
      await button(page, 'Import 1 guest').click();
      await expect(dialog).toHaveCount(0);
      await expect(rowOf(page, 'Anna Riga')).toContainText('anna@gmail.com');
      await expect(rowOf(page, 'Tom Baird')).toContainText('1 person');
    },
  );
});

test('1,000 guests are previewed, paged and searched fifty at a time', async ({ page }) => {
  const rows = Array.from(
    { length: 1000 },
    (_, index) => `Καλεσμένος ${index + 1};guest${index + 1}@example.com`,
  );
  await button(page, 'Import a list').click();
  await choose(page, 'all.csv', Buffer.from(['Όνομα;Email', ...rows].join('\n')));
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveCount(50);
  await button(page, 'Import 1,000 guests').click();
  await expect(page.getByRole('heading', { name: '1,000 guests' })).toBeVisible();
  await expect(page.getByRole('dialog')).toHaveCount(0);

  const shown = rowOf(page, 'Καλεσμένος');
  await expect(shown).toHaveCount(50);
  await button(page, 'Next page').click();
  await expect(shown.first()).toContainText('guest51@');
  await page.getByLabel('Search guests').fill('ΚΑΛΕΣΜΕΝΟΣ 999');
  await expect(shown).toContainText(['guest999@']);
  await expect(button(page, 'Previous page')).toHaveCount(0);
  await page.getByLabel('Invitation status').selectOption('Sent');
  await expect(page.getByText('No guest matches that.')).toBeVisible();
});
