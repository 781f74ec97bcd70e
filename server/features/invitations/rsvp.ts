import type { PersonalInvitation, RsvpAnswer } from '#shared/contracts/invitations';
import type { Language } from '#shared/languages';
import type { Db } from '#server/platform/db/schema';
import type { Platform } from '#server/platform/platform';
import { invalidField, ProblemError } from '#server/platform/problem';
import { inTransaction } from '#server/platform/transaction';
import { getRegistry, lockRegistry, type RegistryRow } from '../registries/queries';
import { publicPath } from '../registries/rules';
import { designOf } from './design/service';
import { findGuest, type GuestRow, updateGuestRow } from './guests/queries';
import { rsvpOf } from './guests/service';

async function requireInvited(db: Db, token: string): Promise<{ guest: GuestRow; registry: RegistryRow }> {
  const guest = await findGuest(db, 'token', token);
  const registry = guest && (await getRegistry(db, guest.registry_id));
  if (!guest || !registry || registry.deleted_at || registry.suspended_at)
    throw new ProblemError('invitation_not_found');
  return { guest, registry };
}

export async function openInvitation(db: Db, token: string, language: Language): Promise<PersonalInvitation> {
  const { guest, registry } = await requireInvited(db, token);
  const design = await designOf(db, registry);
  const isPrivate = registry.privacy === 'private';
  return {
    ...design,
    ...design.texts[language],
    // Both paths hold the registry's id.
    backgroundImage: isPrivate ? null : design.backgroundImage,
    registryPath: isPrivate ? null : publicPath(registry),
    language: guest.language,
    guestName: guest.name,
    partySize: guest.party_size,
    rsvp: rsvpOf(guest),
    registry: { name: registry.name, type: registry.type, eventDate: registry.event_date },
  };
}

export async function answerInvitation(
  ctx: Platform,
  token: string,
  { attending, partySize, note }: RsvpAnswer,
): Promise<void> {
  await inTransaction(ctx, async (tx) => {
    const { guest } = await requireInvited(tx.db, token);
    const coming = attending ? (partySize ?? guest.party_size) : 0;
    if (coming > guest.party_size) throw invalidField('partySize', 'too_big', guest.party_size);
    await updateGuestRow(await lockRegistry(tx, guest.registry_id), guest.id, {
      rsvp_party_size: coming,
      rsvp_note: note ?? null,
    });
  });
}
