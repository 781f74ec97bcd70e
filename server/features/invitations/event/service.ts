import type { EventDetails, EventFields } from '#shared/contracts/event';
import { defaultTimeZone } from '#shared/time-zones';
import type { Db } from '#server/platform/db/schema';
import type { Platform } from '#server/platform/platform';
import { requireRevision, revisionOf } from '#server/platform/revision';
import { recordChange } from '../../registries/change-event';
import { withRegistryLock } from '../../registries/lock-queries';
import { getRegistry, updateRegistryRow } from '../../registries/queries';
import { readEventFields, upsertEvent } from './queries';
import { type Occasion, programmeOf } from './rules';

export async function occasionOf(db: Db, registryId: string): Promise<Occasion> {
  const saved = await readEventFields(db, registryId);
  return {
    registry: await getRegistry(db, registryId),
    event: saved
      ? (JSON.parse(saved) as EventFields)
      : { parts: [], timeZone: defaultTimeZone, showOnList: false, replyBy: null, contact: '' },
  };
}

export function describeEvent(occasion: Occasion): EventDetails {
  return {
    ...occasion.event,
    programmes: { en: programmeOf(occasion, 'en'), el: programmeOf(occasion, 'el') },
    revision: revisionOf(occasion.event),
  };
}

export function saveEvent(
  ctx: Platform,
  registryId: string,
  event: EventFields,
  ifMatch: string | undefined,
): Promise<EventDetails> {
  return withRegistryLock(ctx, registryId, async (tx) => {
    const revision = revisionOf((await occasionOf(tx.db, registryId)).event);
    const hasChanged = revision !== revisionOf(event);
    // A repeat after a lost reply conflicts with nobody.
    if (hasChanged) requireRevision(ifMatch, revision);
    await upsertEvent(tx, JSON.stringify(event));
    const shows = event.showOnList && event.parts.length > 0;
    if (shows && hasChanged) await recordChange(tx);
    const registry = await updateRegistryRow(tx, { ...tx.registry, shows_programme: shows ? 1 : 0 });
    return describeEvent({ registry, event });
  });
}
