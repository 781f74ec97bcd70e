import { pathToFileURL } from 'node:url';
import type { Tinypool } from 'tinypool';
import { hour, minute, second } from './clock';
import { packageFiles } from './package-info';
import { ProblemError } from './problem';

/** An error loses its class on the way from another process, so a refusal travels as data. */
export type Outcome<T> = ({ result: T } | { problem: Pick<ProblemError, 'code' | 'details'> }) & {
  residentBytes: number;
};

interface Limits {
  heapMiB: number;
  /** A process keeps the memory of its last task, which the next would add to. Past this size it is replaced. */
  keptMiB: number;
  timeMs: number;
  /** As many places again are kept for senders who have none. */
  waiting: number;
}

/**
 * Runs heavy work one task at a time in a process of its own, where it cannot stall a request and can be killed.
 * The process starts on first use and ends when idle, which gives its memory back.
 */
export class WorkerPool {
  private pool: Promise<Tinypool> | undefined;
  private turn: Promise<unknown> = Promise.resolve();
  private readonly lastOfSender = new Map<string, Promise<unknown>>();
  private tasks = 0;

  constructor(private readonly limits: Limits) {}

  /**
   * `name` is an export of `server/worker.ts`. Senders take turns, however many tasks each has. A `signal` takes the
   * place of the pool's time limit.
   */
  run<T>(name: string, input: unknown, sender = '', signal?: AbortSignal): Promise<T> {
    const last = this.lastOfSender.get(sender);
    if (this.tasks > this.limits.waiting * (last ? 1 : 2)) throw new ProblemError('server_busy');
    this.tasks += 1;
    const done = Promise.resolve(last)
      .then(() => this.takeTurn<T>(name, input, signal))
      .finally(() => {
        this.tasks -= 1;
        if (this.lastOfSender.get(sender) === settled) this.lastOfSender.delete(sender);
      });
    const settled: Promise<unknown> = done.catch(() => undefined);
    this.lastOfSender.set(sender, settled);
    return done;
  }

  async close(): Promise<void> {
    await (await this.pool)?.destroy();
  }

  /** Queued here, so that a task's time starts when it does. */
  private takeTurn<T>(name: string, input: unknown, signal?: AbortSignal): Promise<T> {
    const done = this.turn.then(() => this.execute<T>(name, input, signal));
    this.turn = done.catch(() => undefined);
    return done;
  }

  private async execute<T>(name: string, input: unknown, signal?: AbortSignal): Promise<T> {
    if (signal?.aborted) throw new ProblemError('too_heavy');
    const { heapMiB, keptMiB, timeMs } = this.limits;
    this.pool ??= import('tinypool').then(
      ({ Tinypool }) =>
        new Tinypool({
          filename: pathToFileURL(packageFiles.worker).href,
          runtime: 'child_process',
          serialization: 'advanced',
          execArgv: [`--max-old-space-size=${heapMiB}`, '--max-semi-space-size=4'],
          minThreads: 0,
          maxThreads: 1,
          idleTimeout: 10 * second,
        }),
    );
    const pool = await this.pool;
    const outcome = (await pool
      .run(input, { name, signal: signal ?? AbortSignal.timeout(timeMs) })
      .catch((error: unknown) => {
        const wasStopped =
          error instanceof Error &&
          (error.name === 'AbortError' || error.message.includes('exited unexpectedly'));
        throw wasStopped ? new ProblemError('too_heavy') : error;
      })) as Outcome<T>;
    if (outcome.residentBytes > keptMiB * 2 ** 20) await pool.recycleWorkers();
    if ('problem' in outcome) throw new ProblemError(outcome.problem.code, outcome.problem.details);
    return outcome.result;
  }
}

export interface Workers {
  uploads: WorkerPool;
  backups: WorkerPool;
  reports: WorkerPool;
}

export const createWorkers = (): Workers => ({
  uploads: new WorkerPool({ heapMiB: 160, keptMiB: 128, timeMs: 20 * second, waiting: 8 }),
  backups: new WorkerPool({ heapMiB: 256, keptMiB: 128, timeMs: hour, waiting: 0 }),
  reports: new WorkerPool({ heapMiB: 256, keptMiB: 128, timeMs: 10 * minute, waiting: 4 }),
});
