import { scaleRounded, splitInProportion, sum } from '#shared/money';
import type { OrderLine, Refund } from '#server/store/store';

export interface NetPaid {
  units: number;
  cents: number;
}

interface Account {
  line: OrderLine;
  cents: number;
  returned: number;
  /** Its share of refunds that named no line. */
  spreadCents: number;
}

/** Counts the units as returned, and answers with their share of the line. */
function returnUnits(account: Account, quantity: number): number {
  const { line, returned } = account;
  const shareOf = (units: number): number => scaleRounded(line.totalCents, units, Math.max(1, line.quantity));
  account.returned += quantity;
  return shareOf(returned + quantity) - shareOf(returned);
}

function deduct(account: Account, cents: number): void {
  account.cents = Math.max(0, account.cents - cents);
}

function spread(accounts: Account[], cents: number): void {
  const unrefunded = accounts.map((account) => account.cents);
  const shares = splitInProportion(
    Math.min(
      cents,
      sum(unrefunded, (each) => each),
    ),
    unrefunded,
  );
  accounts.forEach((account, index) => {
    deduct(account, shares[index] ?? 0);
    account.spreadCents += shares[index] ?? 0;
  });
}

/** Staff can override the amount that the units would come to, so the refund's total has the last word. */
function refundLines(accounts: Account[], refund: Refund): void {
  const claims = refund.lines.flatMap(({ lineId, quantity, amountCents, keptCents = 0 }) => {
    const account = accounts.find(({ line }) => line.id === lineId);
    if (!account) return [];
    const byQuantity = returnUnits(account, quantity);
    return { account, cents: amountCents ?? Math.max(0, byQuantity - keptCents) };
  });
  const claimed = sum(claims, ({ cents }) => cents);
  if (claimed === 0)
    return spread(
      claims.map(({ account }) => account),
      refund.linesCents ?? 0,
    );
  const isWhole = claims.length === refund.lines.length;
  const known = isWhole ? refund.linesCents : undefined;
  const shares = splitInProportion(
    known ?? Math.min(claimed, refund.totalCents - refund.orderLevelCents),
    claims.map(({ cents }) => cents),
  );
  // A line can be refunded in full after it has borne a share of the order's refund, which the others must then bear.
  const displacedCents = sum([...claims.entries()], ([index, { account }]) => {
    const share = shares[index] ?? 0;
    const displaced = Math.min(account.spreadCents, Math.max(0, share - account.cents));
    account.spreadCents -= displaced;
    deduct(account, share);
    return displaced;
  });
  spread(accounts, displacedCents);
}

/** What stands paid of each line after all refunds, by line id. Never below zero. */
export function netPaidByLine(lines: OrderLine[], refunds: Refund[]): Map<number, NetPaid> {
  const accounts = lines.map((line) => ({ line, cents: line.totalCents, returned: 0, spreadCents: 0 }));
  // Money gifts bear no tax.
  const taxed = accounts.filter(({ line }) => line.kind === 'product');
  for (const refund of refunds) {
    refundLines(accounts, refund);
    spread(accounts, refund.orderLevelCents);
    spread(taxed, refund.taxOnlyCents ?? 0);
  }
  // Staff can mark units as refunded without a refund record.
  for (const account of accounts)
    deduct(account, returnUnits(account, Math.max(0, account.line.quantityRefunded - account.returned)));

  return new Map(
    accounts.map(({ line, cents, returned }) => [
      line.id,
      { cents, units: Math.max(0, line.quantity - returned) },
    ]),
  );
}
