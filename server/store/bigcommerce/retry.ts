import { setTimeout as sleep } from 'node:timers/promises';
import type { z } from 'zod';
import { type Clock, second } from '#server/platform/clock';
import { StoreUnavailableError } from '../store';

export const timeoutMs = 8 * second;
const maxTries = 3;
const longestWaitMs = 3 * second;

export interface Reply {
  /** 0 when no reply came. */
  status: number;
  body: unknown;
  resetMs?: number;
  timedOut?: boolean;
}

export function resetMsOf(header: unknown): number | undefined {
  return Number(header) > 0 ? Number(header) : undefined;
}

/** One API's retry policy. After a 429, every call waits until the quota is back. */
export class Retrier {
  private blockedUntil = 0;

  constructor(private readonly clock: Clock) {}

  /** A call that is not `repeatable` is tried again only after a 429, which means that nothing was done. */
  async send(what: string, repeatable: boolean, call: () => Promise<Reply>): Promise<Reply> {
    for (let tries = 1; ; tries++) {
      await this.waitForQuota(what);
      const reply = await call();
      const limited = reply.status === 429;
      if (limited) this.blockedUntil = this.clock.now().getTime() + (reply.resetMs ?? second);
      else if (reply.status > 0 && reply.status < 500) return reply;

      if (tries === maxTries || reply.timedOut || !(limited || repeatable)) {
        throw new StoreUnavailableError(
          `${what}: ${reply.status === 0 ? 'no reply' : `HTTP ${reply.status}`}`,
        );
      }
      if (!limited) await sleep(50 * tries ** 2);
    }
  }

  private async waitForQuota(what: string): Promise<void> {
    const waitMs = this.blockedUntil - this.clock.now().getTime();
    if (waitMs > longestWaitMs)
      throw new StoreUnavailableError(`${what}: rate-limited for another ${waitMs} ms`);
    if (waitMs > 0) await sleep(waitMs);
  }
}

export function readReply<T>(what: string, schema: z.ZodType<T>, body: unknown): T {
  const parsed = schema.safeParse(body);
  if (parsed.success) return parsed.data;
  const places = parsed.error.issues.slice(0, 3).map((issue) => issue.path.join('.') || 'the top');
  throw new StoreUnavailableError(`${what}: unexpected reply at ${places.join(', ')}`);
}
