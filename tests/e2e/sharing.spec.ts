import { expect } from '@playwright/test';
import jsQR from 'jsqr';
import sharp from 'sharp';
import { linkTo, markup, test } from './support/mailing';
import { newEmail } from './support/owner';
import { button, notice, openAs, section } from './support/steps';
import { visit } from './support/visit';

test('the link is copied, passed to apps and printed as a code', async ({ page, context, owner, server }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.addInitScript(() => {
    navigator.share = async (data) => sessionStorage.setItem('shared', data?.url ?? '');
  });
  const registry = await owner.createRegistry({ privacy: 'shareable', name: 'Anna & Nikos #1' });
  const url = `${server.url}/registry/${registry.id}?lang=en`;
  const both = (en: string) => ({ en, el: '' });
  await owner.call('PUT', `/registries/${registry.id}/event`, {
    parts: [
      {
        name: both('Ceremony'),
        place: both('Agios Nikolaos'),
        address: both(''),
        note: both(''),
        dayOffset: 0,
        time: '18:30',
      },
    ],
    timeZone: 'Europe/Athens',
    showOnList: false,
    replyBy: null,
    contact: '',
  });
  await openAs(page, owner, `/registry/${registry.id}/edit/share`);

  await button(page, 'Copy link').click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(url);
  await button(page, 'Other apps').click();
  expect(await page.evaluate(() => sessionStorage.getItem('shared'))).toBe(url);
  for (const name of ['Viber', 'WhatsApp']) {
    const href = await page.getByRole('link', { name }).getAttribute('href');
    expect(new URL(href ?? '').searchParams.get('text')).toBe(`Gift list: Anna & Nikos #1\n${url}`);
  }
  await expect(section(page, 'By SMS')).toHaveCount(0);

  await page.emulateMedia({ media: 'print' });
  await expect(page.getByRole('main')).toBeHidden();
  const codes = page.getByRole('img', { name: /QR code/ });
  await expect(codes).toHaveCount(4);
  await expect(codes.first().locator('..')).toContainText(/Ceremony · 18:30.*Agios Nikolaos/);
  const { data, info } = await sharp(await codes.first().screenshot())
    .resize(600)
    .ensureAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true });
  expect(jsQR(new Uint8ClampedArray(data), info.width, info.height)?.data).toBe(url);
  expect((await page.pdf({ format: 'A4' })).toString('latin1')).toContain('/Count 1\n');
});

test('pasted recipients get the message, unless they have unsubscribed', async ({
  page,
  owner,
  lettersTo,
  newVisitor,
  expectErrors,
}) => {
  expectErrors(/422.*\/shares/);
  const registry = await owner.createRegistry();
  const [anna, nikos, zoe] = [newEmail(), newEmail(), newEmail()];
  await openAs(page, owner, `/registry/${registry.id}/edit/share`);
  const box = page.getByLabel('E-mail addresses');

  await button(page, 'Send').click();
  await expect(box).toHaveAccessibleDescription(/required/);
  await box.fill(`"Riga, Anna" <${anna}>; ${nikos}\nmaria@example`);
  await box.press('Enter');
  await expect(page.getByRole('list', { name: 'Recipients' }).getByRole('listitem')).toHaveText([
    anna,
    nikos,
  ]);
  await expect(box).toHaveValue('maria@example');
  await expect(box).toHaveAccessibleDescription(/Invalid email: maria@example/);
  await button(page, `Remove ${nikos}`).click();
  await box.fill(zoe);
  await page.getByLabel('Subject').fill(markup);
  await page.getByLabel('Message').fill('Come!\nBring nothing.');
  await button(page, 'Send to 2 people').click();
  await expect(notice(page, 'on its way to 2 people')).toBeVisible();
  await expect(box).toHaveAttribute('aria-invalid', 'false');
  const [letter] = await lettersTo(zoe);
  expect(letter).toMatchObject({ subject: markup, text: expect.stringContaining('Come!\nBring nothing.') });
  await lettersTo(nikos, 0);

  const reader = await newVisitor();
  await reader.goto(linkTo(letter?.text, '/unsubscribe/'));
  await box.fill(zoe);
  await button(page, 'Send to 1 person').click();
  await lettersTo(zoe, 2);
  await button(reader, 'Stop these messages').click();
  await expect(reader.getByRole('heading', { name: 'You are unsubscribed' })).toBeVisible();
  await box.fill(zoe);
  await button(page, 'Send to 1 person').click();
  await expect(notice(page, `asked for no more messages: ${zoe}`)).toBeVisible();
});

test('what cannot be done says so', async ({ step, page, owner, expectErrors }) => {
  await step('nothing is sent for a private registry or from an unconfirmed address', async () => {
    const open = await owner.createRegistry();
    const hidden = await owner.createRegistry({ privacy: 'private' });
    await owner.unconfirm();
    await openAs(page, owner, `/registry/${open.id}/edit/share`);
    await expect(section(page, 'By e-mail')).toContainText('Confirm your e-mail address before you send');
    await expect(button(page, 'Send')).toBeDisabled();
    await expect(button(page, 'Copy link')).toBeEnabled();

    await visit(page, `/registry/${hidden.id}/edit/share`);
    await expect(page.getByRole('heading', { name: 'This registry is private' })).toBeVisible();
    await expect(button(page, 'Copy link')).toHaveCount(0);
  });

  await step('a broken unsubscribe link says so', async () => {
    expectErrors(/4\d\d.*\/unsubscriptions/);
    await visit(page, '/unsubscribe/abc');
    await button(page, 'Stop these messages').click();
    await expect(page.getByRole('heading', { name: 'This link is not complete' })).toBeVisible();
  });
});
