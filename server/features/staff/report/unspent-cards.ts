import type { Db } from '#server/platform/db/schema';
import { cardChecksOf } from '../../gift-money/card-balances';
import { endOfMonth } from './months';
import { scanCards } from './queries';
import type { BookRow } from './rows';
import { Totals } from './totals';

export interface UnspentCard {
  listNumber: number;
  number: number;
  madeAt: string;
  cents: number;
}

/** What was on each card at a month's end: all that went onto it, less what was seen to be spent by then. */
export class UnspentCards {
  private readonly cents = new Totals<string>();

  constructor(private readonly month: string) {}

  add({ kind, month, cardId, grossCents }: BookRow): void {
    if (!cardId || month > this.month) return;
    if (kind === 'card') this.cents.add(cardId, grossCents);
    if (kind === 'cardSpent') this.cents.add(cardId, -grossCents);
  }

  /** Answers with the time of the oldest reading behind these cards, which is null if one of them has had none. */
  async read(db: Db, take: (card: UnspentCard) => void): Promise<string | null> {
    const end = endOfMonth(this.month);
    const lastOf = (times: string[]): string =>
      times
        .filter((time) => time < end)
        .sort()
        .at(-1) ?? '';
    const checkedAt = lastOf(await cardChecksOf(db, this.month));
    let oldest: string | undefined;
    for await (const cards of scanCards(db))
      for (const { id, list_number, number, created_at, balance_read_at } of cards) {
        const cents = this.cents.of(id);
        if (cents === 0) continue;
        take({ listNumber: list_number, number, madeAt: created_at, cents });
        const readAt = lastOf([checkedAt, balance_read_at ?? '']);
        if (oldest === undefined || readAt < oldest) oldest = readAt;
      }
    return (oldest ?? checkedAt) || null;
  }
}
