import { setTimeout as sleep } from 'node:timers/promises';
import type { z } from 'zod';
import { type Clock, second } from '#server/platform/clock';
import { StoreUnavailableError } from '../errors';
import { Quota, type QuotaReport } from './quota';

export const timeoutMs = 8 * second;
const maxTries = 3;

export interface Reply {
  /** 0 when no reply came. */
  status: number;
  body: unknown;
  quota?: QuotaReport;
  timedOut?: boolean;
}

/** One API's retry policy. After a 429, every call waits until the quota is back. */
export class Retrier {
  readonly quota: Quota;

  constructor(clock: Clock) {
    this.quota = new Quota(clock);
  }

  /** A call that is not `repeatable` is tried again only after a 429, which means that nothing was done. */
  async send(what: string, repeatable: boolean, call: () => Promise<Reply>): Promise<Reply> {
    for (let tries = 1; ; tries++) {
      await this.quota.admit(what);
      const reply = await call();
      const limited = reply.status === 429;
      this.quota.note(limited, reply.quota);
      if (!limited && reply.status > 0 && reply.status < 500) return reply;
      if (limited && tries === maxTries) throw this.quota.spent(what);

      if (tries === maxTries || reply.timedOut || !(limited || repeatable)) {
        throw new StoreUnavailableError(
          `${what}: ${reply.status === 0 ? 'no reply' : `HTTP ${reply.status}`}`,
        );
      }
      if (!limited) await sleep(50 * tries ** 2);
    }
  }
}

export function readReply<T>(what: string, schema: z.ZodType<T>, body: unknown): T {
  const parsed = schema.safeParse(body);
  if (parsed.success) return parsed.data;
  const places = parsed.error.issues.slice(0, 3).map((issue) => issue.path.join('.') || 'the top');
  throw new StoreUnavailableError(`${what}: unexpected reply at ${places.join(', ')}`);
}
