import { dateInAthens } from '#shared/calendar';
import { type Language, locales } from '#shared/languages';
import { centsToDecimal, formatCents } from '#shared/money';
import { useLanguage } from './language';

interface Formats {
  money: (cents: number) => string;
  /** Without `.00`, for buttons that offer an amount. */
  roundMoney: (cents: number) => string;
  /** An amount as someone would type it into a field. */
  typedMoney: (cents: number) => string;
  date: (calendarDate: string) => string;
  /** The day of an instant, in Athens. */
  dayOf: (instant: string) => string;
}

function formatsFor(language: Language): Formats {
  // A calendar date parses as midnight UTC, so only UTC prints the same day everywhere.
  const date = (calendarDate: string): string =>
    new Date(calendarDate).toLocaleDateString(locales[language], { dateStyle: 'long', timeZone: 'UTC' });
  return {
    money: (cents) => formatCents(cents, language),
    roundMoney: (cents) => formatCents(cents, language).replace(/[.,]00(?!\d)/, ''),
    typedMoney: (cents) =>
      centsToDecimal(cents)
        .replace('.00', '')
        .replace('.', language === 'el' ? ',' : '.'),
    date,
    dayOf: (instant) => date(dateInAthens(new Date(instant))),
  };
}

export function useFormats(): Formats {
  return formatsFor(useLanguage());
}
