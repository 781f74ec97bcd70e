import { dateInAthens, startInAthens } from '#shared/calendar';
import type { MonthFigures } from '#shared/contracts/staff-management';

export function addMonths(month: string, count: number): string {
  const date = new Date(`${month}-01`);
  date.setUTCMonth(date.getUTCMonth() + count);
  return date.toISOString().slice(0, 7);
}

export const startOfMonth = (month: string): string => startInAthens(`${month}-01`).toISOString();
export const endOfMonth = (month: string): string => startOfMonth(addMonths(month, 1));
export const monthAt = (instant: Date): string => dateInAthens(instant).slice(0, 7);

/** `dateInAthens` for many instants. It is slow, and an hour lies within one day. */
export function athensDays(): (instant: string) => string {
  const byHour = new Map<string, string>();
  return (instant) => {
    const hour = instant.slice(0, 13);
    const date = byHour.get(hour) ?? dateInAthens(new Date(instant));
    byHour.set(hour, date);
    return date;
  };
}

const emptyMonth = (month: string): MonthFigures => ({
  month,
  listsOpened: 0,
  listsClosed: 0,
  salesCents: 0,
  refundedCents: 0,
  paidByCardCents: 0,
  countedTwiceCents: 0,
  exchangedCents: 0,
  collectedCents: 0,
  writtenOffCents: 0,
  balanceCents: 0,
});

export const yearEnding = (last: string): MonthFigures[] =>
  Array.from({ length: 12 }, (_, index) => emptyMonth(addMonths(last, index - 11)));
