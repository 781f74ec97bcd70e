import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { test as base } from '@playwright/test';
import { startSmtp } from '../../support/smtp';

interface MailServer {
  url: string;
  /** Addresses that it turns away for good. */
  refused: Set<string>;
  /** The recipient and text of each message that it has accepted. */
  accepted: () => { to: string; text: string }[];
  textsTo: (address: string) => string[];
}

/** Listeners for mail and SMS. Every test knows them, since a file with worker fixtures of its own restarts the browser. */
export const test = base.extend<
  object,
  { smtp: MailServer; sms: { url: string; texted: (string | null)[] } }
>({
  smtp: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, provide) => {
      const refused = new Set<string>();
      const smtp = await startSmtp({ refuse: (address: string) => (refused.has(address) ? 550 : undefined) });
      const accepted = () => smtp.messages.map(({ recipients, text }) => ({ to: recipients[0], text }));
      const textsTo = (address: string) =>
        accepted().flatMap(({ to, text }) => (to === address ? [text] : []));
      await provide({ url: smtp.url, refused, accepted, textsTo });
      await smtp.close();
    },
    { scope: 'worker' },
  ],
  sms: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, provide) => {
      const texted: (string | null)[] = [];
      const twilio = createServer(async (request, response) => {
        texted.push(new URLSearchParams(await text(request)).get('To'));
        response.writeHead(201, { 'content-type': 'application/json' }).end('{}');
      }).listen(0, '127.0.0.1');
      await once(twilio, 'listening');
      await provide({ url: `http://127.0.0.1:${(twilio.address() as AddressInfo).port}`, texted });
      twilio.close();
    },
    { scope: 'worker' },
  ],
});
