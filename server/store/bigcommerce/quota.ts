import { setTimeout as sleep } from 'node:timers/promises';
import { type Clock, second } from '#server/platform/clock';
import { StoreQuotaError } from '../errors';
import type { StoreQuota, Urgency } from '../store';

/**
 * The shares of the quota that work leaves to what is more urgent: `always`, and `paced` times the part of the window
 * that is still to come. So calls that nobody more urgent has wanted come free evenly, and none go unused.
 */
const reserves: Record<Urgency, { always: number; paced: number }> = {
  guest: { always: 0.04, paced: 0.04 },
  crowd: { always: 0.04, paced: 0.85 },
  background: { always: 0.06, paced: 0.85 },
  idle: { always: 0.06, paced: 0.85 },
};

/** Idle work leaves this many calls more, so that background work of several calls ever finds room. */
const callsForAJob = 9;

/** How long a call waits for the next window before it gives up. */
const patienceMs = 3 * second;

/** A window with no more than this to run is as good as over. */
const momentMs = 100;

/** What a reply's headers say. Any of them can be missing, even on a 429. */
export interface QuotaReport {
  left?: number;
  size?: number;
  windowMs?: number;
  resetMs?: number;
}

export function quotaReportOf(header: (name: string) => unknown): QuotaReport {
  const count = (name: string): number | undefined => {
    const value = header(`x-rate-limit-${name}`);
    return typeof value === 'string' && /^\d+$/.test(value) ? Number(value) : undefined;
  };
  return {
    left: count('requests-left'),
    size: count('requests-quota'),
    windowMs: count('time-window-ms'),
    resetMs: count('time-reset-ms'),
  };
}

/** All of a store's apps share one quota, so only its latest reply tells what is left. */
export class Quota implements StoreQuota {
  private left = Infinity;
  private size = 0;
  private windowMs = 30 * second;
  private endsAt = 0;
  /** The calls that work in progress asked for, and about how many of them it has still to make. */
  private granted = 0;
  private promised = 0;

  constructor(private readonly clock: Clock) {}

  note(isRefused: boolean, { left, size, windowMs, resetMs }: QuotaReport = {}): void {
    this.promised = Math.max(0, this.promised - 1);
    if (!isRefused && left === undefined) return;
    this.left = isRefused ? 0 : (left ?? 0);
    this.size = size || this.size;
    this.windowMs = windowMs || this.windowMs;
    this.endsAt = this.clock.now().getTime() + (resetMs || second);
  }

  spent(what: string): StoreQuotaError {
    return new StoreQuotaError(`${what}: the store's quota is spent`, this.remainingMs());
  }

  /** For each call, whatever work it belongs to. */
  async admit(what: string): Promise<void> {
    const waitMs = this.remainingMs();
    if (waitMs === 0 || this.left > 0) return;
    if (waitMs > patienceMs) throw this.spent(what);
    await sleep(waitMs);
  }

  isLimited(): boolean {
    return this.size > 0;
  }

  waitMs(urgency: Urgency, calls: number, callsAhead = 0): number {
    const isFresh = this.remainingMs() <= momentMs;
    // Work that is too large for its share of a small quota would otherwise never start.
    if (!this.isLimited() || (isFresh && this.promised + callsAhead === 0)) return 0;
    const { always, paced } = reserves[urgency];
    const kept = Math.min(
      this.size - 1,
      Math.floor(this.size * always) + (urgency === 'idle' ? callsForAJob : 0),
    );
    let [left, endsInMs] = isFresh ? [this.size, this.windowMs] : [this.left, this.remainingMs()];
    let wanted = this.promised + callsAhead + calls;
    let startsInMs = 0;
    while (wanted > left - kept) {
      wanted = Math.max(wanted - Math.max(0, left - kept), Math.min(calls, this.size - kept));
      [left, startsInMs, endsInMs] = [this.size, endsInMs, endsInMs + this.windowMs];
    }
    if (startsInMs > 0 && wanted <= calls) return startsInMs;
    const beforeTheEndMs = ((left - kept - wanted) / (this.size * paced)) * this.windowMs;
    return Math.ceil(Math.max(startsInMs, endsInMs - beforeTheEndMs));
  }

  async spend<T>(urgency: Urgency, calls: number, work: () => Promise<T>): Promise<T> {
    const waitMs = this.waitMs(urgency, calls);
    if (waitMs > 0) throw new StoreQuotaError("The store's quota is kept for more urgent work", waitMs);
    this.granted += calls;
    this.promised += calls;
    try {
      return await work();
    } finally {
      this.granted -= calls;
      this.promised = Math.min(this.promised, this.granted);
    }
  }

  private remainingMs(): number {
    // The clock may have been set back.
    const remainingMs = this.endsAt - this.clock.now().getTime();
    return remainingMs > 2 * this.windowMs ? 0 : Math.max(0, remainingMs);
  }
}
