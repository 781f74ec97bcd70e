import { twinIn } from '#shared/cart-lines';
import type { PricedCart } from '#shared/contracts/cart';
import type { Checkout, CheckoutLinks } from '#shared/contracts/checkout';
import { sum } from '#shared/money';
import { ApiError, isProblem } from '#client/lib/api/api-error';
import { randomKey } from '#client/lib/api/random-key';
import { request } from '#client/lib/api/request';
import { revalidating } from '#client/lib/api/use-api';
import { priceAndKeep } from '#client/entities/cart/cart';
import { confirmCartReplacement } from '#client/entities/cart/confirm-cart-replacement';
import { currentCart, updateCart } from '#client/entities/cart/stored-cart';

const thenShow = revalidating('GET /checkouts');

/** Null when the order was paid or has ended meanwhile, which the page then shows. */
function unlessOver<T>(change: Promise<T>): Promise<T | null> {
  return thenShow(change).catch((error: unknown) => {
    if (isProblem(error, 'checkout_already_paid', 'checkout_gone')) return null;
    throw error;
  });
}

function cartKey(): string {
  const key = currentCart().key ?? randomKey();
  updateCart({ key });
  return key;
}

/** Null when there is an order to look at first. */
export async function startCheckout(
  shown: PricedCart,
  asInvited: boolean,
  replaces?: string,
): Promise<CheckoutLinks | null> {
  const { registryId, lines, giverName, wishes } = currentCart();
  // The priced cart can be a tap behind the stored one, so only its unit prices are taken.
  const expectedTotalCents = sum(lines, ({ amountCents, quantity = 1, ...line }) => {
    const { priceCents = 0 } = twinIn(shown.lines, line) ?? {};
    return amountCents ?? priceCents * quantity;
  });
  const card = registryId !== null && { giverName, wishes, asInvited };
  const body = { cart: { registryId, lines }, ...card, replaces, expectedTotalCents };
  const key = cartKey();
  updateCart({ sentKey: key });
  try {
    const links = await request('POST /checkouts', { body }, { key });
    // If another tab has changed the cart meanwhile, its next pricing takes these lines out.
    const isUnchanged = JSON.stringify(currentCart().lines) === JSON.stringify(lines);
    updateCart({ checkoutId: links.id, ...(isUnchanged && { lines: [], wishes: '', key: null }) });
    return links;
  } catch (error) {
    if (!isProblem(error, 'checkout_already_paid', 'checkout_gone', 'idempotency_key_reused')) throw error;
    if ((await thenShow(priceAndKeep())).cartKey !== key) return null;
    updateCart({ key: null });
    if (isProblem(error, 'checkout_already_paid')) return null;
    // The earlier request is still being worked on, so it cannot be said to have gone through.
    if (error instanceof ApiError && error.problem?.code === 'idempotency_key_reused')
      error.problem.code = 'checkout_in_progress';
    throw error;
  }
}

/** The store's link works once, so going there again takes a fresh one. */
export function resumeCheckout({ id, totalCents }: Checkout): Promise<CheckoutLinks | null> {
  const input = { params: { checkoutId: id }, query: { expectedTotalCents: totalCents } };
  return unlessOver(request('POST /checkouts/{checkoutId}/resume', input));
}

export function giveUp({ id }: Checkout): Promise<unknown> {
  return unlessOver(request('DELETE /checkouts/{checkoutId}', { params: { checkoutId: id } }));
}

export function dismiss({ id }: Checkout): Promise<unknown> {
  return thenShow(request('POST /checkouts/{checkoutId}/dismiss', { params: { checkoutId: id } }));
}

export async function putBack({ id, registryId, wishes }: Checkout): Promise<void> {
  if (!(await confirmCartReplacement(registryId))) return;
  const input = { params: { checkoutId: id }, body: { cartKey: cartKey() } };
  const merging = request('POST /checkouts/{checkoutId}/put-back', input).then(() => priceAndKeep());
  if (await unlessOver(merging)) updateCart({ wishes: currentCart().wishes || (wishes ?? '') });
  // What was cut, or the thanks, would be out of sight on a phone.
  window.scrollTo(0, 0);
}
