import type { Language } from '#shared/languages';
import { dailyQuota } from '#shared/limits';
import { day, timestamp } from '#server/platform/clock';
import { PermanentJobError } from '#server/platform/jobs/errors';
import type { Mail } from '#server/platform/mail/mailer';
import type { Block } from '#server/platform/mail/layout';
import type { Context } from '#server/platform/platform';
import { ProblemError } from '#server/platform/problem';
import { requireConfirmedUser } from '../accounts/email-confirmation';
import type { User } from '../accounts/queries';
import { fullName } from '../accounts/service';
import type { OwnerAction } from '../registries/owners/service';
import type { RegistryTx } from '../registries/lock-queries';
import type { RegistryRow } from '../registries/queries';
import { recordUsage, sentSince } from './queries';
import { unsubscribePath } from './suppression';

type Channel = keyof typeof dailyQuota;

/** About an hour of back-off; then the owner sees the failure and can send again. */
const maxDeliveryAttempts = 20;

/** Whether the message went out. It throws, so that its job is retried, while there is still hope. */
export async function tryDelivery(
  { log }: Context,
  attempt: number,
  send: () => Promise<void>,
): Promise<boolean> {
  try {
    await send();
    return true;
  } catch (error) {
    if (!(error instanceof PermanentJobError) && attempt < maxDeliveryAttempts) throw error;
    log.warn({ err: error }, 'A message to a guest could not be delivered');
    return false;
  }
}

export async function leftToday(ctx: Context, userId: string, channel: Channel): Promise<number> {
  return Math.max(
    0,
    dailyQuota[channel] - (await sentSince(ctx.db, userId, channel, timestamp(ctx.clock, -day))),
  );
}

/** Checks that this owner may write to others about it. */
export async function beginSending(
  tx: RegistryTx,
  { userId }: OwnerAction,
): Promise<{ registry: RegistryRow; sender: User }> {
  const { registry } = tx;
  const sender = await requireConfirmedUser(tx.db, userId);
  if (registry.privacy === 'private') throw new ProblemError('private_not_shared');
  return { registry, sender };
}

/** All or nothing, so that an owner never has to work out who was left over. */
export async function spendQuota(
  tx: RegistryTx,
  userId: string,
  channel: Channel,
  messages: number,
): Promise<void> {
  const remaining = await leftToday(tx, userId, channel);
  if (messages > remaining) throw new ProblemError('quota_reached', { remaining });
  const usage = { user_id: userId, channel, messages, sent_at: timestamp(tx.clock) };
  if (messages > 0) await recordUsage(tx, usage, timestamp(tx.clock, -day));
}

const footers: Record<Language, { sentBy: string; unsubscribe: string }> = {
  en: { sentBy: 'Sent by', unsubscribe: 'Stop these messages' },
  el: { sentBy: 'Αποστολέας:', unsubscribe: 'Διακοπή αυτών των μηνυμάτων' },
};

/** What every message from an owner to a guest carries: who sent it, where replies go, and the way out. */
export function fromOwner(
  ctx: Context,
  sender: User,
  email: string,
  language: Language,
): { footer: Block; envelope: Pick<Mail, 'replyTo' | 'unsubscribeUrl'> } {
  const path = unsubscribePath(ctx, email);
  const { sentBy, unsubscribe } = footers[language];
  return {
    footer: { smallPrint: `${sentBy} ${fullName(sender)} (${sender.email})`, action: unsubscribe, path },
    envelope: {
      replyTo: { name: fullName(sender), address: sender.email },
      unsubscribeUrl: `${ctx.siteUrl}${path}?lang=${language}`,
    },
  };
}
