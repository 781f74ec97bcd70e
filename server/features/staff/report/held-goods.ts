import type { Db } from '#server/platform/db/schema';
import { exchangeCredit, giftIdOf, placeUnits } from '../../custody/rules';
import { followsExchange, followsOrder } from '../../ledger/entry-types';
import { type ReportEntry, scanKeptLines } from './queries';
import type { BookRow } from './rows';

export interface HeldLine {
  listNumber: number;
  orderId: number;
  units: number;
  cents: number;
}

interface Account {
  listNumber: number;
  units: number;
  cents: number;
  creditCents: number;
  wasExchangedLater: boolean;
}

/** Works out what the shop kept at a month's end, from the rows up to then and the dispatches before it. */
export class HeldGoods {
  private readonly accounts = new Map<string, Account>();

  constructor(private readonly month: string) {}

  add(row: BookRow, entry: ReportEntry): void {
    if (!followsExchange(entry) && (!followsOrder(entry) || row.isMoney)) return;
    const id = giftIdOf({ order_id: entry.order_id, line_id: entry.order_line_id });
    const account = this.accounts.get(id) ?? {
      listNumber: row.listNumber,
      units: 0,
      cents: 0,
      creditCents: 0,
      wasExchangedLater: false,
    };
    this.accounts.set(id, account);
    if (row.month > this.month) account.wasExchangedLater ||= entry.type === 'exchange';
    else if (followsExchange(entry)) account.creditCents += row.grossCents;
    else {
      account.units += row.units ?? 0;
      account.cents += row.grossCents;
    }
  }

  async read(db: Db, end: string, take: (line: HeldLine) => void): Promise<void> {
    for await (const lines of scanKeptLines(db, end))
      for (const line of lines) {
        const account = this.accounts.get(giftIdOf(line));
        if (!account || account.units <= 0) continue;
        const paid = { ...line, ...account };
        // The ledger dates an exchange's credit and not its units.
        let exchanged = account.wasExchangedLater ? 0 : line.units_ever_exchanged;
        while (exchanged < line.units_ever_exchanged && exchangeCredit(paid, exchanged) < account.creditCents)
          exchanged += 1;
        const dispatched = line.dispatched ?? 0;
        const { held } = placeUnits({
          origin: 'held',
          paid: paid.units,
          dispatched,
          exchanged,
          requested: 0,
        });
        const cents = Math.ceil((paid.cents * held) / paid.units);
        if (held > 0) take({ listNumber: account.listNumber, orderId: line.order_id, units: held, cents });
      }
  }
}
