import { JobPostponed, untilResumed } from '../platform/jobs/errors';
import { StorePausedError, StoreQuotaError } from './errors';
import type { Store, Urgency } from './store';

export function withUrgency<C extends { store: Store }>(ctx: C, urgency: Urgency): C {
  return { ...ctx, store: ctx.store.withUrgency(urgency) };
}

/** Runs a job's work, and puts the job off while Doro is paused or the store's quota is kept for what is more urgent. */
export async function yielding(work: () => Promise<unknown>): Promise<void> {
  try {
    await work();
  } catch (error) {
    if (error instanceof StorePausedError) throw new JobPostponed(untilResumed);
    throw error instanceof StoreQuotaError ? new JobPostponed(error.backAt) : error;
  }
}
