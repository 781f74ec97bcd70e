import type { Question, QuestionAnswers, Rsvp } from '#shared/contracts/answers';
import type { GuestRow } from '../guests/queries';
import { type Gathering, idsOfParts, viewOf } from './gathering';
import { comingTo, type GivenAnswer, givenAnswerOf, type Headcount, largestOf } from './given';

/** A party that was made smaller after it chose keeps its first choices. */
function answerWithin(
  people: number,
  { options }: Question,
  { choices, text }: QuestionAnswers[string],
): QuestionAnswers[string] | null {
  if (options.length === 0) return text && people > 0 ? { text } : null;
  let left = people;
  const kept = options.flatMap(({ id }) => {
    const count = Math.min(left, choices?.[id] ?? 0);
    left -= count;
    return count > 0 ? [[id, count] as const] : [];
  });
  return kept.length > 0 ? { choices: Object.fromEntries(kept) } : null;
}

/** What an answer means for the parts and questions of `view`. Where children were not told apart, the listed adults come first. */
export function rsvpIn(view: Gathering, given: GivenAnswer, listedAdults = given.partySize): Rsvp {
  const counted = ({ partySize, children }: Headcount): Required<Headcount> => {
    const people = Math.min(partySize, given.partySize);
    return { partySize: people, children: Math.min(people, children ?? Math.max(0, people - listedAdults)) };
  };
  const answered = idsOfParts(view).flatMap((id) => {
    const count = given.parts ? given.parts[id] : given;
    return count ? [[id, counted(count)] as const] : [];
  });
  const { partySize, children } = largestOf(answered.map(([, count]) => count)) ?? counted(given);
  const isByPart = view.allParts > 1 && (partySize > 0 || answered.length < view.event.parts.length);
  const parts = isByPart ? Object.fromEntries(answered) : undefined;
  const answers = view.questions.flatMap((question) => {
    const people = comingTo({ parts, partySize }, question.partId);
    const answer = answerWithin(people, question, given.answers?.[question.id] ?? {});
    return answer ? [[question.id, answer] as const] : [];
  });
  return {
    attending: partySize > 0,
    partySize,
    ...(children > 0 && { children }),
    ...(parts && { parts }),
    ...(answers.length > 0 && { answers: Object.fromEntries(answers) }),
    note: given.note,
    ...(given.diet && { diet: given.diet }),
  };
}

/** Null also when the answer was only for parts that are no longer the guest's. */
export function rsvpOf(row: GuestRow, gathering: Gathering): Rsvp | null {
  const given = givenAnswerOf(row);
  if (!given) return null;
  const view = viewOf(gathering, row);
  const isAnswered = (id: string): boolean => given.parts?.[id] !== undefined || !given.parts;
  if (view.allParts > 0 && (given.parts || given.partySize > 0) && !idsOfParts(view).some(isAnswered))
    return null;
  const adults = Math.max(0, (row.rsvp_invited ?? row.party_size) - row.children);
  return {
    ...rsvpIn(view, given, adults),
    ...(row.rsvp_by_owner === 1 && { recordedByOwner: true }),
  };
}

/** Who comes to one part, or undefined while that has no answer. */
export function headcountAt(partId: string, rsvp: Rsvp | null): Required<Headcount> | undefined {
  if (!rsvp) return undefined;
  return rsvp.parts ? rsvp.parts[partId] : { partySize: rsvp.partySize, children: rsvp.children ?? 0 };
}
