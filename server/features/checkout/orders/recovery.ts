import type { CartLine } from '#shared/contracts/cart';
import { defaultLanguage, type Language } from '#shared/languages';
import { sum } from '#shared/money';
import type { AppContext } from '#server/app-context';
import { timestamp } from '#server/platform/clock';
import { newId } from '#server/platform/ids';
import { ProblemError } from '#server/platform/problem';
import type { StoreOrder } from '#server/store/store';
import { plainMoneyOf } from '../../registries/items/plain-money';
import { allItemsOf, type ItemRow } from '../../registries/items/queries';
import { unlistedItemOf } from '../../registries/items/unlisted';
import { type RegistryTx, withRegistryLock } from '../../registries/lock-queries';
import { getRegistry, type RegistryRow } from '../../registries/queries';
import { destinationsOf } from '../destinations';
import { isShopStreet, labelledListNumber } from '../labels';
import { type Mark, readMark } from '../marks';
import { cartOf, type CheckoutRow, findCheckout, insertCheckout, updateCheckout } from '../queries';
import { attachedCartId, checkoutOf, tillCartId } from './cart-ids';
import { mayHaveForgottenCarts } from './gap';
import { findMergedCheckout } from './merged-carts';
import { findOrder, findRegistryId } from './queries';

/** What the store alone says of an order's list. */
export interface Trace {
  /** Null for an order that shows only that it came through a list. */
  listNumber: number | null;
  mark?: Mark;
}

/** Without a mark, the order's own words count. Those that name no list of ours do so only while one can have been forgotten. */
export async function traceOrder(ctx: AppContext, order: StoreOrder): Promise<Trace | null> {
  const text = await ctx.store.markOf(order);
  const mark = text && readMark(ctx, text);
  if (mark) return { listNumber: mark.list.number, mark };
  if (text) return null;
  const listNumber = labelledListNumber(ctx.config, order);
  if (listNumber && (await findRegistryId(ctx.db, 'list_number', listNumber))) return { listNumber };
  // Every release has given the store the site's e-mail address with a gift's delivery address.
  const hasOurAddress = order.lines.some(({ shipTo }) => shipTo?.email === ctx.config.mailFrom);
  return (listNumber || hasOurAddress) && (await mayHaveForgottenCarts(ctx)) ? { listNumber } : null;
}

async function fromMark(
  tx: RegistryTx,
  order: StoreOrder,
  { checkout, till, isAttached }: Mark,
): Promise<void> {
  // The mark is written before the store has taken or refused the coupon.
  const isFullPrice = sum(order.lines, (line) => line.totalCents) >= checkout.total_cents;
  const cart = {
    completion: checkout.completion && isFullPrice ? 'plain' : checkout.completion,
    store_cart_id: isAttached
      ? attachedCartId(order.id)
      : (order.cartId ?? tillCartId(order.reference ?? '')),
    state: 'expired',
    hold_until: timestamp(tx.clock),
  } as const;
  // The backup may have caught it before its cart was made.
  if (await findCheckout(tx.db, 'id', checkout.id)) await updateCheckout(tx, checkout.id, cart);
  else await insertCheckout(tx, { ...checkout, ...cart, registry_id: tx.registry.id, visitor_id: newId() });
  const sale = { checkoutId: checkout.id, registryId: tx.registry.id, soldAt: checkout.created_at };
  if (till) await tx.jobs.enqueue('restore-till-sale', { ...sale, ...till });
}

/** For an order whose own checkout is not known. From here on it is synced like any other. */
export async function insertAttachedCheckout(
  tx: RegistryTx,
  order: StoreOrder,
  totalCents: number,
): Promise<CheckoutRow> {
  const { registry, config } = tx;
  const now = timestamp(tx.clock);
  const toShop = order.lines.filter(({ shipTo }) => isShopStreet(config, shipTo));
  return insertCheckout(tx, {
    id: newId(),
    registry_id: registry.id,
    visitor_id: newId(),
    request_hash: '',
    language: defaultLanguage,
    cart: JSON.stringify({ registryId: registry.id, lines: [] }),
    destinations: JSON.stringify(destinationsOf(tx, registry, toShop)),
    total_cents: totalCents,
    state: 'expired',
    store_cart_id: attachedCartId(order.id),
    hold_until: now,
    created_at: now,
  });
}

/** Finds the checkout of an order whose cart is not known, or makes it again, unless its list is forgotten too. */
export async function recoverCheckout(
  ctx: AppContext,
  order: StoreOrder,
  { listNumber, mark }: Trace,
): Promise<CheckoutRow | undefined> {
  const registryId = await (mark
    ? findRegistryId(ctx.db, 'id', mark.list.id)
    : findRegistryId(ctx.db, 'list_number', listNumber ?? 0));
  if (!registryId) return undefined;
  const merged = mark ? undefined : await findMergedCheckout(ctx, registryId, order);
  return withRegistryLock(ctx, registryId, async (tx) => {
    const known = await checkoutOf(tx.db, order);
    if (known) return known;
    if (mark) await fromMark(tx, order, mark);
    else if (merged && (await findCheckout(tx.db, 'store_cart_id', merged.store_cart_id ?? '')))
      await updateCheckout(tx, merged.id, { store_cart_id: order.cartId });
    else await insertAttachedCheckout(tx, order, order.totalCents);
    return checkoutOf(tx.db, order);
  });
}

/** A product that can no longer be drafted is left to the alert for a forgotten gift. */
async function remakeUnlisted(
  ctx: AppContext,
  registry: RegistryRow,
  lines: CartLine[],
  language: Language,
): Promise<void> {
  for (const { productId, variantId, quantity = 1 } of lines) {
    try {
      if (productId) await unlistedItemOf(ctx, registry, { productId, variantId, quantity }, language);
    } catch (error) {
      if (!(error instanceof ProblemError)) throw error;
    }
  }
}

/** The list's items. A restore can have forgotten the row that a first gift of money or an unlisted product made, which is then made again. */
export async function itemsForOrder(
  ctx: AppContext,
  registryId: string,
  checkout: CheckoutRow,
  order: StoreOrder,
): Promise<ItemRow[]> {
  const items = await allItemsOf(ctx.db, registryId);
  const forgotten = cartOf(checkout).lines.filter(({ itemId }) => !items.some(({ id }) => id === itemId));
  if (forgotten.length === 0) return items;
  const registry = await getRegistry(ctx.db, registryId);
  if (order.lines.some(({ kind }) => kind === 'giftCard'))
    await plainMoneyOf(ctx, registry, checkout.language);
  if (checkout.store_cart_id?.startsWith(tillCartId('')) && !(await findOrder(ctx.db, order.id)))
    await remakeUnlisted(ctx, registry, forgotten, checkout.language);
  return allItemsOf(ctx.db, registryId);
}
