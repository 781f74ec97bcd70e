import { dateInAthens } from '#shared/calendar';
import type { Receiving } from '#shared/contracts/receiving';
import type { Language } from '#shared/languages';
import { daysToAskForGifts } from '#shared/limits';
import { day, timestamp } from '#server/platform/clock';
import { inSnapshot } from '#server/platform/db/open';
import type { Platform } from '#server/platform/platform';
import { openBranches } from '../branches/service';
import { countPendingOrders } from '../checkout/orders/queries';
import { unitTotalsOf } from '../custody/queries';
import { payoutOf } from '../gift-money/overview';
import { addressesOf } from '../registries/contacts/service';
import { talliesOf } from '../registries/items/tally-queries';
import { getRegistry } from '../registries/queries';
import { isOpen } from '../registries/rules';
import { findClosing } from './queries';

export function receivingOverview(ctx: Platform, registryId: string, language: Language): Promise<Receiving> {
  const { config, clock } = ctx;
  return inSnapshot(ctx.db, async (db) => {
    const registry = await getRegistry(db, registryId);
    const { unknown, awaitingStaff, ...units } = await unitTotalsOf(db, registryId);
    const isCountingDown = !isOpen(registry, clock.now()) && units.held > awaitingStaff;
    // The job that fixes the day may not have run yet.
    const dueAt =
      (await findClosing(db, registryId))?.goods_due_at ?? timestamp(clock, daysToAskForGifts * day);
    return {
      units,
      unknownUnits: unknown,
      awaitingStaffUnits: awaitingStaff,
      automaticDeliveryOn: isCountingDown ? dateInAthens(new Date(dueAt)) : null,
      hasAddress: (await addressesOf(db, registry)).gifts !== null,
      pickupAddress: config.holdingAddress,
      branches: await openBranches(db, language),
      exchangesEnabled: config.exchanges,
      pendingOrders: await countPendingOrders(db, registryId),
      payout: await payoutOf({ db, clock }, registryId, await talliesOf(db, registryId, timestamp(clock))),
    };
  });
}
