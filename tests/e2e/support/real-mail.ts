import { startSmtp } from '../../support/smtp';
import { test as base } from './fixtures';

interface MailServer {
  url: string;
  /** Addresses that it turns away for good. */
  refused: Set<string>;
  /** The recipient and text of each message that it has accepted. */
  accepted: () => { to: string; text: string }[];
  textsTo: (address: string) => string[];
}

/** Doro sends its mail to an SMTP listener, and not to the demo's mailbox. */
export const test = base.extend<object, { smtp: MailServer }>({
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
  settings: [({ smtp }, provide) => provide({ SMTP_URL: smtp.url }), { scope: 'worker' }],
});
