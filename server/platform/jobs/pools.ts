import { maxPartners } from '#shared/limits';

/** A lane runs one job at a time, across all replicas, so a crash can repeat one message at most. */
const lanes = ['guest-mail', 'sms', 'inspect-order', 'reread-order'] as const;
export type Lane = (typeof lanes)[number];

/** How many jobs each pool runs at once. They share no workers, so a mail server that hangs keeps no payment waiting. */
const widths = { money: 4, orders: 32, mail: 4, upkeep: 4, webhooks: maxPartners };

export type Pool = keyof typeof widths | Lane;
export const pools = [...Object.keys(widths), ...lanes] as Pool[];

export const isLane = (pool: string): pool is Lane => lanes.some((lane) => lane === pool);
export const widthOf = (pool: Pool): number => (isLane(pool) ? 1 : widths[pool]);

/** Jobs that come within this time share a claim, and the store's several events about one order share a job. */
export const debounceOf = (pool: Pool): number => (pool === 'orders' ? 150 : 50);
