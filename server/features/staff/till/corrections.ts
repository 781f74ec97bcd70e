import type { RecordedSale, SaleGiver } from '#shared/contracts/staff-desk';
import type { AppContext } from '#server/app-context';
import { timestamp } from '#server/platform/clock';
import type { Db } from '#server/platform/db/schema';
import { digest } from '#server/platform/ids';
import { greetedMail } from '#server/platform/mail/template';
import type { Platform } from '#server/platform/platform';
import { ProblemError } from '#server/platform/problem';
import { StoreRefusedError } from '#server/store/errors';
import { getUser } from '../../accounts/queries';
import { readBranches } from '../../branches/service';
import { requireSelling } from '../../checkout/availability';
import { renameGiver } from '../../checkout/orders/queries';
import { queueOrderSync } from '../../checkout/orders/queue-sync';
import { placesOfOrders } from '../../custody/queries';
import { withRegistryLock } from '../../registries/lock-queries';
import { ownersOf } from '../../registries/queries';
import { isErased } from '../../registries/rules';
import { actOnList, recordAction, requireOthersList } from '../audit/service';
import { saleUndoneMail } from './mails';
import { isUndone, salesOf } from './queries';
import { saleIdOf } from './sale';
import { linesOfOrder } from '../../checkout/orders/queries';
import { giftIdOf } from '../../custody/rules';
import { recordListEvent } from '../../partners/feed/record';

interface SaleAction {
  actor: string;
  registryId: string;
  saleId: string;
}

type KnownSale = RecordedSale & { checkoutId: string };

/** Newest first. A sale that never became an order took no gift, and is left out. */
export async function recordedSalesOf(db: Db, registryId: string): Promise<KnownSale[]> {
  const branchOf = await readBranches(db);
  return (await salesOf(db, registryId)).toReversed().flatMap((sale) =>
    sale.order_id === null
      ? []
      : {
          id: saleIdOf(sale.checkout_id),
          checkoutId: sale.checkout_id,
          orderId: sale.order_id,
          receipt: sale.receipt,
          branch: branchOf(sale.branch_id),
          clerkName: sale.clerk_name,
          soldAt: sale.sold_at,
          giverName: sale.giver_name,
          wishes: sale.wishes || null,
          totalCents: sale.total_cents ?? 0,
          refundedCents: sale.refunded_cents ?? 0,
          isChecked: sale.checked_at !== null,
          isUndone: isUndone(sale),
        },
  );
}

async function requireSale(db: Db, registryId: string, saleId: string): Promise<KnownSale> {
  const sale = (await recordedSalesOf(db, registryId)).find(({ id }) => id === saleId);
  if (!sale) throw new ProblemError('sale_not_found');
  return sale;
}

export async function correctSale(
  platform: Platform,
  { actor, registryId, saleId }: SaleAction,
  { giverName, wishes }: SaleGiver,
): Promise<RecordedSale> {
  const { id } = await requireOthersList(platform.db, actor, registryId);
  return withRegistryLock(platform, id, async (tx) => {
    if (isErased(tx.registry)) throw new ProblemError('registry_not_found');
    const sale = await requireSale(tx.db, id, saleId);
    const giver = { giver_name: giverName, wishes: wishes === undefined ? sale.wishes : wishes };
    if (giver.giver_name === sale.giverName && giver.wishes === sale.wishes) return sale;
    await renameGiver(tx, sale.checkoutId, giver);
    for (const line of await linesOfOrder(tx.db, sale.orderId))
      await recordListEvent(tx, 'gift.changed', { giftId: giftIdOf(line) });
    await recordAction(tx, { actor, action: 'saleCorrected', detail: sale.receipt }, id);
    return requireSale(tx.db, id, saleId);
  });
}

/** They were told of the gift, and they alone know whether it should come back. */
function tellOwners(platform: Platform, registryId: string, sale: RecordedSale): Promise<void> {
  return withRegistryLock(platform, registryId, async (tx) => {
    if (tx.registry.deleted_at) return;
    const facts = { ...sale, registryId, registryName: tx.registry.name };
    for (const owner of await ownersOf(tx.db, registryId)) {
      const occasion = { id: digest(`undone ${sale.id} ${owner.email}`), created_at: timestamp(tx.clock) };
      await tx.jobs.enqueue(
        'send-mail',
        { ...greetedMail(tx, owner, saleUndoneMail, facts), occasion },
        { subject: occasion.id },
      );
    }
  });
}

/** The order is cancelled at the store and the ledger follows it, so a restore cannot bring the sale back. */
export async function undoSale(
  ctx: AppContext,
  { actor, registryId, saleId }: SaleAction,
): Promise<RecordedSale> {
  const { db, store, jobs } = ctx;
  const { id } = await requireOthersList(db, actor, registryId);
  const sale = await requireSale(db, id, saleId);
  if (sale.isUndone) return sale;
  if (sale.isChecked && (await getUser(db, actor)).staff_role !== 'manager')
    throw new ProblemError('sale_checked');
  await requireSelling(ctx);
  const { orderId, receipt: detail } = sale;
  await actOnList(ctx, id, { actor, action: 'saleUndone', detail }, async (tx) => {
    const places = await placesOfOrders(tx.db, [orderId]);
    if (places.some(({ dispatched, exchanged }) => dispatched + exchanged > 0))
      throw new ProblemError('sale_delivered');
  });
  let failure: unknown;
  await store.cancelOrder(orderId).catch((error: unknown) => (failure = error));
  // Even after a failure, since only the reply may have been lost.
  await queueOrderSync(ctx, orderId);
  await jobs.attempt('sync-order', String(orderId));
  const after = await requireSale(db, id, saleId);
  if (after.isUndone || !failure) {
    await tellOwners(ctx, id, sale);
    return { ...after, isUndone: true };
  }
  await actOnList(ctx, id, { actor, action: 'undoFailed', detail }, () => Promise.resolve());
  throw failure instanceof StoreRefusedError ? new ProblemError('store_refused') : (failure as Error);
}
