import type { MessageKind } from '#shared/vocabulary';
import type { Mail, Recipient } from '../mail/mailer';
import type { Sms } from '../sms';

type Nothing = Record<string, never>;

/** Each kind of job with its payload. A feature reaches a higher layer only by queueing one of these. */
export interface JobPayloads {
  'send-mail': Mail;
  'mail-card': Mail;
  'send-sms': Sms;
  'add-subscriber': Recipient;
  'purge-expired': Nothing;
  'purge-prices': Nothing;
  'watch-alerts': Nothing;
  'back-up': Nothing;
  'send-password-reset': { email: string };
  'erase-account': { userId: string };
  'remind-of-end': { registryId: string };
  reindex: { afterId: string };
  'check-card-balances': Nothing;
  'forget-staff-notes': { registryId: string };
  'index-registry': { registryId: string };
  'send-invitation': { guestId: string; kind?: MessageKind };
  'send-share': { registryId: string; message: Mail | Sms };
  'send-thanks': { registryId: string; giftIds: string[]; mail: Mail };
  'forget-guests': { registryId: string };
  'email-confirmed': { userId: string };
  'issue-cards': { registryId: string };
  /** This and the next may wait in a database of format 1. Both lead to `issue-cards`. */
  'issue-card': { cardId: string };
  'recover-cards': { registryId: string; itemId: string };
  sweep: { registryId: string };
  'sync-order': { orderId: number };
  'reread-order': { orderId: number };
  'inspect-order': {
    orderId: number;
    /** Given when the order is known to be neither ours nor unpaid. */ totalCents?: number;
  };
  'poll-orders': Nothing;
  'repair-webhooks': Nothing;
  'record-shipments': { deliveryId: string };
  'mail-emptied-delivery': { deliveryId: string };
  'record-exchanges': { orderId: number };
  'remove-subscriber': { email: string };
  'drop-cart': { checkoutId: string };
  'mark-order': { orderId: number; mark: string };
  'follow-cart': { checkoutId: string };
  'restore-till-sale': {
    checkoutId: string;
    registryId: string;
    receipt: string;
    clerkId: string;
    soldAt: string;
  };
}

export type JobKind = keyof JobPayloads;

/** It stays the same through retries, backups and restores. */
export interface JobIdentity {
  id: string;
  created_at: string;
}

export interface JobHandler<K extends JobKind> {
  /** Must be safe to run twice: a crash can come between the work and the record of it. */
  run(payload: JobPayloads[K], attempt: number, job: JobIdentity): Promise<void>;
  /** Makes the job recur, starting when the worker starts. */
  everyMs?: number;
  /** Someone's money depends on it: it is retried for good, and raises a flag while it keeps failing. */
  carriesMoney?: boolean;
}

export type JobHandlers = { [K in JobKind]: JobHandler<K> };
