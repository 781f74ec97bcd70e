import { setTimeout as sleep } from 'node:timers/promises';
import { type Clock, later, second, timestamp } from '../clock';
import type { Db } from '../db/schema';
import { raiseFlag, resolveFlag } from '../alerts/flags';
import { newId } from '../ids';
import type { Log } from '../log';
import { isPaused } from '../pause';
import { JobPostponed, PermanentJobError, untilResumed } from './errors';
import type { JobHandler, JobHandlers, JobKind, JobPayloads } from './kinds';
import { type Lane, type Pool, poolOf, pools, widthOf } from './pools';
import {
  claimJob,
  deleteJob,
  hasJobFromTheFuture,
  hasten,
  insertJob,
  isLeased,
  type Job,
  nextTurn,
  postponeJob,
  pullBackJobs,
  releaseWaitingJobs,
  updateClaimedJob,
  type Wanted,
} from './queries';

const leaseMs = 30 * second;
const lookEveryMs = 500;
const maxBackOffMs = 300 * second;
/** About three days at the longest back-off, which outlasts a weekend's outage. */
const maxAttempts = 860;
/** About an hour. */
const attemptsBeforeFlag = 20;

interface Timing {
  /** Requests about the same subject share one waiting job, at the earliest time asked for. */
  subject?: string | number;
  lane?: Lane;
  /** The accounts in a lane take turns. */
  sender?: string;
  runAt?: string;
}

export interface Outbox {
  enqueue<K extends JobKind>(kind: K, payload: JobPayloads[K], timing?: Timing): Promise<void>;
}

type Policy = Omit<JobHandler<JobKind>, 'run'>;

const keyOf = (kind: string, subject: string | number): string => `${kind}:${subject}`;

/** The outbox and the webhook inbox: rows claimed with a lease, retried with back-off, then left as dead. */
export class JobQueue implements Outbox {
  private handlers: JobHandlers | undefined;
  private readonly running = new Map<Job, Promise<void>>();
  private looking: NodeJS.Timeout | undefined;
  private renewing: NodeJS.Timeout | undefined;
  /** Claims go one at a time, so that `running` is complete once this has settled. */
  private claiming: Promise<unknown> = Promise.resolve();
  /** The pools that may have a job to start. */
  private readonly stirred = new Set<Pool>();
  private isFilling = false;

  constructor(private readonly parts: { db: Db; clock: Clock; log: Log }) {}

  enqueue: Outbox['enqueue'] = (...job) => this.insert(this.parts.db, ...job);

  /** Jobs queued through it are saved with the transaction that causes them, so both happen or neither does. */
  outboxOf(trx: Db): Outbox {
    return { enqueue: (...job) => this.insert(trx, ...job) };
  }

  private async insert<K extends JobKind>(
    db: Db,
    kind: K,
    payload: JobPayloads[K],
    timing: Timing = {},
  ): Promise<void> {
    const now = timestamp(this.parts.clock);
    const key = timing.subject === undefined ? null : keyOf(kind, timing.subject);
    const { sender = null, lane } = timing;
    const pool = lane ?? poolOf(kind);
    await insertJob(db, {
      id: newId(),
      kind,
      payload: JSON.stringify(payload),
      key: timing.lane ?? key,
      pool,
      sender,
      turn: sender && lane ? await nextTurn(db, lane, sender) : 0,
      waiting_key: key,
      run_at: timing.runAt ?? now,
      attempts: 0,
      lease_until: null,
      last_error: null,
      dead_at: null,
      created_at: now,
    });
    this.look([pool]);
  }

  private enqueueRecurring(db: Db, kind: JobKind, runAt?: string): Promise<void> {
    return this.insert(db, kind, {}, { subject: 'recurring', runAt });
  }

  async serve(handlers: JobHandlers): Promise<void> {
    const { db, clock } = this.parts;
    this.handlers = handlers;
    for (const kind of Object.keys(handlers) as JobKind[]) {
      // One that was cut off, or is failing, carries on; a second would only pile up beside it.
      if (handlers[kind].everyMs && !(await hasten(db, keyOf(kind, 'recurring'), timestamp(clock))))
        await this.enqueueRecurring(db, kind);
    }
  }

  start(): void {
    const { log } = this.parts;
    this.looking = setInterval(() => this.look(pools), lookEveryMs);
    this.renewing = setInterval(() => {
      this.renewLeases();
      this.followClock().catch((error: unknown) =>
        log.error({ err: error }, 'The jobs could not be checked against the clock'),
      );
    }, leaseMs / 3);
    this.look(pools);
  }

  async stop(): Promise<void> {
    clearInterval(this.looking);
    this.looking = undefined;
    await this.claiming;
    await Promise.all(this.running.values());
    // Only now, or another replica would take over a slow job and do it twice.
    clearInterval(this.renewing);
  }

  /** Runs what is due until nothing is. */
  async drain(): Promise<void> {
    await this.followClock();
    for (let hasStarted = true; hasStarted || this.running.size > 0;) {
      await Promise.all(this.running.values());
      hasStarted = false;
      for (const pool of pools)
        while (await this.startNext({ pool })) {
          hasStarted = true;
          await Promise.all(this.running.values());
        }
    }
  }

  /** Lets a request wait for the first attempt at a job that it has just queued. */
  async attempt(kind: JobKind, subject: string): Promise<void> {
    const key = keyOf(kind, subject);
    await this.startNext({ key });
    await Promise.all([...this.running].filter(([job]) => job.key === key).map(([, done]) => done));
    // Another replica may have taken it first.
    const { db, clock } = this.parts;
    for (let looks = 0; looks < 40 && (await isLeased(db, key, timestamp(clock))); looks++) await sleep(50);
  }

  /** After the clock has been set back, what was queued meanwhile would otherwise wait until it catches up. */
  private async followClock(): Promise<void> {
    const { db, clock, log } = this.parts;
    const recurring = Object.entries(this.handlers ?? {}).flatMap(([kind, { everyMs }]) =>
      everyMs ? [kind] : [],
    );
    const beyondAnyWait = timestamp(clock, maxBackOffMs + leaseMs);
    if (!(await hasJobFromTheFuture(db, recurring, beyondAnyWait))) return;
    log.warn('The clock has gone back, so waiting jobs run now');
    await pullBackJobs(db, timestamp(clock), beyondAnyWait);
  }

  private look(stirred: Pool[]): void {
    if (!this.looking) return;
    for (const pool of stirred) this.stirred.add(pool);
    if (this.isFilling) return;
    this.isFilling = true;
    setImmediate(() => {
      this.fill()
        .catch((error: unknown) => this.parts.log.error({ err: error }, 'Jobs could not be claimed'))
        .finally(() => (this.isFilling = false));
    });
  }

  /** A pool that has started a job goes to the back, so the pools take turns. */
  private async fill(): Promise<void> {
    for (const pool of this.stirred) {
      this.stirred.delete(pool);
      const busy = [...this.running.keys()].filter((job) => job.pool === pool).length;
      if (this.looking && busy < widthOf(pool) && (await this.startNext({ pool }))) this.stirred.add(pool);
    }
  }

  private startNext(wanted: Wanted): Promise<boolean> {
    const { db, clock, log } = this.parts;
    const started = this.claiming.then(async () => {
      const job = await claimJob(db, {
        now: timestamp(clock),
        leaseUntil: timestamp(clock, leaseMs),
        wanted,
      });
      if (!job) return false;
      const done = this.run(job)
        .catch((error: unknown) =>
          log.error({ err: error, job: job.kind }, "A job's outcome could not be saved"),
        )
        .finally(() => {
          this.running.delete(job);
          this.look([job.pool as Pool]);
        });
      this.running.set(job, done);
      return true;
    });
    this.claiming = started.catch(() => undefined);
    return started;
  }

  private async run(job: Job): Promise<void> {
    const { db, clock } = this.parts;
    const handler = this.handlers?.[job.kind as JobKind];
    try {
      if (!handler) throw new Error(`Nothing handles jobs of kind ${job.kind}`);
      await handler.run(JSON.parse(job.payload) as never, job.attempts, job);
    } catch (error) {
      if (error instanceof JobPostponed) return this.postpone(job, error.until);
      return this.recordFailure(job, error, handler);
    }
    // One statement needs no turn at writing, which all replicas share.
    if (!job.last_error && !handler.everyMs) return deleteJob(db, job);
    await db.transaction().execute(async (trx) => {
      await deleteJob(trx, job);
      if (job.last_error) await resolveFlag({ clock, db: trx }, { kind: 'job-stuck', subject: job.id });
      if (handler.everyMs)
        await this.enqueueRecurring(trx, job.kind as JobKind, timestamp(clock, handler.everyMs));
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
    { everyMs, carriesMoney }: Policy = {},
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

  private renewLeases(): void {
    const { db, clock, log } = this.parts;
    for (const job of this.running.keys()) {
      updateClaimedJob(db, job, { lease_until: timestamp(clock, leaseMs) }).catch((error: unknown) =>
        log.error({ err: error }, 'A lease could not be renewed'),
      );
    }
  }
}
