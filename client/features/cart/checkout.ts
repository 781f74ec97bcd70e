import { useEffect } from 'react';
import type { CartLine } from '#shared/contracts/cart';
import type { Checkout } from '#shared/contracts/checkout';
import { tidyParagraphs } from '#shared/rules/text';
import { isProblem } from '#client/lib/api/api-error';
import { request } from '#client/lib/api/request';
import { setCached, useApi } from '#client/lib/api/use-api';
import { linesKeptFor, priceAndKeep } from '#client/entities/cart/cart';
import { confirmCartReplacement } from '#client/entities/cart/confirm-cart-replacement';
import { isSameLine } from '#client/entities/cart/lines';
import { currentCart, updateCart, useCart } from '#client/entities/cart/stored-cart';
import { revalidateItems } from '#client/entities/registry/api';

const pollMs = 4000;
const scope = { anyLanguage: true };

export function isPlaced({ status }: Checkout): boolean {
  return status === 'paid' || status === 'awaitingPayment';
}

export function linesWithout(lines: CartLine[], others: CartLine[]): CartLine[] {
  return lines.filter((line) => !others.some((other) => isSameLine(line, other)));
}

/** A placed order's gifts and wishes leave the cart, once: what the guest adds afterwards is a further gift. */
function settle(checkout: Checkout): void {
  const cart = currentCart();
  if (cart.isPlaced && cart.checkoutId === checkout.id) return;
  const lines = linesWithout(cart.lines, checkout.cart.lines);
  const hasNewWishes = lines.length > 0 && tidyParagraphs(cart.wishes) !== checkout.wishes;
  updateCart({
    lines,
    wishes: hasNewWishes ? cart.wishes : '',
    checkoutId: checkout.id,
    isPlaced: true,
    isPutBack: false,
    sentLines: [],
    attempt: '',
  });
  void revalidateItems();
}

async function show(checkout: Checkout): Promise<Checkout> {
  await setCached('GET /checkouts/{checkoutId}', { params: { checkoutId: checkout.id } }, checkout, scope);
  if (isPlaced(checkout)) settle(checkout);
  return checkout;
}

export async function readCheckout(checkoutId: string): Promise<Checkout> {
  return show(await request('GET /checkouts/{checkoutId}', { params: { checkoutId } }));
}

/** Asks the store, which knows of a payment before its webhook tells us. */
export async function refreshCheckout(checkoutId: string): Promise<Checkout> {
  return show(await request('POST /checkouts/{checkoutId}/refresh', { params: { checkoutId } }));
}

/** The answer may be a placed order: the guest had paid after all. */
export async function giveUp(checkoutId: string): Promise<Checkout> {
  try {
    await request('DELETE /checkouts/{checkoutId}', { params: { checkoutId } });
  } catch (error) {
    if (!isProblem(error, 'checkout_already_paid')) throw error;
  }
  return readCheckout(checkoutId);
}

/**
 * Gives the order up and puts its gifts in the cart, unless it was paid.
 * A gift that can no longer be bought comes back with its problem, and one that was chosen again keeps its newer amount.
 */
export async function putBack({ id, registryId }: Checkout): Promise<void> {
  const known = await refreshCheckout(id);
  if (isPlaced(known) || !(await confirmCartReplacement(registryId))) return;
  const checkout = known.status === 'open' ? await giveUp(id) : known;
  if (isPlaced(checkout)) return;

  const { sentLines } = currentCart();
  const kept = linesKeptFor(registryId);
  const missing = linesWithout(checkout.cart.lines, kept).map((line) => ({
    ...line,
    seenPriceCents: sentLines.find((sent) => isSameLine(sent, line))?.seenPriceCents,
  }));
  await priceAndKeep({ registryId, lines: [...missing, ...kept] });
  updateCart({ isPutBack: true, isPlaced: false, wishes: currentCart().wishes || (checkout.wishes ?? '') });
}

export function dismissCheckout(): void {
  const { lines, wishes } = currentCart();
  updateCart({
    checkoutId: null,
    isPutBack: false,
    isPlaced: false,
    sentLines: [],
    wishes: lines.length > 0 ? wishes : '',
  });
}

function pollWhileOpen(checkout: Checkout | undefined): number {
  return checkout && checkout.status !== 'open' ? 0 : pollMs;
}

/** The last checkout, for as long as the guest needs to hear of it. */
export function usePendingCheckout(): { checkout: Checkout | undefined; isLoading: boolean } {
  const { checkoutId, isPutBack } = useCart();
  const { data, isLoading } = useApi(
    'GET /checkouts/{checkoutId}',
    checkoutId ? { params: { checkoutId } } : null,
    {
      ...scope,
      refreshInterval: pollWhileOpen,
      onError: (error) => {
        if (isProblem(error, 'checkout_not_found', 'registry_not_found', 'registry_private'))
          dismissCheckout();
      },
    },
  );
  useEffect(() => {
    if (data && isPlaced(data) && data.id === currentCart().checkoutId) settle(data);
  }, [data]);
  return { checkout: isPutBack && data?.status === 'expired' ? undefined : data, isLoading };
}
