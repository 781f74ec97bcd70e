import { formatCents, sum } from '#shared/money';
import { setFlags } from '#server/platform/alerts/flags';
import { timestamp } from '#server/platform/clock';
import type { LedgerType } from '#server/platform/db/schema';
import { balanceOf, followsOrder, isRefund, isWriteOff } from '../ledger/entry-types';
import { talliesOf } from '../registries/items/tally-queries';
import type { RegistryTx } from '../registries/lock-queries';
import { addToPaid } from '../registries/queries';
import { queueSweep } from '../registries/queue-sweep';
import { isOpen } from '../registries/rules';
import { appendEntry, type Entry, type NewEntry } from './queries';
import { registryBalance } from './rules';

/** What one line of an order should have credited by now: units of a product, or money. */
export interface LineCredit {
  lineId: number;
  itemId: string;
  units: number;
  unitsValueCents: number;
  amountCents: number;
}

export type Difference = Omit<NewEntry, 'registry_id' | 'order_id' | 'created_at'>;

function lineDifference(credit: LineCredit, entries: Entry[]): Difference[] {
  const credited = entries.filter(followsOrder);
  const units = credit.units - sum(credited, (entry) => entry.units);
  const value = credit.unitsValueCents - sum(credited, (entry) => entry.units_value_cents);
  const amount = credit.amountCents - sum(credited, (entry) => entry.amount_cents);
  const line = { item_id: credit.itemId, order_line_id: credit.lineId };

  if (units !== 0 || value !== 0) {
    return [{ ...line, type: (units || value) > 0 ? 'purchase' : 'return', units, units_value_cents: value }];
  }
  return moneyDifference(line, amount, entries, ['contribution', 'reversal']);
}

/** Money that returns to a line first cancels what was written off of it. */
export function moneyDifference(
  line: Pick<Difference, 'item_id' | 'order_line_id'>,
  cents: number,
  entriesOfLine: Entry[],
  [credit, debit]: [LedgerType, LedgerType],
): Difference[] {
  if (cents === 0) return [];
  if (cents < 0) return [{ ...line, type: debit, amount_cents: cents }];
  const cancelled = Math.min(cents, balanceOf(entriesOfLine.filter(isWriteOff)));
  return [
    ...(cancelled > 0 ? [{ ...line, type: 'writeOffCancelled' as const, amount_cents: -cancelled }] : []),
    { ...line, type: credit, amount_cents: cents },
  ];
}

/** The entries that bring an order's `entries` to `credits`. A line that has left the order goes to zero. */
export function differences(credits: LineCredit[], entries: Entry[]): Difference[] {
  const wanted = new Map<number, LineCredit>();
  for (const { order_line_id: lineId, item_id: itemId } of entries) {
    if (lineId !== null) wanted.set(lineId, { lineId, itemId, units: 0, unitsValueCents: 0, amountCents: 0 });
  }
  for (const credit of credits) wanted.set(credit.lineId, credit);
  return [...wanted.values()].flatMap((credit) =>
    lineDifference(
      credit,
      entries.filter((entry) => entry.order_line_id === credit.lineId),
    ),
  );
}

export async function appendDifferences(
  tx: RegistryTx,
  orderId: number,
  entries: Difference[],
): Promise<void> {
  if (entries.length === 0) return;
  const registryId = tx.registry.id;
  const created_at = timestamp(tx.clock);
  for (const entry of entries)
    await appendEntry(tx, { ...entry, registry_id: registryId, order_id: orderId, created_at });
  const paid = entries.filter(followsOrder);
  await addToPaid(
    tx,
    sum(paid, ({ amount_cents = 0, units_value_cents = 0 }) => amount_cents + units_value_cents),
  );
  // A restore may have forgotten the card that this money went onto, and the debt would never show.
  if (entries.some(isRefund)) await queueCardIssue(tx);
  await flagIfInDebt(tx);
  // An open list's sweep is queued for its end already.
  if (!isOpen(tx.registry, tx.clock.now())) await queueSweep(tx, registryId);
}

export function queueCardIssue({
  jobs,
  registry,
}: Pick<RegistryTx<{ id: string }>, 'jobs' | 'registry'>): Promise<void> {
  return jobs.enqueue('issue-cards', { registryId: registry.id }, { subject: registry.id });
}

async function flagIfInDebt(tx: RegistryTx): Promise<void> {
  const registryId = tx.registry.id;
  const balance = registryBalance(await talliesOf(tx.db, registryId, timestamp(tx.clock)));
  const message = `Registry ${registryId} has collected ${formatCents(-balance, 'en')} more than stands paid.`;
  await setFlags(tx, [
    { kind: 'negative-balance', subject: registryId, message: balance < 0 ? message : null },
  ]);
}

export async function balanceChanged(tx: RegistryTx): Promise<void> {
  await flagIfInDebt(tx);
  await queueSweep(tx, tx.registry.id);
}
