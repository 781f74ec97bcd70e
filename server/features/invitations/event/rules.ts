import { addDays, longDate } from '#shared/calendar';
import type { EventFields, EventPart, Programme } from '#shared/contracts/event';
import { type Language, locales } from '#shared/languages';
import { dateIn, defaultTimeZone } from '#shared/time-zones';
import { revisionOf } from '#server/platform/revision';
import type { RegistryRow } from '../../registries/queries';
import { ownerNames } from '../../registries/rules';

export interface StoredEvent extends EventFields {
  /** How many parts there have ever been, so that no id is given twice. */
  idsIssued: number;
}

export interface Occasion {
  registry: RegistryRow;
  event: StoredEvent;
}

export function textIn(language: Language, texts: Record<Language, string>): string {
  return texts[language] || texts.el || texts.en;
}

export function locationOf(part: EventPart, language: Language): string {
  return [textIn(language, part.place), textIn(language, part.address)].filter(Boolean).join(', ');
}

/** One form for all the ways to store what guests read alike. */
function asRead({ en, el }: Record<Language, string>): Record<Language, string> {
  return en && el && en !== el ? { en, el } : { en: '', el: el || en };
}

/**
 * Changes when a day, a time or a place does, and not with a name or a note.
 * `guests.told_of` holds it, so another formula needs a migration.
 */
export function whenAndWhere({ registry, event: { parts, timeZone } }: Occasion): string {
  const facts = parts.map(({ dayOffset, time, place, address }) =>
    JSON.stringify([dayOffset, time, asRead(place), asRead(address)]),
  );
  return (registry.event_date ?? '') + (parts.length > 0 ? ` ${revisionOf([timeZone, facts.sort()])}` : '');
}

export function timingOf(
  { registry, event }: Occasion,
  now: Date,
): { isOver: boolean; isPastDeadline: boolean } {
  const today = dateIn(event.timeZone, now);
  const lastOffset = Math.max(0, ...event.parts.map((part) => part.dayOffset));
  return {
    isOver: registry.event_date !== null && addDays(registry.event_date, lastOffset) < today,
    isPastDeadline: event.replyBy !== null && event.replyBy < today,
  };
}

function whenOf({ dayOffset, time }: EventPart, eventDate: string | null, language: Language): string {
  if (!eventDate || dayOffset === 0) return time ?? '';
  const day = new Date(addDays(eventDate, dayOffset)).toLocaleDateString(locales[language], {
    weekday: 'long',
    day: 'numeric',
    month: 'long',
    timeZone: 'UTC',
  });
  return time ? `${day}, ${time}` : day;
}

const localTimes: Record<Language, string> = { en: 'Local times', el: 'Τοπικές ώρες' };

export function programmeOf({ registry, event }: Occasion, language: Language): Programme {
  const namesZone = event.timeZone !== defaultTimeZone && event.parts.some((part) => part.time);
  return {
    date: registry.event_date && longDate(registry.event_date, language),
    parts: event.parts.map((part) => {
      const location = locationOf(part, language);
      return {
        id: part.id,
        name: textIn(language, part.name),
        when: whenOf(part, registry.event_date, language),
        place: textIn(language, part.place),
        address: textIn(language, part.address),
        note: textIn(language, part.note),
        mapUrl: location
          ? `https://www.google.com/maps/search/?${new URLSearchParams({ api: '1', query: location }).toString()}`
          : null,
      };
    }),
    timeZone: namesZone ? `${localTimes[language]}: ${event.timeZone.replaceAll('_', ' ')}` : null,
    replyBy: event.replyBy && longDate(event.replyBy, language),
    contact: event.contact || ownerNames(registry),
  };
}

/** What a visitor of the list may know, who was not invited. */
export function forVisitors({ registry, event }: Occasion): Occasion {
  return {
    registry,
    event: { ...event, parts: event.showOnList ? event.parts : [], replyBy: null, contact: '' },
  };
}
