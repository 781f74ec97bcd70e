import { timestamp } from '#server/platform/clock';
import type { Platform } from '#server/platform/platform';
import { OperatorError, ProblemError } from '#server/platform/problem';
import { balanceOf, isPayout, isRefund, isWriteOff } from '../ledger/entry-types';
import { withRegistryLock } from '../registries/lock-queries';
import { balanceChanged } from './ledger';
import { appendEntry, entriesOfRegistry, type Entry } from './queries';

/**
 * Forgives a registry's negative balance, and answers with the amount. Each part is tied to the refunded order
 * line that caused it, newest first, so that the line cancels it if it is ever credited again.
 */
export function writeOff(
  ctx: Platform,
  registryId: string,
  reason: string,
  expectedCents?: number,
): Promise<number> {
  return withRegistryLock(ctx, registryId, async (tx) => {
    const entries = await entriesOfRegistry(tx.db, registryId);
    const owed = -balanceOf(entries);
    if (owed <= 0) throw new OperatorError('This registry has no negative balance.');
    if ((expectedCents ?? owed) !== owed) throw new ProblemError('amount_changed');

    const forgive = async (cause: Entry, mostCents: number): Promise<void> => {
      const itemDebt = -balanceOf(entries.filter((entry) => entry.item_id === cause.item_id));
      const amount_cents = Math.min(mostCents, itemDebt, -balanceOf(entries));
      if (amount_cents <= 0) return;
      const entry: Entry = {
        ...cause,
        type: 'writeOff',
        amount_cents,
        note: reason,
        store_at: null,
        created_at: timestamp(tx.clock),
      };
      entries.push(entry);
      await appendEntry(tx, { ...entry, id: undefined });
    };
    for (const reversal of entries.filter(isRefund).reverse()) {
      const ofLine = entries.filter(
        (entry) => entry.order_id === reversal.order_id && entry.order_line_id === reversal.order_line_id,
      );
      await forgive(reversal, -balanceOf(ofLine.filter((entry) => isRefund(entry) || isWriteOff(entry))));
    }
    // What is left was paid out on a card that a restore had forgotten.
    for (const payout of entries.filter(isPayout)) await forgive(payout, owed);

    await balanceChanged(tx);
    return owed + balanceOf(entries);
  });
}
