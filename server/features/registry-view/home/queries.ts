import type { Db, LedgerType } from '#server/platform/db/schema';

interface LedgerSum {
  type: LedgerType;
  amountCents: number;
  unitsValueCents: number;
}

/** By type of entry, without the owners' own orders. */
export async function giftSumsOf(db: Db, registryId: string): Promise<LedgerSum[]> {
  const rows = await db
    .selectFrom('ledger')
    .innerJoin('orders', 'orders.id', 'ledger.order_id')
    .select((eb) => [
      'type',
      eb.fn.sum('amount_cents').as('amount'),
      eb.fn.sum('units_value_cents').as('value'),
    ])
    .where('ledger.registry_id', '=', registryId)
    .where('is_own', '=', 0)
    .groupBy('type')
    .execute();
  return rows.map(({ type, amount, value }) => ({
    type,
    amountCents: Number(amount),
    unitsValueCents: Number(value),
  }));
}
