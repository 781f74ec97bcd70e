import axios from 'axios';
import { second } from './clock';
import type { SmsAccount } from './config/config';
import { PermanentJobError } from './jobs/errors';

export interface Sms {
  to: string;
  text: string;
}

/** Through Twilio's Messages API. */
export async function sendSms(account: SmsAccount | null, { to, text }: Sms): Promise<void> {
  if (!account) throw new PermanentJobError('SMS is not set up');
  const { apiUrl, accountSid, authToken, from } = account;
  const reply = await axios
    .post<{ code?: number }>(
      `${apiUrl}/2010-04-01/Accounts/${accountSid}/Messages.json`,
      new URLSearchParams({ To: to, From: from, Body: text }),
      {
        auth: { username: accountSid, password: authToken },
        timeout: 10 * second,
        validateStatus: null,
        maxRedirects: 0,
        proxy: false,
      },
    )
    // An axios error carries the token, so it goes no further.
    .catch(() => null);
  if (!reply) throw new Error('Twilio did not answer');
  if (reply.status < 300) return;
  const message = `Twilio answered HTTP ${reply.status}, code ${reply.data.code ?? 'none'}`;
  throw reply.status === 400 ? new PermanentJobError(message) : new Error(message);
}
