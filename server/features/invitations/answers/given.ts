import type { QuestionAnswers, RsvpAnswer } from '#shared/contracts/answers';
import { sum } from '#shared/money';
import { invalidField, ProblemError } from '#server/platform/problem';
import type { GuestRow } from '../guests/queries';
import { type Gathering, idsOfParts } from './gathering';

export interface Headcount {
  partySize: number;
  /** Unknown unless the guest said. */
  children?: number;
}

/** An answer as it was given. `standing.ts` fits it to the party and the event as they are now. */
export interface GivenAnswer extends Headcount {
  /** Without it, the answer counts for every part. */
  parts?: Record<string, Headcount>;
  answers?: QuestionAnswers;
  note: string | null;
  diet: string | null;
}

export const largestOf = <Count extends Headcount>(counts: Count[]): Count | undefined =>
  counts.toSorted((a, b) => b.partySize - a.partySize)[0];

export const comingTo = (
  { parts, partySize }: Pick<GivenAnswer, 'parts' | 'partySize'>,
  partId: string | null,
): number => (parts && partId ? (parts[partId]?.partySize ?? 0) : partySize);

function checkedCount({ partySize, children }: Headcount, most: number, path: string): Headcount {
  if (partySize > most) throw invalidField(`${path}partySize`, 'too_big', most);
  if (children && children > partySize) throw invalidField(`${path}children`, 'too_big', partySize);
  return { partySize, children };
}

/** Parts and questions that are not in the view are passed over: the page may be older than the event. */
function checkedCounts(
  sent: RsvpAnswer,
  view: Gathering,
  party: Party,
): Headcount & Pick<GivenAnswer, 'parts'> {
  const ids = idsOfParts(view);
  const named = ids.flatMap((id): [string, Headcount][] => {
    const count = sent.parts?.[id];
    return count ? [[id, checkedCount(count, party.most, `parts.${id}.`)]] : [];
  });
  const whole =
    largestOf(named.map(([, count]) => count)) ??
    checkedCount(
      largestOf(Object.values(sent.parts ?? {})) ?? {
        partySize: sent.partySize ?? party.usual,
        children: sent.children,
      },
      party.most,
      '',
    );
  if (whole.partySize === 0)
    throw invalidField(named[0] ? `parts.${named[0][0]}.partySize` : 'partySize', 'nobody_coming');
  // A yes to the only part that a page showed is no yes to one that is added later.
  if (view.allParts < (sent.revision === undefined ? 2 : 1)) return whole;
  return { ...whole, parts: Object.fromEntries(named.length > 0 ? named : ids.map((id) => [id, whole])) };
}

function checkedAnswers(
  sent: RsvpAnswer,
  view: Gathering,
  counts: Pick<GivenAnswer, 'parts' | 'partySize'>,
): QuestionAnswers {
  const answers: QuestionAnswers = {};
  for (const { id, partId, options } of view.questions) {
    const { choices = {}, text } = sent.answers?.[id] ?? {};
    const coming = comingTo(counts, partId);
    if (coming === 0) continue;
    const chosen = options.flatMap((option) => {
      const people = choices[option.id];
      return people ? [[option.id, people] as const] : [];
    });
    if (sum(chosen, ([, people]) => people) > coming)
      throw invalidField(`answers.${id}.choices.${chosen[0]?.[0]}`, 'more_than_coming', coming);
    if (chosen.length > 0) answers[id] = { choices: Object.fromEntries(chosen) };
    else if (text && options.length === 0) answers[id] = { text };
  }
  return answers;
}

/** How many an answer may be for, and is for if it does not say. */
interface Party {
  most: number;
  usual: number;
}

export function checkedAnswer(sent: RsvpAnswer, view: Gathering, party: Party): GivenAnswer {
  const note = sent.note ?? null;
  if (!sent.attending) return { partySize: 0, note, diet: null };
  if (view.allParts > 0 && view.event.parts.length === 0) throw new ProblemError('invited_to_no_part');
  const counts = checkedCounts(sent, view, party);
  return { ...counts, answers: checkedAnswers(sent, view, counts), note, diet: sent.diet ?? null };
}

type AnswerColumns = Pick<GuestRow, Extract<keyof GuestRow, `rsvp_${string}`>>;

export const noAnswer: AnswerColumns = {
  rsvp_party_size: null,
  rsvp_note: null,
  rsvp_diet: null,
  rsvp_details: null,
  rsvp_invited: null,
  rsvp_sender: null,
  rsvp_by_owner: 0,
};

export function answerColumns(
  { partySize, note, diet, ...details }: GivenAnswer,
  invited: number,
): AnswerColumns {
  return {
    ...noAnswer,
    rsvp_party_size: Math.min(partySize, invited),
    rsvp_note: note,
    rsvp_diet: diet,
    rsvp_details: JSON.stringify(details),
    rsvp_invited: invited,
  };
}

export function givenAnswerOf(row: GuestRow): GivenAnswer | null {
  if (row.rsvp_party_size === null) return null;
  const details = JSON.parse(row.rsvp_details ?? '{}') as Partial<GivenAnswer>;
  return { ...details, partySize: row.rsvp_party_size, note: row.rsvp_note, diet: row.rsvp_diet };
}
