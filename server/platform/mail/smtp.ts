import { createTransport } from 'nodemailer';
import { second } from '../clock';
import { PermanentJobError } from '../jobs/errors';
import type { Mailer } from './mailer';

function recipientIsRefused(error: unknown): boolean {
  const { command, responseCode } = error as { command?: string; responseCode?: number };
  return command === 'RCPT TO' && (responseCode ?? 0) >= 500;
}

export function createSmtpMailer(url: string, from: { name: string; address: string }): Mailer {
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
    close: () => transport.close(),
    async send({ to, unsubscribeUrl, ...content }) {
      const headers = unsubscribeUrl
        ? {
            'List-Unsubscribe': { prepared: true, value: `<${unsubscribeUrl}>` },
            'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
          }
        : undefined;
      try {
        await transport.sendMail({ ...content, headers, from, to: { name: '', address: to } });
      } catch (error) {
        throw recipientIsRefused(error) ? new PermanentJobError((error as Error).message) : error;
      }
    },
  };
}
