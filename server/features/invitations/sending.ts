import type { Language } from '#shared/languages';
import { dailyQuota } from '#shared/limits';
import { day, timestamp } from '#server/platform/clock';
import type { Db } from '#server/platform/db/schema';
import type { Mail } from '#server/platform/mail/mailer';
import type { Block } from '#server/platform/mail/template';
import type { Platform } from '#server/platform/platform';
import { ProblemError } from '#server/platform/problem';
import { requireConfirmedUser } from '../accounts/email-confirmation';
import type { User } from '../accounts/queries';
import { fullName } from '../accounts/service';
import type { OwnerAction } from '../registries/owners/service';
import { lockRegistry, type RegistryRow } from '../registries/queries';
import { recordUsage, sentSince } from './queries';
import { unsubscribePath } from './suppression';

type Channel = keyof typeof dailyQuota;

/** Mail to guests goes one message at a time, so a crash can repeat one at most, and it never crowds out other jobs. */
export const guestMailLane = 'guest-mail';

export async function leftToday(
  { clock }: Platform,
  db: Db,
  userId: string,
  channel: Channel,
): Promise<number> {
  return Math.max(0, dailyQuota[channel] - (await sentSince(db, userId, channel, timestamp(clock, -day))));
}

/** Locks the registry and checks that this owner may write to others about it. */
export async function beginSending(
  trx: Db,
  { registryId, userId }: OwnerAction,
): Promise<{ registry: RegistryRow; sender: User }> {
  const registry = await lockRegistry(trx, registryId);
  const sender = await requireConfirmedUser(trx, userId);
  if (registry.privacy === 'private') throw new ProblemError('private_not_shared');
  return { registry, sender };
}

/** All or nothing, so that an owner never has to work out who was left over. */
export async function spendQuota(
  ctx: Platform,
  trx: Db,
  userId: string,
  channel: Channel,
  messages: number,
): Promise<void> {
  const remaining = await leftToday(ctx, trx, userId, channel);
  if (messages > remaining) throw new ProblemError('quota_reached', { remaining });
  const usage = { user_id: userId, channel, messages, sent_at: timestamp(ctx.clock) };
  if (messages > 0) await recordUsage(trx, usage, timestamp(ctx.clock, -day));
}

const footers: Record<Language, { sentBy: string; unsubscribe: string }> = {
  en: { sentBy: 'Sent by', unsubscribe: 'Stop these messages' },
  el: { sentBy: 'Αποστολέας:', unsubscribe: 'Διακοπή αυτών των μηνυμάτων' },
};

/** What every message from an owner to a guest carries: who sent it, where replies go, and the way out. */
export function fromOwner(
  ctx: Platform,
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
