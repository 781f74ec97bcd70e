import { timestamp } from '#server/platform/clock';
import type { JobPayloads } from '#server/platform/jobs/kinds';
import type { Mailer } from '#server/platform/mail/mailer';
import type { Platform } from '#server/platform/platform';
import { sendSms } from '#server/platform/sms';
import { withRegistryLock } from '../../registries/lock-queries';
import { tryDelivery } from '../sending';
import { isSuppressed } from '../suppression';
import { insertShareFailure } from './queries';

export async function deliverShare(
  ctx: Platform,
  mailer: Mailer,
  { registryId, message }: JobPayloads['send-share'],
  attempt: number,
): Promise<void> {
  // Its recipient may have opted out while it waited.
  if (await isSuppressed(ctx, message.to)) return;
  const send = (): Promise<void> =>
    'html' in message ? mailer.send(message) : sendSms(ctx.config.sms, message);
  if (await tryDelivery(ctx, attempt, send)) return;
  await withRegistryLock(ctx, registryId, async (tx) => {
    if (!tx.registry.deleted_at) await insertShareFailure(tx, message.to, timestamp(tx.clock));
  });
}
