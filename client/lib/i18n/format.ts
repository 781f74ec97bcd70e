import { use } from 'react';
import { dateInAthens } from '#shared/calendar';
import { type Language, locales } from '#shared/languages';
import { centsToDecimal, formatCents } from '#shared/money';
import type { ServedPage } from '#shared/served-page';
import { ServedPageContext, useIsHydrated } from '../served/served-page';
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

function formatsFor(language: Language, served: ServedPage | null): Formats {
  const asServed = (key: string | number, format: () => string): string => {
    if (served?.language !== language) return format();
    return import.meta.env.SSR ? (served.formatted[key] ??= format()) : (served.formatted[key] ?? format());
  };
  const money = (cents: number): string => asServed(cents, () => formatCents(cents, language));
  // A calendar date parses as midnight UTC, so only UTC prints the same day everywhere.
  const date = (calendarDate: string): string =>
    asServed(calendarDate, () =>
      new Date(calendarDate).toLocaleDateString(locales[language], { dateStyle: 'long', timeZone: 'UTC' }),
    );
  return {
    money,
    roundMoney: (cents) => money(cents).replace(/[.,]00(?!\d)/, ''),
    typedMoney: (cents) =>
      centsToDecimal(cents)
        .replace('.00', '')
        .replace('.', language === 'el' ? ',' : '.'),
    date,
    dayOf: (instant) => date(dateInAthens(new Date(instant))),
  };
}

/** In the reader's language, unless another is given. */
export function useFormats(language?: Language): Formats {
  const own = useLanguage();
  return formatsFor(language ?? own, use(ServedPageContext));
}

/** The date in Athens. A visitor's clock may be wrong, and the page may have been rendered before midnight. */
export function useToday(): string {
  const served = use(ServedPageContext);
  return useIsHydrated() || !served ? dateInAthens(new Date()) : served.today;
}
