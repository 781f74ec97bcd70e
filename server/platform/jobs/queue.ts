import { setTimeout as sleep } from 'node:timers/promises';
import type { Transaction } from 'kysely';
import { type Clock, later, second, timestamp } from '../clock';
import type { Db, Tables } from '../db/schema';
import { raiseFlag, resolveFlag } from '../alerts/flags';
import { newId } from '../ids';
import type { Log } from '../log';
import { isPaused } from '../pause';
import { claimJobs, poolsWithDueJobs, type Wanted } from './claims';
import { JobPostponed, PermanentJobError, untilResumed } from './errors';
import {
  type JobHandlers,
  type JobKind,
  jobKinds,
  type JobPayloads,
  type JobPolicy,
  kindsWhere,
} from './kinds';
import { debounceOf, isLane, type Lane, type Pool, pools, widthOf } from './pools';
import {
  deleteJobs,
  hasJobFromTheFuture,
  insertJob,
  isLeased,
  type Job,
  makeDue,
  nextTurn,
  postponeJob,
  pullBackJobs,
  releaseWaitingJobs,
  updateClaimedJob,
} from './queries';

const leaseMs = 30 * second;
const pollMs = 500;
const maxBackOffMs = 300 * second;
/** About three days at the longest back-off, which outlasts a weekend's outage. */
const maxAttempts = 860;
/** About an hour. */
const attemptsBeforeFlag = 20;

interface Timing {
  /** Requests about the same subject share one waiting job, at the earliest time asked for. */
  subject?: string | number;
  /** In place of the kind's pool. */
  lane?: Lane;
  /** The accounts in a lane take turns. */
  sender?: string;
  runAt?: string;
}

export interface Outbox {
  enqueue<K extends JobKind>(kind: K, payload: JobPayloads[K], timing?: Timing): Promise<void>;
}

const keyOf = (kind: string, subject: string | number): string => `${kind}:${subject}`;

/** The outbox and the webhook inbox: rows claimed with a lease, retried with back-off, then left as dead. */
export class JobQueue implements Outbox {
  private handlers: Partial<JobHandlers> = {};
  private readonly running = new Map<Job, Promise<void>>();
  /** The ids of jobs that have succeeded. They are deleted before the next claim. */
  private readonly finished: string[] = [];
  /** The pools that are about to claim. */
  private readonly awake = new Set<Pool>();
  private isStarted = false;
  private polling: NodeJS.Timeout | undefined;
  private renewing: Promise<void> | undefined;
  private looking: Promise<void> | undefined;
  private renewedAt = 0;
  /** Claims go one at a time, so that `running` is complete once this has settled. */
  private claiming: Promise<unknown> = Promise.resolve();

  constructor(private readonly parts: { db: Db; clock: Clock; log: Log }) {}

  enqueue: Outbox['enqueue'] = async (...job) => this.wake(await this.insert(this.parts.db, ...job));

  /** Jobs queued through the outbox are saved with the transaction, so both happen or neither does. */
  async transaction<T>(work: (trx: Transaction<Tables>, outbox: Outbox) => Promise<T>): Promise<T> {
    const due: Pool[] = [];
    const result = await this.parts.db
      .transaction()
      .execute((trx) =>
        work(trx, { enqueue: async (...job) => void due.push(...(await this.insert(trx, ...job))) }),
      );
    this.wake(due);
    return result;
  }

  /** On any replica. */
  isRunning(kind: JobKind, subject: string | number): Promise<boolean> {
    return isLeased(this.parts.db, keyOf(kind, subject), timestamp(this.parts.clock));
  }

  /** Answers with the pool to wake, if the job is due. */
  private async insert<K extends JobKind>(
    db: Db,
    kind: K,
    payload: JobPayloads[K],
    { subject, lane, sender, runAt }: Timing = {},
  ): Promise<Pool[]> {
    const now = timestamp(this.parts.clock);
    const key = subject === undefined ? null : keyOf(kind, subject);
    const pool = lane ?? jobKinds[kind].pool;
    await insertJob(db, {
      id: newId(),
      kind,
      payload: JSON.stringify(payload),
      key: isLane(pool) ? pool : key,
      pool,
      sender: sender ?? null,
      turn: sender && isLane(pool) ? await nextTurn(db, pool, sender) : 0,
      waiting_key: key,
      run_at: runAt ?? now,
      attempts: 0,
      lease_until: null,
      last_error: null,
      dead_at: null,
      created_at: now,
    });
    return runAt && runAt > now ? [] : [pool];
  }

  async serve(handlers: JobHandlers): Promise<void> {
    const { db, clock } = this.parts;
    this.handlers = handlers;
    for (const kind of kindsWhere(({ everyMs }) => everyMs))
      // One that was cut off, or is failing, carries on; a second would only pile up beside it.
      if (kind in handlers && !(await makeDue(db, keyOf(kind, 'recurring'), timestamp(clock))))
        await this.enqueue(kind, {}, { subject: 'recurring' });
  }

  start(): void {
    const { db, clock, log } = this.parts;
    this.isStarted = true;
    this.polling = setInterval(() => {
      this.renewing = this.renewLeases().catch((err: unknown) =>
        log.error({ err }, 'The leases could not be renewed'),
      );
      this.looking ??= poolsWithDueJobs(db, timestamp(clock))
        .then((due) => this.wake(due, 0))
        .catch((err: unknown) => log.error({ err }, 'Jobs could not be looked for'))
        .finally(() => (this.looking = undefined));
    }, pollMs);
    this.wake(pools, 0);
  }

  async stop(): Promise<void> {
    this.isStarted = false;
    await this.inTurn(() => this.deleteFinished());
    await Promise.all(this.running.values());
    // Only now, or another replica would take over a slow job and do it twice.
    clearInterval(this.polling);
    await Promise.all([this.renewing, this.looking]);
  }

  /** Runs what is due, one job at a time, until nothing is. */
  async drain(): Promise<void> {
    await this.followClock();
    for (let hasStarted = true; hasStarted || this.running.size > 0;) {
      await Promise.all(this.running.values());
      hasStarted = false;
      for (const pool of await poolsWithDueJobs(this.parts.db, timestamp(this.parts.clock)))
        while (await this.inTurn(() => this.startDue({ pool }, 1))) {
          hasStarted = true;
          await Promise.all(this.running.values());
        }
    }
  }

  /** Lets a request wait for the first attempt at a job that it has just queued. */
  async attempt(kind: JobKind, subject: string): Promise<void> {
    const key = keyOf(kind, subject);
    await this.inTurn(() => this.startDue({ key }, 1));
    await Promise.all([...this.running].filter(([job]) => job.key === key).map(([, done]) => done));
    await this.inTurn(() => this.deleteFinished());
    // Another replica may have taken it first.
    const { db, clock } = this.parts;
    for (let looks = 0; looks < 40 && (await isLeased(db, key, timestamp(clock))); looks++) await sleep(50);
  }

  /** It goes by the clock and not by a timer, since leases do. */
  private async renewLeases(): Promise<void> {
    const { db, clock } = this.parts;
    const now = clock.now().getTime();
    if (Math.abs(now - this.renewedAt) < leaseMs / 3) return;
    for (const job of this.running.keys())
      await updateClaimedJob(db, job, { lease_until: timestamp(clock, leaseMs) });
    this.renewedAt = now;
    await this.followClock();
  }

  /** After the clock has been set back, what was queued meanwhile would otherwise wait until it catches up. */
  private async followClock(): Promise<void> {
    const { db, clock, log } = this.parts;
    const beyondAnyWait = timestamp(clock, maxBackOffMs + leaseMs);
    if (!(await hasJobFromTheFuture(db, beyondAnyWait))) return;
    log.warn('The clock has gone back, so waiting jobs run now');
    await pullBackJobs(db, timestamp(clock), beyondAnyWait);
  }

  private inTurn<T>(work: () => Promise<T>): Promise<T> {
    const done = this.claiming.then(work);
    this.claiming = done.catch(() => undefined);
    return done;
  }

  private wake(woken: Pool[], delayMs?: number): void {
    for (const pool of woken) {
      if (!this.isStarted || this.awake.has(pool)) continue;
      this.awake.add(pool);
      sleep(delayMs ?? debounceOf(pool))
        .then(() => this.inTurn(() => this.fill(pool)))
        .catch((err: unknown) => this.parts.log.error({ err }, 'Jobs could not be claimed'));
    }
  }

  private async fill(pool: Pool): Promise<void> {
    // After the clock has jumped, this server's own leases must not look lapsed.
    await this.renewing;
    this.awake.delete(pool);
    const room = widthOf(pool) - [...this.running.keys()].filter((job) => job.pool === pool).length;
    if (this.isStarted && room > 0) await this.startDue({ pool }, room);
  }

  private async startDue(wanted: Wanted, limit: number): Promise<number> {
    const { db, clock, log } = this.parts;
    await this.deleteFinished();
    const [now, leaseUntil] = [timestamp(clock), timestamp(clock, leaseMs)];
    const jobs = await claimJobs(db, { now, leaseUntil, wanted, limit });
    for (const job of jobs) {
      const pool = job.pool as Pool;
      const done = this.run(job)
        .catch((err: unknown) => log.error({ err, job: job.kind }, "A job's outcome could not be saved"))
        .finally(() => {
          this.running.delete(job);
          // Another job may have waited for its key, or for its place in the pool.
          this.wake([pool], isLane(pool) ? 0 : undefined);
        });
      this.running.set(job, done);
    }
    return jobs.length;
  }

  /** Together, so that they wait for the disk once. One that is left behind runs again when its lease lapses. */
  private async deleteFinished(): Promise<void> {
    const { db, log } = this.parts;
    if (this.finished.length === 0) return;
    await deleteJobs(db, this.finished.splice(0)).catch((err: unknown) =>
      log.error({ err }, 'Finished jobs could not be deleted'),
    );
  }

  private async run(job: Job): Promise<void> {
    const { clock } = this.parts;
    const kind = job.kind as JobKind;
    const handler = this.handlers[kind];
    try {
      if (!handler) throw new Error(`Nothing handles jobs of kind ${kind}`);
      await handler(JSON.parse(job.payload) as never, job.attempts, job);
    } catch (error) {
      if (error instanceof JobPostponed) return this.postpone(job, error.until);
      return this.recordFailure(job, error, jobKinds[kind]);
    }
    const { everyMs } = jobKinds[kind];
    if (!job.last_error && !everyMs) {
      this.finished.push(job.id);
      return this.isStarted ? undefined : this.deleteFinished();
    }
    await this.transaction(async (trx, outbox) => {
      await deleteJobs(trx, [job.id]);
      if (job.last_error) await resolveFlag({ clock, db: trx }, { kind: 'job-stuck', subject: job.id });
      if (everyMs) await outbox.enqueue(kind, {}, { subject: 'recurring', runAt: timestamp(clock, everyMs) });
    });
  }

  private postpone(job: Job, until: string): Promise<void> {
    return this.parts.db.transaction().execute(async (trx) => {
      await postponeJob(trx, job, until);
      // The pause may have ended while the job ran.
      if (until === untilResumed && !(await isPaused(trx))) await releaseWaitingJobs(trx);
    });
  }

  private async recordFailure(
    job: Job,
    error: unknown,
    { everyMs, carriesMoney }: Partial<JobPolicy> = {},
  ): Promise<void> {
    const { db, clock, log } = this.parts;
    const now = timestamp(clock);
    const givesUp = !everyMs && !carriesMoney && job.attempts >= maxAttempts;
    const dead = givesUp || error instanceof PermanentJobError;
    if (carriesMoney && (dead || job.attempts >= attemptsBeforeFlag)) {
      const message = `The job ${job.key ?? job.kind}, which money depends on, keeps failing; see the \`jobs\` command.`;
      await raiseFlag(this.parts, { kind: 'job-stuck', subject: job.id }, message);
    }
    log[dead ? 'error' : 'warn']({ err: error, job: job.kind, attempts: job.attempts, dead }, 'A job failed');
    await updateClaimedJob(db, job, {
      lease_until: null,
      last_error: error instanceof Error ? error.message : String(error),
      run_at: later(now, Math.min(second * 2 ** (job.attempts - 1), everyMs ?? Infinity, maxBackOffMs)),
      dead_at: dead ? now : null,
    });
  }
}
