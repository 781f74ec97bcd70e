import { expect, type Page } from '@playwright/test';
import readExcelFile from 'read-excel-file/node';
import { expectAccessible } from './support/axe';
import { test } from './support/fixtures';
import { agree, button, goBack, openAs, section } from './support/steps';

const given = [
  'Μαρία',
  'Νίκος',
  'Ελένη',
  'Πέτρος',
  'Σοφία',
  'Θανάσης',
  'Δήμητρα',
  'Μάρκος',
  'Όλγα',
  'Φίλιππος',
];
const surnames =
  'Αλεξίου Βασιλείου Γεωργίου Δημητρίου Ευθυμίου Ζαχαρίου Θεοδώρου Ιωάννου Κυριακού Λαζάρου Μάνου Νικήτα Ξενάκη Οικονόμου Παύλου Ρούσσου Σταύρου Τσακίρη Φωτίου Χρήστου'.split(
    ' ',
  );
const part = (en: string, el: string, time: string): object => {
  const none = { en: '', el: '' };
  return { name: { en, el }, place: none, address: none, note: none, dayOffset: 0, time };
};

test("200 imported guests and one link give the caterer's numbers", async ({ page, owner, newVisitor }) => {
  test.slow();
  const registry = await owner.createRegistry();
  await owner.call('PUT', `/registries/${registry.id}/event`, {
    parts: [part('Church', 'Εκκλησία', '18:30'), part('Dinner', 'Δεξίωση', '21:00')],
    timeZone: 'Europe/Athens',
    showOnList: false,
    replyBy: null,
    contact: '',
  });
  // 196 couples, of whom the first 46 are colleagues, then two namesakes, a family and one whose name will be misspelt.
  const couples = surnames.flatMap((surname) => given.map((name) => `${name} ${surname}`)).slice(0, 196);
  const rows = [
    ...couples.map((name, index) => `${name};;2;0;${index < 46 ? 'Work' : 'Friends'}`),
    'Γιώργος Βλάχος;6900000001;2;0;Naxos',
    'Γιώργος Βλάχος;6900000002;2;0;Patras',
    'Κατερίνα Μακρή;;4;2;Friends',
    'Βαγγέλης Παπαδόπουλος;;2;0;Friends',
  ];
  await openAs(page, owner, `/registry/${registry.id}/edit/guests`);
  await button(page, 'Import a list').click();
  await page
    .getByLabel('Or paste the rows here')
    .fill(['Name;Phone;Party size;Children;Group', ...rows].join('\n'));
  await button(page, 'Preview').click();
  await button(page, 'Import 200 guests').click();
  const dialog = page.getByRole('dialog');
  await expect(dialog).toBeHidden();

  await page.getByLabel('Group or side').selectOption('Work');
  await button(page, 'Choose parts for these 46 guests').click();
  await dialog.getByLabel('Dinner').uncheck();
  await button(dialog, 'Save').click();
  await button(page, 'Ask a question').click();
  await button(dialog, 'Menu').click();
  await dialog.getByLabel('Who is asked').selectOption('Those coming to: Dinner');
  await expectAccessible(page);
  await button(dialog, 'Save').click();
  await button(page, 'Switch on the reply link').click();
  const url = await page.getByRole('link', { name: '/reply/' }).innerText();

  const guest = await newVisitor();
  const choose = (group: string, label: string, count: number): Promise<string[]> =>
    section(guest, group).last().getByLabel(label, { exact: true }).selectOption(String(count));
  const reply = async (
    name: string,
    counts: [church: number, dinner: number] | null,
    more?: (guest: Page) => Promise<unknown>,
  ): Promise<void> => {
    await (guest.url().startsWith(url)
      ? guest.getByRole('link', { name: 'Send another reply' }).click()
      : guest.goto(url));
    await guest.getByLabel('First name and surname').fill(name);
    await guest.getByLabel(counts ? 'Yes, with pleasure' : 'Sorry, no').check();
    if (counts) await choose('Church', 'Adults', counts[0]).then(() => choose('Dinner', 'Adults', counts[1]));
    await more?.(guest);
    await button(guest, 'Send answer').click();
    await expect(
      guest.getByText(counts ? 'Your yes has gone to your hosts' : 'You will be missed'),
    ).toBeVisible();
  };
  await reply('katerina makri', [2, 2], async () => {
    await choose('Church', 'Children', 2);
    await choose('Main course', 'Fish', 2);
    await expectAccessible(guest);
  });
  await reply('Γιώργος Βλάχος', [2, 1], () => choose('Main course', 'Meat', 1));
  await reply('Βαγγέλης Παπαδόπολος', [2, 2]);
  await reply('Sophie Martin', [1, 1], () => guest.getByLabel('Phone or e-mail').fill('sophie@example.com'));
  await reply(couples[50] ?? '', [2, 2]);
  await reply(couples[50] ?? '', null);
  await guest.reload();
  await expect(guest.getByText('You will be missed')).toBeVisible();
  expect(guest.url()).toBe(`${url}?lang=en`);
  await guest.getByRole('link', { name: 'See the gift list' }).click();
  await expect(guest.getByRole('heading', { level: 1, name: registry.name })).toBeVisible();

  // The rest repeat the same form: 20 colleagues and 100 friends say yes, and 10 friends no.
  const replies = url.replace('/reply/', '/api/v1/reply-links/') + '/replies';
  for (const [names, attending] of [
    [[...couples.slice(0, 20), ...couples.slice(60, 160)], true],
    [couples.slice(160, 170), false],
  ] as const)
    for (const name of names)
      expect(
        (
          await guest.request.post(replies, {
            data: { name, attending, partySize: 2 },
            headers: { origin: new URL(url).origin },
          })
        ).status(),
      ).toBe(201);

  await page.reload();
  const waiting = section(page, '4 replies wait for you');
  await expect(waiting.getByRole('heading', { level: 3 })).toHaveText([
    'Γιώργος Βλάχος',
    'Βαγγέλης Παπαδόπολος',
    'Sophie Martin',
    couples[50] ?? '',
  ]);
  await expectAccessible(page);
  const decisions = [
    button(section(page, 'Γιώργος Βλάχος').filter({ hasText: 'Patras' }), 'It is this guest'),
    button(section(page, 'Βαγγέλης Παπαδόπουλος'), 'It is this guest'),
    button(page.getByRole('listitem').filter({ hasText: 'Sophie Martin' }), 'Add as a new guest'),
    button(page, 'Replace their answer'),
  ];
  for (const decision of decisions) {
    await decision.click();
    await expect(decision).toBeHidden();
  }
  await expect(page.getByText(/waits? for you/)).toBeHidden();

  const figuresOf = (name: string): ReturnType<Page['getByRole']> =>
    section(section(page, 'For the caterer'), name).getByRole('definition');
  await expect(figuresOf('Church')).toHaveText(['247', '2', '22', '132']);
  await expect(figuresOf('Dinner')).toHaveText(['206', '0', '25', '80']);
  await expect(figuresOf('Main course')).toHaveText(['1', '2', '0', '203']);
  const download = page.waitForEvent('download');
  await page.getByText('Excel for the caterer').click();
  const [totals, , dinner] = await readExcelFile(await (await download).path());
  expect(totals?.data).toContainEqual(['Dinner', 'In all', 206]);
  expect(dinner?.data).toHaveLength(1 + 104);

  await page.getByRole('link', { name: 'Print the QR card' }).click();
  await expect(page.getByRole('img', { name: 'QR code of the reply link' }).first()).toBeInViewport();
  await goBack(page);
  await page.getByRole('link', { name: 'Time and place' }).click();
  await page.getByRole('button', { name: /^Remove.*Dinner/ }).click();
  await button(page, 'Save').click();
  await agree(page, 'Remove and save', '206 people have said yes');
  await agree(page, 'Choose how to tell them');
  await expect(figuresOf('Dinner')).toHaveCount(0);
  await button(page, 'Switch off').click();
  await agree(page, 'Switch off');
  await expect(button(page, 'Switch on the reply link')).toBeVisible();
  expect((await guest.request.get(url.replace('/reply/', '/api/v1/reply-links/'))).status()).toBe(404);
});
