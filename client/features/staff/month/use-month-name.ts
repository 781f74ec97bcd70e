import { locales } from '#shared/languages';
import { useLanguage } from '#client/lib/i18n/language';

/** Names a `YYYY-MM`: in full with its year, or shortly for an axis. */
export function useMonthName(): (month: string, length?: 'short') => string {
  const locale = locales[useLanguage()];
  return (month, length) =>
    new Date(`${month}-01`).toLocaleDateString(locale, {
      month: length ?? 'long',
      year: length ? undefined : 'numeric',
      timeZone: 'UTC',
    });
}
