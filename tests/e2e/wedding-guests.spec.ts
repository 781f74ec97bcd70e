import { expect } from '@playwright/test';
import type { Guest } from '#shared/contracts/guests';
import { linkTo } from './support/mailing';
import { test } from './support/real-mail';
import { agree, button, expectBackToClose, goBack, openAs, rowOf, section, openPlace } from './support/steps';
import { visit } from './support/visit';

const refused = 'guest100@example.com';

test('200 guests, half with only a phone, are all invited, and the totals stay true', async ({
  page,
  owner,
  smtp,
  newVisitor,
  expectErrors,
}) => {
  test.slow();
  expectErrors(/ERR_FAILED/);
  smtp.refused.add(refused);
  const registry = await owner.createRegistry();

  await openAs(page, owner, `/registry/${registry.id}/edit/time-and-place`);
  await button(page, 'Add a part').click();
  await page.locator('[type=time]').fill('18:30');
  await page.getByLabel('Place (optional)', { exact: true }).fill('Agios Nikolaos');
  await button(page, 'Save').click();
  await expect(page.getByText('The time and place are saved.')).toBeVisible();

  const rows = Array.from({ length: 200 }, (_, index) => {
    const number = index + 1;
    const contact = number <= 100 ? `guest${number}@example.com;` : `;6900000${number}`;
    return `Guest ${String(number).padStart(3, '0')};${contact};2`;
  });
  await page.getByRole('link', { name: 'Guest list' }).click();
  await button(page, 'Import a list').click();
  await page.getByLabel('Or paste the rows here').fill(['Name;E-mail;Phone;Party size', ...rows].join('\n'));
  await button(page, 'Preview').click();
  await button(page, 'Import 200 guests').click();
  const invitations = section(page, 'Invitations');
  const expectPeople = (...figures: number[]): Promise<void> =>
    expect(invitations.getByRole('definition')).toHaveText(figures.map(String));
  await expectPeople(0, 0, 0, 400);
  await expect(page.getByRole('dialog')).toBeHidden();
  await goBack(page);
  await expect(page).toHaveURL(/time-and-place$/);
  await page.getByRole('link', { name: 'Guest list' }).click();

  await page.route('**/invitations?*', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await button(page, 'Invite 100 guests').click();
  await agree(page, 'Send', 'ready-made wording');
  await agree(page, 'OK', 'may have been sent');

  await expect(invitations).toContainText('Sent: 99 · Failed: 1', { timeout: 60_000 });
  // The guest whose mail failed joins the round, and is skipped.
  await expectBackToClose(page, button(page, 'Invite 101 from my phone'));
  await button(page, 'Invite 101 from my phone').click();
  const round = page.getByRole('dialog');
  await expect(round).toContainText('1 of 101');
  await button(round, 'Skip').click();
  await expect(round.getByRole('link', { name: 'WhatsApp' })).toHaveAttribute('href', /306900000101/);
  const whatsApp = new URL((await round.getByRole('link', { name: 'WhatsApp' }).getAttribute('href')) ?? '');
  expect(whatsApp.pathname).toBe('/306900000101');
  const markSent = async (...numbers: number[]): Promise<void> => {
    for (const number of numbers) {
      await expect(round.getByRole('heading', { name: `Guest ${number}` })).toBeFocused();
      await expect(button(round, 'I have sent it')).toBeEnabled();
      await button(round, 'I have sent it').press('Enter');
    }
  };
  await markSent(101, 102);
  await expect(round).toContainText('4 of 101');
  await button(round, 'I have sent it').click({ clickCount: 2, delay: 100 });
  await expect(round.getByRole('heading', { name: 'Guest 104' })).toBeVisible();
  await expect(button(round, 'I have sent it')).toBeEnabled();
  await expect(round).toContainText('5 of 101');
  await page.keyboard.press('Escape');

  // The middle of the round repeats the same tap.
  const guests = `/registries/${registry.id}/guests`;
  const { items } = await owner.call<{ items: Guest[] }>('GET', `${guests}?byPhone=invitation&limit=96`);
  for (const { id } of items.slice(1))
    await owner.call('PATCH', `${guests}/${id}/handover`, { kind: 'invitation', handedOver: true });
  await page.reload();
  await button(page, 'Invite 3 from my phone').click();
  await button(round, 'Skip').click();
  await markSent(199, 200);
  await expect(round).toContainText('Marked as sent: 2. Skipped: 1.');
  await button(round, 'OK').click();
  await expect(invitations).toContainText('Sent: 99 · Failed: 1 · Handed over: 100');
  await expectPeople(0, 0, 398, 2);
  expect(smtp.accepted().filter(({ to }) => /^guest\d+@/.test(to))).toHaveLength(99);

  const guest = await newVisitor();
  const answer = async (choice: string, coming?: string): Promise<void> => {
    await guest.getByLabel(choice).check();
    if (coming) await guest.getByLabel('How many of you?').selectOption(coming);
    await button(guest, 'Send answer').click();
    await expect(button(guest, 'Change answer')).toBeVisible();
  };
  await guest.goto(linkTo(whatsApp.searchParams.get('text') ?? '', '/invitation/'));
  await expect(guest.getByRole('main')).toContainText(/Ceremony · 18:30Agios Nikolaos/);
  await answer('Yes, we will be there', '1');
  await guest.goto(linkTo(smtp.textsTo('guest1@example.com')[0], '/invitation/'));
  await answer('Yes, we will be there');
  await visit(guest, linkTo(smtp.textsTo('guest2@example.com')[0], '/invitation/'));
  await answer('Yes, we will be there');
  await button(guest, 'Change answer').click();
  await answer('Sorry, we cannot come');
  await visit(guest, linkTo(smtp.textsTo('guest3@example.com')[0], '/unsubscribe/'));
  await button(guest, 'Stop these messages').click();
  await expect(guest.getByText('You are unsubscribed')).toBeVisible();

  await button(page, 'Record an answer: Guest 004').click();
  await page.getByRole('radio', { name: 'Coming', exact: true }).check();
  await page.getByLabel('Dietary needs').fill('No nuts');
  await button(page.getByRole('dialog'), 'Save').click();
  await expectPeople(5, 3, 390, 2);
  await expect(invitations).toContainText('Sent: 98 · Failed: 1 · Unsubscribed: 1 · Handed over: 100');
  await expect(button(page, 'Remind 95 by e-mail')).toBeVisible();
  await expect(button(page, 'Remind 100 from my phone')).toBeVisible();
  await button(page, 'Failed').click();
  await expect(rowOf(page, '2 people')).toContainText([refused]);
  await button(page, 'Coming').click();
  await expect(rowOf(page, '2 people')).toHaveText([/001.*2 coming/, /004.*No nuts/, /101.*1 coming/]);

  await openPlace(page, 'Event');
  await page.locator('[name=eventDate]').fill('2099-06-08');
  await button(page, 'Save').click();
  await agree(page, 'Choose how to tell them', '199 guests');
  await expect(button(page, 'Tell 98 by e-mail')).toBeVisible();
});
