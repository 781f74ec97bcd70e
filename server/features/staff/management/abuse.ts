import type { NewAbuseReport, ReportedList } from '#shared/contracts/staff-management';
import { mapLimited } from '#server/platform/batches';
import { timestamp } from '#server/platform/clock';
import { queueMail } from '#server/platform/mail/template';
import type { Context, Platform } from '#server/platform/platform';
import { keyedHash } from '#server/platform/secrets';
import { hideBankAccount } from '../../registries/bank-account/state';
import { getRegistry, ownersOf, updateRegistryRow } from '../../registries/queries';
import { queueSweep } from '../../registries/queue-sweep';
import { actOnList, type Actor } from '../audit/service';
import { summariesOf } from '../summaries';
import { deleteReports, newestReportsOf, reportCounts, saveReport } from './abuse-queries';
import { restoredMail, suspendedMail } from './mails';

export function reportAbuse(
  ctx: Context,
  registryId: string,
  address: string,
  { reason, details = null }: NewAbuseReport,
): Promise<void> {
  return saveReport(ctx.db, {
    registry_id: registryId,
    reporter_hash: keyedHash(ctx, address),
    reason,
    details,
    at: timestamp(ctx.clock),
  });
}

export async function reportedLists(ctx: Context, actor: Actor): Promise<ReportedList[]> {
  const counts = await reportCounts(ctx.db, 100);
  const summaryOf = await summariesOf(ctx, actor, [...counts.keys()]);
  return mapLimited(
    [...counts].filter(([id]) => !summaryOf(id).isOwn),
    1,
    async ([id, reportCount]) => ({
      list: summaryOf(id),
      suspensionReason: (await getRegistry(ctx.db, id)).suspension_reason,
      reportCount,
      reports: await newestReportsOf(ctx.db, id, 20),
    }),
  );
}

interface Suspension {
  isSuspended: boolean;
  reason: string | null;
}

/** While it lasts nobody reaches the registry and nothing is paid out, but orders are still credited. */
export function setSuspension(
  platform: Platform,
  actor: Actor,
  registryId: string,
  { isSuspended, reason }: Suspension,
): Promise<void> {
  return actOnList(
    platform,
    registryId,
    { actor, action: isSuspended ? 'suspended' : 'restored', detail: reason },
    async (tx) => {
      const { id, name, suspended_at, deleted_at } = tx.registry;
      await updateRegistryRow(tx, {
        suspended_at: isSuspended ? (suspended_at ?? timestamp(tx.clock)) : null,
        suspension_reason: isSuspended ? reason : null,
      });
      if (isSuspended) await hideBankAccount(tx, 'suspended');
      await deleteReports(tx);
      await queueSweep(tx, id);
      if (deleted_at || isSuspended === (suspended_at !== null)) return;
      for (const owner of await ownersOf(tx.db, id))
        await queueMail(tx, owner, isSuspended ? suspendedMail : restoredMail, { name, reason });
    },
  );
}
