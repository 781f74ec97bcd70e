import { locales } from '#shared/languages';
import { useIsHydrated } from '../served/served-page';
import { useLanguage } from './language';

/** Writes an instant by the reader's own clock, with its day unless that is today. The server writes it by Athens'. */
export function useMoment(): (instant: string) => string {
  const locale = locales[useLanguage()];
  const timeZone = useIsHydrated() ? undefined : 'Europe/Athens';
  return (instant) => {
    const moment = new Date(instant);
    const isToday = moment.toDateString() === new Date().toDateString();
    return moment.toLocaleString(locale, {
      dateStyle: isToday ? undefined : 'medium',
      timeStyle: 'short',
      hourCycle: 'h23',
      timeZone,
    });
  };
}
