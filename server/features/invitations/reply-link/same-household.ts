import { limits, type Range } from '#shared/limits';
import type { Gathering } from '../answers/gathering';
import { type GivenAnswer, type Headcount, largestOf } from '../answers/given';
import { rsvpIn, rsvpOf } from '../answers/standing';
import type { GuestRow } from '../guests/queries';
import type { Reply } from './rules';

const together = ({ max }: Range, ...texts: (string | null | undefined)[]): string | null =>
  [...[...new Set(texts.filter(Boolean))].join('; ')].slice(0, max).join('') || null;

/** The reply as if its sender had also counted those of the household who said yes before. */
export function withEarlierYes(reply: Reply, guest: GuestRow, gathering: Gathering): Reply {
  const earlier = rsvpOf(guest, gathering);
  if (!earlier) return reply;
  const later = rsvpIn(gathering, reply.answer);
  const plus = (one?: Headcount, other?: Headcount): Headcount => ({
    partySize: (one?.partySize ?? 0) + (other?.partySize ?? 0),
    children: (one?.children ?? 0) + (other?.children ?? 0),
  });
  const parts =
    later.parts &&
    Object.entries(later.parts).map(([id, count]) => [id, plus(earlier.parts?.[id], count)] as const);
  const answers = gathering.questions.map(({ id, options }) => {
    const [one, other] = [earlier.answers?.[id], later.answers?.[id]];
    const choices = options.map(
      (option) => [option.id, (one?.choices?.[option.id] ?? 0) + (other?.choices?.[option.id] ?? 0)] as const,
    );
    return [
      id,
      {
        choices: Object.fromEntries(choices),
        text: together(limits.writtenAnswer, one?.text, other?.text) ?? undefined,
      },
    ] as const;
  });
  const answer: GivenAnswer = {
    ...(largestOf(parts?.map(([, count]) => count) ?? []) ?? plus(earlier, later)),
    parts: parts && Object.fromEntries(parts),
    answers: Object.fromEntries(answers),
    note: together(limits.wishes, earlier.note, later.note),
    diet: together(limits.diet, earlier.diet, later.diet),
  };
  return { ...reply, answer };
}
