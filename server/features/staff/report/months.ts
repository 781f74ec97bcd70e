import { startInAthens } from '#shared/calendar';
import type { MonthFigures } from '#shared/contracts/staff-management';

export function addMonths(month: string, count: number): string {
  const date = new Date(`${month}-01`);
  date.setUTCMonth(date.getUTCMonth() + count);
  return date.toISOString().slice(0, 7);
}

export const startOfMonth = (month: string): string => startInAthens(`${month}-01`).toISOString();

/** The twelve Athens months that end with one, and which of them an instant falls in. */
export class Year {
  readonly months: MonthFigures[];
  private readonly ends: string[];
  private readonly start: string;

  constructor(last: string) {
    const zeros = {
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
    };
    this.months = Array.from({ length: 12 }, (_, index) => ({
      month: addMonths(last, index - 11),
      ...zeros,
    }));
    this.ends = this.months.map(({ month }) => startOfMonth(addMonths(month, 1)));
    this.start = startOfMonth(addMonths(last, -11));
  }

  get last(): MonthFigures {
    return this.months[11] as MonthFigures;
  }

  endingAfter(instant: string): MonthFigures[] {
    return this.months.filter((_month, index) => instant < (this.ends[index] ?? ''));
  }

  monthOf(instant: string): MonthFigures | undefined {
    return instant < this.start ? undefined : this.endingAfter(instant)[0];
  }
}
