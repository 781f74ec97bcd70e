import { type Guest, type GuestTotals, invitationStatuses } from '#shared/contracts/guests';
import { daysBetweenReminders } from '#shared/limits';
import { sum } from '#shared/money';
import type { GuestFilter, MessageKind } from '#shared/vocabulary';
import { day, later } from '#server/platform/clock';
import { type Occasion, timingOf, whenAndWhere } from '../event/rules';
import type { GuestRow } from './queries';

type Test = (row: GuestRow) => boolean;

const isInvited: Test = (row) =>
  row.told_of !== null || row.status === 'queued' || row.rsvp_party_size !== null;

export const statusOf = ({ status, handed_over_at }: GuestRow): Guest['invitationStatus'] =>
  handed_over_at && status !== 'sent' && status !== 'queued' ? 'handedOver' : status;

export const canBeMailed: Test = (row) =>
  row.email !== null && row.status !== 'unsubscribed' && row.status !== 'failed';

export const filters: Record<GuestFilter, Test> = {
  notInvited: (row) => !isInvited(row),
  unanswered: (row) => isInvited(row) && row.rsvp_party_size === null,
  coming: (row) => Boolean(row.rsvp_party_size),
  declined: (row) => row.rsvp_party_size === 0,
  failed: (row) => row.status === 'failed',
};

/** For each kind of message, whether a guest is waiting for it. */
export function dueMessages(occasion: Occasion, now: Date): Record<MessageKind, Test> {
  const { isOver, isPastDeadline } = timingOf(occasion, now);
  const current = whenAndWhere(occasion);
  const remindedBefore = later(now, -daysBetweenReminders * day);
  const wasTold: Test = (row) => !isOver && row.told_of !== null && row.status !== 'queued';
  return {
    // Even one who has answered, if a correction ended the link that they had.
    invitation: (row) => row.told_of === null && row.status !== 'queued',
    reminder: (row) =>
      wasTold(row) &&
      !isPastDeadline &&
      row.rsvp_party_size === null &&
      (row.reminded_at ?? '') <= remindedBefore,
    // Those who declined are told too, since another day may suit them.
    update: (row) => wasTold(row) && row.told_of !== current,
  };
}

export function totalsOf(rows: GuestRow[]): GuestTotals {
  const count = (matches: Test): number => rows.filter(matches).length;
  const peopleOf = (matches: Test): number => sum(rows.filter(matches), (row) => row.party_size);
  const byStatus = invitationStatuses.map((status) => [
    status,
    count((row) => statusOf(row) === status && (row.email !== null || status === 'handedOver')),
  ]);
  const peopleComing = sum(rows, (row) => row.rsvp_party_size ?? 0);
  return {
    guests: rows.length,
    people: sum(rows, (row) => row.party_size),
    children: sum(rows, (row) => row.children),
    invitations: Object.fromEntries(byStatus) as GuestTotals['invitations'],
    peopleComing,
    peopleNotComing: peopleOf((row) => row.rsvp_party_size !== null) - peopleComing,
    peopleUnanswered: peopleOf(filters.unanswered),
    peopleNotInvited: peopleOf(filters.notInvited),
    declined: count(filters.declined),
    unanswered: count((row) => row.rsvp_party_size === null),
  };
}
