import { expect } from '@playwright/test';
import sharp from 'sharp';
import type { InvitationDesign } from '#shared/contracts/invitations';
import { addGuest, linkTo, markup, test } from './support/mailing';
import { newEmail } from './support/owner';
import { agree, button, notice, openAs, rowOf, section } from './support/steps';

test('an invitation is designed, tested, sent and answered', async ({
  page,
  owner,
  lettersTo,
  newVisitor,
}) => {
  const registry = await owner.createRegistry();
  const email = newEmail();
  await addGuest(owner, registry, { name: markup, email, partySize: 4, language: 'el' });
  await openAs(page, owner, `/registry/${registry.id}/edit/invitation-settings`);
  const preview = section(page, 'Preview');

  await page.getByRole('radio', { name: 'Starry night' }).check();
  await expect(preview.getByText('Eleni & Nikos', { exact: true })).toHaveCSS('color', 'rgb(247, 236, 208)');
  await page.getByRole('radio', { name: 'Aegean' }).check();
  await page.getByLabel('Subject in English').fill('Come to Naxos');
  await page.getByLabel('Message in Greek').fill(`Ελάτε!\n${markup}`);
  await page.getByLabel('Text colour').fill('#eeeeee');
  await expect(preview).toContainText('too alike');
  await page.getByLabel('Background colour').fill('#102030');
  await expect(preview).not.toContainText('too alike');
  await page.getByLabel('Font size').fill('24');
  await page.getByRole('radio', { name: 'Inter' }).check();
  await page.getByRole('radio', { name: 'Right' }).check();
  const picture = sharp({ create: { width: 60, height: 40, channels: 3, background: 'teal' } });
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'sea.png', mimeType: 'image/png', buffer: await picture.png().toBuffer() });
  await expect(button(page, 'Change the image')).toBeVisible();
  await expect(preview.getByText(markup)).toHaveCSS('text-align', 'right');

  await page.setViewportSize({ width: 1280, height: 800 });
  await page.getByLabel('Message in English').fill('A line\n'.repeat(25));
  await button(page, 'Send me a test').click();
  expect(await lettersTo(owner.email, 3)).toContainEqual(
    expect.objectContaining({ subject: 'Come to Naxos' }),
  );
  await button(page, 'Send').click();
  await agree(page, 'Send', '1 guest who has not had it yet');
  await expect(rowOf(page, markup)).toContainText('Sent');

  const guest = await newVisitor();
  await guest.goto(linkTo((await lettersTo(email))[0]?.text, '/invitation/'));
  const words = guest.getByText(`Ελάτε! ${markup}`);
  await expect(words).toHaveCSS('color', 'rgb(238, 238, 238)');
  await expect(words).toHaveCSS('font-size', '24px');
  await expect(words).toHaveCSS('font-family', /^Inter/);
  await expect(words.locator('xpath=ancestor-or-self::p/../..')).toHaveCSS(
    'background-image',
    /invitation\/background/,
  );
  await expect(guest.getByRole('heading', { name: markup })).toBeVisible();
  await expect(guest.getByRole('main').getByText('Γάμος')).toBeVisible();
  expect(await owner.call('GET', `/registries/${registry.id}/guests`)).toMatchObject({
    totals: { unanswered: 1 },
  });

  await guest.getByLabel('Ναι, θα έρθουμε').check();
  await guest.getByLabel('Πόσοι θα είστε;').selectOption('3');
  await guest.getByLabel('Δυο λόγια από εσάς').fill('<b>Να ζήσετε!</b>');
  await button(guest, 'Αποστολή απάντησης').click();
  await expect(guest.locator(':focus')).toContainText(/^Ευχαριστούμε!.*Θα είστε 3 άτομα/);
  await page.reload();
  await expect(rowOf(page, markup)).toContainText(/<b>Να ζήσετε!<\/b>.*3 coming/);

  await button(guest, 'Αλλαγή απάντησης').click();
  await expect(guest.locator(':focus')).toContainText(/^Θα έρθετε;/);
  await guest.getByLabel('Δυστυχώς δεν θα μπορέσουμε').check();
  await button(guest, 'Αποστολή απάντησης').click();
  await expect(guest.getByText('Θα μας λείψετε!')).toBeVisible();
  await guest.getByRole('link', { name: 'Δείτε τη λίστα δώρων' }).click();
  await expect(guest).toHaveURL(new RegExp(`/registry/${registry.slug}`));
  await page.reload();
  await expect(rowOf(page, markup)).toContainText('Not coming');
});

test("the designer keeps the other owner's changes, and asks before dropping one's own", async ({
  page,
  owner,
  expectErrors,
}) => {
  expectErrors(/status of 412/);
  await owner.unconfirm();
  const registry = await owner.createRegistry();
  const path = `/registries/${registry.id}/invitation`;
  const { revision, backgroundImage, ...ready } = await owner.call<InvitationDesign>('GET', path);
  await openAs(page, owner, `/registry/${registry.id}/edit/invitation-settings`);
  await expect(button(page, 'Send')).toBeDisabled();

  await page.getByRole('radio', { name: 'Left' }).check();
  await owner.call('PUT', path, { ...ready, font: 'times', align: 'right' });
  await button(page, 'Save').click();
  await expect(page.getByRole('alert')).toContainText('Text alignmentRight');
  await button(page, 'Save mine instead').click();
  await expect(notice(page, 'The invitation is saved.')).toBeVisible();
  const saved = await owner.call<InvitationDesign>('GET', path);
  expect(saved).toMatchObject({ font: 'times', align: 'left', backgroundImage });
  expect(saved.revision).not.toBe(revision);

  await page.getByLabel('Subject in Greek').clear();
  await button(page, 'Save').click();
  await expect(page.getByLabel('Subject in Greek')).toBeFocused();
  await page.getByRole('link', { name: 'Share', exact: true }).click();
  await agree(page, 'Keep editing', 'not saved yet');
  await page.getByRole('link', { name: 'Back', exact: true }).click();
  await agree(page, 'Leave', 'not saved yet');
  await expect(page).toHaveURL(/\/edit\/guests$/);
});

test("a removed guest's link says that there is no invitation", async ({ page, owner, expectErrors }) => {
  expectErrors(/404.*\/invitations/);
  const registry = await owner.createRegistry();
  const { id, invitationUrl } = await addGuest(owner, registry, { name: 'Zoe' });
  await owner.call('DELETE', `/registries/${registry.id}/guests/${id}`);
  await page.goto(invitationUrl);
  await expect(page.getByRole('heading', { name: 'We could not find this invitation' })).toBeVisible();
});
