import { type Language, locales } from './languages';

/** Making one costs far more than using it, and a list formats hundreds of prices. */
const euroFormats: Partial<Record<Language, Intl.NumberFormat>> = {};

export function formatCents(cents: number, language: Language): string {
  euroFormats[language] ??= new Intl.NumberFormat(locales[language], { style: 'currency', currency: 'EUR' });
  return euroFormats[language].format(cents / 100);
}

/** `value × numerator / denominator`, rounded half up: the one rounding rule for money. */
export function scaleRounded(value: number | bigint, numerator: number, denominator: number): number {
  return Number((BigInt(value) * BigInt(numerator) * 2n + BigInt(denominator)) / (BigInt(denominator) * 2n));
}

/** Reads a decimal such as `19.9900` as text, so that floating point never touches it. */
export function decimalToCents(decimal: string): number | null {
  const match = /^(\d{1,12})(?:\.(\d+))?$/.exec(decimal);
  if (!match) return null;
  const thousandths = (match[2] ?? '').padEnd(3, '0').slice(0, 3);
  return scaleRounded(BigInt(`${match[1]}${thousandths}`), 1, 10);
}

export function centsToDecimal(cents: number): string {
  if (cents < 0) return `-${centsToDecimal(-cents)}`;
  return `${Math.trunc(cents / 100)}.${String(cents % 100).padStart(2, '0')}`;
}

export function sum<T>(rows: readonly T[], amountOf: (row: T) => number): number {
  return rows.reduce((total, row) => total + amountOf(row), 0);
}

/** Shares in proportion to `weights` that add up exactly: the odd cents go to the largest remainders, earliest first. */
export function splitInProportion(totalCents: number, weights: number[]): number[] {
  const whole = BigInt(sum(weights, (weight) => weight));
  if (whole === 0n) return weights.map(() => 0);
  const exact = weights.map((weight) => BigInt(totalCents) * BigInt(weight));
  const shares = exact.map((share, index) => ({
    index,
    cents: Number(share / whole),
    remainder: Number(share % whole),
  }));
  const oddCents = totalCents - sum(shares, (share) => share.cents);
  for (const share of shares.toSorted((a, b) => b.remainder - a.remainder).slice(0, oddCents)) share.cents++;
  return shares.map((share) => share.cents);
}
