import type { Question, Questionnaire } from '#shared/contracts/answers';
import type { Language } from '#shared/languages';
import type { Db } from '#server/platform/db/schema';
import { invalidField } from '#server/platform/problem';
import { type Occasion, whenAndWhere } from '../event/rules';
import { occasionOf } from '../event/service';
import { textIn } from '../event/texts';
import { readQuestions } from './queries';

/** An occasion with all that its guests are asked. */
export interface Gathering extends Occasion {
  questions: Question[];
  /** How many the whole event has, also in the view of a guest who is invited to fewer. */
  allParts: number;
}

/** A guest or the reply link. */
export interface Invitee {
  part_ids: string | null;
}

export async function gatheringOf(db: Db, registryId: string): Promise<Gathering> {
  const occasion = await occasionOf(db, registryId);
  const { parts } = occasion.event;
  const questions = (await readQuestions(db, registryId)).filter(
    ({ partId }) => partId === null || parts.some(({ id }) => id === partId),
  );
  return { ...occasion, questions, allParts: parts.length };
}

/** Only the parts that someone is invited to, and their questions. */
export function viewOf(gathering: Gathering, { part_ids }: Invitee): Gathering {
  if (part_ids === null) return gathering;
  const ids = JSON.parse(part_ids) as string[];
  const { event, questions } = gathering;
  return {
    ...gathering,
    event: { ...event, parts: event.parts.filter(({ id }) => ids.includes(id)) },
    questions: questions.filter(({ partId }) => partId === null || ids.includes(partId)),
  };
}

export const idsOfParts = ({ event }: Occasion): string[] => event.parts.map(({ id }) => id);

export function partIdsOf(gathering: Gathering, invitee: Invitee): string[] | null {
  return invitee.part_ids === null ? null : idsOfParts(viewOf(gathering, invitee));
}

/** Whoever is invited to every part is also invited to any that is added later. */
export function partsColumn(occasion: Occasion, ids: string[] | null): Invitee['part_ids'] {
  const all = idsOfParts(occasion);
  if (ids?.some((id) => !all.includes(id))) throw invalidField('partIds', 'unknown_part');
  const chosen = all.filter((id) => ids?.includes(id) ?? true);
  return chosen.length === all.length ? null : JSON.stringify(chosen);
}

/** `whenAndWhere` as each guest sees it, worked out once for each choice of parts. */
export function newsFor(gathering: Gathering): (invitee: Invitee) => string {
  const known = new Map<Invitee['part_ids'], string>();
  return (invitee) => {
    const news = known.get(invitee.part_ids) ?? whenAndWhere(viewOf(gathering, invitee));
    known.set(invitee.part_ids, news);
    return news;
  };
}

export function questionnaireOf({ event, questions }: Gathering, language: Language): Questionnaire {
  return {
    parts: event.parts.map(({ id, name }) => ({ id, name: textIn(language, name) })),
    questions: questions.map(({ id, text, partId, options }) => ({
      id,
      text: textIn(language, text),
      partId,
      options: options.map((option) => ({ id: option.id, text: textIn(language, option.text) })),
    })),
  };
}
