import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { expect, type Locator } from '@playwright/test';
import { markup, test as base } from './support/mailing';
import { products } from './support/owner';
import { agree, button, logIn, openAs, section } from './support/steps';
import { visit } from './support/visit';

/** Serves some HTML as a page of another site, and answers with its address. */
const test = base.extend<{ publish: (html: string) => string }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  publish: async ({}, provide) => {
    let content = '';
    const site = createServer((_request, response) =>
      response.setHeader('Content-Type', 'text/html; charset=utf-8').end(`<!doctype html>${content}`),
    );
    await once(site.listen(0, '127.0.0.1'), 'listening');
    await provide((html) => {
      content = html;
      return `http://127.0.0.1:${(site.address() as AddressInfo).port}/`;
    });
    site.close().closeAllConnections();
  },
});

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

test('the snippet shows the list on another site, which can frame no other page', async ({
  page,
  owner,
  server,
  publish,
  newVisitor,
  expectErrors,
}) => {
  expectErrors(/frame-ancestors|404.*\/embed\//);
  const registry = await owner.createRegistry({ name: markup });
  await owner.addItem(registry, { productId: products.soap });
  await openAs(page, owner, `/registry/${registry.id}/edit/share`);
  await button(section(page, 'Show the list on your wedding site'), 'Copy the code').click();
  const snippet = await page.evaluate(() => navigator.clipboard.readText());

  const guest = await newVisitor();
  const frame = guest.frameLocator('iframe');
  await guest.goto(publish(snippet));
  await expect(frame.getByRole('heading', { name: markup })).toBeVisible();
  await expect(frame.locator('img')).not.toHaveJSProperty('naturalWidth', 0);
  const opening = guest.context().waitForEvent('page');
  await frame.getByRole('link', { name: 'Olive oil soap set' }).click();
  await expect((await opening).getByRole('dialog', { name: 'Olive oil soap set' })).toBeVisible();

  const refusal = guest.waitForEvent('console', (message) => message.text().includes('frame-ancestors'));
  await guest.goto(publish(`<iframe src="${server.url}/registry/${registry.id}"></iframe>`));
  await refusal;
  await expect(frame.locator('#root')).toHaveCount(0);

  await owner.call('PATCH', `/registries/${registry.id}`, { privacy: 'private' });
  await guest.goto(publish(snippet));
  await expect(frame.getByText('This gift list is not available.')).toBeVisible();
});

test('read-only keys', async ({ page, owner, server }) => {
  await test.step('a key is shown once, reads even a private list, and stops when revoked', async () => {
    const registry = await owner.createRegistry({ privacy: 'private' });
    await openAs(page, owner, `/registry/${registry.id}/edit/share`);
    const keys = section(page, 'Read-only keys');
    const name = keys.getByLabel('Who is the key for?');

    await button(keys, 'Create a key').click();
    await expect(name).toHaveAccessibleDescription(/required/);
    await name.fill(markup);
    await name.press('Enter');
    await expect(keys.getByRole('heading', { name: `The key for ${markup} is ready` })).toBeFocused();
    await button(keys, 'Copy the key').click();
    const key = await page.evaluate(() => navigator.clipboard.readText());
    await expect(keys).toContainText(key);
    const readGifts = async (): Promise<number> => {
      const headers = { authorization: `Bearer ${key}` };
      return (await fetch(`${server.url}/api/v1/registries/${registry.id}/gifts`, { headers })).status;
    };
    expect(await readGifts()).toBe(200);

    await button(keys, 'Done').click();
    await expect(keys.getByRole('listitem')).toContainText(markup);
    await expect(keys).not.toContainText(key);
    await button(keys, 'Revoke').click();
    await agree(page, 'Cancel');
    expect(await readGifts()).toBe(200);
    await button(keys, 'Revoke').click();
    await agree(page, 'Revoke', 'will stop working at once');
    await expect(keys).toContainText('You have no keys.');
    expect(await readGifts()).toBe(401);
  });

  await test.step('keys that were loaded before signing out are not shown from the cache afterwards', async () => {
    const registry = await owner.createRegistry();
    await owner.call('POST', `/registries/${registry.id}/keys`, { name: 'Our planner' });
    await visit(page, `/registry/${registry.id}/edit/share`);
    const keys = section(page, 'Read-only keys');
    await expect(keys).toContainText('Our planner');

    await button(page, 'Sign out').click();
    await expect(page.getByRole('link', { name: 'Log in' })).toBeVisible();
    let answer = () => {};
    const held = new Promise<void>((resolve) => (answer = resolve));
    await page.route('**/keys?*', (route) => held.then(() => route.continue()));
    // Back leads to the login page without a reload, so the cache is the same one.
    await page.goBack();
    await logIn(page, owner.email);

    await expect(keys).toBeVisible();
    await expect(keys).not.toContainText('Our planner');
    answer();
    await expect(keys).toContainText('Our planner');
  });
});

test('the API manual loads nothing from outside, and tries a call out', async ({ page, server }) => {
  const origins = new Set<string>();
  page.on('request', (request) => {
    if (request.url().startsWith('http')) origins.add(new URL(request.url()).origin);
  });
  await page.goto('/docs');
  const operation = page.locator('[id$="-findRegistries"]');
  // The viewer draws only the operations that are near the screen.
  const scrollTo = async (target: Locator): Promise<void> => {
    await page.evaluate(() => window.scrollTo(0, 0));
    await expect(async () => {
      await page.evaluate(() => window.scrollBy(0, 600));
      await expect(target).toBeVisible({ timeout: 200 });
    }).toPass({ intervals: [0], timeout: 30_000 });
  };
  await expect(page.locator('.opblock').first()).toBeVisible();
  await scrollTo(operation);
  await operation.getByRole('button').first().click();
  await button(operation, 'Try it out').click();
  await operation.getByPlaceholder('name', { exact: true }).fill('nobody');
  await button(operation, 'Execute').click();
  await expect(operation.locator('.live-responses-table')).toContainText(/200.*"items": \[\]/s);

  const signIn = page.locator('.opblock-post', { has: page.locator('[data-path="/sessions"]') });
  await scrollTo(signIn);
  await signIn.getByRole('button').first().click();
  await button(signIn, 'Try it out').click();
  await signIn.locator('textarea').fill('{"email":"demo@example.com","password":"kalo-doro"}');
  await button(signIn, 'Execute').click();
  await expect(signIn.locator('.live-responses-table')).toContainText(/20[01].*"demo@example.com"/s);
  expect([...origins]).toEqual([server.url]);
});
