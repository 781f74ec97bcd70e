import type { CartLine } from '#shared/contracts/cart';
import type { Checkout } from '#shared/contracts/checkout';
import type { Language } from '#shared/languages';
import { sentPaths } from '#shared/paths';
import type { AppContext } from '#server/app-context';
import { type Clock, day, timestamp } from '#server/platform/clock';
import { ProblemError } from '#server/platform/problem';
import { authorizeRegistry } from '../registries/access';
import { describeKnownItems } from '../registries/items/description';
import { allItemsOf } from '../registries/items/queries';
import type { RegistryRow } from '../registries/queries';
import type { Shopper } from './cart/service';
import { describeHold } from './holds';
import { orderedLinesOf } from './orders/awaited';
import { mainOrder, statusOf } from './orders/checkout-state';
import { ordersOfCheckout } from './orders/queries';
import { cartOf, type CheckoutRow, checkoutsInViewOf, requireCheckout, unpaidCheckoutsOf } from './queries';
import { isPlaced } from './unpaid-carts';

const inViewMs = 30 * day;

export function hasThankYou(clock: Clock, checkout: CheckoutRow): boolean {
  return checkout.created_at > timestamp(clock, -inViewMs);
}

async function describeLines(
  { db, catalog }: AppContext,
  registryId: string | null,
  lines: CartLine[],
  language: Language,
): Promise<Checkout['lines']> {
  const items = registryId ? await allItemsOf(db, registryId) : [];
  const named = items.filter(({ id }) => lines.some(({ itemId }) => itemId === id));
  const gifts = await describeKnownItems(catalog, named, language);
  const products = await catalog.offers.lastKnown(
    language,
    lines.flatMap(({ productId, variantId = null }) => (productId ? { productId, variantId } : [])),
  );
  return lines.flatMap(({ itemId = null, productId = null, quantity = 1, amountCents }, index) => {
    const shown = itemId ? gifts.get(itemId) : products[index];
    return shown ? { selectedOptions: [], ...shown, itemId, productId, quantity, amountCents } : [];
  });
}

/** A null `registry` beside the checkout's own leaves the list and its gifts out. */
export async function describeAsSeen(
  ctx: AppContext,
  checkout: CheckoutRow,
  registry: RegistryRow | null,
  { visitor, language, partnerId }: Shopper,
): Promise<Checkout> {
  const order = mainOrder(await ordersOfCheckout(ctx.db, checkout.id));
  const card = visitor.id === checkout.visitor_id ? (order ?? checkout) : null;
  const isThanked =
    card !== null && !checkout.completion && isPlaced(checkout) && hasThankYou(ctx.clock, checkout);
  const cart = cartOf(checkout);
  const registryId = registry?.id ?? null;
  const lines =
    registry && order && isPlaced(checkout) ? await orderedLinesOf(ctx.db, checkout, order.id) : cart.lines;
  return {
    id: checkout.id,
    status: statusOf(checkout, order),
    registryId,
    registryName: registry?.name ?? null,
    totalCents: checkout.total_cents,
    cart,
    lines: await describeLines(ctx, registryId, lines, language),
    wasPutBack: checkout.was_put_back === 1,
    hasSurplus: checkout.has_surplus === 1,
    order: order
      ? { id: order.id, totalCents: order.total_cents, refundedCents: order.refunded_cents ?? 0 }
      : null,
    giverName: card?.giver_name ?? null,
    wishes: card?.wishes ?? null,
    reference: partnerId && partnerId === checkout.partner_id ? checkout.reference : null,
    thankYouPath: isThanked && checkout.store_cart_id ? sentPaths.thankYou(checkout.store_cart_id) : null,
    ...(await describeHold(ctx, checkout)),
  };
}

export async function describeCheckout(ctx: AppContext, id: string, shopper: Shopper): Promise<Checkout> {
  const checkout = await requireCheckout(ctx.db, id);
  const { registry_id: listId } = checkout;
  const registry = listId ? await authorizeRegistry(ctx.db, listId, shopper.userId, 'viewer') : null;
  return describeAsSeen(ctx, checkout, registry, shopper);
}

/** Of a list that is deleted or locked, only the orders remain the guest's business. */
async function describeOwn(ctx: AppContext, checkouts: CheckoutRow[], shopper: Shopper): Promise<Checkout[]> {
  const described: Checkout[] = [];
  for (const checkout of checkouts) {
    try {
      described.push(await describeCheckout(ctx, checkout.id, shopper));
    } catch (error) {
      if (!(error instanceof ProblemError)) throw error;
      if (isPlaced(checkout)) described.push(await describeAsSeen(ctx, checkout, null, shopper));
    }
  }
  return described;
}

export async function listCheckouts(ctx: AppContext, shopper: Shopper): Promise<Checkout[]> {
  const since = timestamp(ctx.clock, -inViewMs);
  return describeOwn(ctx, await checkoutsInViewOf(ctx.db, shopper.visitor, since), shopper);
}

export async function currentCheckout(ctx: AppContext, shopper: Shopper): Promise<Checkout> {
  const [current] = await describeOwn(ctx, await unpaidCheckoutsOf(ctx.db, shopper.visitor), shopper);
  if (!current) throw new ProblemError('checkout_not_found');
  return current;
}
