import type { EventDetails, EventFields, EventInput } from '#shared/contracts/event';
import { languages } from '#shared/languages';
import { defaultTimeZone } from '#shared/time-zones';
import type { Db } from '#server/platform/db/schema';
import type { Platform } from '#server/platform/platform';
import { requireRevision, revisionOf } from '#server/platform/revision';
import { recordChange } from '../../registries/change-event';
import { withRegistryLock } from '../../registries/lock-queries';
import { getRegistry, updateRegistryRow } from '../../registries/queries';
import { programmeBits } from '../../registries/rules';
import { withInput } from './changes';
import { readEventFields, upsertEvent } from './queries';
import { forVisitors, inOrderOfTime, type Occasion, programmeOf, type StoredEvent } from './rules';

const blank: StoredEvent = {
  parts: [],
  timeZone: defaultTimeZone,
  showOnList: false,
  replyBy: null,
  contact: '',
  goodToKnow: [],
  showGoodToKnowOnList: false,
  idsIssued: 0,
  removedIds: [],
};

/** What an earlier release saved lacks the later fields, and has its parts in any order. */
export async function occasionOf(db: Db, registryId: string): Promise<Occasion> {
  const saved = await readEventFields(db, registryId);
  const event = { ...blank, ...(JSON.parse(saved ?? '{}') as Partial<StoredEvent>) };
  const parts = inOrderOfTime(event.parts).map((part) => ({ ...part, endTime: part.endTime ?? null }));
  return { registry: await getRegistry(db, registryId), event: { ...event, parts } };
}

/** Later fields count only when they are used, so that a revision read before an upgrade still holds. */
function revisionOfEvent(event: EventFields): string {
  const { parts, timeZone, showOnList, replyBy, contact, goodToKnow, showGoodToKnowOnList } = event;
  return revisionOf({
    parts: parts.map((part) => ({ ...part, id: undefined, endTime: part.endTime ?? undefined })),
    timeZone,
    showOnList,
    replyBy,
    contact,
    ...(goodToKnow.length > 0 && { goodToKnow }),
    ...(showGoodToKnowOnList && { showGoodToKnowOnList }),
  });
}

export function describeEvent(occasion: Occasion): EventDetails {
  return {
    ...occasion.event,
    programmes: { en: programmeOf(occasion, 'en'), el: programmeOf(occasion, 'el') },
    revision: revisionOfEvent(occasion.event),
  };
}

const seenByVisitors = (occasion: Occasion): string =>
  JSON.stringify(languages.map((language) => programmeOf(forVisitors(occasion), language)));

export function saveEvent(
  ctx: Platform,
  registryId: string,
  input: EventInput,
  ifMatch: string | undefined,
): Promise<EventDetails> {
  return withRegistryLock(ctx, registryId, async (tx) => {
    const before = await occasionOf(tx.db, registryId);
    const after = { ...before, event: withInput(before, input) };
    const revision = revisionOfEvent(before.event);
    // A repeat after a lost reply conflicts with nobody.
    if (revision !== revisionOfEvent(after.event)) requireRevision(ifMatch, revision);
    await upsertEvent(tx, JSON.stringify(after.event));
    if (seenByVisitors(before) !== seenByVisitors(after)) await recordChange(tx);
    const { parts, goodToKnow } = forVisitors(after).event;
    await updateRegistryRow(tx, {
      shows_programme:
        (parts.length > 0 ? programmeBits.parts : 0) | (goodToKnow.length > 0 ? programmeBits.goodToKnow : 0),
    });
    return describeEvent(after);
  });
}
