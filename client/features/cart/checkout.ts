import type { Checkout } from '#shared/contracts/checkout';
import { isProblem, isTransient } from '#client/lib/api/api-error';
import { request } from '#client/lib/api/request';
import { useApi } from '#client/lib/api/use-api';
import { currentLanguage } from '#client/lib/i18n/language';
import { carryUnsavedValues } from '#client/lib/storage';
import { currentCart, updateCart, useCart } from '#client/entities/cart/stored-cart';
import { track } from '#client/entities/tracking/events';

const pollMs = 4000;

/** An attempt whose outcome is unknown: repeating it with its key cannot make a second checkout. */
let unanswered: { request: string; key: string } | null = null;

// crypto.randomUUID is missing on plain http.
function randomKey(): string {
  return [...crypto.getRandomValues(new Uint32Array(4))].map((part) => part.toString(36)).join('-');
}

function leaveFor(url: string): void {
  track('leave_to_store_cart');
  carryUnsavedValues();
  window.location.assign(url);
}

export async function startCheckout(): Promise<void> {
  const { registryId, lines, giverName, wishes, checkoutId } = currentCart();
  const body = {
    cart: { registryId, lines },
    ...(registryId !== null && { giverName, wishes }),
    replaces: checkoutId ?? undefined,
  };
  const fingerprint = JSON.stringify([body, currentLanguage()]);
  if (unanswered?.request !== fingerprint) unanswered = { request: fingerprint, key: randomKey() };
  try {
    const links = await request('POST /checkouts', { body, headers: { 'idempotency-key': unanswered.key } });
    unanswered = null;
    updateCart({ lines: [], checkoutId: links.id, isPutBack: false });
    leaveFor(links.checkoutUrl);
  } catch (error) {
    const mayExist = isTransient(error)
      ? !isProblem(error, 'store_unavailable')
      : isProblem(error, 'checkout_in_progress');
    if (!mayExist) unanswered = null;
    throw error;
  }
}

/** The store's link works once, so going there again takes a fresh one. */
export async function resumeCheckout(checkoutId: string): Promise<void> {
  const links = await request('POST /checkouts/{checkoutId}/resume', { params: { checkoutId } });
  leaveFor(links.checkoutUrl);
}

export function dismissCheckout(): void {
  const { lines, wishes } = currentCart();
  updateCart({ checkoutId: null, isPutBack: false, wishes: lines.length > 0 ? wishes : '' });
}

function pollWhileOpen(checkout: Checkout | undefined): number {
  return checkout && checkout.status !== 'open' ? 0 : pollMs;
}

export function isPlaced({ status }: Checkout): boolean {
  return status === 'paid' || status === 'awaitingPayment';
}

/** The last checkout, for as long as the guest needs to hear of it. */
export function usePendingCheckout(): { checkout: Checkout | undefined; isLoading: boolean } {
  const { checkoutId, isPutBack, lines } = useCart();
  const { data, isLoading } = useApi(
    'GET /checkouts/{checkoutId}',
    checkoutId ? { params: { checkoutId } } : null,
    {
      anyLanguage: true,
      refreshInterval: pollWhileOpen,
      onError: (error) => {
        if (isProblem(error, 'checkout_not_found', 'registry_private')) dismissCheckout();
      },
    },
  );
  // Above a new cart, a thank-you would read as if that cart were paid too.
  const isOldNews = data && isPlaced(data) ? lines.length > 0 && !isPutBack : isPutBack;
  return { checkout: isOldNews ? undefined : data, isLoading };
}
