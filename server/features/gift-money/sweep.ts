import { hour, timestamp } from '#server/platform/clock';
import { raiseFlag, resolveFlag } from '#server/platform/flags';
import type { Platform } from '#server/platform/platform';
import { talliesOf } from '../registries/items/tally-queries';
import { getRegistry, ownersOf, registriesOf, withRegistryLock } from '../registries/queries';
import { queueSweep } from '../registries/queue-sweep';
import { closesAt, isOpen } from '../registries/rules';
import { payOut } from './collect';
import { lastHoldEnd } from './queries';
import { registryBalance } from './rules';

/** Collects every balance of a closed registry, or puts itself off until it can. */
export async function sweep(ctx: Platform, registryId: string): Promise<void> {
  const { db, clock } = ctx;
  const flag = { kind: 'sweep-waiting', subject: registryId } as const;

  const seen = await getRegistry(db, registryId);
  const hasMoney = registryBalance(await talliesOf(db, registryId, timestamp(clock))) > 0;
  if (!hasMoney || isOpen(seen, clock.now())) {
    await resolveFlag(ctx, flag);
    const end = closesAt(seen);
    if (hasMoney && end) await queueSweep(ctx, registryId, end.toISOString());
    return;
  }

  await withRegistryLock(ctx, registryId, async (tx) => {
    const now = timestamp(clock);
    const { registry } = tx;
    if (isOpen(registry, clock.now()) || registry.suspended_at) return;
    const holdEnd = await lastHoldEnd(tx.db, registryId);
    if (holdEnd && holdEnd > now) return queueSweep(tx, registryId, holdEnd);

    const payee = (await ownersOf(tx.db, registryId)).find((owner) => owner.email_confirmed_at);
    if (!payee) {
      await raiseFlag(
        tx,
        flag,
        `Registry ${registryId} is closed with money, but no owner has a confirmed address.`,
      );
      return queueSweep(tx, registryId, timestamp(clock, hour));
    }
    for (const [itemId, tally] of await talliesOf(tx.db, registryId, now)) {
      if (tally.balanceCents > 0) await payOut(tx, { registryId, itemId, userId: payee.id }, 1);
    }
    await resolveFlag(tx, flag);
  });
}

export async function sweepRegistriesOf(ctx: Platform, userId: string): Promise<void> {
  for (const { id } of await registriesOf(ctx.db, userId)) await queueSweep(ctx, id);
}
