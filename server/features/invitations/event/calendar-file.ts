import type { ICalEventData } from 'ical-generator';
import { addDays } from '#shared/calendar';
import type { Language } from '#shared/languages';
import { instantIn } from '#shared/time-zones';
import { hour, minute } from '#server/platform/clock';
import { digest } from '#server/platform/ids';
import type { Context } from '#server/platform/platform';
import { ProblemError } from '#server/platform/problem';
import { locationOf, type Occasion, textIn } from './rules';

/** A part has no end of its own, and a calendar needs one. */
const partLastsMs = 2 * hour;

function spanOf(date: string, time: string | null, timeZone: string): ICalEventData {
  if (!time) return { allDay: true, start: new Date(date), end: new Date(addDays(date, 1)) };
  const start = instantIn(timeZone, date, time);
  return { start, end: new Date(start.getTime() + partLastsMs) };
}

/** One entry for each part, or one for the whole day while there are none. */
export async function calendarFile(
  { clock, config }: Context,
  { registry, event }: Occasion,
  language: Language,
): Promise<{ filename: string; content: string }> {
  const date = registry.event_date;
  if (!date) throw new ProblemError('date_undecided');
  const parts = event.parts.map((part) => ({
    ...spanOf(addDays(date, part.dayOffset), part.time, event.timeZone),
    summary: `${registry.name}: ${textIn(language, part.name)}`,
    location: locationOf(part, language) || null,
    description: textIn(language, part.note) || null,
  }));
  const entries =
    parts.length > 0 ? parts : [{ ...spanOf(date, null, event.timeZone), summary: registry.name }];
  const { default: ical } = await import('ical-generator');
  const calendar = ical({
    prodId: { company: config.siteName, product: 'Doro', language: language.toUpperCase() },
    // With the same id and a higher sequence, a later download replaces the entry instead of doubling it.
    events: entries.map((entry, index) => ({
      ...entry,
      id: digest(`calendar ${registry.id} ${index}`).slice(0, 32),
      sequence: Math.floor(clock.now().getTime() / minute),
      stamp: clock.now(),
    })),
  });
  return { filename: 'event.ics', content: `${calendar.toString()}\r\n` };
}
