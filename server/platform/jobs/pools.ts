import type { JobKind } from './kinds';

/** A lane runs one job at a time, across all replicas. */
const lanes = ['guest-mail', 'sms', 'inspect-order', 'reread-order'] as const;
export type Lane = (typeof lanes)[number];

/** How many jobs each pool runs at once. They share no workers, so a mail server that hangs keeps no payment waiting. */
const widths = { money: 4, orders: 32, mail: 4, upkeep: 4 };

export type Pool = keyof typeof widths | Lane;
export const pools = [...Object.keys(widths), ...lanes] as Pool[];

export const isLane = (pool: string): pool is Lane => lanes.some((lane) => lane === pool);
export const widthOf = (pool: Pool): number => (isLane(pool) ? 1 : widths[pool]);

const poolsByKind: Partial<Record<JobKind, Pool>> = {
  'issue-cards': 'money',
  'issue-card': 'money',
  'recover-cards': 'money',
  sweep: 'money',
  'poll-orders': 'money',
  'restore-till-sale': 'money',
  'sync-order': 'orders',
  'follow-cart': 'orders',
  'send-mail': 'mail',
  'mail-card': 'mail',
  'send-password-reset': 'mail',
};

export const poolOf = (kind: JobKind): Pool => poolsByKind[kind] ?? 'upkeep';
