import type { Context } from '#server/platform/platform';

/** The sweep decides for itself whether the registry has closed, so asking too often does no harm. */
export function queueSweep(ctx: Context, registryId: string, runAt?: string): Promise<void> {
  return ctx.jobs.enqueue('sweep', { registryId }, { subject: registryId, runAt });
}
