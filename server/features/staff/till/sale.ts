import type { CartLine } from '#shared/contracts/cart';
import type { NewSale, Sale } from '#shared/contracts/staff-desk';
import type { Language } from '#shared/languages';
import { holdMinutes } from '#shared/limits';
import { sum } from '#shared/money';
import type { AppContext } from '#server/app-context';
import { minute, second, timestamp } from '#server/platform/clock';
import { digest, newId } from '#server/platform/ids';
import { ProblemError } from '#server/platform/problem';
import { StoreRefusedError } from '#server/store/errors';
import type { StoreCartLine } from '#server/store/store';
import { getUser } from '../../accounts/queries';
import { fullName } from '../../accounts/service';
import { findBranch } from '../../branches/queries';
import { requireBranch, requireOpenBranch } from '../../branches/service';
import { requireSelling, requireShopAddress } from '../../checkout/availability';
import { requireBuyable, sentLines } from '../../checkout/cart/quote';
import { fetchPrices, quoteGifts } from '../../checkout/cart/registry-lines';
import { destinationsOf } from '../../checkout/destinations';
import { writeMark } from '../../checkout/marks';
import { tillCartId } from '../../checkout/orders/cart-ids';
import { queueOrderSync } from '../../checkout/orders/queue-sync';
import { findOrder } from '../../checkout/orders/queries';
import { type CheckoutRow, findCheckout, insertCheckout, updateCheckout } from '../../checkout/queries';
import { reserve } from '../../checkout/reservation';
import { requireNoLapsedRival, retireLapsedRivals, spareAfter } from '../../checkout/rivals';
import { type BuyableGift, giftStoreLines } from '../../checkout/store-lines';
import { endCheckout, isPlaced } from '../../checkout/unpaid-carts';
import { unlistedItemOf } from '../../registries/items/unlisted';
import { type RegistryTx, withRegistryLock } from '../../registries/lock-queries';
import type { RegistryRow } from '../../registries/queries';
import { isOpen } from '../../registries/rules';
import { actOnList, recordAction, requireOthersList } from '../audit/service';
import { onlineOnlyAmong } from './online-only';
import { findSale, isUndone, saveSale, updateSale } from './queries';
import { contentOf, identifySale } from './repeats';

interface TillSale extends NewSale {
  clerkId: string;
  registryId: string;
  language: Language;
}

/** How long a request that got no answer may still be making its order. */
const sendingMs = minute;

/** Saves the sale as a checkout, before its order exists, so that the order is recognised however we come to hear of it. */
async function saveAsCheckout(
  tx: RegistryTx,
  sale: TillSale,
  cartId: string,
  cartLines: CartLine[],
  totalCents = 0,
  lines: StoreCartLine[] = [],
): Promise<CheckoutRow> {
  const { db, registry, clock } = tx;
  const earlier = await findCheckout(db, 'store_cart_id', cartId);
  const fields = {
    request_hash: contentOf(sale),
    language: sale.language,
    cart: JSON.stringify({ registryId: registry.id, lines: cartLines }),
    total_cents: totalCents,
    giver_name: sale.giverName,
    wishes: sale.wishes ?? null,
    destinations: JSON.stringify(
      destinationsOf(tx, registry, sale.takenAway ? [] : lines.filter((line) => line.kind === 'product')),
    ),
    state: 'creating',
    hold_until: timestamp(clock, holdMinutes * minute),
    created_at: timestamp(clock),
  } as const;
  if (earlier) await updateCheckout(tx, earlier.id, fields);
  const checkout =
    earlier ??
    (await insertCheckout(tx, {
      ...fields,
      id: newId(),
      registry_id: registry.id,
      visitor_id: newId(),
      store_cart_id: cartId,
    }));
  await saveSale(tx, {
    checkout_id: checkout.id,
    registry_id: registry.id,
    receipt: sale.receipt,
    clerk_name: fullName(await getUser(db, sale.clerkId)),
    branch_id: sale.branchId ?? null,
    sold_at: timestamp(clock),
    sending_until: timestamp(clock, sendingMs),
    checked_at: null,
  });
  return { ...checkout, ...fields };
}

/** Each names its product too, so that the order's mark can bring its row back after a restore. */
async function unlistedLinesOf(
  ctx: AppContext,
  registry: RegistryRow,
  sale: TillSale,
): Promise<(CartLine & { itemId: string })[]> {
  const lines = [];
  for (const wanted of sale.unlisted ?? [])
    lines.push({ ...wanted, itemId: (await unlistedItemOf(ctx, registry, wanted, sale.language)).id });
  return lines;
}

async function reserveSale(
  ctx: AppContext,
  registry: RegistryRow,
  sale: TillSale,
  cartId: string,
): Promise<{ checkout: CheckoutRow; lines: StoreCartLine[] }> {
  const { clerkId: actor, language, takenAway } = sale;
  // Goods that are taken away are taxed at the shop, wherever the owner lives.
  const asSold = takenAway ? { ...registry, delivery: null } : registry;
  const unlisted = await unlistedLinesOf(ctx, registry, sale);
  const cartLines = [...sale.lines, ...unlisted];
  const prices = await fetchPrices(
    ctx,
    asSold,
    sentLines(cartLines, 'cart').map((line, index) => ({ ...line, field: `lines.${index}` })),
    language,
    'fresh',
    unlisted.map(({ itemId }) => itemId),
  );
  const items = prices.priced.map(({ item }) => item);
  const [itemId] = await onlineOnlyAmong(ctx, items, language);
  if (itemId) throw new ProblemError('online_only', { itemId });
  await retireLapsedRivals(ctx, registry.id, {}, spareAfter(await quoteGifts(ctx, prices, {})));
  return actOnList(ctx, registry.id, { actor, action: 'sold', detail: sale.receipt }, async (tx) => {
    const earlier = await findCheckout(tx.db, 'store_cart_id', cartId);
    const sendingUntil = earlier && (await findSale(tx.db, earlier.id))?.sending_until;
    if (earlier && (isPlaced(earlier) || (sendingUntil ?? '') > timestamp(tx.clock)))
      throw new ProblemError('checkout_in_progress');
    if (sale.branchId) await requireOpenBranch(tx.db, sale.branchId);
    if (tx.registry.suspended_at) throw new ProblemError('registry_suspended');
    if (!isOpen(tx.registry, tx.clock.now())) throw new ProblemError('registry_closed');
    const gifts = (await quoteGifts(tx, prices, { checkoutId: earlier?.id })) as BuyableGift[];
    gifts.forEach(requireBuyable);
    if (!takenAway) requireShopAddress(tx, gifts);
    await requireNoLapsedRival(tx, registry.id, {}, spareAfter(gifts));
    const totalCents = sum(gifts, ({ line }) => line.totalCents);
    if ((sale.expectedTotalCents ?? totalCents) !== totalCents) throw new ProblemError('price_changed');
    const lines = giftStoreLines(tx.config, registry, gifts, language);
    const checkout = await saveAsCheckout(tx, sale, cartId, cartLines, totalCents, lines);
    await reserve(tx, checkout, { gifts });
    return { checkout, lines };
  });
}

async function placeOrder(
  ctx: AppContext,
  registry: RegistryRow,
  sale: TillSale,
  reference: string,
): Promise<number> {
  const { store, clock, config } = ctx;
  const { checkout, lines } = await reserveSale(ctx, registry, sale, tillCartId(reference));
  const slowAt = timestamp(clock, 5 * second);
  const row = await findBranch(ctx.db, sale.branchId ?? null);
  const branch = row && { id: row.id, name: row.name };
  try {
    const staffNotes = `Sold at the till${branch ? ` of ${branch.name}` : ''} for gift list ${registry.list_number}, receipt ${sale.receipt}.`;
    return await store.createPaidOrder(sale.language, {
      reference,
      lines,
      staffNotes,
      mark: writeMark(ctx, registry, checkout, {
        till: { receipt: sale.receipt, clerkId: sale.clerkId, branch },
      }),
      giverName: sale.giverName,
      message: sale.wishes ?? '',
      shop: { address: config.holdingAddress, email: config.mailFrom },
      isTakenAway: sale.takenAway ?? false,
    });
  } catch (error) {
    const mayStillArrive = timestamp(clock) > slowAt;
    const [orderId] = await store.orderIdsOfReference(reference).catch(() => []);
    if (orderId) return orderId;
    await withRegistryLock(ctx, registry.id, async (tx) => {
      if (!mayStillArrive) await updateSale(tx, checkout.id, { sending_until: timestamp(tx.clock) });
      if (!mayStillArrive) await endCheckout(tx, checkout, null);
      await recordAction(
        tx,
        { actor: sale.clerkId, action: 'saleFailed', detail: sale.receipt },
        registry.id,
      );
    });
    throw error instanceof StoreRefusedError ? new ProblemError('store_refused') : error;
  }
}

export async function sellAtTill(ctx: AppContext, asked: TillSale): Promise<Sale> {
  const { db, store, jobs } = ctx;
  const branchId = asked.branchId ?? (await getUser(db, asked.clerkId)).branch_id;
  const sale = { ...asked, branchId: branchId ? (await requireBranch(db, branchId)).id : undefined };
  const registry = await requireOthersList(db, sale.clerkId, sale.registryId);
  await requireSelling(ctx);
  const reference = await identifySale(ctx, registry.id, sale);
  const [earlierId] = await store.orderIdsOfReference(reference);
  const orderId = earlierId ?? (await placeOrder(ctx, registry, sale, reference));
  // A restore may have forgotten the sale, although the store has its order.
  const saveAgain = async (): Promise<CheckoutRow> => {
    const cartLines = [...sale.lines, ...(await unlistedLinesOf(ctx, registry, sale))];
    return actOnList(ctx, registry.id, { actor: sale.clerkId, action: 'sold', detail: sale.receipt }, (tx) =>
      saveAsCheckout(tx, sale, tillCartId(reference), cartLines),
    );
  };
  const checkout = (await findCheckout(db, 'store_cart_id', tillCartId(reference))) ?? (await saveAgain());
  await queueOrderSync(ctx, orderId);
  await jobs.attempt('sync-order', String(orderId));
  // Only now is the day of a forgotten sale known, and whether the store has just undone the earlier one.
  const current = earlierId ? await identifySale(ctx, registry.id, sale) : reference;
  const order = await findOrder(db, orderId);
  const totalCents = order?.total_cents ?? checkout.total_cents;
  if (order && isUndone(order)) {
    if (current === reference) throw new ProblemError('checkout_in_progress');
    return sellAtTill(ctx, sale);
  }
  return {
    id: saleIdOf(checkout.id),
    registryId: registry.id,
    orderId,
    receipt: sale.receipt,
    totalCents,
    isRepeat: earlierId !== undefined,
  };
}

/** A checkout's id lets its bearer act on it, so staff see another. */
export const saleIdOf = (checkoutId: string): string => digest(checkoutId).slice(0, 22);
