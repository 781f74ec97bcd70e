import type { Guest } from '#shared/contracts/guests';
import { daysBetweenReminders } from '#shared/limits';
import type { GuestFilter, MessageKind } from '#shared/vocabulary';
import { day, later } from '#server/platform/clock';
import { type Gathering, idsOfParts, newsFor, viewOf } from '../answers/gathering';
import { headcountAt, rsvpOf } from '../answers/standing';
import { timingOf } from '../event/rules';
import type { GuestRow } from './queries';

export interface CurrentGuest extends GuestRow {
  /** They have answered, but not for every part that they are invited to. */
  lacksPart?: boolean;
}

export type Test = (row: CurrentGuest) => boolean;

/** With the answer as it stands, since the parts or the invitation may have changed after it was given. */
export function currentGuestOf(row: GuestRow, gathering: Gathering): CurrentGuest {
  if (row.rsvp_party_size === null) return row;
  const rsvp = rsvpOf(row, gathering);
  const lacksPart = idsOfParts(viewOf(gathering, row)).some((id) => !headcountAt(id, rsvp));
  return { ...row, rsvp_party_size: rsvp?.partySize ?? null, lacksPart };
}

const isInvited: Test = (row) =>
  row.told_of !== null || row.status === 'queued' || row.rsvp_party_size !== null;

export const statusOf = ({ status, handed_over_at }: GuestRow): Guest['invitationStatus'] =>
  handed_over_at && status !== 'sent' && status !== 'queued' ? 'handedOver' : status;

export const canBeMailed: Test = (row) =>
  row.email !== null && row.status !== 'unsubscribed' && row.status !== 'failed';

/** Even one who has said yes, if a correction ended the link that they had. */
export const awaitsInvitation: Test = (row) =>
  row.told_of === null && row.status !== 'queued' && row.rsvp_party_size !== 0;

/** The people whom no answer speaks for. A no speaks for the whole party, however it grows. */
export function peopleUnanswered({ party_size, rsvp_party_size, rsvp_invited }: GuestRow): number {
  if (rsvp_party_size === null) return party_size;
  return rsvp_party_size === 0 ? 0 : party_size - (rsvp_invited ?? party_size);
}

export const filters: Record<GuestFilter, Test> = {
  notInvited: (row) => !isInvited(row),
  unanswered: (row) => isInvited(row) && (peopleUnanswered(row) > 0 || row.lacksPart === true),
  coming: (row) => Boolean(row.rsvp_party_size),
  declined: (row) => row.rsvp_party_size === 0,
  failed: (row) => row.status === 'failed',
};

/** For each kind of message, whether a guest is waiting for it. */
export function dueMessages(gathering: Gathering, now: Date): Record<MessageKind, Test> {
  const { isOver, isPastDeadline } = timingOf(gathering, now);
  const news = newsFor(gathering);
  const remindedBefore = later(now, -daysBetweenReminders * day);
  const wasTold: Test = (row) => !isOver && row.told_of !== null && row.status !== 'queued';
  return {
    invitation: awaitsInvitation,
    reminder: (row) =>
      wasTold(row) && !isPastDeadline && filters.unanswered(row) && (row.reminded_at ?? '') <= remindedBefore,
    // Those who declined are told too, since another day may suit them.
    update: (row) => wasTold(row) && row.told_of !== news(row),
  };
}
