import { sum } from '#shared/money';
import { timestamp } from '#server/platform/clock';
import { raiseFlag, resolveFlag } from '#server/platform/flags';
import type { Platform } from '#server/platform/platform';
import { talliesOf } from './items/tally-queries';
import { getRegistry } from './queries';
import { queueSweep } from './queue-sweep';
import { closesAt, isOpen } from './rules';

/** Tells the operator when a list whose gifts the store holds has closed, since they are then due at its owner's. */
export async function flagHeldGifts(ctx: Platform, registryId: string): Promise<void> {
  const { db, clock } = ctx;
  const registry = await getRegistry(db, registryId);
  if (registry.delivery !== 'hold') return;
  const flag = { kind: 'held-gifts-due', subject: registryId } as const;
  const units = sum(
    [...(await talliesOf(db, registryId, timestamp(clock))).values()],
    (tally) => tally.purchasedUnits,
  );
  if (units > 0 && !isOpen(registry, clock.now())) {
    const message = `Registry ${registryId} has closed, so the gifts held for it (${units}) are due. \`history ${registryId}\` lists them, with the address.`;
    return raiseFlag(ctx, flag, message);
  }
  await resolveFlag(ctx, flag);
  const runAt = closesAt(registry)?.toISOString();
  if (units > 0 && runAt) await queueSweep(ctx, registryId, runAt);
}
