import { AsyncLocalStorage } from 'node:async_hooks';
import { JobPostponed } from '../platform/jobs/errors';
import { StoreQuotaError } from './store';

/** Who needs the store's answer: a person who is waiting, a registry's books, or probably nobody. */
export type Urgency = 'waiting' | 'background' | 'idle';

const current = new AsyncLocalStorage<Urgency>();

export const currentUrgency = (): Urgency => current.getStore() ?? 'waiting';

/** Runs a job's work so that it leaves the store's quota to what is more urgent, and is put off when it must. */
export async function yielding(
  urgency: Exclude<Urgency, 'waiting'>,
  work: () => Promise<void>,
): Promise<void> {
  try {
    await current.run(urgency, work);
  } catch (error) {
    throw error instanceof StoreQuotaError ? new JobPostponed(error.backAt) : error;
  }
}
