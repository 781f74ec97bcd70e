import { JobPostponed } from '../platform/jobs/errors';
import { StoreQuotaError } from './errors';
import type { Store, Urgency } from './store';

export function withUrgency<C extends { store: Store }>(ctx: C, urgency: Urgency): C {
  return { ...ctx, store: ctx.store.withUrgency(urgency) };
}

/** Runs a job's work, and puts the job off when the store's quota is kept for what is more urgent. */
export async function yielding(work: () => Promise<void>): Promise<void> {
  try {
    await work();
  } catch (error) {
    throw error instanceof StoreQuotaError ? new JobPostponed(error.backAt) : error;
  }
}
