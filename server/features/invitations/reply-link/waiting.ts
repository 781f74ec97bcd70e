import { z } from 'zod';
import type { Candidate, WaitingPage, WaitingReply } from '#shared/contracts/reply-link';
import { decodeCursor, encodeCursor } from '#server/platform/cursor';
import type { Db } from '#server/platform/db/schema';
import type { Context } from '#server/platform/platform';
import { ProblemError } from '#server/platform/problem';
import { type Gathering, gatheringOf, partIdsOf } from '../answers/gathering';
import { rsvpIn, rsvpOf } from '../answers/standing';
import { guestSearch } from '../guests/guest-search';
import { type GuestRow, guestsOf } from '../guests/queries';
import { NameIndex } from './name-index';
import { findReply, repliesOf, type ReplyRow } from './queries';
import { exceedsInvitation, type Reply, replyOf } from './rules';
import { withEarlierYes } from './same-household';

const repliesOnAPage = 20;
const guestsFound = 10;

function toCandidate(reply: Reply, guest: GuestRow, gathering: Gathering): Candidate {
  const rsvp = rsvpOf(guest, gathering);
  const areBothComing = Boolean(rsvp?.attending) && reply.answer.partySize > 0;
  return {
    id: guest.id,
    name: guest.name,
    partySize: guest.party_size,
    partIds: partIdsOf(gathering, guest),
    group: guest.group_name,
    contact: guest.phone ?? guest.email,
    rsvp,
    hasRoom: areBothComing && !exceedsInvitation(withEarlierYes(reply, guest, gathering), guest, gathering),
    exceeds: exceedsInvitation(reply, guest, gathering),
  };
}

function toWaitingReply(
  row: ReplyRow,
  guests: GuestRow[],
  index: NameIndex,
  gathering: Gathering,
): WaitingReply {
  const reply = replyOf(row);
  const named = guests.find(({ id }) => id === row.guest_id);
  const candidates = (named ? [named] : index.suggestions(reply)).map((guest) =>
    toCandidate(reply, guest, gathering),
  );
  const [first] = candidates;
  const ofNamed = first?.exceeds && !first.rsvp ? 'exceeds' : 'differs';
  return {
    id: row.id,
    name: reply.name,
    contact: reply.contact,
    rsvp: rsvpIn(gathering, reply.answer),
    receivedAt: row.received_at,
    reason: named ? ofNamed : first ? 'doubtful' : 'unknown',
    candidates,
  };
}

export async function pageOfWaiting(
  { db }: Context,
  registryId: string,
  { cursor, limit = repliesOnAPage }: { cursor?: string; limit?: number },
): Promise<WaitingPage> {
  const waiting = await repliesOf(db, registryId, 'waiting');
  const after = cursor ? decodeCursor(cursor, z.int()) : 0;
  const rest = waiting.filter((row) => row.position > after);
  const last = rest.length > limit ? rest[limit - 1] : undefined;
  const guests = rest.length > 0 ? await guestsOf(db, registryId) : [];
  const [index, gathering] = [new NameIndex(guests), await gatheringOf(db, registryId)];
  return {
    items: rest.slice(0, limit).map((row) => toWaitingReply(row, guests, index, gathering)),
    nextCursor: last ? encodeCursor(last.position) : null,
    total: waiting.length,
    lastId: waiting.at(-1)?.id ?? null,
  };
}

export async function findCandidates(
  { db }: Context,
  registryId: string,
  replyId: string,
  search: string,
): Promise<Candidate[]> {
  const row = await requireReply(db, registryId, replyId);
  if (row.content === null) throw new ProblemError('reply_decided');
  const gathering = await gatheringOf(db, registryId);
  const found = (await guestsOf(db, registryId)).filter(guestSearch(search)).slice(0, guestsFound);
  return found.map((guest) => toCandidate(replyOf(row), guest, gathering));
}

/** For the owner's download of their data. */
export async function undecidedReplies(db: Db, registryId: string): Promise<object[]> {
  const rows = [...(await repliesOf(db, registryId, 'waiting')), ...(await repliesOf(db, registryId, 'new'))];
  return rows.map((row) => {
    const { name, contact, answer } = replyOf(row);
    return { name, contact, ...answer, receivedAt: row.received_at };
  });
}

export async function requireReply(db: Db, registryId: string, id: string): Promise<ReplyRow> {
  const row = await findReply(db, id);
  if (row?.registry_id !== registryId) throw new ProblemError('reply_not_found');
  return row;
}
