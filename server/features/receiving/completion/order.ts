import type { Completion, NewCompletion } from '#shared/contracts/receiving';
import { sum } from '#shared/money';
import type { AppContext } from '#server/app-context';
import { timestamp } from '#server/platform/clock';
import { newId } from '#server/platform/ids';
import type { Context } from '#server/platform/platform';
import { ProblemError } from '#server/platform/problem';
import { inTransaction } from '#server/platform/transaction';
import { isStoreFailure } from '#server/store/errors';
import type { StoreCartLine } from '#server/store/store';
import { getUser } from '../../accounts/queries';
import { requireSelling } from '../../checkout/availability';
import { type CheckoutRow, insertCheckout, replaceHeldLines, updateCheckout } from '../../checkout/queries';
import { confirmUnpaid, endReplaced, openAtStore } from '../../checkout/opening';
import { requireNoLapsedRival, retireLapsedRivals, type Spare } from '../../checkout/rivals';
import { toStoreOptions } from '../../checkout/store-lines';
import { withdrawCart, endCheckout, requireUnplaced, timesFromNow } from '../../checkout/unpaid-carts';
import { takesUnits } from '../../registries/items/kinds';
import { optionsOf, refOf } from '../../registries/items/options';
import type { PricedItem } from '../../registries/items/pricing';
import { type RegistryTx, withRegistryLock } from '../../registries/lock-queries';
import { getRegistry, type RegistryRow } from '../../registries/queries';
import { type OwnOrder, payWithCards } from './cards';
import { applyDiscount, claimDiscount, couponCodeOf, discountFor, type OrderedLine } from './discount';
import { orderableItemsOf, ownerVisitor, priceForOwner, whatIsLeft } from './offer';

async function checkLines(
  ctx: Context,
  registry: RegistryRow,
  priced: PricedItem[],
  { lines }: NewCompletion,
): Promise<OrderedLine[]> {
  return (await whatIsLeft(ctx, registry, priced)).map((left) => {
    const { item, offer, available } = left;
    const quantity = sum(
      lines.filter(({ itemId }) => itemId === item.id),
      (line) => line.quantity,
    );
    if (!offer.listed || !offer.inStock) throw new ProblemError('product_unavailable', { itemId: item.id });
    if (quantity > available)
      throw new ProblemError('not_enough_left', { itemId: item.id, remaining: available });
    return { ...left, quantity };
  });
}

const spareAfter = (lines: OrderedLine[]): Spare[] =>
  lines.map(({ item, available, quantity }) => ({
    itemId: item.id,
    units: takesUnits(item) ? available - quantity : Infinity,
    // Ordering the last of a group gift leaves nothing to give toward.
    cents: takesUnits(item) || available > quantity ? Infinity : 0,
  }));

function storeLinesOf(registry: RegistryRow, email: string, lines: OrderedLine[]): StoreCartLine[] {
  const recipient = {
    firstName: registry.owner_name,
    lastName: registry.owner_surname,
    company: null,
    email,
  };
  return lines.map(({ item, quantity, deliverTo, isBulky }) => ({
    kind: 'product',
    ...refOf(item),
    options: toStoreOptions(optionsOf(item).chosen),
    quantity,
    shipTo: deliverTo ? { ...deliverTo, ...recipient } : undefined,
    isBulky,
  }));
}

/** The cart stands whether or not the store takes the coupon, and the answer says which. */
function orFalse(attempt: Promise<boolean>): Promise<boolean> {
  return attempt.catch((error: unknown) => {
    if (isStoreFailure(error)) return false;
    throw error;
  });
}

/** A store that will not tell, such as one whose API account lacks the scope, must not stop the order. */
async function couponStateOf(ctx: AppContext, registryId: string): Promise<'free' | 'used' | 'unknown'> {
  try {
    return (await ctx.store.coupon(couponCodeOf(ctx, registryId)))?.uses ? 'used' : 'free';
  } catch (error) {
    if (isStoreFailure(error)) return 'unknown';
    throw error;
  }
}

/** Nobody has the cart's link, and if the store cannot delete it now, the job that drops unpaid carts will. */
async function abandon(ctx: AppContext, cartId: string, checkout: CheckoutRow): Promise<void> {
  await inTransaction(ctx, (tx) => endCheckout(tx, checkout, null));
  await ctx.store.deleteCart(cartId).catch((error: unknown) => {
    if (!isStoreFailure(error)) throw error;
  });
}

async function insertOwnCheckout(
  tx: RegistryTx,
  { language }: OwnOrder,
  lines: OrderedLine[],
  isDiscounted: boolean,
): Promise<CheckoutRow> {
  const registryId = tx.registry.id;
  const checkout = await insertCheckout(tx, {
    id: newId(),
    registry_id: registryId,
    visitor_id: ownerVisitor(registryId).id,
    request_hash: '',
    language,
    cart: JSON.stringify({
      registryId,
      lines: lines.map(({ item, quantity }) => ({ itemId: item.id, quantity })),
    }),
    total_cents: sum(lines, (line) => line.livePriceCents * line.quantity),
    completion: isDiscounted ? 'discounted' : 'plain',
    state: 'creating',
    created_at: timestamp(tx.clock),
    ...timesFromNow(tx.clock, []),
  });
  await replaceHeldLines(
    tx,
    checkout.id,
    lines.map(({ item, quantity }) => ({ item_id: item.id, units: quantity, amount_cents: 0 })),
  );
  return checkout;
}

export async function createCompletion(ctx: AppContext, order: OwnOrder): Promise<Completion> {
  const { registryId, language } = order;
  await requireSelling(ctx);
  const visitor = ownerVisitor(registryId);
  const registry = await getRegistry(ctx.db, registryId);
  const listed = await orderableItemsOf(ctx.db, registryId);
  const items = [...new Set(order.lines.map(({ itemId }) => itemId))].map((itemId) => {
    const item = listed.find(({ id }) => id === itemId);
    if (!item) throw new ProblemError('item_not_found', { itemId });
    return item;
  });
  const replaced = await confirmUnpaid(ctx, visitor);
  const priced = await priceForOwner(ctx, registry, items, language, 'fresh');
  const wanted = await checkLines(ctx, registry, priced, order);
  await retireLapsedRivals(ctx, registryId, visitor, spareAfter(wanted));
  const mayDiscount = order.useDiscount !== false && (await discountFor(ctx, registry, wanted)) !== null;
  const coupon = mayDiscount ? await couponStateOf(ctx, registryId) : null;
  for (const earlier of replaced) requireUnplaced(await withdrawCart(ctx, earlier));

  const { checkout, lines, discount } = await withRegistryLock(ctx, registryId, async (tx) => {
    await endReplaced(tx, visitor, replaced);
    const checked = await checkLines(tx, tx.registry, priced, order);
    await requireNoLapsedRival(tx, registryId, visitor, spareAfter(checked));
    const due = coupon === 'free' ? await discountFor(tx, tx.registry, checked) : null;
    return {
      lines: checked,
      discount: due,
      checkout: await insertOwnCheckout(tx, order, checked, due !== null),
    };
  });
  const { email } = await getUser(ctx.db, order.userId);
  const cart = await openAtStore(ctx, checkout, storeLinesOf(registry, email, lines), []);
  const ownCart = { id: cart.id, registryId, language, totalCents: checkout.total_cents };
  const cards = await payWithCards(ctx, ownCart, order).catch(async (error: unknown) => {
    await abandon(ctx, cart.id, checkout);
    throw error;
  });
  const isDiscounted =
    discount !== null &&
    (await withRegistryLock(ctx, registryId, claimDiscount)) &&
    (await orFalse(applyDiscount(ctx, registryId, cart.id, discount)));
  if (discount && !isDiscounted)
    await withRegistryLock(ctx, registryId, (tx) => updateCheckout(tx, checkout.id, { completion: 'plain' }));
  return {
    id: checkout.id,
    checkoutUrl: cart.checkoutUrl,
    totalCents: checkout.total_cents,
    discountCents: isDiscounted ? discount.amountCents : 0,
    discountRefused: coupon === 'unknown' || (discount !== null && !isDiscounted),
    cards,
  };
}
