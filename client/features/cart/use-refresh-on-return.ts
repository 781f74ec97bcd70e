import { useEffect } from 'react';
import { currentCart } from '#client/entities/cart/stored-cart';
import { refreshCheckout } from './checkout';

let hasAskedSinceLoad = false;
let isAsking = false;

async function askStore(): Promise<void> {
  const { checkoutId, isPlaced } = currentCart();
  if (!checkoutId || isPlaced || isAsking || document.hidden) return;
  isAsking = true;
  // Nobody waits for this answer, and whatever the guest does next asks the store again.
  await refreshCheckout(checkoutId).catch(() => undefined);
  isAsking = false;
}

/** Asks the store about the last checkout once each time that the guest comes back. */
export function useRefreshOnReturn(): void {
  useEffect(() => {
    const ask = (): void => void askStore();
    const askIfRestored = (event: PageTransitionEvent): void => {
      if (event.persisted) ask();
    };
    if (!hasAskedSinceLoad) ask();
    hasAskedSinceLoad = true;
    window.addEventListener('pageshow', askIfRestored);
    document.addEventListener('visibilitychange', ask);
    return () => {
      window.removeEventListener('pageshow', askIfRestored);
      document.removeEventListener('visibilitychange', ask);
    };
  }, []);
}
