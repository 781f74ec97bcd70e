import type { Db } from '../db/schema';
import { pools } from './pools';

/** The work that is waiting. An instant is null when there is no such job. */
export interface Backlog {
  /** The poll's row is made when the last poll succeeded. */
  ordersSyncedAt: string | null;
  oldestDueAt: string | null;
  deadJobs: number;
}

export async function readBacklog(db: Db, now: string): Promise<Backlog> {
  const earliestJob = db.selectFrom('jobs').select((eb) => eb.fn.min<string | null>('created_at').as('at'));
  const earliestRun = db.selectFrom('jobs').select((eb) => eb.fn.min<string | null>('run_at').as('at'));
  const live = ['dead_at', 'is', null] as const;
  const row = await db
    .selectNoFrom([
      earliestJob.where('kind', 'in', ['poll-orders', 'sync-order']).as('synced'),
      earliestRun
        .where(...live)
        .where('pool', 'in', pools)
        .where('turn', '=', 0)
        .where('run_at', '<=', now)
        .as('due'),
      earliestJob
        .where(...live)
        .where('last_error', 'is not', null)
        .as('failing'),
      db
        .selectFrom('jobs')
        .select(db.fn.countAll().as('n'))
        .where('last_error', 'is not', null)
        .where('dead_at', 'is not', null)
        .as('dead'),
    ])
    .executeTakeFirstOrThrow();
  return {
    ordersSyncedAt: row.synced,
    oldestDueAt: [row.due, row.failing].filter((at) => at !== null).sort()[0] ?? null,
    deadJobs: Number(row.dead),
  };
}

/** When the poll last ran through. A restart queues a newer row beside one that keeps failing. */
export async function lastPolledAt(db: Db): Promise<string | undefined> {
  return (
    await db
      .selectFrom('jobs')
      .select('created_at')
      .where('kind', '=', 'poll-orders')
      .orderBy('created_at')
      .executeTakeFirst()
  )?.created_at;
}
