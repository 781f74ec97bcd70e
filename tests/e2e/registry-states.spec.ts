import { execFileSync } from 'node:child_process';
import { expect } from '@playwright/test';
import { builtDoro } from '../../scripts/doro-process';
import { test } from './support/fixtures';
import { products } from './support/owner';
import { openAs } from './support/steps';

test('a list longer than the first screenful is shown whole, from one request', async ({
  owner,
  newVisitor,
}) => {
  const registry = await owner.createRegistry();
  const { items } = await owner.call('GET', '/products?limit=60');
  const plain = items.filter((each) => each.inStock && !each.requiresOptions && !each.isVirtual).slice(0, 20);
  for (const { id } of plain) await owner.addItem(registry, { productId: id });

  const guest = await newVisitor();
  const reads = [];
  guest.on('request', (request) => request.url().includes('/items?') && reads.push(request.url()));
  await guest.goto(`/registry/${registry.id}`);
  await expect(guest.getByRole('button', { name: /^Add to cart/ })).toHaveCount(20);
  await expect.poll(() => reads).toHaveLength(1);
});

test('the names show while the gifts are still on their way', async ({ owner, newVisitor }) => {
  const { name } = await owner.createRegistry({ name: 'Slow to arrive' });
  const guest = await newVisitor();
  const held = [];
  await guest.route('**/items?*', (route) => held.push(route));
  // From another page, since a list that is opened directly comes with its gifts.
  await guest.goto('/find-registry');
  await guest.getByLabel('Name of a host').fill(name);
  await guest.keyboard.press('Enter');
  await guest.getByRole('link', { name }).click();
  await expect(guest.getByRole('heading', { level: 1 })).toHaveText(name);
  await expect.poll(() => held).toHaveLength(1);
  await held[0].continue();
  await expect(guest.getByText('No gifts here yet')).toBeVisible();
});

test('a suspended registry says so, and offers no other try', async ({
  owner,
  page,
  server,
  expectErrors,
}) => {
  expectErrors(/40\d.*\/registries\//);
  const registry = await owner.createRegistry();
  const [node, main] = builtDoro;
  execFileSync(node, [main, 'suspend', registry.id, 'Reported'], { env: { DATA_DIR: server.dataDir } });
  await page.goto(`/registry/${registry.id}`);
  await expect(page.getByText('The shop has suspended this registry')).toBeVisible();
  await expect(page.getByRole('button', { name: 'Try again' })).toBeHidden();

  await openAs(page, owner, '/my-registries');
  await expect(page.getByRole('article')).toContainText('Suspended');
  await expect(page.getByRole('article').getByRole('link')).toHaveCount(0);
});

for (const outage of ['offline', 'a broken connection']) {
  test(`a touch during ${outage} does not break the gift dialog`, async ({
    owner,
    page,
    context,
    expectErrors,
  }) => {
    expectErrors(/ERR_FAILED|ERR_INTERNET_DISCONNECTED/);
    const registry = await owner.createRegistry();
    await owner.addItem(registry, { kind: 'group', productId: products.showerHead });
    await page.goto(`/registry/${registry.id}`, { waitUntil: 'networkidle' });
    if (outage === 'offline') {
      await context.setOffline(true);
      await page.locator('h1').click();
      await context.setOffline(false);
    } else {
      await page.route('**/*.js', (route) => route.abort());
      await Promise.all([page.waitForEvent('requestfailed'), page.locator('h1').click()]);
      await page.unrouteAll({ behavior: 'wait' });
    }
    await page.getByRole('link', { name: 'Add to cart' }).click();
    await expect(page.getByRole('dialog')).toContainText('Add to cart');
  });
}
