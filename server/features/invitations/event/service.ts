import type { EventDetails, EventFields, EventInput } from '#shared/contracts/event';
import { defaultTimeZone } from '#shared/time-zones';
import type { Db } from '#server/platform/db/schema';
import type { Platform } from '#server/platform/platform';
import { requireRevision, revisionOf } from '#server/platform/revision';
import { recordChange } from '../../registries/change-event';
import { withRegistryLock } from '../../registries/lock-queries';
import { getRegistry, updateRegistryRow } from '../../registries/queries';
import { matchParts, partId } from './part-ids';
import { readEventFields, upsertEvent } from './queries';
import { type Occasion, programmeOf, type StoredEvent } from './rules';

export async function occasionOf(db: Db, registryId: string): Promise<Occasion> {
  const saved = await readEventFields(db, registryId);
  return {
    registry: await getRegistry(db, registryId),
    event: saved
      ? (JSON.parse(saved) as StoredEvent)
      : { parts: [], timeZone: defaultTimeZone, showOnList: false, replyBy: null, contact: '', idsIssued: 0 },
  };
}

function revisionOfEvent({ parts, timeZone, showOnList, replyBy, contact }: EventFields): string {
  const contents = parts.map((part) => ({ ...part, id: undefined }));
  return revisionOf({ parts: contents, timeZone, showOnList, replyBy, contact });
}

export function describeEvent(occasion: Occasion): EventDetails {
  return {
    ...occasion.event,
    programmes: { en: programmeOf(occasion, 'en'), el: programmeOf(occasion, 'el') },
    revision: revisionOfEvent(occasion.event),
  };
}

export function saveEvent(
  ctx: Platform,
  registryId: string,
  input: EventInput,
  ifMatch: string | undefined,
): Promise<EventDetails> {
  return withRegistryLock(ctx, registryId, async (tx) => {
    const { event: before } = await occasionOf(tx.db, registryId);
    const matches = matchParts(input.parts, before.parts);
    let { idsIssued } = before;
    const parts = input.parts.map((part, index) => ({
      ...part,
      id: matches[index]?.id ?? partId(registryId, idsIssued++),
    }));
    const event = { ...input, parts, idsIssued };
    const revision = revisionOfEvent(before);
    const hasChanged = revision !== revisionOfEvent(event);
    // A repeat after a lost reply conflicts with nobody.
    if (hasChanged) requireRevision(ifMatch, revision);
    await upsertEvent(tx, JSON.stringify(event));
    const shows = event.showOnList && event.parts.length > 0;
    if (shows && hasChanged) await recordChange(tx);
    const registry = await updateRegistryRow(tx, { ...tx.registry, shows_programme: shows ? 1 : 0 });
    return describeEvent({ registry, event });
  });
}
