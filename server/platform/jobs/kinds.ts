import type { BranchName } from '#shared/contracts/branches';
import type { MessageKind } from '#shared/vocabulary';
import { day, hour, minute } from '../clock';
import type { Mail, Recipient } from '../mail/mailer';
import type { Sms } from '../sms';
import type { Pool } from './pools';

export interface JobPolicy {
  pool: Pool;
  /** What the payload holds. A dead job with `personal` data is purged, unless it is the `onlyCopy` of something. */
  data: 'ids' | 'personal' | 'onlyCopy';
  /** Makes the job recur, starting when the worker starts. */
  everyMs?: number;
  /** Someone's money depends on it: it is retried for good, and raises a flag while it keeps failing. */
  carriesMoney?: true;
}

/** `payload` exists only as a type. */
const job = <Payload = Record<string, never>>(policy: JobPolicy): JobPolicy & { payload?: Payload } => policy;

type OfRegistry = { registryId: string };
type OfOrder = { orderId: number };
type TillSale = OfRegistry & {
  checkoutId: string;
  receipt: string;
  clerkId: string;
  soldAt: string;
  branch?: BranchName;
};

/** Every kind of job. A feature reaches a higher layer only by queueing one of these. */
export const jobKinds = {
  'send-mail': job<Mail>({ pool: 'mail', data: 'personal' }),
  'mail-card': job<Mail>({ pool: 'mail', data: 'onlyCopy', carriesMoney: true }),
  'send-password-reset': job<{ email: string }>({ pool: 'mail', data: 'personal' }),
  'send-invitation': job<{ guestId: string; kind?: MessageKind }>({ pool: 'guest-mail', data: 'ids' }),
  'send-share': job<OfRegistry & { message: Mail | Sms }>({ pool: 'guest-mail', data: 'personal' }),
  'send-thanks': job<OfRegistry & { giftIds: string[]; mail: Mail }>({
    pool: 'guest-mail',
    data: 'personal',
  }),
  'send-sms': job<Sms>({ pool: 'sms', data: 'personal' }),
  'send-webhooks': job<{ partnerId: string }>({ pool: 'webhooks', data: 'ids' }),

  'issue-cards': job<OfRegistry>({ pool: 'money', data: 'ids', carriesMoney: true }),
  /** This and the next may wait in a database of format 1. Both lead to `issue-cards`. */
  'issue-card': job<{ cardId: string }>({ pool: 'money', data: 'ids', carriesMoney: true }),
  'recover-cards': job<OfRegistry>({ pool: 'money', data: 'ids', carriesMoney: true }),
  sweep: job<OfRegistry>({ pool: 'money', data: 'ids', carriesMoney: true }),
  'restore-till-sale': job<TillSale>({ pool: 'money', data: 'ids', carriesMoney: true }),
  'poll-refunds': job({ pool: 'money', data: 'ids', everyMs: minute, carriesMoney: true }),
  'poll-orders': job({ pool: 'money', data: 'ids', everyMs: minute }),

  'sync-order': job<OfOrder>({ pool: 'orders', data: 'ids', carriesMoney: true }),
  'follow-cart': job<{ checkoutId: string }>({ pool: 'orders', data: 'ids' }),
  'reread-order': job<OfOrder>({ pool: 'reread-order', data: 'ids', carriesMoney: true }),
  'inspect-order': job<OfOrder>({ pool: 'inspect-order', data: 'ids', carriesMoney: true }),

  'record-shipments': job<{ deliveryId: string }>({ pool: 'upkeep', data: 'ids', carriesMoney: true }),
  'record-exchanges': job<OfOrder>({ pool: 'upkeep', data: 'ids', carriesMoney: true }),
  'mail-emptied-delivery': job<{ deliveryId: string }>({ pool: 'upkeep', data: 'ids' }),
  'mail-awaited-order': job<OfOrder>({ pool: 'upkeep', data: 'ids' }),
  'mail-digest': job<{ userId: string }>({ pool: 'upkeep', data: 'ids' }),
  'drop-cart': job<{ checkoutId: string }>({ pool: 'upkeep', data: 'ids' }),
  'mark-order': job<OfOrder & { mark: string }>({ pool: 'upkeep', data: 'personal' }),
  'add-subscriber': job<Recipient>({ pool: 'upkeep', data: 'personal' }),
  'remove-subscriber': job<{ email: string }>({ pool: 'upkeep', data: 'personal' }),
  'email-confirmed': job<{ userId: string }>({ pool: 'upkeep', data: 'ids' }),
  'erase-account': job<{ userId: string }>({ pool: 'upkeep', data: 'ids' }),
  'match-replies': job<OfRegistry>({ pool: 'upkeep', data: 'ids' }),
  'forget-guests': job<OfRegistry>({ pool: 'upkeep', data: 'ids' }),
  'forget-staff-notes': job<OfRegistry>({ pool: 'upkeep', data: 'ids' }),
  'remind-of-end': job<OfRegistry>({ pool: 'upkeep', data: 'ids' }),
  'index-registry': job<OfRegistry>({ pool: 'upkeep', data: 'ids' }),
  reindex: job<{ afterId: string }>({ pool: 'upkeep', data: 'ids' }),
  'watch-alerts': job({ pool: 'upkeep', data: 'ids', everyMs: minute }),
  'tend-bank-accounts': job({ pool: 'upkeep', data: 'ids', everyMs: 5 * minute }),
  'remind-of-promises': job({ pool: 'upkeep', data: 'ids', everyMs: hour }),
  'back-up': job({ pool: 'upkeep', data: 'ids', everyMs: hour }),
  'check-card-balances': job({ pool: 'upkeep', data: 'ids', everyMs: hour }),
  'repair-webhooks': job({ pool: 'upkeep', data: 'ids', everyMs: hour }),
  'purge-expired': job({ pool: 'upkeep', data: 'ids', everyMs: hour }),
  'purge-prices': job({ pool: 'upkeep', data: 'ids', everyMs: day }),
};

export type JobKind = keyof typeof jobKinds;
export type JobPayloads = { [K in JobKind]: NonNullable<(typeof jobKinds)[K]['payload']> };

export const kindsWhere = (holds: (policy: JobPolicy) => unknown): JobKind[] =>
  (Object.keys(jobKinds) as JobKind[]).filter((kind) => holds(jobKinds[kind]));

/** It stays the same through retries, backups and restores. */
export interface JobIdentity {
  id: string;
  created_at: string;
}

/** Each must be safe to run twice: a crash can come between the work and the record of it. */
export type JobHandlers = {
  [K in JobKind]: (payload: JobPayloads[K], attempt: number, job: JobIdentity) => Promise<void>;
};
