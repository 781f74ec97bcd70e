import type { ICalEventData } from 'ical-generator';
import { addDays } from '#shared/calendar';
import type { EventPart } from '#shared/contracts/event';
import type { Language } from '#shared/languages';
import { instantIn } from '#shared/time-zones';
import { hour, minute } from '#server/platform/clock';
import type { Context } from '#server/platform/platform';
import { ProblemError } from '#server/platform/problem';
import { locationOf } from './links';
import { partId } from './part-ids';
import type { Occasion } from './rules';
import { textIn } from './texts';

/** For a part with no end of its own, since a calendar needs one. */
const partLastsMs = 2 * hour;

const removedWords: Record<Language, string> = {
  en: 'Removed from the programme',
  el: 'Αφαιρέθηκε από το πρόγραμμα',
};

function wholeDay(date: string): ICalEventData {
  return { allDay: true, start: new Date(date), end: new Date(addDays(date, 1)) };
}

function spanOf({ dayOffset, time, endTime }: EventPart, eventDate: string, timeZone: string): ICalEventData {
  const date = addDays(eventDate, dayOffset);
  if (!time) return wholeDay(date);
  const start = instantIn(timeZone, date, time);
  const end = endTime
    ? instantIn(timeZone, addDays(date, endTime < time ? 1 : 0), endTime)
    : new Date(start.getTime() + partLastsMs);
  return { start, end };
}

/** One entry for each part, or one for the whole day while there are none. */
export async function calendarFile(
  { clock, config }: Context,
  { registry, event }: Occasion,
  language: Language,
): Promise<{ filename: string; content: string }> {
  const date = registry.event_date;
  if (!date) throw new ProblemError('date_undecided');
  const { default: ical, ICalEventStatus } = await import('ical-generator');
  const entries: ICalEventData[] = event.parts.map((part) => {
    const { line, pin } = locationOf(part, language);
    const note = textIn(language, part.note);
    return {
      id: part.id,
      ...spanOf(part, date, event.timeZone),
      summary: `${registry.name}: ${textIn(language, part.name)}`,
      location: line || pin,
      // Some calendars show no `URL`.
      description: [note, pin && !note.includes(pin) && pin].filter(Boolean).join('\n') || null,
      url: pin,
    };
  });
  // The next part will have this id, and so take the entry's place.
  if (entries.length === 0)
    entries.push({ id: partId(registry.id, event.idsIssued), ...wholeDay(date), summary: registry.name });
  // Nothing of a removed part is kept but its id, since this reader may never have seen it.
  const cancelled = event.removedIds.map((id) => ({
    id,
    ...wholeDay(date),
    summary: removedWords[language],
    status: ICalEventStatus.CANCELLED,
  }));
  const calendar = ical({
    prodId: { company: config.siteName, product: 'Doro', language: language.toUpperCase() },
    // With the same id and a higher sequence, a later download replaces the entry instead of doubling it.
    events: [...entries, ...cancelled].map((entry) => ({
      ...entry,
      sequence: Math.floor(clock.now().getTime() / minute) + registry.version,
      stamp: clock.now(),
    })),
  });
  return { filename: 'event.ics', content: `${calendar.toString()}\r\n` };
}
