import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect } from '@playwright/test';
import { expectAccessible } from './support/axe';
import { command } from './support/command';
import { test } from './support/fixtures';
import { agree, button, notice, openAs } from './support/steps';

test('a manager registers a partner, tests its webhook, replaces its secrets and switches it off', async ({
  page,
  server,
  owner,
  request,
  expectErrors,
}) => {
  expectErrors(/422/);
  const statuses = [500, 204];
  const receiver = createServer((_request, response) => response.writeHead(statuses.shift()).end());
  await once(receiver.listen(0, '127.0.0.1').unref(), 'listening');
  await command(server, 'staff', 'add', owner.email, 'manager');
  await openAs(page, owner, '/staff/settings');
  await page.getByRole('link', { name: 'Partners' }).click();

  await button(page, 'Add a partner').click();
  const origins = page.getByLabel('Site addresses');
  await page.getByLabel('Name').fill('Στέφανα <b>');
  await origins.fill('stefana.example.com\nhttp://www.stefana.example.com');
  await page.getByLabel('Webhook address').fill(`http://127.0.0.1:${receiver.address().port}/hook`);
  await button(page, 'Save').click();
  await expect(origins).toHaveAccessibleDescription(/must begin with https/);
  await origins.fill('stefana.example.com, https://www.stefana.example.com/');
  await button(page, 'Save').click();
  const shownSecret = () => page.getByText(/^doro_partner_/).innerText();
  const statusWith = async (secret) =>
    (await request.get('/api/v1/events', { headers: { authorization: `Bearer ${secret}` } })).status();
  const first = await shownSecret();
  await expectAccessible(page);
  await button(page, 'I have kept them').click();

  await page.getByRole('link', { name: 'Στέφανα <b>' }).click();
  await button(page, 'Send a test').click();
  const attempt = page.getByRole('row', { name: /webhook.test/ });
  await expect(attempt).toContainText('Refused (500)');
  await button(attempt, 'Send again').click();
  await expect(notice(page, 'Delivered (204)')).toBeVisible();
  await expectAccessible(page);

  await button(page, 'Make new secrets').click();
  await agree(page, 'Make new secrets', '7 days');
  const second = await shownSecret();
  await button(page, 'I have kept them').click();
  expect([await statusWith(first), await statusWith(second)]).toEqual([200, 200]);
  await button(page, 'End the former secrets').click();
  await agree(page, 'End the former secrets');
  await button(page, 'Switch off').click();
  await agree(page, 'Switch off');
  await expect(page.getByText('This partner is switched off.')).toBeVisible();
  expect([await statusWith(first), await statusWith(second)]).toEqual([401, 403]);
});
