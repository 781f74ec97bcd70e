import type { Cart } from '#shared/contracts/cart';
import type { CheckoutLinks, NewCheckout } from '#shared/contracts/checkout';
import type { AppContext } from '#server/app-context';
import type { HostPage, Key } from '#server/http/route';
import { timestamp } from '#server/platform/clock';
import { digest, newId } from '#server/platform/ids';
import type { Context } from '#server/platform/platform';
import { invalidField, ProblemError } from '#server/platform/problem';
import { keyedHash } from '#server/platform/secrets';
import { inTransaction } from '#server/platform/transaction';
import type { CartLinks } from '#server/store/store';
import { invitedGuestOf } from '../invitations/rsvp';
import { lockRegistryIfAny } from '../registries/lock-queries';
import { requireSelling } from './availability';
import type { Shopper } from './cart/service';
import { followCart } from './cart-edits';
import { destinationsOf } from './destinations';
import { describeHold, partnerHolder } from './holds';
import { confirmUnpaid, endReplaced, openAtStore } from './opening';
import { syncMergedOrders } from './orders/sync';
import {
  cancellation,
  cartOf,
  type CheckoutRow,
  checkoutsByCartKey,
  countCancellations,
  findCheckout,
  insertCheckout,
  requireCheckout,
  updateCheckout,
} from './queries';
import { partnerFieldsOf } from './partner-fields';
import { authorizeBuyer, priceAfresh, type Reservation, reserve } from './reservation';
import {
  withdrawCart,
  endCheckout,
  isBeingMade,
  requireUnplaced,
  syncOrdersOfCart,
  timesFromNow,
} from './unpaid-carts';

export interface Buyer extends Shopper {
  visitor: { id: string; checkoutId?: string };
  address: string;
  key?: Key | null;
  /** The token of the invitation that their browser has opened. */
  invitation?: string;
  hostPage?: HostPage;
}

function mergedCart({ registryId, lines }: Reservation): Cart {
  return {
    registryId,
    lines: lines.map(({ itemId, productId, variantId, options, quantity, amountCents, priceCents }) => ({
      ...(itemId ? { itemId } : { productId, variantId, options }),
      quantity,
      ...(amountCents ? { amountCents } : { seenPriceCents: priceCents }),
    })),
  };
}

/** What a buyer's holds count against. It is null with the list's own key, which its owner has trusted. */
function addressHashOf(
  ctx: Context,
  { address, key, partnerId }: Buyer,
  registryId: string | null,
): string | null {
  if (key && key.registryId !== registryId) throw new ProblemError('key_read_only');
  if (partnerId) return partnerHolder + partnerId;
  return key ? null : keyedHash(ctx, address);
}

async function withLinks(
  ctx: Context,
  checkout: CheckoutRow,
  { cartUrl, checkoutUrl }: CartLinks,
  { contestedItemIds }: Reservation,
): Promise<CheckoutLinks> {
  return {
    id: checkout.id,
    cartUrl,
    checkoutUrl,
    totalCents: checkout.total_cents,
    ...(await describeHold(ctx, checkout)),
    contestedItemIds,
  };
}

export async function createCheckout(
  ctx: AppContext,
  request: NewCheckout,
  buyer: Buyer,
  idempotencyKey: string | undefined,
): Promise<CheckoutLinks> {
  if (request.cart.lines.length === 0) throw invalidField('cart.lines', 'required');
  const partnerFields = await partnerFieldsOf(ctx.db, request, buyer);
  const cancellations = await countCancellations(ctx.db, buyer.visitor);
  await requireSelling(ctx);
  const idempotencyHash = idempotencyKey ? digest(idempotencyKey) : null;
  const { giverName, wishes, returnUrl, reference } = request;
  const ofPartner = (returnUrl ?? reference) ? [returnUrl, reference] : [];
  const requestHash = digest(JSON.stringify([request.cart, giverName, wishes, ...ofPartner]));

  const repeated = idempotencyHash && (await findCheckout(ctx.db, 'idempotency_hash', idempotencyHash));
  if (repeated) {
    if (repeated.request_hash === cancellation) throw new ProblemError('checkout_gone');
    if (repeated.request_hash !== requestHash) throw new ProblemError('idempotency_key_reused');
    if (repeated.state !== 'creating' || isBeingMade(repeated, ctx.clock))
      return resumeCheckout(ctx, repeated.id, buyer, request.expectedTotalCents);
    await inTransaction(ctx, (tx) => endCheckout(tx, repeated, null));
  }

  const replaced = await confirmUnpaid(ctx, buyer.visitor);
  const named = request.replaces && (await findCheckout(ctx.db, 'id', request.replaces));
  if (named) requireUnplaced(named);
  // Gifts that were put back into this cart may have been paid for since.
  if (idempotencyKey)
    (await checkoutsByCartKey(ctx.db, buyer.visitor, idempotencyKey)).forEach(requireUnplaced);
  const cart = await priceAfresh(ctx, request.cart, buyer, request.expectedTotalCents);
  const addressHash = addressHashOf(ctx, buyer, cart.registryId);
  const guest = await invitedGuestOf(
    ctx.db,
    request.asInvited ? buyer.invitation : undefined,
    cart.registryId,
  );
  // A cart that will be refused must not cost the guest their earlier one.
  if (replaced.length > 0) await cart.check(ctx);
  for (const earlier of replaced) requireUnplaced(await withdrawCart(ctx, earlier));

  const { checkout, frozenItemIds, ...reserved } = await inTransaction(ctx, async (unlocked) => {
    const rival = idempotencyHash && (await findCheckout(unlocked.db, 'idempotency_hash', idempotencyHash));
    if (rival) throw new ProblemError(rival.state === 'expired' ? 'checkout_gone' : 'checkout_in_progress');
    if ((await countCancellations(unlocked.db, buyer.visitor)) > cancellations)
      throw new ProblemError('checkout_gone');
    await endReplaced(unlocked, buyer.visitor, replaced);
    const tx = await lockRegistryIfAny(unlocked, cart.registryId);
    const reservation = await cart.check(tx);
    const row = await insertCheckout(tx, {
      id: newId(),
      registry_id: cart.registryId,
      visitor_id: buyer.visitor.id,
      address_hash: addressHash,
      idempotency_hash: idempotencyHash,
      request_hash: requestHash,
      language: buyer.language,
      cart: JSON.stringify(mergedCart(reservation)),
      total_cents: reservation.totalCents,
      giver_name: giverName ?? null,
      wishes: wishes ?? null,
      ...partnerFields,
      guest_id: guest?.id ?? null,
      destinations:
        tx.registry &&
        JSON.stringify(
          destinationsOf(
            tx,
            tx.registry,
            reservation.storeLines.filter((line) => line.kind === 'product'),
          ),
        ),
      state: 'creating',
      created_at: timestamp(tx.clock),
      ...timesFromNow(
        tx.clock,
        replaced.filter((earlier) => earlier.registry_id === cart.registryId),
      ),
    });
    return { checkout: row, ...reservation, frozenItemIds: await reserve(tx, row, reservation) };
  });
  return withLinks(
    ctx,
    checkout,
    await openAtStore(ctx, checkout, reserved.storeLines, frozenItemIds),
    reserved,
  );
}

export async function resumeCheckout(
  ctx: AppContext,
  id: string,
  buyer: Buyer,
  expectedTotalCents: number | undefined,
): Promise<CheckoutLinks> {
  await requireSelling(ctx);
  const checkout = await requireCheckout(ctx.db, id);
  const addressHash = addressHashOf(ctx, buyer, checkout.registry_id);
  const gone = new ProblemError('checkout_gone', { checkoutId: id });
  if (checkout.registry_id) await authorizeBuyer(ctx, checkout.registry_id, buyer.userId);
  if (checkout.state === 'creating') throw new ProblemError('checkout_in_progress');
  if (checkout.state !== 'open' || !checkout.store_cart_id || checkout.completion) throw gone;

  const links = await ctx.store.cartLinks(checkout.store_cart_id);
  if (!links) {
    // Most likely it has just become an order.
    if (!(await syncOrdersOfCart(ctx, checkout))) await syncMergedOrders(ctx, checkout);
    await inTransaction(ctx, (tx) => endCheckout(tx, checkout, null));
    throw gone;
  }
  // The webhook of an edit may have been lost.
  await followCart(ctx, id);
  // Only this checkout's own hold is set aside: any other of the visitor's can still be paid.
  const cart = await priceAfresh(
    ctx,
    cartOf(await requireCheckout(ctx.db, id)),
    { ...buyer, visitor: { checkoutId: id } },
    expectedTotalCents,
  );
  const { renewed, reserved } = await inTransaction(ctx, async (unlocked) => {
    const tx = await lockRegistryIfAny(unlocked, checkout.registry_id);
    const current = await requireCheckout(tx.db, id);
    if (current.state !== 'open') throw gone;
    const reservation = await cart.check(tx);
    const changes = {
      ...timesFromNow(tx.clock, [current]),
      visitor_id: buyer.visitor.id,
      address_hash: addressHash,
      total_cents: reservation.totalCents,
    };
    await updateCheckout(tx, id, changes);
    await reserve(tx, { id, address_hash: addressHash }, reservation);
    return { renewed: { ...current, ...changes }, reserved: reservation };
  });
  return withLinks(ctx, renewed, links, reserved);
}
