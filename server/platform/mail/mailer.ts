import { createTransport } from 'nodemailer';
import { second } from '../clock';
import { PermanentJobError } from '../jobs/errors';

export interface Mail {
  to: string;
  subject: string;
  text: string;
  html: string;
}

export interface Mailer {
  send(mail: Mail): Promise<void>;
}

function recipientIsRefused(error: unknown): boolean {
  const { command, responseCode } = error as { command?: string; responseCode?: number };
  return command === 'RCPT TO' && (responseCode ?? 0) >= 500;
}

export function createSmtpMailer(url: string, from: { name: string; address: string }): Mailer {
  const transport = createTransport({
    url,
    connectionTimeout: 10 * second,
    greetingTimeout: 10 * second,
    socketTimeout: 30 * second,
  });
  return {
    async send({ to, ...content }) {
      try {
        await transport.sendMail({ ...content, from, to: { name: '', address: to } });
      } catch (error) {
        throw recipientIsRefused(error) ? new PermanentJobError((error as Error).message) : error;
      }
    },
  };
}
