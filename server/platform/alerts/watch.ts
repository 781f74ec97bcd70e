import { minute, timestamp } from '../clock';
import { lastPolledAt } from '../jobs/backlog';
import { type MailTemplate, queueMail } from '../mail/template';
import type { Platform } from '../platform';
import { inTransaction } from '../transaction';
import { setFlags, takeUnmailedFlags } from './flags';

const stalledAfterMs = 15 * minute;
const mostListed = 50;

/** Flags are written in English, for the operator. */
const alertMail: MailTemplate<string[]>['en'] = (messages) => ({
  subject:
    messages.length === 1
      ? 'The gift registry needs your attention'
      : `The gift registry needs your attention in ${messages.length} matters`,
  blocks: [
    { list: messages.slice(0, mostListed) },
    'The `flags` command lists all that are open, and so does the staff desk.',
    { action: 'Open the staff desk', path: '/staff' },
  ],
});

/** Notices a poll that has stopped, and mails the operator each new flag once. */
export async function watchAlerts(platform: Platform): Promise<void> {
  const { db, clock, config, jobs } = platform;
  const isStalled = async (): Promise<boolean> =>
    ((await lastPolledAt(db)) ?? '') < timestamp(clock, -stalledAfterMs);
  // After a long stop, the poll only has not had its turn yet.
  if (await isStalled()) await jobs.attempt('poll-orders', 'recurring');
  const hasStalled = await isStalled();
  await inTransaction(platform, async (tx) => {
    const message =
      "The store's orders have not been read for 15 minutes, so a payment whose webhook is lost is not credited. See the `jobs` command.";
    await setFlags(tx, [{ kind: 'poll-stalled', subject: 'orders', message: hasStalled ? message : null }]);
    const messages = await takeUnmailedFlags(tx);
    if (messages.length > 0)
      await queueMail(
        tx,
        { email: config.operatorEmail, language: 'en' },
        { en: alertMail, el: alertMail },
        messages,
      );
  });
}
