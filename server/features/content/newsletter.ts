import { createHmac } from 'node:crypto';
import { shopPaths } from '#shared/content-paths';
import { day } from '#server/platform/clock';
import { sameSecret } from '#server/platform/ids';
import type { Recipient } from '#server/platform/mail/mailer';
import { type MailTemplate, queueMail } from '#server/platform/mail/template';
import type { Platform } from '#server/platform/platform';
import { ProblemError } from '#server/platform/problem';

const linkLifeMs = 7 * day;

const letters: MailTemplate<string> = {
  en: (path) => ({
    subject: 'Confirm your newsletter subscription',
    blocks: [
      'One more step, and our ideas and offers will reach this address.',
      { action: 'Confirm the subscription', path },
      'The link lasts 7 days. If you did not ask for it, do nothing: you will not hear from us.',
    ],
  }),
  el: (path) => ({
    subject: 'Επιβεβαιώστε την εγγραφή σας στο newsletter',
    blocks: [
      'Μένει ένα βήμα για να λαμβάνετε τις ιδέες και τις προσφορές μας.',
      { action: 'Επιβεβαίωση εγγραφής', path },
      'Ο σύνδεσμος ισχύει για 7 ημέρες. Αν δεν τον ζητήσατε εσείς, αγνοήστε τον και δεν θα σας ενοχλήσουμε ξανά.',
    ],
  }),
};

// The link carries its own proof, so an address that never confirms is not stored.
function codeFor({ secrets }: Platform, email: string, expiry: string): string {
  return `${expiry}.${createHmac('sha256', secrets.newsletter).update(`${expiry} ${email}`).digest('base64url')}`;
}

export function askToSubscribe(ctx: Platform, recipient: Recipient): Promise<void> {
  const { email } = recipient;
  const code = codeFor(ctx, email, String(ctx.clock.now().getTime() + linkLifeMs));
  const path = `${shopPaths.newsletter}?${new URLSearchParams({ email, code }).toString()}`;
  return queueMail(ctx, recipient, letters, path);
}

export async function confirmSubscription(ctx: Platform, recipient: Recipient, code: string): Promise<void> {
  const [expiry = ''] = code.split('.');
  const isLive = Number(expiry) > ctx.clock.now().getTime();
  if (!isLive || !sameSecret(code, codeFor(ctx, recipient.email, expiry)))
    throw new ProblemError('code_invalid');
  await ctx.jobs.enqueue('add-subscriber', recipient);
}
