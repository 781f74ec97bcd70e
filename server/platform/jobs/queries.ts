import type { Selectable } from 'kysely';
import type { Db, Tables } from '../db/schema';
import { untilResumed } from './errors';
import { kindsWhere } from './kinds';
import type { Pool } from './pools';

export type Job = Selectable<Tables['jobs']>;

export async function insertJob(db: Db, job: Job): Promise<void> {
  await db
    .insertInto('jobs')
    .values(job)
    .onConflict((conflict) =>
      conflict
        .column('waiting_key')
        .doUpdateSet({ run_at: job.run_at })
        .where('jobs.run_at', '>', job.run_at),
    )
    .execute();
}

/** Answers whether there was a living job with this key. */
export async function makeDue(db: Db, key: string, now: string): Promise<boolean> {
  const due = await db
    .updateTable('jobs')
    .set({ run_at: now })
    .where('key', '=', key)
    .where('dead_at', 'is', null)
    .returning('id')
    .execute();
  return due.length > 0;
}

/** A sender's next message goes after their last, and a new sender's goes next, however long the queue is. */
export async function nextTurn(db: Db, pool: Pool, sender: string): Promise<number> {
  const turns = db.selectFrom('jobs').select('turn').limit(1);
  const last = await turns.where('sender', '=', sender).orderBy('turn', 'desc').executeTakeFirst();
  const first = await turns
    .where('pool', '=', pool)
    .where('dead_at', 'is', null)
    .orderBy('turn')
    .executeTakeFirst();
  return Math.max(last?.turn ?? 0, first?.turn ?? 0) + 1;
}

/** Undoes the claim. If the same work was asked for meanwhile, the two become one job. */
export async function postponeJob(trx: Db, job: Job, until: string): Promise<void> {
  const claimed = await trx
    .deleteFrom('jobs')
    .where('id', '=', job.id)
    .where('attempts', '=', job.attempts)
    .returning('id')
    .executeTakeFirst();
  if (claimed) await insertJob(trx, { ...job, run_at: until, lease_until: null, attempts: job.attempts - 1 });
}

/** They go on in the order in which they were queued. */
export async function releaseWaitingJobs(db: Db): Promise<void> {
  await db
    .updateTable('jobs')
    .set((eb) => ({ run_at: eb.ref('created_at') }))
    .where('run_at', '=', untilResumed)
    .execute();
}

/** Whether some worker, in any replica, is running a job with this key. */
export async function isLeased(db: Db, key: string, now: string): Promise<boolean> {
  const job = await db
    .selectFrom('jobs')
    .select('id')
    .where('key', '=', key)
    .where('lease_until', '>', now)
    .executeTakeFirst();
  return job !== undefined;
}

/** Does nothing once another worker has taken the job over. */
export async function updateClaimedJob(db: Db, job: Job, changes: Partial<Job>): Promise<void> {
  await db
    .updateTable('jobs')
    .set(changes)
    .where('id', '=', job.id)
    .where('attempts', '=', job.attempts)
    .execute();
}

export async function deleteJobs(db: Db, ids: string[]): Promise<void> {
  await db.deleteFrom('jobs').where('id', 'in', ids).execute();
}

export function failingJobs(db: Db): Promise<Job[]> {
  return db
    .selectFrom('jobs')
    .selectAll()
    .where('last_error', 'is not', null)
    .orderBy('created_at')
    .execute();
}

export async function retryFailingJobs(db: Db, now: string): Promise<number> {
  const revived = await db
    .updateTable('jobs')
    .set({ dead_at: null, run_at: now })
    .where('last_error', 'is not', null)
    .returning('id')
    .execute();
  return revived.length;
}

export async function purgeDeadPersonalJobs(db: Db, deadBefore: string): Promise<void> {
  const kinds = kindsWhere(({ data }) => data === 'personal');
  await db.deleteFrom('jobs').where('kind', 'in', kinds).where('dead_at', '<', deadBefore).execute();
}

/** Whether a recurring job was queued, or claimed, at a time that has not come yet. */
export async function hasJobFromTheFuture(db: Db, after: string): Promise<boolean> {
  const recurring = kindsWhere(({ everyMs }) => everyMs);
  const job = await db
    .selectFrom('jobs')
    .select('id')
    .where('kind', 'in', recurring)
    .where((eb) =>
      eb.or([
        eb('created_at', '>', after),
        eb('lease_until', '>', after),
        eb.and([eb('last_error', 'is not', null), eb('run_at', '>', after), eb('run_at', '<', untilResumed)]),
      ]),
    )
    .executeTakeFirst();
  return job !== undefined;
}

/** Every job is safe to run early: one that waits for a date looks at the clock and puts itself off again. */
export async function pullBackJobs(db: Db, now: string, after: string): Promise<void> {
  await db.updateTable('jobs').set({ run_at: now, created_at: now }).where('created_at', '>', now).execute();
  await db
    .updateTable('jobs')
    .set({ run_at: now })
    .where('last_error', 'is not', null)
    .where('run_at', '>', now)
    .execute();
  await db.updateTable('jobs').set({ lease_until: now }).where('lease_until', '>', after).execute();
}
