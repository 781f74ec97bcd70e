import { expect, type Locator, type Page } from '@playwright/test';
import type { Product } from '#shared/contracts/catalog';
import { expectAccessible } from './support/axe';
import { test } from './support/fixtures';
import { type Owner, products } from './support/owner';
import { button } from './support/steps';
import { textsIn } from './support/texts';

const t = textsIn('el');
const link = (scope: Page | Locator, name: string): Locator => scope.getByRole('link', { name, exact: true });
const tilesOf = (page: Page): Locator => page.locator('li[id^=gift-]');

test.use({ settings: { CONTACT_PHONE: '+30 210 321 0000' }, viewport: { width: 320, height: 568 } });

async function longList(owner: Owner) {
  const registry = await owner.createRegistry({ name: 'Κωνσταντίνα & Χαράλαμπος' });
  const soap = await owner.addItem(registry, { productId: products.soap });
  const { items } = await owner.call<{ items: Product[] }>('GET', '/products?limit=40');
  const simple = items.filter((each) => each.inStock && !each.requiresOptions && each.id !== products.soap);
  for (const { id } of simple.slice(0, 14)) await owner.addItem(registry, { productId: id });
  const card = await owner.addItem(registry, { kind: 'giftCard' });
  return { registry, soap, card };
}

test('with scripts off, every control of the list is a link, and the phone is given while it is open', async ({
  owner,
  newVisitor,
}) => {
  const { registry, soap, card } = await longList(owner);
  const page = await newVisitor({ javaScriptEnabled: false, viewport: { width: 320, height: 568 } });
  const path = `/registry/${registry.id}`;
  // A server's first page loads the renderer, which on a busy machine can take longer than the server waits.
  await expect(async () => {
    await page.goto(path);
    await expect(link(page, 'Give money')).toBeInViewport({ ratio: 1, timeout: 2000 });
  }).toPass({ timeout: 30_000 });
  const main = page.getByRole('main');
  await expect(main.getByRole('button')).toHaveCount(0);
  await expect(link(page, 'Give money')).toHaveAttribute('href', `${path}/give`);
  for (const name of [soap.name, `Give this now: ${soap.name}`])
    await expect(link(page, name)).toHaveAttribute('href', `${path}/give/${soap.id}`);
  await link(page, 'Gifts of money').click();
  await expect(page.locator(`#gift-${card.id}`)).toBeInViewport();
  await expect(main).toContainText(`list number ${registry.listNumber}`);
  await expect(link(main, '+30 210 321 0000')).toHaveAttribute('href', 'tel:+302103210000');

  await owner.call('POST', `/registries/${registry.id}/close`, {});
  await page.goto(path);
  await expect(main).toContainText('This registry has closed');
  await expect(main).not.toContainText(/Give money|Give this now|Give by phone/);
});

test('a long list is browsed by keyboard at 320 px, and with text at 200%', async ({ owner, page }) => {
  const { registry, card } = await longList(owner);
  await page.goto(`/registry/${registry.id}?lang=el`);
  const all = button(page, t('registry:categories.all'));
  await expect(all).toHaveAttribute('aria-pressed', 'true');
  await expectAccessible(page);
  // As a browser's setting does, this doubles the rem of media queries too.
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Page.setFontSizes', { fontSizes: { standard: 32 } });
  await expect(page.locator('html')).toHaveCSS('font-size', '32px');
  await expectAccessible(page);

  async function press(target: Locator): Promise<void> {
    const hasFocus = (): Promise<boolean> => target.evaluate((element) => element === document.activeElement);
    for (let stop = 0; stop < 30 && !(await hasFocus()); stop++) await page.keyboard.press('Tab');
    await expect(target).toBeFocused();
    await expect(target).toBeInViewport();
    await page.keyboard.press('Enter');
  }
  await press(button(page, t('registry:categories.money')));
  await expect(tilesOf(page)).toHaveCount(1);
  await press(tilesOf(page).getByRole('heading').getByRole('link'));
  await expect(link(page.getByRole('dialog'), t('registry:giveNow'))).toHaveAttribute(
    'href',
    `/registry/${registry.id}/give/${card.id}`,
  );
  await expectAccessible(page);
});
