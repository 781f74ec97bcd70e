import { type RawBuilder, sql } from 'kysely';
import { isPostgres } from '../db/open';
import type { Db } from '../db/schema';
import { isLane, type Pool, pools } from './pools';
import type { Job } from './queries';

/** From one pool, or else the job with one key. */
export type Wanted = { pool: Pool } | { key: string };

interface Claim {
  now: string;
  leaseUntil: string;
  wanted: Wanted;
  limit: number;
}

/** Due, and with no lease on the job or on another with its key. */
const isClaimable = (now: string, key: RawBuilder<unknown>): RawBuilder<boolean> => sql`
  dead_at is null and run_at <= ${now} and (lease_until is null or lease_until <= ${now})
  and not exists (select 1 from jobs as sibling where sibling.key = ${key} and sibling.lease_until > ${now})`;

/** One seek for each pool, however many jobs wait for later. */
export async function poolsWithDueJobs(db: Db, now: string): Promise<Pool[]> {
  const looks = pools.map(
    (pool) => sql`select ${sql.lit(pool)} as pool where exists (select 1 from jobs where dead_at is null
      and pool = ${sql.lit(pool)} ${sql.raw(isLane(pool) ? '' : 'and turn = 0')} and run_at <= ${now})`,
  );
  const { rows } = await sql<{ pool: Pool }>`${sql.join(looks, sql` union all `)}`.execute(db);
  return rows.map(({ pool }) => pool);
}

/** Claims take turns among themselves, and not with writing transactions. SQLite has only one lock for both. */
async function withClaimLock<T>(db: Db, claim: (locked: Db) => Promise<T>): Promise<T> {
  if (!isPostgres(db)) return claim(db);
  return db.connection().execute(async (locked) => {
    try {
      await sql`begin; set local idle_in_transaction_session_timeout = '20s';
        select pg_advisory_xact_lock(hashtext('doro-claims:' || current_schema()))`.execute(locked);
      return await claim(locked);
    } finally {
      // After a failure, this rolls back.
      await sql`commit`.execute(locked);
    }
  });
}

/** A row stops being the waiting one for its subject. The answer keeps that key, in case the job is put off. */
export async function claimJobs(db: Db, { now, leaseUntil, wanted, limit }: Claim): Promise<Job[]> {
  const lane = 'pool' in wanted && isLane(wanted.pool) ? wanted.pool : undefined;
  // All jobs of a lane have its name as their key, so one look-up answers for all.
  const claimable = isClaimable(now, lane ? sql`${lane}` : sql`jobs.key`);
  // Mostly nothing is due, and finding that out needs no lock.
  const found = await db
    .selectFrom('jobs')
    .select(['id', 'key', 'waiting_key'])
    .where(claimable)
    .where((eb) => eb.and(wanted))
    .$if('pool' in wanted && !lane, (query) => query.where('turn', '=', 0))
    .orderBy('turn')
    .orderBy('run_at')
    .limit(limit)
    .execute();
  const due = found.filter(({ key }, index) => !key || found.findIndex((job) => job.key === key) === index);
  if (due.length === 0) return [];

  const stillDue = db
    .selectFrom('jobs')
    .select('id')
    .where(
      'id',
      'in',
      due.map(({ id }) => id),
    )
    .where(claimable)
    // A transaction that queues these jobs again locks them in its own order, so waiting for several could deadlock.
    .$if(isPostgres(db), (query) => (due.length > 1 ? query.forUpdate().skipLocked() : query.forUpdate()));
  const claimed = await withClaimLock(db, (locked) =>
    locked
      .updateTable('jobs')
      .set((eb) => ({ lease_until: leaseUntil, waiting_key: null, attempts: eb('attempts', '+', 1) }))
      .where('id', 'in', stillDue)
      .returningAll()
      .execute(),
  );
  return due.flatMap(({ id, waiting_key }) =>
    claimed.filter((job) => job.id === id).map((job) => ({ ...job, waiting_key })),
  );
}
