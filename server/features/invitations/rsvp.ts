import type { PersonalInvitation, RsvpAnswer } from '#shared/contracts/invitations';
import type { Language } from '#shared/languages';
import type { Db } from '#server/platform/db/schema';
import type { Context, Platform } from '#server/platform/platform';
import { invalidField, ProblemError } from '#server/platform/problem';
import { inTransaction } from '#server/platform/transaction';
import { getUser } from '../accounts/queries';
import { fullName } from '../accounts/service';
import { lockRegistry, withRegistryLock } from '../registries/lock-queries';
import { publicPath } from '../registries/rules';
import { letterOf } from './design/service';
import { type Occasion, timingOf, whenAndWhere } from './event/rules';
import { occasionOf } from './event/service';
import { findGuest, type GuestRow, updateGuestRow } from './guests/queries';
import { type GuestAddress, nextGuestRow, requireGuest, rsvpOf } from './guests/service';
import { readTestToken } from './test-token';

interface Invited {
  guest: GuestRow;
  occasion: Occasion;
  isTest: boolean;
}

/** The owner, as a party of two who are on no list. */
async function testGuest(ctx: Context, token: string): Promise<GuestRow | undefined> {
  const act = await readTestToken(ctx, token);
  if (!act) return undefined;
  const user = await getUser(ctx.db, act.userId);
  const details = { name: fullName(user), email: null, phone: null, partySize: 2, language: user.language };
  return { ...nextGuestRow(act.registryId, [], details), token };
}

export async function requireInvited(ctx: Context, token: string): Promise<Invited> {
  const listed = await findGuest(ctx.db, 'token', token);
  const guest = listed ?? (await testGuest(ctx, token));
  const occasion = guest && (await occasionOf(ctx.db, guest.registry_id));
  if (!guest || !occasion || occasion.registry.deleted_at || occasion.registry.suspended_at)
    throw new ProblemError('invitation_not_found');
  return { guest, occasion, isTest: !listed };
}

/** The guest of this list whose invitation a browser has opened, if any. */
export async function invitedGuestOf(
  db: Db,
  token: string | undefined,
  registryId: string | null,
): Promise<GuestRow | undefined> {
  const guest = token && registryId ? await findGuest(db, 'token', token) : undefined;
  return guest?.registry_id === registryId ? guest : undefined;
}

export async function describeInvitation(
  { db, clock }: Context,
  { guest, occasion, isTest }: Invited,
  language: Language,
): Promise<PersonalInvitation> {
  const { registry } = occasion;
  const { design, programme } = await letterOf(db, occasion, { token: guest.token, language });
  return {
    ...design,
    ...design.texts[language],
    ...timingOf(occasion, clock.now()),
    programme,
    isTest,
    registryPath: registry.privacy === 'private' ? null : publicPath(registry),
    language: guest.language,
    guestName: guest.name,
    partySize: guest.party_size,
    rsvp: rsvpOf(guest),
    registry: { name: registry.name, type: registry.type, eventDate: registry.event_date },
  };
}

function answerColumns(guest: GuestRow, { attending, partySize, note, diet }: RsvpAnswer): Partial<GuestRow> {
  const coming = attending ? (partySize ?? guest.party_size) : 0;
  if (coming > guest.party_size) throw invalidField('partySize', 'too_big', guest.party_size);
  return { rsvp_party_size: coming, rsvp_note: note ?? null, rsvp_diet: (attending && diet) || null };
}

export function answerInvitation(ctx: Platform, token: string, answer: RsvpAnswer): Promise<Invited> {
  return inTransaction(ctx, async (tx) => {
    const invited = await requireInvited(tx, token);
    const { guest, occasion, isTest } = invited;
    if (timingOf(occasion, tx.clock.now()).isPastDeadline) throw new ProblemError('reply_deadline_passed');
    const columns = {
      ...answerColumns(guest, answer),
      rsvp_by_owner: 0 as const,
      told_of: whenAndWhere(occasion),
    };
    if (!isTest) await updateGuestRow(await lockRegistry(tx, guest.registry_id), guest.id, columns);
    return { ...invited, guest: { ...guest, ...columns } };
  });
}

/** An answer that an owner was given in person, at any time. Null takes the answer away. */
export function recordAnswer(
  ctx: Platform,
  address: GuestAddress,
  answer: RsvpAnswer | null,
): Promise<GuestRow> {
  return withRegistryLock(ctx, address.registryId, async (tx) => {
    const guest = await requireGuest(tx, address);
    if (!answer) {
      const onlyByAnswer = guest.rsvp_by_owner && guest.status === 'notSent' && !guest.handed_over_at;
      return updateGuestRow(tx, guest.id, {
        rsvp_party_size: null,
        rsvp_note: null,
        rsvp_diet: null,
        rsvp_by_owner: 0,
        told_of: onlyByAnswer ? null : guest.told_of,
      });
    }
    return updateGuestRow(tx, guest.id, {
      ...answerColumns(guest, answer),
      rsvp_by_owner: 1,
      told_of: guest.told_of ?? whenAndWhere(await occasionOf(tx.db, address.registryId)),
    });
  });
}
