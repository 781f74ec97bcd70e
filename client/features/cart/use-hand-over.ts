import { useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Cart } from '#shared/contracts/cart';
import type { CheckoutLinks } from '#shared/contracts/checkout';
import { ApiError, isProblem } from '#client/lib/api/api-error';
import { request } from '#client/lib/api/request';
import { revalidate } from '#client/lib/api/use-api';
import { useErrorText } from '#client/lib/i18n/error-texts';
import { carryUnsavedValues } from '#client/lib/storage';
import { useAction } from '#client/lib/use-action';
import { confirm, showAlert } from '#client/ui/confirm';
import { track } from '#client/entities/tracking/events';

export interface HandOver {
  /** Sends the browser to the store, unless `getLinks` finds that there is nothing to pay. */
  leave: (cart: Cart, getLinks: () => Promise<CheckoutLinks | null>) => void;
  isLeaving: boolean;
}

const givenUpAfterMs = 20_000;

/** A dialog covers the cart, so it must name the gifts that it speaks of. */
async function namesOf(cart: Cart, ids: (string | number | undefined)[]): Promise<string> {
  const priced = await request('POST /cart', { body: { cart } }).catch(() => null);
  const named = priced?.lines.filter((line) => line.name && ids.includes(line.itemId ?? line.productId ?? 0));
  return named?.map(({ name }) => name).join(', ') ?? '';
}

export function useHandOver(): HandOver {
  const { t } = useTranslation('cart');
  const errorText = useErrorText();
  const [hasLeft, setHasLeft] = useState(false);
  const { run, busy } = useAction();

  // Back can restore the page as it was left. Listening starts early: it may freeze before the next render.
  useEffect(() => {
    const comeBack = (): void => setHasLeft(false);
    window.addEventListener('pageshow', comeBack);
    return () => window.removeEventListener('pageshow', comeBack);
  }, []);

  // The store may never answer.
  useEffect(() => {
    if (!hasLeft) return;
    const timer = setTimeout(() => setHasLeft(false), givenUpAfterMs);
    return () => clearTimeout(timer);
  }, [hasLeft]);

  const explain = async (cart: Cart, error: unknown): Promise<undefined> => {
    const problem = error instanceof ApiError ? error.problem : null;
    const subject = problem?.itemId ?? problem?.productId;
    const name = subject ? await namesOf(cart, [subject]) : '';
    showAlert({
      title: t(isProblem(error, 'price_changed') ? 'price.title' : 'checkoutFailed'),
      message: name ? `${name}: ${errorText(error)}` : errorText(error),
    });
    void revalidate('POST /cart', 'GET /checkouts/{checkoutId}');
  };

  const acceptsUnheld = async (cart: Cart, { unheldItemIds }: CheckoutLinks): Promise<boolean> =>
    unheldItemIds.length === 0 ||
    confirm({
      title: t('hold.unheldTitle'),
      message: `${t('hold.unheldText')} ${await namesOf(cart, unheldItemIds)}`,
      action: t('checkout'),
    });

  const acceptsContested = async (cart: Cart, { contestedItemIds }: CheckoutLinks): Promise<boolean> =>
    contestedItemIds.length === 0 ||
    confirm({
      title: t('contestedTitle'),
      message: `${await namesOf(cart, contestedItemIds)}: ${t('contested')}`,
      action: t('checkout'),
    });

  return {
    isLeaving: busy || hasLeft,
    leave: (cart, getLinks) =>
      run(async () => {
        const links = await getLinks().catch((error: unknown) => explain(cart, error));
        if (links === undefined) return;
        window.scrollTo(0, 0);
        if (!links || !(await acceptsUnheld(cart, links)) || !(await acceptsContested(cart, links))) return;
        track('leave_to_store_cart');
        carryUnsavedValues();
        window.location.assign(links.checkoutUrl);
        setHasLeft(true);
      }),
  };
}
