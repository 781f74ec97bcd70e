import { limits } from '#shared/limits';
import { tidyLine, tidyParagraphs } from '#shared/rules/text';
import type { AppContext } from '#server/app-context';
import { timestamp } from '#server/platform/clock';
import type { Db } from '#server/platform/db/schema';
import { queueMail } from '#server/platform/mail/template';
import { inTransaction, type Tx } from '#server/platform/transaction';
import type { OrderLine, PaymentStatus, StoreOrder } from '#server/store/store';
import { appendDifferences, differences, type LineCredit } from '../../gift-money/ledger';
import { entriesOfOrder } from '../../gift-money/queries';
import { isRefund } from '../../ledger/entry-types';
import { type ItemNamer, itemNames } from '../../registries/items/description';
import { allItemsOf, type ItemRow } from '../../registries/items/queries';
import { getRegistry, lockRegistryIfAny, ownersOf, type RegistryTx } from '../../registries/queries';
import { isErased } from '../../registries/rules';
import { changeCheckout } from '../holds';
import { cartOf, type CheckoutRow, type CheckoutTx, findCheckout, replaceHeldAmounts } from '../queries';
import { checkoutStateOf } from './checkout-state';
import { giftMail } from './mails';
import { matchLine } from './matching';
import { flagUnmatched, isUnderstood } from './order-flags';
import { queueOrderSync } from './poll';
import { linesOfOrder, type OrderRow, ordersOfCheckout, saveOrder } from './queries';
import { type NetPaid, netPaidByLine } from './refunds';

interface Match {
  line: OrderLine;
  item: ItemRow;
}

interface Snapshot {
  order: StoreOrder;
  netPaid: Map<number, NetPaid>;
}

/** Rolls the transaction back, so that a sync with nothing to do leaves even the registry's version alone. */
class NothingToWrite extends Error {}

const cut = (text: string, most: number): string | null => [...text].slice(0, most).join('') || null;

/** Who gave is kept only while there is an owner to thank them. */
function toOrderRow(order: StoreOrder, checkout: CheckoutRow, isGift: boolean): OrderRow {
  return {
    id: order.id,
    checkout_id: checkout.id,
    registry_id: checkout.registry_id,
    standing: order.paymentStatus as PaymentStatus,
    giver_name: isGift
      ? (checkout.giver_name ?? cut(tidyLine(order.buyer.name), limits.giverName.max))
      : null,
    giver_email: isGift ? cut(tidyLine(order.buyer.email), limits.email.max) : null,
    wishes: isGift ? (checkout.wishes ?? cut(tidyParagraphs(order.buyer.message), 2000)) : null,
    placed_at: order.placedAt,
    modified_at: order.modifiedAt,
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

async function tellOwners(
  tx: RegistryTx,
  { registryId, order }: { registryId: string; order: OrderRow },
  credits: LineCredit[],
  nameOf: ItemNamer,
): Promise<void> {
  const registry = await getRegistry(tx.db, registryId);
  const given = credits.filter(({ units, amountCents }) => units > 0 || amountCents > 0);
  for (const owner of isErased(registry) ? [] : await ownersOf(tx.db, registryId)) {
    await queueMail(tx, owner, giftMail, {
      registryId: registry.deleted_at ? null : registryId,
      registryName: registry.name,
      giverName: order.giver_name,
      wishes: order.wishes,
      gifts: given.map((credit) => ({ ...credit, name: nameOf(credit.itemId, owner.language) })),
    });
  }
}

async function record(
  tx: CheckoutTx,
  { order, netPaid }: Snapshot,
  seen: CheckoutRow,
  nameOf: ItemNamer,
): Promise<void> {
  const { registry } = tx;
  const checkout = (await findCheckout(tx.db, 'id', seen.id)) ?? seen;
  const knownOrders = await ordersOfCheckout(tx.db, checkout.id);
  const known = knownOrders.find(({ id }) => id === order.id);
  if (known && order.modifiedAt < known.modified_at) throw new NothingToWrite();

  const matches = await matchLines(tx, order, checkout);
  const ordered = matches.map((match) => creditOf(match, netPaid.get(match.line.id)));
  const credits = order.paymentStatus === 'paid' ? ordered : [];
  const entries = await entriesOfOrder(tx.db, order.id);
  const newEntries = differences(credits, entries);
  const isUnchanged = known?.standing === order.paymentStatus && known.modified_at === order.modifiedAt;
  if (isUnchanged && newEntries.length === 0) throw new NothingToWrite();

  const row = toOrderRow(order, checkout, registry !== null && !isErased(registry));
  const lineRows = matches.map(({ line, item }) => ({
    order_id: order.id,
    line_id: line.id,
    item_id: item.id,
    quantity: line.quantity,
    total_cents: line.totalCents,
  }));
  await saveOrder(tx, row, lineRows);
  const orders = [row, ...knownOrders.filter(({ id }) => id !== order.id)];
  await changeCheckout(tx, checkout.id, checkoutStateOf(checkout, orders, timestamp(tx.clock)));
  if (order.paymentStatus === 'awaitingPayment') {
    // The guest may have edited the cart at the store, and this hold lasts a week.
    const held = ordered.map(({ itemId, units, amountCents }) => ({
      item_id: itemId,
      units,
      amount_cents: amountCents,
    }));
    await replaceHeldAmounts(tx, checkout.id, held);
  }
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
  if (entries.length === 0) await tellOwners(tx, { registryId, order: row }, credits, nameOf);
}

/** Stands for the cart of an order that an operator attached, since one taken by phone has none of ours. */
export const attachedCartId = (orderId: number): string => `attached:${orderId}`;

export async function checkoutOf(db: Db, { id, cartId }: StoreOrder): Promise<CheckoutRow | undefined> {
  const attached = await findCheckout(db, 'store_cart_id', attachedCartId(id));
  return attached ?? (cartId ? findCheckout(db, 'store_cart_id', cartId) : undefined);
}

/** Reads an order from the store and appends whatever the ledger lacks. Safe to run any number of times. */
export async function syncOrder(ctx: AppContext, orderId: number): Promise<void> {
  const { db, store } = ctx;
  const order = await store.order(orderId);
  if (!order) return;
  const checkout = await checkoutOf(db, order);
  const concernsUs = checkout !== undefined || order.lines.some((line) => line.kind !== 'product');
  if (!concernsUs || !(await isUnderstood(ctx, order))) return;
  const netPaid = netPaidByLine(order.lines, await store.refunds(orderId));
  if (!checkout) return flagUnmatched(ctx, order, order.lines, netPaid);

  const nameOf = await itemNames(ctx, checkout.registry_id ? await allItemsOf(db, checkout.registry_id) : []);
  try {
    await inTransaction(ctx, async (tx) =>
      record(await lockRegistryIfAny(tx, checkout.registry_id), { order, netPaid }, checkout, nameOf),
    );
  } catch (error) {
    if (!(error instanceof NothingToWrite)) throw error;
  }
}

/** For a guest who is back from the store before its webhook. */
export async function syncOrdersOf(ctx: AppContext, { store_cart_id: cartId }: CheckoutRow): Promise<void> {
  for (const orderId of cartId ? await ctx.store.orderIdsOfCart(cartId) : []) {
    await queueOrderSync(ctx, orderId);
    await ctx.jobs.attempt('sync-order', String(orderId));
  }
}
