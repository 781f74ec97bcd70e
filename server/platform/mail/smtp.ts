import { createTransport } from 'nodemailer';
import { second } from '../clock';
import type { Config } from '../config/config';
import { PermanentJobError } from '../jobs/errors';
import type { Mailer } from './mailer';

/**
 * A server also refuses a recipient when it will not relay for us, which a changed setting mends. The enhanced status
 * code tells (RFC 3463): 5.1.x is about the address, except the sender's 5.1.7 and 5.1.8, and 5.2.x about its mailbox.
 */
function recipientIsRefused(error: unknown): boolean {
  const {
    command,
    responseCode = 0,
    response = '',
  } = error as { command?: string; responseCode?: number; response?: string };
  if (command !== 'RCPT TO' || responseCode < 500) return false;
  const [, status] = /^\d{3}[ -]5\.(\d+\.\d+)/.exec(response) ?? [];
  if (status && status !== '0.0') return /^[12]\./.test(status) && !['1.7', '1.8'].includes(status);
  return responseCode !== 530 && !/relay|authenticat|sender/i.test(response.replace(/\S+@\S+/g, ''));
}

export function createSmtpMailer(url: string, config: Config): Mailer {
  const transport = createTransport({
    url,
    pool: true,
    // Trying again is the job queue's business; the pool would resend a message that may have arrived.
    maxRequeues: 0,
    connectionTimeout: 10 * second,
    greetingTimeout: 10 * second,
    socketTimeout: 30 * second,
  });
  return {
    verify: () => transport.verify(),
    close: () => transport.close(),
    async send({ to, unsubscribeUrl, ...content }) {
      const headers = unsubscribeUrl
        ? {
            'List-Unsubscribe': { prepared: true, value: `<${unsubscribeUrl}>` },
            'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
          }
        : undefined;
      const from = { name: config.siteName, address: config.mailFrom };
      try {
        await transport.sendMail({ ...content, headers, from, to: { name: '', address: to } });
      } catch (error) {
        throw recipientIsRefused(error) ? new PermanentJobError((error as Error).message) : error;
      }
    },
  };
}
