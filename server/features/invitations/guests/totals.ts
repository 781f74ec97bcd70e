import type { Questionnaire, Rsvp } from '#shared/contracts/answers';
import {
  type GuestTotals,
  invitationStatuses,
  type PartTotals,
  type QuestionTotals,
} from '#shared/contracts/guests';
import type { Language } from '#shared/languages';
import { sum } from '#shared/money';
import { type Gathering, partIdsOf, questionnaireOf } from '../answers/gathering';
import { comingTo } from '../answers/given';
import { headcountAt, rsvpOf } from '../answers/standing';
import type { GuestRow } from './queries';
import { awaitsInvitation, filters, peopleUnanswered, statusOf, type Test } from './rules';

interface Party {
  row: GuestRow;
  partIds: string[] | null;
  rsvp: Rsvp | null;
}

function partTotals(part: Questionnaire['parts'][number], parties: Party[]): PartTotals {
  const totals = { ...part, adults: 0, children: 0, notComing: 0, unanswered: 0 };
  for (const { row, rsvp } of parties.filter(({ partIds }) => partIds?.includes(part.id) ?? true)) {
    const count = headcountAt(part.id, rsvp);
    const { partySize = 0, children = 0 } = count ?? {};
    const unanswered = count ? peopleUnanswered(row) : row.party_size;
    totals.adults += partySize - children;
    totals.children += children;
    totals.notComing += row.party_size - partySize - unanswered;
    totals.unanswered += unanswered;
  }
  return totals;
}

function questionTotals(question: Questionnaire['questions'][number], parties: Party[]): QuestionTotals {
  const asked = parties.flatMap(({ rsvp, partIds }) =>
    rsvp && (!question.partId || (partIds?.includes(question.partId) ?? true))
      ? { people: comingTo(rsvp, question.partId), ...rsvp.answers?.[question.id] }
      : [],
  );
  const options = question.options.map((option) => ({
    ...option,
    people: sum(asked, ({ choices }) => choices?.[option.id] ?? 0),
  }));
  const silent = sum(asked, ({ people, text }) => (text ? 0 : people));
  return { ...question, options, unanswered: silent - sum(options, ({ people }) => people) };
}

export function totalsOf(rows: GuestRow[], gathering: Gathering, language: Language): GuestTotals {
  const count = (matches: Test): number => rows.filter(matches).length;
  const byStatus = invitationStatuses.map((status) => [
    status,
    count(
      (row) =>
        statusOf(row) === status &&
        (row.email !== null || status === 'handedOver') &&
        (status !== 'notSent' || awaitsInvitation(row)),
    ),
  ]);
  const parties = rows.map((row) => ({
    row,
    partIds: partIdsOf(gathering, row),
    rsvp: rsvpOf(row, gathering),
  }));
  const { parts, questions } = questionnaireOf(gathering, language);
  const people = sum(rows, (row) => row.party_size);
  const peopleComing = sum(parties, ({ rsvp }) => rsvp?.partySize ?? 0);
  return {
    guests: rows.length,
    people,
    children: sum(rows, (row) => row.children),
    invitations: Object.fromEntries(byStatus) as GuestTotals['invitations'],
    peopleComing,
    peopleNotComing: people - peopleComing - sum(rows, peopleUnanswered),
    peopleUnanswered: sum(rows.filter(filters.unanswered), peopleUnanswered),
    peopleNotInvited: sum(rows.filter(filters.notInvited), peopleUnanswered),
    declined: count(filters.declined),
    unanswered: count((row) => row.rsvp_party_size === null),
    childrenComing: sum(parties, ({ rsvp }) => rsvp?.children ?? 0),
    parts: parts.map((part) => partTotals(part, parties)),
    questions: questions.map((question) => questionTotals(question, parties)),
  };
}
