import { scaleRounded, splitInProportion, sum } from '#shared/money';
import type { OrderLine, Refund } from '#server/store/store';

export interface NetPaid {
  units: number;
  cents: number;
}

/** What stands paid of each line after all refunds, by line id. Never below zero. */
export function netPaidByLine(lines: OrderLine[], refunds: Refund[]): Map<number, NetPaid> {
  const accounts = lines.map((line) => ({ line, cents: line.totalCents, returned: 0 }));
  const giveBack = (
    account: (typeof accounts)[number],
    quantity: number,
    amountCents: number | null,
  ): void => {
    const { line } = account;
    const shareOf = (units: number): number =>
      scaleRounded(line.totalCents, units, Math.max(1, line.quantity));
    const byQuantity = shareOf(account.returned + quantity) - shareOf(account.returned);
    account.cents = Math.max(0, account.cents - (amountCents ?? byQuantity));
    account.returned += quantity;
  };

  for (const refund of refunds) {
    for (const { lineId, quantity, amountCents } of refund.lines) {
      const account = accounts.find(({ line }) => line.id === lineId);
      if (account) giveBack(account, quantity, amountCents);
    }
    const unrefunded = accounts.map(({ cents }) => cents);
    const shares = splitInProportion(
      Math.min(
        refund.orderLevelCents,
        sum(unrefunded, (cents) => cents),
      ),
      unrefunded,
    );
    accounts.forEach((account, index) => giveBack(account, 0, shares[index] ?? 0));
  }
  // Staff can mark units as refunded without a refund record.
  for (const account of accounts)
    giveBack(account, Math.max(0, account.line.quantityRefunded - account.returned), null);

  return new Map(
    accounts.map(({ line, cents, returned }) => [
      line.id,
      { cents, units: Math.max(0, line.quantity - returned) },
    ]),
  );
}
