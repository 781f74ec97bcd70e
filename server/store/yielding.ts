import { type Clock, second, timestamp } from '../platform/clock';
import { JobPostponed, untilResumed } from '../platform/jobs/errors';
import { StorePausedError, StoreQuotaError } from './errors';

/** Calls come free a few each second, and many jobs may be waiting for them. */
const shortestWaitMs = 2 * second;

/** Runs a job's work, and puts the job off while Doro is paused or the store's quota has no room for it. */
export async function yielding(clock: Clock, work: () => Promise<unknown>): Promise<void> {
  try {
    await work();
  } catch (error) {
    if (error instanceof StorePausedError) throw new JobPostponed(untilResumed);
    if (!(error instanceof StoreQuotaError)) throw error;
    throw new JobPostponed(timestamp(clock, Math.max(error.waitMs, shortestWaitMs)));
  }
}
