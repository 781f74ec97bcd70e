import { expect } from '@playwright/test';
import { addGuest } from './support/mailing';
import { test } from './support/real-mail';
import { agree, button, notice, openAs, rowOf, section } from './support/steps';

test.use({
  settings: ({ settings, sms }, provide) =>
    provide({
      ...settings,
      TWILIO_ACCOUNT_SID: 'AC1',
      TWILIO_AUTH_TOKEN: 'hush',
      TWILIO_FROM: 'Doro',
      TWILIO_API_URL: sms.url,
    }),
});

test('only the invitations that failed are sent again', async ({ page, owner, smtp }) => {
  const registry = await owner.createRegistry();
  await addGuest(owner, registry, { name: 'Anna', email: 'anna@example.com' });
  await addGuest(owner, registry, { name: 'Nikos', email: 'nikos@example.com' });
  await addGuest(owner, registry, { name: 'Yiayia', phone: '6900000002' });
  smtp.refused.add('nikos@example.com');
  await openAs(page, owner, `/registry/${registry.id}/edit/guests`);

  await button(page, 'Invite 2 guests').click();
  await agree(page, 'Send');
  await expect(section(page, 'Invitations')).toContainText('Sent: 1 · Failed: 1');
  await expect(rowOf(page, 'Nikos')).toContainText('Failed');

  smtp.refused.clear();
  await button(page, 'Resend 1 that failed').click();
  await agree(page, 'Send');
  await expect(section(page, 'Invitations')).toContainText('Sent: 2');
  expect(smtp.textsTo('anna@example.com')).toHaveLength(1);
  expect(smtp.textsTo('nikos@example.com')).toHaveLength(1);

  await button(page, 'Send the invitation: Anna').click();
  await agree(page, 'Send', 'once more');
  await expect.poll(() => smtp.textsTo('anna@example.com')).toHaveLength(2);
});

test('an SMS goes to mobiles, and a landline is named', async ({ page, owner, sms, expectErrors }) => {
  expectErrors(/422.*\/shares/);
  const registry = await owner.createRegistry();
  await openAs(page, owner, `/registry/${registry.id}/edit/share`);
  await page.getByLabel('Mobile numbers').fill('690 000 0001\n2310 000001');
  await button(page, 'Send SMS').click();
  await expect(page.getByText('only people who have agreed')).toBeVisible();
  await page.getByLabel('have agreed to get this SMS').check();
  await button(page, 'Send SMS').click();
  await expect(section(page, 'By SMS').getByRole('alert')).toContainText('Check: 2310 000001');
  await page.getByLabel('Mobile numbers').fill('690 000 0001');
  await button(page, 'Send SMS').click();
  await expect(notice(page, 'on its way to 1 person')).toBeVisible();
  await expect.poll(() => sms.texted).toEqual(['+306900000001']);
});
