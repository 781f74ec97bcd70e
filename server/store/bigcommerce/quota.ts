import { setTimeout as sleep } from 'node:timers/promises';
import { type Clock, second } from '#server/platform/clock';
import { StoreQuotaError } from '../errors';
import type { Urgency } from '../store';

/** The share of the quota that a call leaves to others, and how long it waits for the next window before giving up. */
const manners: Record<Urgency, { reserve: number; patienceMs: number }> = {
  waiting: { reserve: 0, patienceMs: 3 * second },
  background: { reserve: 1 / 3, patienceMs: 100 },
  idle: { reserve: 2 / 3, patienceMs: 100 },
};

/** What a reply's headers say. Any of them can be missing, even on a 429. */
export interface QuotaReport {
  left?: number;
  size?: number;
  resetMs?: number;
}

export function quotaReportOf(header: (name: string) => unknown): QuotaReport {
  const count = (name: string): number | undefined => {
    const value = header(`x-rate-limit-${name}`);
    return typeof value === 'string' && /^\d+$/.test(value) ? Number(value) : undefined;
  };
  return { left: count('requests-left'), size: count('requests-quota'), resetMs: count('time-reset-ms') };
}

/** All of a store's apps share one quota, so only its latest reply tells what is left. */
export class Quota {
  private left = Infinity;
  private size = 0;
  private backAt = 0;
  /** Calls that work in progress will still make, at most. */
  private promised = 0;

  constructor(private readonly clock: Clock) {}

  note(isRefused: boolean, { left, size = 0, resetMs }: QuotaReport = {}): void {
    if (!isRefused && left === undefined) return;
    this.left = isRefused ? 0 : (left ?? 0);
    this.size = size;
    this.backAt = this.clock.now().getTime() + (resetMs || second);
  }

  spent(what: string): StoreQuotaError {
    const backAt = new Date(this.backAt).toISOString();
    return new StoreQuotaError(`${what}: rate-limited until ${backAt}`, backAt);
  }

  async admit(what: string, urgency: Urgency): Promise<void> {
    const { reserve, patienceMs } = manners[urgency];
    const waitMs = this.backAt - this.clock.now().getTime();
    if (waitMs <= 0 || this.left > Math.floor(this.size * reserve)) return;
    if (waitMs > patienceMs) throw this.spent(what);
    await sleep(waitMs);
  }

  /** Starts work of several calls only when there is room for all of them. Otherwise many could start, and none finish. */
  async withRoomFor<T>(calls: number, urgency: Urgency, work: () => Promise<T>): Promise<T> {
    const room = (): number =>
      (this.backAt > this.clock.now().getTime() ? this.left : this.size || Infinity) -
      this.size * manners[urgency].reserve;
    while (this.promised > 0 && room() < this.promised + calls) await sleep(20);
    this.promised += calls;
    return work().finally(() => (this.promised -= calls));
  }
}
