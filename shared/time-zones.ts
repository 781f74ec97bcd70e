import { dayMs } from './calendar';
export const defaultTimeZone = 'Europe/Athens';

export function isTimeZone(name: string): boolean {
  try {
    new Intl.DateTimeFormat('en', { timeZone: name });
    return /^[a-z]/i.test(name);
  } catch {
    return false;
  }
}

/** What a clock in `timeZone` shows at `instant`, as `YYYY-MM-DD HH:MM:SS`. */
function wallClock(instant: Date | number, timeZone: string): string {
  return new Date(instant).toLocaleString('sv-SE', { timeZone });
}

export function dateIn(timeZone: string, instant: Date): string {
  return wallClock(instant, timeZone).slice(0, 10);
}

/** As in iCalendar, a time that the clocks skip or show twice is read with the offset from before the change. */
export function instantIn(timeZone: string, date: string, time: string): Date {
  const asUtc = Date.parse(`${date}T${time}:00Z`);
  const offsetAt = (instant: number): number =>
    Date.parse(`${wallClock(instant, timeZone).replace(' ', 'T')}Z`) - instant;
  const [before, after] = [asUtc - offsetAt(asUtc - dayMs), asUtc - offsetAt(asUtc + dayMs)];
  const fits = (instant: number): boolean => instant + offsetAt(instant) === asUtc;
  return new Date(fits(before) || !fits(after) ? before : after);
}
