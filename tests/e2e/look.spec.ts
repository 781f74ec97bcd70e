import { expect, type Locator, type Page } from '@playwright/test';
import sharp from 'sharp';
import { registryTypes, themes } from '#shared/vocabulary';
import { expectAccessible } from './support/axe';
import { test } from './support/fixtures';
import { products } from './support/owner';
import { button, openAs, save } from './support/steps';
import { visit } from './support/visit';

const portrait = () =>
  sharp({ create: { width: 600, height: 900, channels: 3, background: 'teal' } })
    .jpeg()
    .toBuffer();

const tilesOf = (page: Page): Locator => page.locator('li[id^=gift-]');
const topsOf = (parts: Locator): Promise<number[]> =>
  parts.evaluateAll((all) => all.map((part) => Math.round(part.getBoundingClientRect().top)));

test("in every theme, a phone's first screen shows the couple and the first gift", async ({
  owner,
  request,
  server,
  newVisitor,
}) => {
  const registry = await owner.createRegistry({
    name: 'Ελένη & Νίκος',
    partnerName: 'Κωνσταντίνος',
    partnerSurname: 'Παπαδόπουλος',
    message: 'Παντρευόμαστε και σας περιμένουμε!',
  });
  const path = `/registries/${registry.id}`;
  await owner.call('PATCH', path, { welcomeText: 'Γνωριστήκαμε στη Νάξο. '.repeat(20) });
  await request.put(`/api/v1${path}/photo`, {
    data: await portrait(),
    headers: { origin: server.url, 'content-type': 'image/jpeg' },
    failOnStatusCode: true,
  });
  for (const productId of [products.soap, products.showerHead, products.sailing])
    await owner.addItem(registry, { productId });

  const guest = await newVisitor({ reducedMotion: 'reduce' });
  for (const theme of themes) {
    await owner.call('PATCH', `${path}/look`, { theme });
    await guest.goto(`/registry/${registry.id}?lang=el`);
    await expect(guest.locator('img[src*="/photo"]')).toBeInViewport({ ratio: 1 });
    await expect(guest.locator('h1')).toBeInViewport({ ratio: 1 });
    await expect(tilesOf(guest).first()).toBeInViewport({ ratio: 0.05 });
    await expectAccessible(guest);
  }
});

test('tiles in a row line up, whatever their words', async ({ page, owner }) => {
  const registry = await owner.createRegistry();
  const soap = await owner.addItem(registry, { productId: products.soap });
  await owner.call('PATCH', `/registries/${registry.id}/items/${soap.id}`, {
    note: 'For the guest bathroom, where you will all be staying sooner or later.',
  });
  await owner.addItem(registry, { kind: 'group', productId: products.showerHead });
  await owner.addItem(registry, { kind: 'giftCard' });
  await page.goto(`/registry/${registry.id}`);
  const tiles = tilesOf(page);
  await expect(tiles).toHaveCount(3);
  const actions = tiles.getByRole('link', { name: 'Give this now' });
  for (const parts of [tiles, tiles.getByRole('heading'), tiles.locator('div:has(> h3) + *'), actions]) {
    const tops = await topsOf(parts);
    expect(tops).toEqual([tops[0], tops[0], tops[0]]);
  }
});

test('the owner previews a theme and a focal point, and guests see them once saved', async ({
  page,
  owner,
  newVisitor,
}) => {
  const { id } = await owner.createRegistry();
  await openAs(page, owner, `/registry/${id}/edit/look`);
  const chooser = page.waitForEvent('filechooser');
  await button(page, 'Add a photo').click();
  await (await chooser).setFiles({ name: 'us.jpg', mimeType: 'image/jpeg', buffer: await portrait() });
  await page.getByRole('radio', { name: 'Aegean' }).check();
  await page.locator('[aria-hidden] > img[src*="size=large"]').click({ position: { x: 48, y: 72 } });
  await expect(page.getByLabel('Left to right')).toHaveValue('25');
  await page.getByLabel('Top to bottom').press('Home');

  const themed = '[data-theme=aegean] img[src*="/photo"]';
  await expect(page.locator(themed)).toHaveCSS('object-position', '25% 0%');
  const guest = await newVisitor({ javaScriptEnabled: false });
  await guest.goto(`/registry/${id}`);
  await expect(guest.locator('[data-theme=classic] h1')).toBeVisible();
  await save(page);
  await guest.reload();
  await expect(guest.locator(themed)).toHaveCSS('object-position', '25% 0%');
});

test("each event type's page shows how it works, a sample list and starter collections", async ({ page }) => {
  const part = (name: string): Locator =>
    page.locator('section').filter({ has: page.getByRole('heading', { name, exact: true }) });
  await page.goto('/');
  await expect(page.locator('h1')).toBeVisible();
  for (const type of registryTypes) {
    await visit(page, `/${type}`);
    await expect(part('How it works').getByRole('listitem')).toHaveCount(3);
    await expect(part('A sample list').getByRole('link').first()).toContainText('€');
    await expect(page.getByRole('link', { name: 'Start your list' })).toHaveAttribute(
      'href',
      `/create-registry/${type}`,
    );
  }
  await part('Starter collections').locator('summary').first().click();
  const product = part('Starter collections').getByRole('link').first();
  const name = await product.innerText();
  await product.click();
  await expect(page.locator('h1')).toHaveText(name);
});
