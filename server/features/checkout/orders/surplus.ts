import { sum } from '#shared/money';
import { raiseFlag } from '#server/platform/alerts/flags';
import { timestamp } from '#server/platform/clock';
import type { LineCredit } from '../../gift-money/ledger';
import { kindOf } from '../../registries/items/kinds';
import { progressOf } from '../../registries/items/progress';
import type { ItemRow } from '../../registries/items/queries';
import { talliesOf } from '../../registries/items/tally-queries';
import type { RegistryTx } from '../../registries/lock-queries';
import { mayHaveForgottenCarts } from './gap';

export type Surplus = Pick<LineCredit, 'itemId' | 'units' | 'amountCents'>;

/** The part of these credits, which are in the ledger already, that goes beyond what the list asked for. */
export async function surplusOf(
  { db, registry, clock }: RegistryTx,
  items: ItemRow[],
  credits: LineCredit[],
  priceOf: (itemId: string) => number,
): Promise<Surplus[]> {
  const limited = items.filter(
    (item) => kindOf(item).runsOutOf !== 'nothing' && credits.some(({ itemId }) => itemId === item.id),
  );
  if (limited.length === 0) return [];
  const tallies = await talliesOf(db, registry.id, timestamp(clock));
  return limited.flatMap((item) => {
    const given = credits.filter(({ itemId }) => itemId === item.id);
    const { purchased, fundedCents, targetCents } = progressOf(item, priceOf(item.id), tallies.get(item.id));
    const units = Math.min(
      sum(given, (each) => each.units),
      purchased - item.quantity,
    );
    const isOrdered = targetCents !== null && (tallies.get(item.id)?.purchasedUnits ?? 0) >= item.quantity;
    const cents = Math.min(
      sum(given, (each) => each.amountCents),
      isOrdered ? Infinity : fundedCents - (targetCents ?? Infinity),
    );
    if (units <= 0 && cents <= 0) return [];
    return [{ itemId: item.id, units: Math.max(0, units), amountCents: Math.max(0, cents) }];
  });
}

/** A cart from before a restore cannot be deleted or counted, so the shop may have sold its gift again. */
export async function flagIfSoldAgain(tx: RegistryTx, orderId: number, names: string[]): Promise<void> {
  if (!(await mayHaveForgottenCarts(tx))) return;
  const message = `Order ${orderId} paid for more than list ${tx.registry.list_number} still needed: ${names.join(', ')}. It is credited in full.`;
  await raiseFlag(tx, { kind: 'gift-given-twice', subject: orderId }, message);
}
