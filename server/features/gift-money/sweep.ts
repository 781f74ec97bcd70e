import { raiseFlag, resolveFlag } from '#server/platform/alerts/flags';
import { hour, later, minute, timestamp } from '#server/platform/clock';
import type { Platform } from '#server/platform/platform';
import { followsExchange } from '../ledger/entry-types';
import { contactsOf, payeesOf } from '../registries/contacts/service';
import { allItemsOf } from '../registries/items/queries';
import { talliesOf } from '../registries/items/tally-queries';
import type { RegistryTx } from '../registries/lock-queries';
import { ownersOf, registriesOf } from '../registries/queries';
import { queueSweep } from '../registries/queue-sweep';
import { recordCard } from './collect';
import { entriesOfRegistry, lastMoneyHoldEnd } from './queries';
import { collectable, sharesOf } from './rules';

const exchangeSittingMs = 30 * minute;

/** Puts a closed registry's whole balance on one card, or puts itself off until it can. */
export async function sweep(tx: RegistryTx): Promise<void> {
  const { registry } = tx;
  const now = timestamp(tx.clock);
  const flag = { kind: 'sweep-waiting', subject: registry.id } as const;
  const tallies = await talliesOf(tx.db, registry.id, now);
  const cents = collectable(tallies);
  if (cents === 0) return resolveFlag(tx, flag);
  const holdEnd = await lastMoneyHoldEnd(tx.db, registry.id, now);
  if (holdEnd) return queueSweep(tx, registry.id, holdEnd);

  // An owner who exchanges five gifts in one sitting should get one card.
  const lastExchange = (await entriesOfRegistry(tx.db, registry.id)).findLast(followsExchange);
  const quietAt =
    lastExchange && !registry.deleted_at ? later(lastExchange.created_at, exchangeSittingMs) : now;
  const isClosingNow = !lastExchange || lastExchange.created_at <= (registry.closed_at ?? '');
  if (quietAt > now && !isClosingNow) return queueSweep(tx, registry.id, quietAt);

  if ((await payeesOf(tx.db, registry.id)).length === 0) {
    if ((await contactsOf(tx.db, registry.id)).length === 0) return resolveFlag(tx, flag);
    await raiseFlag(
      tx,
      flag,
      `Registry ${registry.id} is closed with money, but no owner has a confirmed address.`,
    );
    return queueSweep(tx, registry.id, timestamp(tx.clock, hour));
  }
  const [founder] = await ownersOf(tx.db, registry.id);
  const itemIds = (await allItemsOf(tx.db, registry.id)).map(({ id }) => id);
  await recordCard(tx, { shares: sharesOf(tallies, itemIds, cents), userId: founder?.id ?? '', swept: 1 });
  await resolveFlag(tx, flag);
}

export async function sweepRegistriesOf(ctx: Platform, userId: string): Promise<void> {
  for (const { id } of await registriesOf(ctx.db, userId)) await queueSweep(ctx, id);
}
