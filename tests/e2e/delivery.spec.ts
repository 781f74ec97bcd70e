import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { expect } from '@playwright/test';
import { startSmtp } from '../support/smtp';
import { linkIn } from './support/demo-store';
import { test as base } from './support/fixtures';
import { addGuest } from './support/mailing';
import { startServer } from '../../scripts/demo-server';
import { agree, button, notice, openAs, rowOf, section } from './support/steps';

interface Carriers {
  smtp: Awaited<ReturnType<typeof startSmtp>>;
  /** Addresses that the SMTP listener turns away for good. */
  refused: Set<string>;
  smsUrl: string;
  texted: (string | null)[];
}

const test = base.extend<object, { carriers: Carriers }>({
  carriers: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, provide) => {
      const refused = new Set<string>();
      const smtp = await startSmtp({ refuse: (address: string) => (refused.has(address) ? 550 : undefined) });
      const texted: Carriers['texted'] = [];
      const twilio = createServer(async (request, response) => {
        texted.push(new URLSearchParams(await text(request)).get('To'));
        response.writeHead(201, { 'content-type': 'application/json' }).end('{}');
      }).listen(0, '127.0.0.1');
      await once(twilio, 'listening');
      await provide({
        smtp,
        refused,
        texted,
        smsUrl: `http://127.0.0.1:${(twilio.address() as AddressInfo).port}`,
      });
      twilio.close();
      await smtp.close();
    },
    { scope: 'worker' },
  ],
  server: [
    async ({ carriers }, provide) => {
      const server = await startServer({
        SMTP_URL: carriers.smtp.url,
        TWILIO_ACCOUNT_SID: 'AC1',
        TWILIO_AUTH_TOKEN: 'hush',
        TWILIO_FROM: 'Doro',
        TWILIO_API_URL: carriers.smsUrl,
      });
      await provide(server);
      await server.remove();
    },
    { scope: 'worker', timeout: 90_000 },
  ],
});

function mailTo({ smtp }: Carriers, address: string): { text?: string }[] {
  return smtp.messages.filter(({ recipients }) => recipients.includes(address));
}

test.beforeEach(async ({ owner: { email, call }, carriers }) => {
  await expect.poll(() => mailTo(carriers, email)).toHaveLength(1);
  const link = new URL(linkIn(mailTo(carriers, email)[0]?.text, '/email-confirmation') ?? '');
  await call('POST', '/email-confirmations', { email, code: link.searchParams.get('code') });
});

test('only the invitations that failed are sent again', async ({ page, owner, carriers }) => {
  const registry = await owner.createRegistry();
  await addGuest(owner, registry, { name: 'Anna', email: 'anna@example.com' });
  await addGuest(owner, registry, { name: 'Nikos', email: 'nikos@example.com' });
  await addGuest(owner, registry, { name: 'Yiayia', phone: '6900000002' });
  carriers.refused.add('nikos@example.com');
  await openAs(page, owner, `/registry/${registry.id}/edit/guests`);

  await button(page, 'Invite 2 guests').click();
  await agree(page, 'Send');
  await expect(section(page, 'Invitations')).toContainText('Sent: 1 · Failed: 1');
  await expect(rowOf(page, 'Nikos')).toContainText('Failed');

  carriers.refused.clear();
  await button(page, 'Resend 1 that failed').click();
  await agree(page, 'Send');
  await expect(section(page, 'Invitations')).toContainText('Sent: 2');
  expect(mailTo(carriers, 'anna@example.com')).toHaveLength(1);
  expect(mailTo(carriers, 'nikos@example.com')).toHaveLength(1);

  await button(page, 'Send the invitation: Anna').click();
  await agree(page, 'Send', 'once more');
  await expect.poll(() => mailTo(carriers, 'anna@example.com')).toHaveLength(2);
});

test('an SMS goes to mobiles, and a landline is named', async ({ page, owner, carriers, expectErrors }) => {
  expectErrors(/422.*\/shares/);
  const registry = await owner.createRegistry();
  await openAs(page, owner, `/registry/${registry.id}/edit/share`);
  await page.getByLabel('Mobile numbers').fill('690 000 0001\n2310 000001');
  await button(page, 'Send SMS').click();
  await expect(section(page, 'By SMS').getByRole('alert')).toContainText('Check: 2310 000001');
  await page.getByLabel('Mobile numbers').fill('690 000 0001');
  await button(page, 'Send SMS').click();
  await expect(notice(page, 'on its way to 1 person')).toBeVisible();
  await expect.poll(() => carriers.texted).toEqual(['+306900000001']);
});
