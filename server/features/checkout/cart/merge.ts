/** A cart line once it is known what it names. */
export interface MergeLine {
  /** Lines with the same key are the same gift. */
  key: string;
  quantity: number;
  amountCents: number;
  seenPriceCents?: number;
  /** Whether a further contribution counts, as it does on a group gift, or only raises the amount. */
  counts: boolean;
  /** Where the line came from in the request, for errors. The last mention wins. */
  field: string;
}

/** Amounts are added, never averaged, so 10 + 10 + 5 stays 25.00. */
export function mergeLines<Line extends MergeLine>(lines: Line[]): Line[] {
  const merged = new Map<string, Line>();
  for (const line of lines) {
    const earlier = merged.get(line.key);
    merged.set(line.key, {
      ...line,
      seenPriceCents: line.seenPriceCents ?? earlier?.seenPriceCents,
      quantity: line.counts ? (earlier?.quantity ?? 0) + line.quantity : 1,
      amountCents: (earlier?.amountCents ?? 0) + line.amountCents,
    });
  }
  return [...merged.values()];
}

export function previousPriceOf({ seenPriceCents }: MergeLine, priceCents: number): number | undefined {
  return seenPriceCents === priceCents ? undefined : seenPriceCents;
}
