import type { Db } from './schema';

/** How the whole installation stands. An instant is null when there is no such job. */
export interface Standing {
  /** The poll's row is made when the last poll succeeded. */
  ordersSyncedAt: string | null;
  oldestDueAt: string | null;
  deadJobs: number;
  openFlags: number;
  uncollectedCents: number;
  unissuedCents: number;
}

export async function readStanding(db: Db, now: string): Promise<Standing> {
  const earliestJob = db.selectFrom('jobs').select((eb) => eb.fn.min<string | null>('created_at').as('at'));
  const earliestRun = db.selectFrom('jobs').select((eb) => eb.fn.min<string | null>('run_at').as('at'));
  const live = ['dead_at', 'is', null] as const;
  const row = await db
    .selectNoFrom([
      earliestJob.where('kind', 'in', ['poll-orders', 'sync-order']).as('synced'),
      earliestRun
        .where(...live)
        .where('run_at', '<=', now)
        .as('due'),
      earliestJob
        .where(...live)
        .where('last_error', 'is not', null)
        .as('failing'),
      db.selectFrom('jobs').select(db.fn.countAll().as('n')).where('dead_at', 'is not', null).as('dead'),
      db.selectFrom('flags').select(db.fn.countAll().as('n')).where('resolved_at', 'is', null).as('flags'),
      db
        .selectFrom('ledger')
        .select((eb) => eb.fn.sum('amount_cents').as('n'))
        .as('uncollected'),
      db
        .selectFrom('gift_cards')
        .select((eb) => eb.fn.sum('amount_cents').as('n'))
        .where('issued_at', 'is', null)
        .as('unissued'),
    ])
    .executeTakeFirstOrThrow();
  return {
    ordersSyncedAt: row.synced,
    oldestDueAt: [row.due, row.failing].filter((at) => at !== null).sort()[0] ?? null,
    deadJobs: Number(row.dead),
    openFlags: Number(row.flags),
    uncollectedCents: Number(row.uncollected),
    unissuedCents: Number(row.unissued),
  };
}
