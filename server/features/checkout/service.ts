import { dateInAthens } from '#shared/calendar';
import type { Cart, Checkout, CheckoutLinks, NewCheckout } from '#shared/contracts/checkout';
import { sum } from '#shared/money';
import type { AppContext } from '#server/app-context';
import { later, minute, timestamp } from '#server/platform/clock';
import { raiseFlag, resolveFlag } from '#server/platform/flags';
import { digest, newId } from '#server/platform/ids';
import { invalidField, ProblemError } from '#server/platform/problem';
import { inTransaction } from '#server/platform/transaction';
import { type StoreCart, StoreRefusedError } from '#server/store/store';
import { authorizeRegistry } from '../registries/access';
import { thawUnusedTargets } from '../registries/items/service';
import { lockRegistryIfAny } from '../registries/queries';
import type { Shopper } from './cart/service';
import { authorizeBuyer, changeCheckout, type Reservation, reserve } from './holds';
import { syncOrdersOf } from './orders/sync';
import {
  cartOf,
  type CheckoutRow,
  findCheckout,
  insertCheckout,
  replaceableHolds,
  updateCheckout,
} from './queries';
import { planCartDrop } from './unpaid-carts';

/** A checkout still without a store cart after this long was cut off by a crash. */
const creatingTakesAtMostMs = minute;

function mergedCart({ registryId, lines }: Reservation): Cart {
  return {
    registryId,
    lines: lines.map(({ itemId, productId, variantId, options, quantity, amountCents }) =>
      itemId ? { itemId, quantity, amountCents } : { productId, variantId, options, quantity },
    ),
  };
}

async function abandon(ctx: AppContext, checkout: CheckoutRow, frozenItemIds: string[] = []): Promise<void> {
  const released = { state: 'expired', hold_until: timestamp(ctx.clock), idempotency_hash: null } as const;
  await inTransaction(ctx, async (unlocked) => {
    const tx = await lockRegistryIfAny(unlocked, checkout.registry_id);
    await changeCheckout(tx, checkout.id, released);
    if (tx.registry) await thawUnusedTargets(tx, tx.registry.id, frozenItemIds);
  });
}

/** The cart's id is saved before anyone gets a link, so that every payment can be traced back. */
async function openAtStore(
  ctx: AppContext,
  checkout: CheckoutRow,
  { storeLines: lines, frozenItemIds }: Reservation,
): Promise<StoreCart> {
  try {
    const cart = await ctx.store.createCart(checkout.language, lines);
    await inTransaction(ctx, async (tx) => {
      await updateCheckout(await lockRegistryIfAny(tx, checkout.registry_id), checkout.id, {
        state: 'open',
        store_cart_id: cart.id,
      });
      await planCartDrop(tx, checkout);
      if (!checkout.registry_id || !lines.some((line) => line.kind === 'product' && line.shipTo)) return;
      const flag = { kind: 'address-refused', subject: checkout.registry_id } as const;
      const message = `On ${dateInAthens(tx.clock.now())} the store refused the delivery address of registry ${checkout.registry_id}, so guests check out without it.`;
      await (cart.addressRefused ? raiseFlag(tx, flag, message) : resolveFlag(tx, flag));
    });
    return cart;
  } catch (error) {
    await abandon(ctx, checkout, frozenItemIds);
    if (!(error instanceof StoreRefusedError)) throw error;
    ctx.log.warn({ err: error }, 'The store refused a cart');
    throw new ProblemError('store_refused');
  }
}

export async function createCheckout(
  ctx: AppContext,
  request: NewCheckout,
  shopper: Shopper,
  idempotencyKey: string | undefined,
): Promise<CheckoutLinks> {
  if (request.cart.lines.length === 0) throw invalidField('cart.lines', 'required');
  const idempotencyHash = idempotencyKey ? digest(idempotencyKey) : null;
  const requestHash = digest(JSON.stringify([request.cart, request.giverName, request.wishes]));

  const earlier = idempotencyHash && (await findCheckout(ctx.db, 'idempotency_hash', idempotencyHash));
  if (earlier) {
    if (earlier.request_hash !== requestHash) throw new ProblemError('idempotency_key_reused');
    const wasCutOff =
      earlier.state === 'creating' && later(earlier.created_at, creatingTakesAtMostMs) < timestamp(ctx.clock);
    if (!wasCutOff) return resumeCheckout(ctx, earlier.id, shopper);
    await abandon(ctx, earlier);
  }

  // A hold that is about to be replaced may have been paid a moment ago.
  const { id: visitorId = '', checkoutId = '' } = shopper.visitor;
  for (const held of await replaceableHolds(ctx.db, visitorId, checkoutId, timestamp(ctx.clock)))
    await syncOrdersOf(ctx, held);

  const { checkout, reserved } = await reserve(ctx, request.cart, shopper, async (tx, reservation) => {
    if (idempotencyHash && (await findCheckout(tx.db, 'idempotency_hash', idempotencyHash))) {
      throw new ProblemError('checkout_in_progress');
    }
    const row: CheckoutRow = {
      id: newId(),
      registry_id: reservation.registryId,
      visitor_id: shopper.visitor.id ?? newId(),
      idempotency_hash: idempotencyHash,
      request_hash: requestHash,
      language: shopper.language,
      cart: JSON.stringify(mergedCart(reservation)),
      total_cents: sum(reservation.lines, (line) => line.totalCents),
      giver_name: request.giverName ?? null,
      wishes: request.wishes ?? null,
      state: 'creating',
      store_cart_id: null,
      hold_until: reservation.holdUntil,
      created_at: timestamp(ctx.clock),
    };
    await insertCheckout(
      tx,
      row,
      reservation.heldLines.map((line) => ({ ...line, checkout_id: row.id })),
    );
    return { checkout: row, reserved: reservation };
  });
  const { cartUrl, checkoutUrl } = await openAtStore(ctx, checkout, reserved);
  return { id: checkout.id, cartUrl, checkoutUrl, totalCents: checkout.total_cents };
}

async function requireCheckout({ db }: AppContext, id: string): Promise<CheckoutRow> {
  const checkout = await findCheckout(db, 'id', id);
  if (!checkout) throw new ProblemError('checkout_not_found');
  return checkout;
}

export async function resumeCheckout(ctx: AppContext, id: string, shopper: Shopper): Promise<CheckoutLinks> {
  const checkout = await requireCheckout(ctx, id);
  if (checkout.registry_id) await authorizeBuyer(ctx, checkout.registry_id, shopper.userId);
  if (checkout.state === 'creating') throw new ProblemError('checkout_in_progress');
  if (checkout.state !== 'open' || !checkout.store_cart_id) throw new ProblemError('checkout_gone');

  const links = await ctx.store.cartLinks(checkout.store_cart_id);
  if (!links) {
    // Most likely it has just become an order.
    await syncOrdersOf(ctx, checkout);
    throw new ProblemError('checkout_gone');
  }
  const visitor = { id: shopper.visitor.id ?? checkout.visitor_id, checkoutId: id };
  await reserve(ctx, cartOf(checkout), { ...shopper, visitor }, async (tx, { holdUntil }) => {
    if ((await findCheckout(tx.db, 'id', id))?.state !== 'open') throw new ProblemError('checkout_gone');
    await updateCheckout(tx, id, { hold_until: holdUntil, visitor_id: visitor.id });
  });
  return { id, ...links, totalCents: checkout.total_cents };
}

export async function describeCheckout(
  ctx: AppContext,
  id: string,
  userId: string | null,
): Promise<Checkout> {
  const checkout = await requireCheckout(ctx, id);
  const registry = checkout.registry_id
    ? await authorizeRegistry(ctx.db, checkout.registry_id, userId, 'viewer')
    : null;
  return {
    id,
    status: checkout.state === 'creating' ? 'open' : checkout.state,
    registryId: checkout.registry_id,
    registryName: registry?.name ?? null,
    totalCents: checkout.total_cents,
    cart: cartOf(checkout),
  };
}
