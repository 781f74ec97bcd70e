import { sum } from '#shared/money';
import type { AppContext } from '#server/app-context';
import { timestamp } from '#server/platform/clock';
import { inTransaction, type Tx } from '#server/platform/transaction';
import type { OrderLine, PaymentStatus, Refund, StoreOrder } from '#server/store/store';
import { appendDifferences, differences, type LineCredit } from '../../gift-money/ledger';
import { entriesOfOrder } from '../../gift-money/queries';
import { isRefund } from '../../ledger/entry-types';
import { type ItemNamer, itemNames } from '../../registries/items/description';
import { allItemsOf, type ItemRow } from '../../registries/items/queries';
import { lockRegistryIfAny } from '../../registries/queries';
import { changeCheckout, holdWithinLimits } from '../holds';
import { cartOf, type CheckoutRow, type CheckoutTx, requireCheckout } from '../queries';
import { checkoutStateOf } from './checkout-state';
import { announceGift, giverOf } from './giver';
import { matchLine } from './matching';
import { flagUnmatched } from './order-flags';
import { linesOfOrder, type OrderRow, ordersOfCheckout, saveOrder } from './queries';
import { type OrderReport, reviewRefunds } from './refund-review';
import { type NetPaid, netPaidByLine } from './refunds';

interface Match {
  line: OrderLine;
  item: ItemRow;
}

/** Rolls the transaction back, so that a sync with nothing to do leaves even the registry's version alone. */
class NothingToWrite extends Error {}

function toOrderRow(tx: CheckoutTx, order: StoreOrder, refunds: Refund[], checkout: CheckoutRow): OrderRow {
  return {
    id: order.id,
    checkout_id: checkout.id,
    registry_id: checkout.registry_id,
    standing: order.paymentStatus as PaymentStatus,
    ...giverOf(tx, order, checkout),
    placed_at: order.placedAt,
    modified_at: order.modifiedAt,
    total_cents: order.totalCents,
    refunded_cents:
      order.markedRefunded === 'fully' ? order.totalCents : sum(refunds, (refund) => refund.totalCents),
  };
}

/** A line keeps the gift that it was first matched with. */
async function matchLines(tx: Tx, order: StoreOrder, checkout: CheckoutRow): Promise<Match[]> {
  if (!checkout.registry_id) return [];
  const items = await allItemsOf(tx.db, checkout.registry_id);
  const sent = cartOf(checkout).lines.flatMap(({ itemId }) => items.find(({ id }) => id === itemId) ?? []);
  const matchedBefore = await linesOfOrder(tx.db, order.id);
  return order.lines.flatMap((line) => {
    const earlier = matchedBefore.find(({ line_id }) => line_id === line.id);
    const item = earlier ? items.find(({ id }) => id === earlier.item_id) : matchLine(line, { items, sent });
    return item ? [{ line, item }] : [];
  });
}

function creditOf({ line, item }: Match, netPaid: NetPaid | undefined): LineCredit {
  const { units = 0, cents = 0 } = netPaid ?? {};
  const credit = { lineId: line.id, itemId: item.id, units: 0, unitsValueCents: 0, amountCents: 0 };
  return item.kind === 'product'
    ? { ...credit, units, unitsValueCents: cents }
    : { ...credit, amountCents: cents };
}

/** The guest may have edited the cart at the store, and this hold lasts a week. */
function holdAwaited(tx: CheckoutTx, checkout: CheckoutRow, ordered: LineCredit[]): Promise<void> {
  const wanted = [...new Set(ordered.map(({ itemId }) => itemId))].map((itemId) => {
    const lines = ordered.filter((line) => line.itemId === itemId);
    return {
      item_id: itemId,
      units: sum(lines, (line) => line.units),
      amount_cents: sum(lines, (line) => line.amountCents),
    };
  });
  return holdWithinLimits(tx, checkout, wanted);
}

async function record(
  tx: CheckoutTx,
  checkoutId: string,
  report: OrderReport,
  nameOf: ItemNamer,
): Promise<void> {
  const { order } = report;
  const checkout = await requireCheckout(tx.db, checkoutId);
  const knownOrders = await ordersOfCheckout(tx.db, checkout.id);
  const known = knownOrders.find(({ id }) => id === order.id);
  if (known && order.modifiedAt < known.modified_at) throw new NothingToWrite();

  const { refunds, hasChanged } = tx.registry
    ? await reviewRefunds(tx, report)
    : { refunds: report.refunds, hasChanged: false };
  const netPaid = netPaidByLine(order.lines, refunds);
  const matches = await matchLines(tx, order, checkout);
  const ordered = matches.map((match) => creditOf(match, netPaid.get(match.line.id)));
  const credits = order.paymentStatus === 'paid' ? ordered : [];
  const entries = await entriesOfOrder(tx.db, order.id);
  const newEntries = differences(credits, entries);
  const row = toOrderRow(tx, order, refunds, checkout);
  const isUnchanged =
    known?.standing === row.standing &&
    known.modified_at === row.modified_at &&
    known.refunded_cents === row.refunded_cents;
  if (isUnchanged && !hasChanged && newEntries.length === 0) throw new NothingToWrite();

  const keepsAddresses = tx.registry !== null && !tx.registry.deleted_at;
  const lineRows = matches.map(({ line, item }) => ({
    order_id: order.id,
    line_id: line.id,
    item_id: item.id,
    quantity: line.quantity,
    total_cents: line.totalCents,
    ship_to: keepsAddresses && line.shipTo ? JSON.stringify(line.shipTo) : null,
  }));
  await saveOrder(tx, row, lineRows);
  const orders = [row, ...knownOrders.filter(({ id }) => id !== order.id)];
  await changeCheckout(tx, checkout.id, checkoutStateOf(checkout, orders, timestamp(tx.clock)));
  if (order.paymentStatus === 'awaitingPayment') await holdAwaited(tx, checkout, ordered);
  const unmatched = order.lines.filter((line) => !matches.some((match) => match.line === line));
  await flagUnmatched(tx, order, unmatched, netPaid);

  if (!tx.registry) return;
  const registryId = tx.registry.id;
  for (const { line, item } of matches) {
    const isTakenBack =
      order.paymentStatus === 'undone' ||
      (netPaid.get(line.id)?.cents ?? 0) < line.totalCents ||
      newEntries.some((entry) => isRefund(entry) && entry.item_id === item.id);
    if (item.kind !== 'product' && isTakenBack)
      await tx.jobs.enqueue('recover-cards', { registryId, itemId: item.id }, { subject: item.id });
  }
  if (newEntries.length === 0) return;
  await appendDifferences(tx, { registryId, orderId: order.id }, newEntries);
  if (entries.length === 0) await announceGift(tx, { checkout, order: row, credits, nameOf });
}

/** Appends whatever the ledger lacks of an order that came from one of our checkouts. */
export async function recordOrder(
  ctx: AppContext,
  checkout: CheckoutRow,
  report: OrderReport,
): Promise<void> {
  const { id, registry_id: registryId } = checkout;
  const nameOf = await itemNames(ctx, registryId ? await allItemsOf(ctx.db, registryId) : []);
  try {
    await inTransaction(ctx, async (tx) =>
      record(await lockRegistryIfAny(tx, registryId), id, report, nameOf),
    );
  } catch (error) {
    if (!(error instanceof NothingToWrite)) throw error;
  }
}
