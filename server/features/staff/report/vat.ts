import { scaleRounded } from '#shared/money';

/** An order's line as the store charged it. */
export interface TaxedLine {
  quantity: number | null;
  total_cents: number | null;
  tax_cents: number | null;
}

/** The VAT in a part of a line. Parts are taken cumulatively, so that refunds of all of it cancel its VAT to the cent. */
export function vatWithin({ total_cents, tax_cents }: TaxedLine, cents: number): number {
  return total_cents && tax_cents ? scaleRounded(Math.max(0, cents), tax_cents, total_cents) : 0;
}

/**
 * The store gives a line's tax and not its rate. This is the roundest rate that gives that tax, allowing for the rounding
 * of each unit's price and of a discount. It is null for a line so cheap that two rates would.
 */
export function vatPercentOf({ quantity, total_cents: gross, tax_cents: tax }: TaxedLine): number | null {
  if (!gross || tax === null || tax >= gross) return null;
  if (tax === 0) return 0;
  const net = gross - tax;
  const rounding = (quantity ?? 1) / 2;
  for (const steps of [1, 10, 100])
    for (const slack of [rounding, rounding + 1]) {
      const stepsAt = (cents: number): number => (gross / Math.max(0.5, cents) - 1) * 100 * steps;
      const [least, most] = [Math.ceil(stepsAt(net + slack)), Math.floor(stepsAt(net - slack))];
      if (least <= most) return least === most ? least / steps : null;
    }
  return Math.round((tax / net) * 10_000) / 100;
}
