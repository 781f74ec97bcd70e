import { dateInAthens } from '#shared/calendar';
import type { TillDay } from '#shared/contracts/staff-management';
import { sum } from '#shared/money';
import { timestamp } from '#server/platform/clock';
import type { Db } from '#server/platform/db/schema';
import type { Platform } from '#server/platform/platform';
import { ProblemError } from '#server/platform/problem';
import { inTransaction } from '#server/platform/transaction';
import { filteredBranchId, readBranches } from '../../branches/service';
import { lockRegistry } from '../../registries/lock-queries';
import { registriesOf } from '../../registries/queries';
import { queueSweep } from '../../registries/queue-sweep';
import { staffAccounts } from '../access/queries';
import { recordAction } from '../audit/service';
import { checkoutsSoldBy, isUndone, type UncheckedSale, uncheckedSales, updateSale } from './queries';
import { saleIdOf } from './sale';

const dayOf = (sale: UncheckedSale): string => dateInAthens(new Date(sale.sold_at));

async function ownListIds(db: Db, userId: string): Promise<Set<string>> {
  return new Set((await registriesOf(db, userId)).map(({ id }) => id));
}

/** A shop's only manager must check their own sales, or that money would wait for ever. */
async function leftToColleague(db: Db, managerId: string): Promise<Set<string>> {
  const hasColleague = (await staffAccounts(db)).some(
    ({ id, staff_role }) => staff_role === 'manager' && id !== managerId,
  );
  return new Set(hasColleague ? await checkoutsSoldBy(db, managerId) : []);
}

export async function tillDays(db: Db, managerId: string, branchId?: string): Promise<TillDay[]> {
  const only = filteredBranchId(branchId);
  const unchecked = (await uncheckedSales(db)).filter(
    (sale) => only === undefined || sale.branch_id === only,
  );
  const [own, branchOf] = [await ownListIds(db, managerId), await readBranches(db)];
  const sold = await leftToColleague(db, managerId);
  const tillOf = (sale: UncheckedSale): string =>
    `${dayOf(sale)} ${branchOf(sale.branch_id)?.name ?? ''} ${sale.branch_id}`;
  return [...new Set(unchecked.map(tillOf))].sort().map((till) => {
    const rows = unchecked.filter((sale) => tillOf(sale) === till);
    const first = rows[0] as UncheckedSale;
    const sales = rows.map((sale) => ({
      id: saleIdOf(sale.checkout_id),
      registryId: sale.registry_id,
      listNumber: sale.list_number,
      orderId: sale.id,
      receipt: sale.receipt,
      clerkName: sale.clerk_name,
      soldAt: sale.sold_at,
      totalCents: sale.total_cents ?? 0,
      refundedCents: sale.refunded_cents ?? 0,
      isUndone: isUndone(sale),
      isOwn: own.has(sale.registry_id),
      isOwnSale: sold.has(sale.checkout_id),
    }));
    return {
      day: dayOf(first),
      branch: branchOf(first.branch_id),
      sales,
      totalCents: sum(sales, (sale) => (sale.isUndone ? 0 : sale.totalCents)),
    };
  });
}

/** Answers with how many were ticked off. */
export function checkSales(
  platform: Platform,
  managerId: string,
  day: string,
  saleIds?: string[],
): Promise<number> {
  return inTransaction(platform, async (unlocked) => {
    const own = await ownListIds(unlocked.db, managerId);
    const sold = await leftToColleague(unlocked.db, managerId);
    const sales = (await uncheckedSales(unlocked.db)).filter(
      (sale) =>
        dayOf(sale) === day &&
        (saleIds?.includes(saleIdOf(sale.checkout_id)) ??
          !(own.has(sale.registry_id) || sold.has(sale.checkout_id))),
    );
    for (const { checkout_id, registry_id, receipt } of sales) {
      if (own.has(registry_id)) throw new ProblemError('own_registry');
      if (sold.has(checkout_id)) throw new ProblemError('own_sale');
      const tx = await lockRegistry(unlocked, registry_id);
      await updateSale(tx, checkout_id, { checked_at: timestamp(tx.clock) });
      await queueSweep(tx, registry_id);
      await recordAction(tx, { actor: managerId, action: 'salesChecked', detail: receipt }, registry_id);
    }
    return sales.length;
  });
}
