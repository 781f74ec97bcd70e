import { test as base } from './fixtures';

/** Doro sends its mail to an SMTP listener, and not to the demo's mailbox. */
export const test = base.extend({
  settings: ({ smtp }, provide) => provide({ SMTP_URL: smtp.url }),
});
