import { isDeepStrictEqual } from 'node:util';
import type { Language } from '#shared/languages';
import { type Gathering, idsOfParts, type Invitee, partsColumn, viewOf } from '../answers/gathering';
import { answerColumns, type GivenAnswer, largestOf } from '../answers/given';
import { rsvpOf } from '../answers/standing';
import { whenAndWhere } from '../event/rules';
import type { GuestRow } from '../guests/queries';
import { senderOf } from '../guests/service';
import type { ReplyRow } from './queries';

export interface Reply {
  name: string;
  contact: string | null;
  language: Language;
  answer: GivenAnswer;
  /** False when one number was given for whatever the sender is invited to. */
  namesParts: boolean;
  /** The link's parts, and their time and place, as its page showed them. */
  shown: Invitee & { revision: string };
}

export const replyOf = ({ content }: ReplyRow): Reply => JSON.parse(content ?? 'null') as Reply;

/** The parts that the reply says yes to, and the guest is not invited to. */
function uninvitedParts({ answer, namesParts }: Reply, guest: GuestRow, gathering: Gathering): string[] {
  const invited = idsOfParts(viewOf(gathering, guest));
  const wanted = idsOfParts(gathering).filter((id) => answer.parts?.[id]?.partySize);
  const others = wanted.filter((id) => !invited.includes(id));
  return namesParts || others.length === wanted.length ? others : [];
}

export const exceedsInvitation = (reply: Reply, guest: GuestRow, gathering: Gathering): boolean =>
  reply.answer.partySize > guest.party_size || uninvitedParts(reply, guest, gathering).length > 0;

/** The invitation that would have room for the reply. */
export function widenedFor(
  reply: Reply,
  guest: GuestRow,
  gathering: Gathering,
): Pick<GuestRow, 'party_size' | 'part_ids'> {
  const parts = [...idsOfParts(viewOf(gathering, guest)), ...uninvitedParts(reply, guest, gathering)];
  return {
    party_size: Math.max(guest.party_size, reply.answer.partySize),
    part_ids: partsColumn(gathering, parts),
  };
}

/**
 * What a reply makes of a guest's answer, and of nothing else about them. The link's page cannot show an earlier
 * answer, so what a later reply leaves out, such as an allergy, stays.
 */
export function joinedColumns(reply: Reply, guest: GuestRow, gathering: Gathering): Partial<GuestRow> {
  const { name, contact, answer, shown } = reply;
  const view = viewOf(gathering, guest);
  const earlier = rsvpOf(guest, gathering);
  const own = idsOfParts(view).flatMap((id) => {
    const count = answer.parts?.[id] ?? earlier?.parts?.[id];
    return count ? [[id, count] as const] : [];
  });
  // A no to parts that are none of the guest's is their no.
  const isByPart = answer.parts && (answer.partySize > 0 || own.some(([id]) => answer.parts?.[id]));
  const partySize = isByPart
    ? (largestOf(own.map(([, count]) => count)) ?? answer).partySize
    : answer.partySize;
  const kept = partySize > 0 ? earlier : null;
  const joined: GivenAnswer = {
    ...answer,
    partySize,
    parts: isByPart ? Object.fromEntries(own) : undefined,
    answers: { ...kept?.answers, ...answer.answers },
    note: answer.note ?? earlier?.note ?? null,
    diet: answer.diet ?? kept?.diet ?? null,
  };
  const sawCurrent = shown.revision === whenAndWhere(viewOf(gathering, shown));
  return {
    ...answerColumns(joined, guest.party_size),
    rsvp_sender: JSON.stringify({ name, contact: contact ?? senderOf(guest)?.contact ?? null }),
    // Anyone can type a name, so a reply never counts an invited guest as told of a change.
    told_of: guest.told_of ?? (sawCurrent ? whenAndWhere(view) : shown.revision),
  };
}

/** Whether the guest has answered, and the reply would change that or brings a contact that the owners lack. */
export function differsFromAnswer(reply: Reply, guest: GuestRow, gathering: Gathering): boolean {
  const standing = rsvpOf({ ...guest, rsvp_by_owner: 0 }, gathering);
  const knownContacts = [null, guest.email, guest.phone, senderOf(guest)?.contact];
  return (
    standing !== null &&
    (!knownContacts.includes(reply.contact) ||
      !isDeepStrictEqual(
        standing,
        rsvpOf({ ...guest, ...joinedColumns(reply, guest, gathering) }, gathering),
      ))
  );
}
