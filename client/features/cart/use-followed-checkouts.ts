import { useEffect, useRef } from 'react';
import type { Checkout } from '#shared/contracts/checkout';
import { request } from '#client/lib/api/request';
import { revalidate, setCached } from '#client/lib/api/use-api';
import { checkoutsInput, isOpen, useCheckouts } from '#client/entities/cart/checkouts';
import { currentCart, updateCart } from '#client/entities/cart/stored-cart';
import { revalidateItems } from '#client/entities/registry/api';

const pollMs = 4000;

let hasAskedSinceLoad = false;

/** Undefined while they load. Each time that the guest comes back, the store is asked, since it knows before its webhook. */
export function useFollowedCheckouts(): Checkout[] | undefined {
  // SWR asks a function for its interval only until that has once answered 0.
  const isAnyOpen = useCheckouts().data?.items.some(isOpen);
  const { data, error, isValidating, mutate } = useCheckouts({ refreshInterval: isAnyOpen ? pollMs : 0 });
  const shown = useRef(data);

  useEffect(() => {
    const askStore = async (): Promise<void> => {
      const open = document.hidden ? undefined : (await mutate())?.items.find(isOpen);
      if (!open) return;
      await request('POST /checkouts/{checkoutId}/refresh', { params: { checkoutId: open.id } });
      await mutate();
    };
    // Nobody waits for this answer, and whatever the guest does next asks the store again.
    const ask = (): void => void askStore().catch(() => undefined);
    if (!hasAskedSinceLoad) ask();
    hasAskedSinceLoad = true;
    // A page that Back restores becomes visible too.
    document.addEventListener('visibilitychange', ask);
    return () => document.removeEventListener('visibilitychange', ask);
  }, [mutate]);

  useEffect(() => {
    if (!data || isValidating) return;
    if (shown.current && shown.current !== data)
      void Promise.all([revalidateItems(), revalidate('POST /cart')]);
    shown.current = data;
    const { checkoutId, key } = currentCart();
    if (data.items.some(({ id }) => id === checkoutId)) return;
    const last = data.items[0]?.id ?? (key && checkoutId);
    if (last === checkoutId) return;
    void setCached('GET /checkouts', checkoutsInput(last), data);
    updateCart({ checkoutId: last });
  }, [data, isValidating]);

  return error ? (data?.items ?? []) : data?.items;
}
