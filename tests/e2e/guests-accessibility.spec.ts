import { expect } from '@playwright/test';
import { expectAccessible } from './support/axe';
import { test } from './support/fixtures';
import { addGuest } from './support/mailing';
import { newEmail, products } from './support/owner';
import { button, openAs } from './support/steps';
import { textsIn } from './support/texts';
import { visit } from './support/visit';

const t = textsIn('el');

test.use({ viewport: { width: 320, height: 640 } });
test.slow();

test('search, an invitation and unsubscribing', async ({ page, owner }) => {
  const registry = await owner.createRegistry();
  await page.goto('/find-registry?lang=el');
  await expectAccessible(page);
  for (const path of [
    '/search?name=papadaki',
    `/search?name=${'ω'.repeat(60)}&month=6`,
    '/unsubscribe/abc',
  ]) {
    await visit(page, path);
    await expectAccessible(page);
  }
  const { invitationUrl } = await addGuest(owner, registry, {
    name: 'Οικ. Ρήγα',
    partySize: 3,
    language: 'el',
  });
  await page.goto(invitationUrl);
  await page.getByLabel(t('reply:yes_party')).check();
  await expectAccessible(page);
  await button(page, t('reply:send')).click();
  await expect(button(page, t('reply:change'))).toBeVisible();
  await expectAccessible(page);
});

test('sharing, the guest list with its dialogs, and the designer', async ({ page, owner }) => {
  const registry = await owner.createRegistry();
  await addGuest(owner, registry, { name: 'Άννα Ρήγα', email: newEmail(), phone: '6900000001' });
  const edit = `/registry/${registry.id}/edit`;
  await openAs(page, owner, `${edit}/share?lang=el`);
  await page.getByLabel(t('sharing:mail.recipients')).fill(`${newEmail()}; maria@example`);
  await page.keyboard.press('Enter');
  await page.getByLabel(t('sharing:keys.name')).fill('ω'.repeat(60));
  await page.keyboard.press('Enter');
  await expect(button(page, t('sharing:keys.copy'))).toBeVisible();
  await expectAccessible(page);

  await visit(page, `${edit}/guests`);
  await expect(page.getByRole('heading', { name: 'Άννα Ρήγα' })).toBeVisible();
  await expectAccessible(page);
  await button(page, t('guests:add')).click();
  await button(page, t('common:action.save')).click();
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await button(page, t('guests:import.open')).click();
  await page.getByLabel(t('guest-import:paste')).fill('Όνομα;Τηλέφωνο\nΝίκος;6,9E+09\nΖωή;6900000003');
  await expectAccessible(page);
  await button(page, t('guest-import:preview')).click();
  await expect(button(page, t('guest-import:back'))).toBeVisible();
  await expectAccessible(page);

  await page.goto(`${edit}/guests`);
  await button(page, `${t('guests:row.byPhone')}: Άννα Ρήγα`).click();
  await expect(page.getByRole('link', { name: 'Viber' })).toBeVisible();
  await expectAccessible(page);

  await visit(page, `${edit}/time-and-place`);
  await button(page, t('designer:event.add')).click();
  await expectAccessible(page);
  await button(page, t('common:action.save')).click();
  await expect(page.getByText(t('designer:event.saved'))).toBeVisible();

  await visit(page, `${edit}/invitation-settings`);
  await expect(page.getByLabel(t('designer:field.textColor'))).toBeVisible();
  await expectAccessible(page);
  await button(page, t('sharing:send')).click();
  await expect(page.getByRole('alertdialog')).toBeVisible();
  await expectAccessible(page);
});

test('the embedded list: empty, filled and missing', async ({ page, owner, expectErrors }) => {
  expectErrors(/404.*\/embed\//);
  const registry = await owner.createRegistry();
  await page.goto(`/embed/${registry.id}?lang=el`);
  await expectAccessible(page);
  await owner.addItem(registry, { productId: products.soap });
  await owner.addItem(registry, { kind: 'group', productId: products.showerHead });
  await page.reload();
  await expect(page.getByRole('listitem')).toHaveCount(2);
  await expectAccessible(page);
  await page.goto('/embed/nowhere?lang=el');
  await expectAccessible(page);
});
