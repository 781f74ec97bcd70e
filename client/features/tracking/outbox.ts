import { createStoredValue, isRecord } from '#client/lib/storage';
import { maxPendingEvents, pendingEvents, type TrackedEvent } from '#client/entities/tracking/events';

/** Events that were consented to, kept until the next page on which the scripts may run. */
export const outbox = createStoredValue<TrackedEvent[] | null>('doro.events', (found) =>
  Array.isArray(found) ? (found.filter(isRecord) as TrackedEvent[]) : null,
);

/** Moves what has happened, and what happens from now on, into the outbox. Answers with the way to stop. */
export function collectEvents(guest: boolean): () => void {
  const collect = (): void => {
    const events = pendingEvents.get().map((event) => ({ guest, ...event }));
    if (events.length === 0) return;
    pendingEvents.set([]);
    const impersonal = events.filter((event) => !JSON.stringify(event).includes('@'));
    outbox.set([...(outbox.get() ?? []), ...impersonal].slice(-maxPendingEvents));
  };
  collect();
  return pendingEvents.subscribe(collect);
}
