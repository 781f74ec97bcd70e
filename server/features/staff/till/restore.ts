import type { JobPayloads } from '#server/platform/jobs/kinds';
import type { Platform } from '#server/platform/platform';
import { findUser } from '../../accounts/queries';
import { fullName } from '../../accounts/service';
import { restoreBranch } from '../../branches/service';
import { withRegistryLock } from '../../registries/lock-queries';
import { recordAction } from '../audit/service';
import { findSale, saveSale } from './queries';

/** Puts a sale that a restore forgot back among those that a manager must check. */
export function restoreSale(
  platform: Platform,
  { checkoutId, registryId, receipt, clerkId, soldAt, branch }: JobPayloads['restore-till-sale'],
): Promise<void> {
  return withRegistryLock(platform, registryId, async (tx) => {
    if (await findSale(tx.db, checkoutId)) return;
    const clerk = await findUser(tx.db, clerkId);
    if (branch) await restoreBranch(tx, branch);
    await saveSale(tx, {
      checkout_id: checkoutId,
      registry_id: registryId,
      receipt,
      clerk_name: clerk ? fullName(clerk) : '',
      branch_id: branch?.id ?? null,
      sold_at: soldAt,
      sending_until: soldAt,
      checked_at: null,
    });
    if (clerk) await recordAction(tx, { actor: clerkId, action: 'sold', detail: receipt }, registryId);
  });
}
