import type { RsvpAnswer } from '#shared/contracts/answers';
import type { OpenedInvitation, PersonalInvitation } from '#shared/contracts/invitations';
import type { Language } from '#shared/languages';
import type { Db } from '#server/platform/db/schema';
import type { Context, Platform } from '#server/platform/platform';
import { ProblemError } from '#server/platform/problem';
import { inTransaction } from '#server/platform/transaction';
import { getUser } from '../accounts/queries';
import { fullName } from '../accounts/service';
import { lockRegistry, withRegistryLock } from '../registries/lock-queries';
import { publicPath } from '../registries/rules';
import { type Gathering, gatheringOf, questionnaireOf, viewOf } from './answers/gathering';
import { answerColumns, checkedAnswer, noAnswer } from './answers/given';
import { rsvpOf } from './answers/standing';
import { letterOf } from './design/service';
import { timingOf, whenAndWhere } from './event/rules';
import { findGuest, type GuestRow, updateGuestRow } from './guests/queries';
import { type GuestAddress, nextGuestRow, requireGuest } from './guests/service';
import { readTestToken } from './test-token';

interface Invited {
  guest: GuestRow;
  /** As far as the guest is invited. */
  occasion: Gathering;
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
  const occasion = guest && viewOf(await gatheringOf(ctx.db, guest.registry_id), guest);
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

/** What everyone who may see `occasion` is shown. */
export async function openedInvitationOf(
  { db, clock }: Context,
  occasion: Gathering,
  reader: Parameters<typeof letterOf>[2],
): Promise<OpenedInvitation> {
  const { registry } = occasion;
  const { design, programme, language } = await letterOf(db, occasion, reader);
  return {
    ...design,
    ...design.texts[language],
    ...timingOf(occasion, clock.now()),
    programme,
    revision: whenAndWhere(occasion),
    questionnaire: questionnaireOf(occasion, language),
    registryPath: registry.privacy === 'private' ? null : publicPath(registry),
    registry: { name: registry.name, type: registry.type, eventDate: registry.event_date },
  };
}

export async function describeInvitation(
  ctx: Context,
  { guest, occasion, isTest }: Invited,
  language: Language,
): Promise<PersonalInvitation> {
  return {
    ...(await openedInvitationOf(ctx, occasion, { token: guest.token, language })),
    isTest,
    language: guest.language,
    guestName: guest.name,
    partySize: guest.party_size,
    children: guest.children,
    rsvp: rsvpOf(guest, occasion),
  };
}

function columnsFor(
  { party_size: invited }: GuestRow,
  view: Gathering,
  answer: RsvpAnswer,
): Partial<GuestRow> {
  return answerColumns(checkedAnswer(answer, view, { most: invited, usual: invited }), invited);
}

export function answerInvitation(ctx: Platform, token: string, answer: RsvpAnswer): Promise<Invited> {
  return inTransaction(ctx, async (tx) => {
    const invited = await requireInvited(tx, token);
    const { guest, occasion, isTest } = invited;
    if (timingOf(occasion, tx.clock.now()).isPastDeadline) throw new ProblemError('reply_deadline_passed');
    // The page may have been opened before the time or the place changed.
    const current = whenAndWhere(occasion);
    const toldOf = answer.revision === current ? current : (guest.told_of ?? answer.revision ?? current);
    const columns = { ...columnsFor(guest, occasion, answer), told_of: toldOf };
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
      const isSecondHand = guest.rsvp_by_owner === 1 || guest.rsvp_sender !== null;
      const onlyByAnswer = isSecondHand && guest.status === 'notSent' && !guest.handed_over_at;
      return updateGuestRow(tx, guest.id, { ...noAnswer, told_of: onlyByAnswer ? null : guest.told_of });
    }
    const view = viewOf(await gatheringOf(tx.db, address.registryId), guest);
    return updateGuestRow(tx, guest.id, {
      ...columnsFor(guest, view, answer),
      rsvp_by_owner: 1,
      told_of: guest.told_of ?? whenAndWhere(view),
    });
  });
}
