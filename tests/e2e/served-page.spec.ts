import { expect } from '@playwright/test';
import { test, underTranslation } from './support/fixtures';
import { checkOut } from './support/steps';

/** Keeps the app's code from arriving until the answer is called. */
async function holdBackScripts(page) {
  let release;
  const released = new Promise((done) => (release = done));
  await page.route(/\/assets\/.*\.js$/, async (route) => {
    await released;
    await route.continue();
  });
  return release;
}

async function listOf(owner) {
  const registry = await owner.createRegistry();
  await owner.addItem(registry, { productId: 1101, quantity: 3 });
  await owner.addItem(registry, { productId: 1013, kind: 'group' });
  return registry;
}

test('with scripts off, the page shows the couple, the gifts, their prices and what is left', async ({
  owner,
  newVisitor,
}) => {
  const registry = await listOf(owner);
  const page = await newVisitor({ javaScriptEnabled: false });
  // A server's first page loads the renderer, which on a busy machine can take longer than the server waits.
  await expect(async () => {
    await page.goto(`/registry/${registry.id}`);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(registry.name, { timeout: 2000 });
  }).toPass({ timeout: 30_000 });
  await expect(page.getByRole('main').getByRole('listitem').first()).toContainText(/€50\.00.*3/);
});

// A translated page is drawn afresh, and any other is hydrated.
for (const isTranslated of [false, true])
  test.describe(isTranslated ? 'translated' : 'as served', () => {
    if (isTranslated) test.use(underTranslation);

    test('what is filled in before hydration stays, and is sent', async ({ owner, newVisitor }) => {
      const registry = await listOf(owner);
      const page = await newVisitor();
      const release = await holdBackScripts(page);
      await page.goto(`/registry/${registry.id}/give`, { waitUntil: 'commit' });
      const menu = page.getByRole('banner').locator('[aria-haspopup]').last();
      await page.getByText('€200').tap();
      await page.locator('[name=giverName]').fill('Aunt Maria');
      await expect(menu).toBeHidden();
      release();
      await expect(menu).toBeVisible();
      await checkOut(page);
      expect((await owner.call('GET', `/registries/${registry.id}/holds`)).items).toMatchObject([
        { giverName: 'Aunt Maria', lines: [{ amountCents: 20_000 }] },
      ]);
    });
  });

test('there is no hydration error in another time zone, with a stored cart and language, and with another Intl', async ({
  owner,
  newVisitor,
  step,
}) => {
  const registry = await listOf(owner);
  const page = await newVisitor({ timezoneId: 'Pacific/Auckland', locale: 'el-GR' });
  await page.clock.setFixedTime(new Date('2031-01-01'));
  await page.addInitScript(() => {
    const { get } = Object.getOwnPropertyDescriptor(Intl.NumberFormat.prototype, 'format');
    Object.defineProperty(Intl.NumberFormat.prototype, 'format', {
      get() {
        return (value) => `\u202f${get.call(this)(value)}`;
      },
    });
    Date.prototype.toLocaleDateString = () => 'some other way';
  });
  await page.goto(`/registry/${registry.id}`);
  await page.getByRole('button', { name: /^Add to cart/ }).tap();
  await expect(page.getByRole('dialog')).toBeVisible();
  await page.evaluate(() => localStorage.setItem('doro.language', '"el"'));
  for (const path of ['', '/1013']) {
    await page.goto(`/registry/${registry.id}${path}`);
    await expect(page.locator('html')).toHaveAttribute('lang', 'el');
    await expect(page.locator('header').getByText('1', { exact: true })).toBeVisible();
  }
  await expect(page.getByRole('dialog')).toBeVisible();

  await page.goto(`/registry/${registry.id}/give`);
  await page.getByText(/^\s*100/).tap();
  await checkOut(page, 'el');
  for (const path of [`/registry/${registry.id}`, '/', '/find-registry?name=Papadaki&month=6'])
    await step(path, async () => {
      await page.goto(path);
      await expect(page.locator('#root:not([data-served])')).toContainText('δεν ολοκληρώθηκε');
    });
});
