import type { Handover } from '#shared/contracts/guests';
import type { MessageKind } from '#shared/vocabulary';
import { timestamp } from '#server/platform/clock';
import type { Platform } from '#server/platform/platform';
import { withRegistryLock } from '../../registries/lock-queries';
import { phoneMessage } from '../design/messages';
import { letterOf } from '../design/service';
import { whenAndWhere } from '../event/rules';
import { occasionOf } from '../event/service';
import { type GuestRow, updateGuestRow } from './queries';
import { type GuestAddress, requireGuest, toGuest } from './service';

export async function messageFor(ctx: Platform, address: GuestAddress, kind: MessageKind): Promise<string> {
  const guest = await requireGuest(ctx, address);
  const letter = await letterOf(ctx.db, await occasionOf(ctx.db, address.registryId), guest, kind);
  return phoneMessage(letter, toGuest(ctx, guest).invitationUrl);
}

/** Opening an app proves nothing, so only the owner's own word counts a guest as told. */
export function recordHandover(
  ctx: Platform,
  address: GuestAddress,
  { kind, openedIn, handedOver }: Handover,
): Promise<GuestRow> {
  return withRegistryLock(ctx, address.registryId, async (tx) => {
    const guest = await requireGuest(tx, address);
    const now = timestamp(tx.clock);
    const changes: Partial<GuestRow> = { opened_in: openedIn ?? guest.opened_in };
    if (handedOver) {
      changes.handed_over_at = guest.handed_over_at ?? now;
      changes.told_of = whenAndWhere(await occasionOf(tx.db, address.registryId));
      if (kind === 'reminder') changes.reminded_at = now;
    } else if (handedOver === false) {
      changes.handed_over_at = null;
      if (guest.status !== 'sent' && guest.rsvp_party_size === null) changes.told_of = null;
    }
    return updateGuestRow(tx, guest.id, changes);
  });
}
