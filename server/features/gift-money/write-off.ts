import { sum } from '#shared/money';
import { timestamp } from '#server/platform/clock';
import type { Platform } from '#server/platform/platform';
import { OperatorError } from '#server/platform/problem';
import { lockRegistry } from '../registries/queries';
import { balanceChanged, isWriteOff } from './ledger';
import { appendEntry, entriesOfRegistry, type Entry } from './queries';

const total = (entries: Entry[]): number => sum(entries, (entry) => entry.amount_cents);

/**
 * Forgives a registry's negative balance, and answers with the amount. Each part is tied to the refunded order
 * line that caused it, newest first, so that the line cancels it if it is ever credited again.
 */
export function writeOff(ctx: Platform, registryId: string, reason: string): Promise<number> {
  return ctx.db.transaction().execute(async (trx) => {
    await lockRegistry(trx, registryId);
    const entries = await entriesOfRegistry(trx, registryId);
    const owed = -total(entries);
    if (owed <= 0) throw new OperatorError('This registry has no negative balance.');

    const forgive = async (cause: Entry, mostCents: number): Promise<void> => {
      const itemDebt = -total(entries.filter((entry) => entry.item_id === cause.item_id));
      const amount_cents = Math.min(mostCents, itemDebt, -total(entries));
      if (amount_cents <= 0) return;
      const entry: Entry = {
        ...cause,
        type: 'writeOff',
        amount_cents,
        note: reason,
        created_at: timestamp(ctx.clock),
      };
      entries.push(entry);
      await appendEntry(trx, { ...entry, id: undefined });
    };
    for (const reversal of entries.filter((entry) => entry.type === 'reversal').reverse()) {
      const ofLine = entries.filter(
        (entry) => entry.order_id === reversal.order_id && entry.order_line_id === reversal.order_line_id,
      );
      await forgive(
        reversal,
        -total(ofLine.filter((entry) => entry.type === 'reversal' || isWriteOff(entry))),
      );
    }
    for (const correction of entries.filter((entry) => entry.type === 'correction'))
      await forgive(correction, owed);

    await balanceChanged(ctx, trx, registryId);
    return owed + total(entries);
  });
}
