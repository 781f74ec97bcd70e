import type { Language } from '#shared/languages';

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
  close?(): void;
}
