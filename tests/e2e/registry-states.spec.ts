import { execFileSync } from 'node:child_process';
import { expect } from '@playwright/test';
import { builtDoro } from '../../scripts/doro-process';
import { test } from './support/fixtures';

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
  expect(reads).toHaveLength(1);
});

test('the names show while the gifts are still on their way', async ({ owner, newVisitor }) => {
  const registry = await owner.createRegistry();
  const guest = await newVisitor();
  const held = [];
  await guest.route('**/items?*', (route) => held.push(route));
  await guest.goto(`/registry/${registry.id}`, { waitUntil: 'commit' });
  await expect(guest.getByRole('heading', { level: 1 })).toHaveText('Eleni & Nikos');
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
});
