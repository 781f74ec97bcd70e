import { addDays, longDate } from '#shared/calendar';
import type { EventFields, EventPart, Programme, Texts } from '#shared/contracts/event';
import { type Language, locales } from '#shared/languages';
import { dateIn, defaultTimeZone } from '#shared/time-zones';
import { day } from '#server/platform/clock';
import { revisionOf } from '#server/platform/revision';
import type { RegistryRow } from '../../registries/queries';
import { ownerNames } from '../../registries/rules';
import { locationOf, spansOf } from './links';
import { textIn } from './texts';

export interface StoredEvent extends EventFields {
  /** How many parts there have ever been, so that no id is given twice. */
  idsIssued: number;
  /** The parts whose calendar entries are cancelled. */
  removedIds: string[];
}

export interface Occasion {
  registry: RegistryRow;
  event: StoredEvent;
}

/** A part without a time stays behind the one that it follows on its day, as a reception does. */
export function inOrderOfTime(parts: EventPart[]): EventPart[] {
  const lastTimes = new Map<number, string>();
  return parts
    .map((part) => {
      if (part.time) lastTimes.set(part.dayOffset, part.time);
      return { part, time: lastTimes.get(part.dayOffset) ?? '' };
    })
    .sort((one, other) => one.part.dayOffset - other.part.dayOffset || one.time.localeCompare(other.time))
    .map(({ part }) => part);
}

/** One form for all the ways to store what guests read alike. */
function asRead(texts: Texts): Texts {
  const [en, el] = [textIn('en', texts), textIn('el', texts)];
  return { en: en === el ? '' : en, el };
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

function lastDayOf({ registry, event }: Occasion): string | null {
  const lastOffset = Math.max(0, ...event.parts.map((part) => part.dayOffset));
  return registry.event_date && addDays(registry.event_date, lastOffset);
}

export function timingOf(occasion: Occasion, now: Date): { isOver: boolean; isPastDeadline: boolean } {
  const { event } = occasion;
  const today = dateIn(event.timeZone, now);
  const lastDay = lastDayOf(occasion);
  return {
    isOver: lastDay !== null && lastDay < today,
    isPastDeadline: event.replyBy !== null && event.replyBy < today,
  };
}

const usualDaysToReply = 14;

/** A deadline as long before the event as it was before the date moved, or the eve if that day has passed. */
export function proposedReplyBy(
  { registry, event }: Occasion,
  movedFrom: string | null,
  now: Date,
): string | null {
  const { event_date: date } = registry;
  const { replyBy } = event;
  const today = dateIn(event.timeZone, now);
  if (!date || !replyBy || date === movedFrom || date < today) return null;
  if (!movedFrom && replyBy <= date) return null;
  const daysBefore = movedFrom ? (Date.parse(movedFrom) - Date.parse(replyBy)) / day : usualDaysToReply;
  const proposed =
    [Math.max(0, daysBefore), 1].map((days) => addDays(date, -days)).find((each) => each >= today) ?? date;
  return proposed === replyBy ? null : proposed;
}

function whenOf(
  { dayOffset, time: start, endTime }: EventPart,
  eventDate: string | null,
  language: Language,
): string {
  const time = start && endTime ? `${start}–${endTime}` : start;
  if (!eventDate || dayOffset === 0) return time ?? '';
  const date = new Date(addDays(eventDate, dayOffset)).toLocaleDateString(locales[language], {
    weekday: 'long',
    day: 'numeric',
    month: 'long',
    timeZone: 'UTC',
  });
  return time ? `${date}, ${time}` : date;
}

const localTimes: Record<Language, string> = { en: 'Local times', el: 'Τοπικές ώρες' };

export function programmeOf(occasion: Occasion, language: Language): Programme {
  const { registry, event } = occasion;
  const lastDay = lastDayOf(occasion);
  // The date may have moved, and nobody is asked to reply after the event.
  const replyBy = event.replyBy && lastDay && lastDay < event.replyBy ? lastDay : event.replyBy;
  const namesZone = event.timeZone !== defaultTimeZone && event.parts.some((part) => part.time);
  return {
    date: registry.event_date && longDate(registry.event_date, language),
    parts: event.parts.map((part) => {
      const { place, address, line, pin } = locationOf(part, language);
      const search = new URLSearchParams({ api: '1', query: line }).toString();
      const note = textIn(language, part.note);
      return {
        id: part.id,
        name: textIn(language, part.name),
        when: whenOf(part, registry.event_date, language),
        place,
        address,
        note,
        noteSpans: spansOf(note),
        mapUrl: pin ?? (line ? `https://www.google.com/maps/search/?${search}` : null),
        hasPin: pin !== null,
      };
    }),
    goodToKnow: event.goodToKnow.map((topic) => {
      const text = textIn(language, topic.text);
      return { title: textIn(language, topic.title), text, spans: spansOf(text) };
    }),
    timeZone: namesZone ? `${localTimes[language]}: ${event.timeZone.replaceAll('_', ' ')}` : null,
    replyBy: replyBy && longDate(replyBy, language),
    contact: event.contact || ownerNames(registry),
  };
}

/** What a visitor of the list may know, who was not invited. */
export function forVisitors({ registry, event }: Occasion): Occasion {
  const hidden = !event.showOnList && { parts: [], idsIssued: 0, removedIds: [] };
  const goodToKnow = event.showGoodToKnowOnList ? event.goodToKnow : [];
  return { registry, event: { ...event, ...hidden, goodToKnow, replyBy: null, contact: '' } };
}
