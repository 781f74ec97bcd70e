import { locales } from '#shared/languages';
import { useLanguage } from './language';

/** Writes an instant by the reader's own clock, with its day unless that is today. */
export function useMoment(): (instant: string) => string {
  const locale = locales[useLanguage()];
  return (instant) => {
    const moment = new Date(instant);
    const isToday = moment.toDateString() === new Date().toDateString();
    return moment.toLocaleString(locale, {
      dateStyle: isToday ? undefined : 'medium',
      timeStyle: 'short',
      hourCycle: 'h23',
    });
  };
}
