import { defaultLanguage } from '#shared/languages';
import { sum } from '#shared/money';
import type { AppContext } from '#server/app-context';
import { setFlags } from '#server/platform/alerts/flags';
import { minute, timestamp } from '#server/platform/clock';
import { inTransaction } from '#server/platform/transaction';
import type { PaymentStatus, Refund, StoreOrder } from '#server/store/store';
import { reconcilePlaces } from '../../custody/places';
import { adoptStoreRecords } from '../../custody/store-records';
import { appendDifferences, type Difference, type LineCredit, queueCardIssue } from '../../gift-money/ledger';
import { entriesOfOrder } from '../../gift-money/queries';
import { followsOrder } from '../../ledger/entry-types';
import { type ItemNamer, namerOf } from '../../registries/items/description';
import { kindOf } from '../../registries/items/kinds';
import { refOf } from '../../registries/items/options';
import { allItemsOf } from '../../registries/items/queries';
import { lockRegistryIfAny } from '../../registries/lock-queries';
import { changeCheckout, holdWithinLimits } from '../holds';
import { type CheckoutRow, type CheckoutTx, requireCheckout } from '../queries';
import { planAwaitedMail } from './awaited';
import { checkoutStateOf } from './checkout-state';
import { datedDifferences } from './dating';
import { noteGiftsElsewhere } from './elsewhere';
import { recordCheckoutEvents, recordGiftEvents } from './feed-events';
import { forgottenGiftsFlag } from './forgotten';
import { announceFunded } from './funded';
import { announceGift, giverOf } from './giver';
import { bulkyItemIds, linesAtStore } from './goods';
import { type Match, matchLines } from './matching';
import { unmatchedFlags } from './order-flags';
import { linesOfOrder, type OrderLineRow, type OrderRow, ordersOfCheckout, saveOrder } from './queries';
import { mayHaveRefunds } from './refund-notices';
import { reviewRefunds } from './refund-review';
import { type NetPaid, netPaidByLine } from './refunds';
import type { OrderReport } from './report';
import { flagIfSoldAgain, surplusOf } from './surplus';
import { itemsForOrder } from './recovery';

/** Rolls the transaction back, so that a sync with nothing to do leaves even the registry's version alone. */
class NothingToWrite extends Error {}

class RefundsNeeded extends Error {}

function toOrderRow(tx: CheckoutTx, order: StoreOrder, refunds: Refund[], checkout: CheckoutRow): OrderRow {
  return {
    id: order.id,
    checkout_id: checkout.id,
    registry_id: checkout.registry_id,
    payment_status: order.paymentStatus as PaymentStatus,
    ...giverOf(tx, order, checkout),
    placed_at: order.placedAt,
    modified_at: order.modifiedAt,
    store_version: order.version,
    total_cents: order.totalCents,
    card_cents: order.cardCents,
    is_disputed: order.isDisputed ? 1 : 0,
    is_own: checkout.completion ? 1 : 0,
    refunded_cents:
      order.markedRefunded === 'fully' ? order.totalCents : sum(refunds, (refund) => refund.totalCents),
  };
}

function creditOf({ line, item }: Match, netPaid: NetPaid | undefined): LineCredit {
  const { units = 0, cents = 0 } = netPaid ?? {};
  const credit = { lineId: line.id, itemId: item.id, units: 0, unitsValueCents: 0, amountCents: 0 };
  return line.kind === 'product'
    ? { ...credit, units, unitsValueCents: cents }
    : { ...credit, amountCents: cents };
}

function giftMarksOf(
  { payment_status }: OrderRow,
  lineId: number,
  entries: Difference[],
): Pick<OrderLineRow, 'is_gift' | 'stands_paid'> {
  const credited = entries.filter((entry) => entry.order_line_id === lineId && followsOrder(entry));
  return {
    is_gift: credited.length > 0 || payment_status === 'awaitingPayment' ? 1 : 0,
    stands_paid: sum(credited, ({ units = 0, amount_cents = 0 }) => units + amount_cents) > 0 ? 1 : 0,
  };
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

/** What comes from the catalogue, which no transaction may wait for. */
interface ItemFacts {
  nameOf: ItemNamer;
  priceOf: (itemId: string) => number;
  bulkyIds: Set<string>;
  groupProductIds: number[];
}

async function record(
  tx: CheckoutTx,
  checkoutId: string,
  report: OrderReport,
  { nameOf, priceOf, bulkyIds, groupProductIds }: ItemFacts,
): Promise<void> {
  const { order } = report;
  const checkout = await requireCheckout(tx.db, checkoutId);
  const knownOrders = await ordersOfCheckout(tx.db, checkout.id);
  const known = knownOrders.find(({ id }) => id === order.id);
  // A time that has not come yet was written by a clock that has since been set back.
  if (known && order.modifiedAt < known.modified_at && known.modified_at < timestamp(tx.clock, 5 * minute))
    throw new NothingToWrite();
  if (!report.refunds && (await mayHaveRefunds(tx.db, order, known))) throw new RefundsNeeded();

  const atStore = report.refunds ?? [];
  const { refunds, hasChanged } = tx.registry
    ? await reviewRefunds(tx, report, atStore, known !== undefined)
    : { refunds: atStore, hasChanged: false };
  const netPaid = netPaidByLine(order.lines, refunds);
  const items = tx.registry ? await allItemsOf(tx.db, tx.registry.id) : [];
  const knownLines = known ? await linesOfOrder(tx.db, order.id) : [];
  const matches = matchLines(order, checkout, items, knownLines);
  const ordered = matches.map((match) => creditOf(match, netPaid.get(match.line.id)));
  const credits = order.paymentStatus === 'paid' ? ordered : [];
  const entries = await entriesOfOrder(tx.db, order.id);
  const gross = matches.map((match) =>
    creditOf(match, { units: match.line.quantity, cents: match.line.totalCents }),
  );
  const newEntries = datedDifferences({ order, refunds, known }, { credits, gross }, entries);
  const row = toOrderRow(tx, order, refunds, checkout);
  const isUnchanged =
    known?.payment_status === row.payment_status &&
    known.store_version === row.store_version &&
    known.card_cents === row.card_cents &&
    known.refunded_cents === row.refunded_cents &&
    matches.every(({ line }) =>
      knownLines.some(({ line_id, tax_cents }) => line_id === line.id && tax_cents === line.taxCents),
    );
  const isGift = tx.registry !== null && !checkout.completion && entries.length + newEntries.length > 0;
  const hasMoved =
    isGift &&
    (await adoptStoreRecords(tx, order.id, linesAtStore(tx, { checkout, report, matches, bulkyIds })));
  if (isUnchanged && !hasChanged && !hasMoved && newEntries.length === 0) throw new NothingToWrite();

  const keepsAddresses = tx.registry !== null && !tx.registry.deleted_at;
  const lineRows = matches.map(({ line, item }) => ({
    order_id: order.id,
    line_id: line.id,
    item_id: item.id,
    quantity: line.quantity,
    total_cents: line.totalCents,
    tax_cents: line.taxCents,
    has_tax_refund:
      line.taxCents && refunds.some((refund) => refund.taxOnlyCents) ? (1 as const) : (0 as const),
    ship_to: keepsAddresses && line.shipTo ? JSON.stringify({ ...line.shipTo, email: undefined }) : null,
  }));
  const removedLines = knownLines.filter(({ line_id }) => !matches.some(({ line }) => line.id === line_id));
  const marked = [...lineRows, ...removedLines].map((line) => ({
    ...line,
    ...giftMarksOf(row, line.line_id, [...entries, ...newEntries]),
  }));
  await saveOrder(tx, row, marked);
  const orders = [row, ...knownOrders.filter(({ id }) => id !== order.id)];
  const progress = checkoutStateOf(checkout, orders, timestamp(tx.clock));
  await changeCheckout(tx, checkout.id, progress);
  await recordCheckoutEvents(
    tx,
    { checkout, orders: knownOrders },
    { checkout: { ...checkout, ...progress }, orders },
  );
  if (order.paymentStatus === 'awaitingPayment') await holdAwaited(tx, checkout, ordered);
  const unmatched = order.lines.filter((line) => !matches.some((match) => match.line === line));
  const forgotten = tx.registry && forgottenGiftsFlag(tx.registry, order, checkout, items, matches);
  const flags = unmatchedFlags(order, forgotten?.message ? [] : unmatched, netPaid, groupProductIds);
  await setFlags(tx, forgotten ? [forgotten, ...flags] : flags);

  if (!tx.registry) return;
  const isNewlyAwaited =
    row.payment_status === 'awaitingPayment' && known?.payment_status !== row.payment_status;
  if (isNewlyAwaited && !checkout.completion && entries.length === 0) await planAwaitedMail(tx, order.id);
  await appendDifferences(tx, order.id, newEntries);
  if (!checkout.completion)
    await recordGiftEvents(tx, { order: row, known, lines: marked, entries, newEntries });
  const hasGoods = knownLines.length > 0 || matches.some(({ line }) => line.kind === 'product');
  await reconcilePlaces(tx, hasGoods ? [order.id] : []);
  // A restore may have forgotten both the payment and the card that it went onto.
  const isTakenBack = order.paymentStatus === 'undone' || Boolean(row.refunded_cents);
  if (!known && isTakenBack) await queueCardIssue(tx);
  if (!isGift || entries.length > 0 || credits.length === 0) return;
  const surplus = await surplusOf(tx, items, credits, priceOf);
  if (surplus.length > 0) {
    await changeCheckout(tx, checkout.id, { has_surplus: 1 });
    await flagIfSoldAgain(
      tx,
      order.id,
      surplus.map(({ itemId }) => nameOf(itemId, defaultLanguage)),
    );
  }
  const elsewhereLineIds = await noteGiftsElsewhere(tx, checkout, order, matches);
  await announceGift(tx, { checkout, order, credits, surplus, elsewhereLineIds, nameOf });
  await announceFunded(tx, items, credits, nameOf);
}

/** Appends whatever the ledger lacks of an order that came from one of our checkouts. */
export async function recordOrder(
  ctx: AppContext,
  checkout: CheckoutRow,
  report: OrderReport,
): Promise<void> {
  const { id, registry_id: registryId } = checkout;
  const items = registryId ? await itemsForOrder(ctx, registryId, checkout, report.order) : [];
  const offersIn = await ctx.catalog.offers.lastKnownByLanguage(items.map(refOf));
  const offers = offersIn(defaultLanguage);
  const facts: ItemFacts = {
    nameOf: namerOf(items, offersIn),
    priceOf: (itemId) => offers[items.findIndex((item) => item.id === itemId)]?.priceCents ?? 0,
    groupProductIds: items.filter((item) => kindOf(item).isGroupGift).map((item) => item.product_id),
    bulkyIds: await bulkyItemIds(ctx, items, offers),
  };
  try {
    await inTransaction(ctx, async (tx) =>
      record(await lockRegistryIfAny(tx, registryId), id, report, facts),
    );
  } catch (error) {
    if (error instanceof RefundsNeeded)
      return recordOrder(ctx, checkout, { ...report, refunds: await ctx.store.refunds(report.order.id) });
    if (!(error instanceof NothingToWrite)) throw error;
  }
}
