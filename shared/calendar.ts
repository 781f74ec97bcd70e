import { type Language, locales } from './languages';

/** Calendar dates are `YYYY-MM-DD` text, so that no viewer's time zone can move them. */
export const dayMs = 86_400_000;

/** Made on first use: loading the time zone would slow every page. */
let athensDay: Intl.DateTimeFormat | undefined;

export function dateInAthens(instant: Date): string {
  athensDay ??= new Intl.DateTimeFormat('en-CA', { timeZone: 'Europe/Athens' });
  return athensDay.format(instant);
}

export function isCalendarDate(text: string): boolean {
  return /^\d{4}-\d{2}-\d{2}$/.test(text) && !Number.isNaN(Date.parse(text)) && addDays(text, 0) === text;
}

export function addDays(date: string, days: number): string {
  return new Date(Date.parse(date) + days * dayMs).toISOString().slice(0, 10);
}

export function daysBetween(from: string, to: string): number {
  return (Date.parse(to) - Date.parse(from)) / dayMs;
}

/** The instant at which `date` begins in Athens, which is two or three hours ahead of UTC. */
export function startInAthens(date: string): Date {
  const inSummer = new Date(`${date}T00:00:00+03:00`);
  return dateInAthens(inSummer) === date ? inSummer : new Date(`${date}T00:00:00+02:00`);
}

export function longDate(date: string, language: Language): string {
  return new Intl.DateTimeFormat(locales[language], { dateStyle: 'long', timeZone: 'UTC' }).format(
    new Date(date),
  );
}
