import type { GuestChoice } from '#shared/contracts/guests';
import { timestamp } from '#server/platform/clock';
import type { Platform } from '#server/platform/platform';
import { type RegistryTx, withRegistryLock } from '../../registries/lock-queries';
import { type Gathering, gatheringOf, newsFor, partsColumn } from '../answers/gathering';
import { chosenBy, currentGuests } from './listing';
import { type GuestRow, guestsOf, updateGuestRows } from './queries';
import { filters } from './rules';

async function markTold(
  tx: RegistryTx,
  gathering: Gathering,
  guests: GuestRow[],
  changes: Partial<GuestRow> = {},
): Promise<void> {
  const news = newsFor(gathering);
  for (const current of new Set(guests.map(news)))
    await updateGuestRows(
      tx,
      guests.filter((guest) => news(guest) === current),
      { ...changes, told_of: current },
    );
}

export function dismissUpdate(ctx: Platform, registryId: string): Promise<void> {
  return withRegistryLock(ctx, registryId, async (tx) => {
    const told = (await guestsOf(tx.db, registryId)).filter((guest) => guest.told_of !== null);
    await markTold(tx, await gatheringOf(tx.db, registryId), told);
  });
}

/** For invitations on paper. Answers with the number of guests. */
export function handOverToRest(ctx: Platform, registryId: string): Promise<number> {
  return withRegistryLock(ctx, registryId, async (tx) => {
    const rest = (await guestsOf(tx.db, registryId)).filter(filters.notInvited);
    await markTold(tx, await gatheringOf(tx.db, registryId), rest, { handed_over_at: timestamp(tx.clock) });
    return rest.length;
  });
}

/** Answers with the number of guests. */
export function setGuestParts(
  ctx: Platform,
  registryId: string,
  choice: GuestChoice,
  partIds: string[] | null,
): Promise<number> {
  return withRegistryLock(ctx, registryId, async (tx) => {
    const gathering = await gatheringOf(tx.db, registryId);
    const chosen = (await currentGuests(tx, gathering)).filter(chosenBy(choice, gathering));
    await updateGuestRows(tx, chosen, { part_ids: partsColumn(gathering, partIds) });
    return chosen.length;
  });
}
