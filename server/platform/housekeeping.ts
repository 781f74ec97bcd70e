import { deleteClosedFlags } from './alerts/flags';
import { day, timestamp } from './clock';
import { deleteExpiredCounts } from './db/rate-counts';
import { deleteExpiredReplies } from './db/replies';
import { deleteExpiredSessions } from './db/sessions';
import { purgeDeadPersonalJobs } from './jobs/queries';
import { forgetSentBefore } from './mail/outgoing';
import type { Platform } from './platform';

export async function purgeExpired({ config, db, clock }: Platform): Promise<void> {
  await deleteExpiredSessions(db, timestamp(clock));
  await deleteExpiredReplies(db, timestamp(clock));
  await deleteExpiredCounts(db, timestamp(clock));
  await deleteClosedFlags(db, timestamp(clock, -30 * day));
  await purgeDeadPersonalJobs(db, timestamp(clock, -30 * day));
  await forgetSentBefore(config, timestamp(clock, -60 * day));
}
