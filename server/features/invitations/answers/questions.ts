import { isDeepStrictEqual } from 'node:util';
import type { NewQuestion, Question, Questions } from '#shared/contracts/answers';
import { newId } from '#server/platform/ids';
import type { Platform } from '#server/platform/platform';
import { invalidField } from '#server/platform/problem';
import { requireRevision, revisionOf } from '#server/platform/revision';
import { withRegistryLock } from '../../registries/lock-queries';
import { gatheringOf, idsOfParts } from './gathering';
import { upsertQuestions } from './queries';

type Worded = Pick<Question, 'id' | 'text'>;

export const describeQuestions = (questions: Question[]): Questions => ({
  questions,
  revision: revisionOf(questions),
});

/** The saved entry that each sent one is. Without an id, the same words tell, so that a repeated request loses no answers. */
function pairUp<Saved extends Worded>(
  sent: { id?: string; text: Worded['text'] }[],
  saved: Saved[],
): (Saved | undefined)[] {
  const free = new Set(saved);
  const take = (fits: (entry: Saved) => boolean): Saved | undefined => {
    const entry = [...free].find(fits);
    if (entry) free.delete(entry);
    return entry;
  };
  const byId = sent.map(({ id }) => take((entry) => entry.id === id));
  return sent.map(({ text }, index) => byId[index] ?? take((entry) => isDeepStrictEqual(entry.text, text)));
}

function withIds(sent: NewQuestion[], saved: Question[]): Question[] {
  const earlier = pairUp(sent, saved);
  return sent.map(({ text, partId, options }, index) => {
    const earlierOptions = pairUp(options, earlier[index]?.options ?? []);
    return {
      id: earlier[index]?.id ?? newId(),
      text,
      partId,
      options: options.map((option, place) => ({
        id: earlierOptions[place]?.id ?? newId(),
        text: option.text,
      })),
    };
  });
}

export function saveQuestions(
  ctx: Platform,
  registryId: string,
  sent: NewQuestion[],
  ifMatch: string | undefined,
): Promise<Questions> {
  return withRegistryLock(ctx, registryId, async (tx) => {
    const gathering = await gatheringOf(tx.db, registryId);
    const astray = sent.findIndex(({ partId }) => partId !== null && !idsOfParts(gathering).includes(partId));
    if (astray >= 0) throw invalidField(`questions.${astray}.partId`, 'unknown_part');
    const questions = withIds(sent, gathering.questions);
    // A repeat after a lost reply conflicts with nobody.
    if (!isDeepStrictEqual(questions, gathering.questions))
      requireRevision(ifMatch, revisionOf(gathering.questions));
    await upsertQuestions(tx, questions);
    return describeQuestions(questions);
  });
}
