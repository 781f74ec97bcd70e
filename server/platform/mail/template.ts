import type { Language } from '#shared/languages';
import type { Context } from '../platform';
import { type MailContent, renderMail } from './layout';
import type { Mail, Recipient } from './mailer';

/** One mail in both languages. */
export type MailTemplate<Facts> = Record<Language, (facts: Facts) => MailContent>;

// Greek would need the name in the vocative, so neither language greets by name.
const greetings: Record<Language, string> = { en: 'Hello,', el: 'Γεια σας,' };

/** A heading takes the greeting's place. */
export function greetedMail<Facts>(
  ctx: Context,
  recipient: Recipient,
  template: MailTemplate<Facts>,
  facts: Facts,
): Mail {
  const { subject, blocks } = template[recipient.language](facts);
  const hasHeading = typeof blocks[0] === 'object' && 'heading' in blocks[0];
  const greeting = hasHeading ? [] : [greetings[recipient.language]];
  return renderMail(ctx, recipient, { subject, blocks: [...greeting, ...blocks] });
}

export function queueMail<Facts>(
  ctx: Context,
  recipient: Recipient,
  template: MailTemplate<Facts>,
  facts: Facts,
  job: 'send-mail' | 'mail-card' = 'send-mail',
): Promise<void> {
  return ctx.jobs.enqueue(job, greetedMail(ctx, recipient, template, facts));
}
