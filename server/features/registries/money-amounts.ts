import type { RegistryType } from '#shared/vocabulary';
import type { RegistryRow } from './queries';

/** What guests in Greece usually give, in euros. */
const usualEuros: Record<RegistryType, number[]> = {
  wedding: [50, 100, 200, 300],
  baptism: [30, 50, 100, 150],
  'baby-shower': [20, 30, 50, 100],
  birthday: [20, 30, 50, 100],
  'student-life': [30, 50, 100, 150],
  'lets-event': [20, 30, 50, 100],
  'group-activity': [10, 20, 30, 50],
  other: [20, 50, 100, 150],
};

export function moneyAmountsOf({ money_amounts, type }: RegistryRow): number[] {
  return money_amounts
    ? (JSON.parse(money_amounts) as number[])
    : usualEuros[type].map((euros) => euros * 100);
}

export function writeMoneyAmounts(cents: number[]): string | null {
  return cents.length > 0 ? JSON.stringify([...new Set(cents)].sort((a, b) => a - b)) : null;
}
