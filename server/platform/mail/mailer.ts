import type { Language } from '#shared/languages';
import type { CheckTopic } from '#shared/vocabulary';

export interface Recipient {
  email: string;
  language: Language;
}

export interface Mail {
  to: string;
  subject: string;
  text: string;
  html: string;
  replyTo?: { name: string; address: string };
  /** Takes a one-click POST. */
  unsubscribeUrl?: string;
  /** For a mail that a restore may queue anew: what it is about, and when that happened. */
  occasion?: { id: string; created_at: string };
}

export interface Mailer {
  send(mail: Mail): Promise<void>;
  /** Connects and signs in, where there is a server to ask. */
  verify?(): Promise<unknown>;
  close?(): void;
}

/** At which step a mail server failed, by nodemailer's error codes. */
export function mailTroubleOf(error: unknown): CheckTopic {
  const { code } = error as { code?: string };
  if (code === 'EAUTH' || code === 'ENOAUTH') return 'mailLogin';
  return !code || code === 'EENVELOPE' || code === 'EMESSAGE' ? 'mailAccepted' : 'mailReach';
}
