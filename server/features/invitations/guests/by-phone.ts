import type { Handover } from '#shared/contracts/guests';
import type { MessageKind } from '#shared/vocabulary';
import { timestamp } from '#server/platform/clock';
import type { Platform } from '#server/platform/platform';
import { withRegistryLock } from '../../registries/lock-queries';
import { gatheringOf, viewOf } from '../answers/gathering';
import { phoneMessage } from '../design/messages';
import { letterOf } from '../design/service';
import { whenAndWhere } from '../event/rules';
import { type GuestRow, updateGuestRow } from './queries';
import { type GuestAddress, invitationUrl, requireGuest } from './service';

export async function messageFor(ctx: Platform, address: GuestAddress, kind: MessageKind): Promise<string> {
  const guest = await requireGuest(ctx, address);
  const letter = await letterOf(
    ctx.db,
    viewOf(await gatheringOf(ctx.db, address.registryId), guest),
    guest,
    kind,
  );
  return phoneMessage(letter, invitationUrl(ctx, guest));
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
    // A copy does not hide that the link may have gone to their phone.
    const channel = openedIn === 'copy' ? (guest.opened_in ?? openedIn) : openedIn;
    const changes: Partial<GuestRow> = { opened_in: channel ?? guest.opened_in };
    if (handedOver) {
      changes.handed_over_at = guest.handed_over_at ?? now;
      changes.told_of = whenAndWhere(viewOf(await gatheringOf(tx.db, address.registryId), guest));
      if (kind === 'reminder') changes.reminded_at = now;
    } else if (handedOver === false) {
      changes.handed_over_at = null;
      if (guest.status !== 'sent' && guest.rsvp_party_size === null) changes.told_of = null;
    }
    return updateGuestRow(tx, guest.id, changes);
  });
}
