import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { TOTP } from 'otpauth';
import sharp from 'sharp';
import { paths } from '#shared/paths';
import { builtDoro, freePort, launch } from '../../scripts/doro-process';
import { startSmtp, subjectsSentTo } from '../support/smtp';
import { expectAccessible } from './support/axe';
import { test as base } from './support/fixtures';
import { password, products, signUp } from './support/owner';
import { agree, button, placeOrderAtStore, section } from './support/steps';

/** The five variables, and the addresses of the store that stands in for BigCommerce. */
const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  server: async ({}, provide) => {
    const folder = mkdtempSync(join(tmpdir(), 'doro-live-'));
    const smtp = await startSmtp();
    const store = await launch(
      { PORT: '0', DATA_DIR: join(folder, 'store') },
      { command: [...builtDoro, 'demo-store'], readyText: 'BIGCOMMERCE_CHANNEL_EL' },
    );
    const printed = Object.fromEntries(
      store.output
        .trim()
        .split('\n')
        .map((line) => line.split('=')),
    );
    const url = `http://127.0.0.1:${await freePort()}`;
    const site = await launch({
      PORT: new URL(url).port,
      DATA_DIR: join(folder, 'site'),
      PUBLIC_URL: url,
      SMTP_URL: smtp.url,
      MAIL_FROM: 'gifts@example.com',
      ...Object.fromEntries(
        ['STORE_HASH', 'ACCESS_TOKEN', 'API_URL', 'GRAPHQL_URL'].map((name) => [
          `BIGCOMMERCE_${name}`,
          printed[`BIGCOMMERCE_${name}`],
        ]),
      ),
    });
    await provide({ url, smtp, setupLink: /http\S+\/setup\/\S+/.exec(site.output)[0] });
    await site.stop();
    await Promise.all([store.stop(), smtp.close()]);
    rmSync(folder, { recursive: true });
  },
});

test('from five variables to a branded Greek site and a paid gift, with no command', async ({
  page,
  request,
  server,
  newVisitor,
  step,
  expectErrors,
}) => {
  const guest = await newVisitor();
  await guest.goto('/login');
  await guest.getByRole('link', { name: 'Create an account' }).click();
  await expect(guest.getByLabel('First name')).toBeVisible();
  await guest.getByRole('banner').getByRole('link', { name: 'Doro' }).click();
  await expect(guest.getByText('Our gift lists open soon.')).toBeVisible();

  await step('the first manager makes an account and a second factor', async () => {
    await page.goto(server.setupLink);
    await page.getByLabel('First name').fill('Eleni');
    await page.getByLabel('Last name').fill('Dokimi');
    await page.getByLabel('E-mail').fill('manager@example.com');
    for (const name of ['password', 'repeat']) await page.locator(`[name=${name}]`).fill(password);
    await button(page, 'Make my account').click();
    const secret = (await page.locator('code').innerText()).replaceAll(' ', '');
    await page.getByLabel('One-time code').fill(new TOTP({ secret }).generate());
    await page.keyboard.press('Enter');
    await button(page, 'I have kept them').click();
  });

  await step('the store is set up and checked', async () => {
    const address = { address: 'Ερμού 1', city: 'Αθήνα', zip: '10563', phone: '2100000000' };
    for (const [part, text] of Object.entries(address))
      await page.locator(`[name="address.${part}"]`).fill(text);
    await page.getByRole('combobox', { name: 'Storefront for Greek' }).selectOption('Demo Store GR');
    await button(page, 'Save and set the store up').click();
    await expect(page.getByText('The store is set up.')).toBeVisible();
    await expect(section(page, 'Checks')).toContainText('Failed: 0.', { timeout: 40_000 });
    await button(page, 'Send me a test mail').click();
    await expect(page.getByText('has taken a message for manager@example.com')).toBeVisible();
    await expectAccessible(page);
  });

  await step('it gets its brand, and is opened', async () => {
    await page.getByRole('main').getByRole('link', { name: 'Settings' }).click();
    expectErrors(/422/);
    const container = page.getByLabel('Google Tag Manager ID');
    await container.fill('G-ABC123');
    await button(page, 'Save').click();
    await expect(container).toHaveAttribute('aria-invalid', 'true');
    await button(page, 'Undo my changes').click();
    await expect(container).not.toHaveAttribute('aria-invalid', 'true');
    const discount = page.getByRole('textbox', { name: 'Discount', exact: true });
    await discount.fill('12,5');
    await discount.blur();
    await expect(discount).toHaveAccessibleDescription(/a whole number/);
    await discount.fill('15%');
    await page.getByLabel('Find a product to add').fill('frying pan');
    await button(page, 'Add: Cast-iron frying pan').click();
    await page.getByLabel('Name of the site').fill('Σπιτικό');
    const buffer = await sharp({ create: { width: 300, height: 80, channels: 3, background: '#204020' } })
      .png()
      .toBuffer();
    await page
      .getByRole('group', { name: 'Logo' })
      .locator('[type=file]')
      .setInputFiles({ name: 'logo.png', mimeType: 'image/png', buffer });
    await expect(section(page, 'Preview').getByAltText('Σπιτικό')).toBeVisible();
    await page.getByRole('textbox', { name: 'Main colour', exact: true }).fill('#204020');
    await page.getByRole('radio', { name: 'Greek' }).check();
    await page.getByLabel('Headline in Greek').fill('Δώρα για το νέο σας σπίτι');
    await page.getByRole('checkbox', { name: 'Student Life' }).uncheck();
    await button(page, 'Save').click();
    for (const change of ['Σπιτικό', '15%', 'Cast-iron frying pan', 'Demo Store GR'])
      await expect(section(page, 'History of changes')).toContainText(change);
    await expectAccessible(page);
    await page.getByRole('link', { name: 'Going live', exact: true }).click();
    await button(page, 'Open to everyone').click();
    await agree(page, 'Open to everyone');
    await expect(page.getByText('The site is open to everyone.')).toBeVisible();
  });

  await step('a guest sees it in Greek, and pays for a gift', async () => {
    await guest.reload();
    await expect(guest.getByRole('heading', { level: 1 })).toHaveText('Δώρα για το νέο σας σπίτι');
    await expect(guest.getByRole('banner').getByAltText('Σπιτικό')).toBeVisible();
    const picture = guest
      .getByRole('main')
      .getByRole('listitem')
      .filter({ hasText: 'τηγάνι' })
      .locator('img');
    await picture.scrollIntoViewIfNeeded();
    await expect
      .poll(() => picture.evaluate((image: HTMLImageElement) => image.naturalWidth))
      .toBeGreaterThan(0);
    await expect(guest.locator('[href*=student-life]')).toHaveCount(0);
    const owner = await signUp(request, server, async (email) => {
      await expect.poll(() => subjectsSentTo(email)).toHaveLength(1);
      return /\d{6}/.exec(subjectsSentTo(email)[0])[0];
    });
    const registry = await owner.createRegistry();
    const { id } = await owner.addItem(registry, { productId: products.soap });
    await guest.goto(`/registry/${registry.id}/give/${id}`);
    await guest.locator('[name=giverName]').fill('Μαρία');
    await guest.keyboard.press('Enter');
    await placeOrderAtStore(guest, 'el');
    await expect
      .poll(() => server.smtp.messages.find(({ subject }) => subject.includes('το δώρο σας'))?.html)
      .toContain('alt="Σπιτικό"');
  });

  await step('the table of lists reads amounts as people type them', async () => {
    await page.goto('/staff/lists?lang=en');
    await page.getByLabel('Value from').fill('0,50 €');
    await page.getByLabel('Value up to').fill('1.000');
    await expect(page.getByRole('link', { name: 'CSV' })).toHaveAttribute(
      'href',
      /minValueCents=50&maxValueCents=100000/,
    );
  });

  await step('an old link does not start a list of a kind that is switched off', async () => {
    await page.goto(paths.createRegistry('student-life'));
    await expect(page.getByRole('radio', { name: 'Wedding' })).toBeAttached();
    await expect(page.getByRole('radio', { name: 'Student Life' })).toHaveCount(0);
  });
});
