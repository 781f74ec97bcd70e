import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { putBackInCart } from '../../lib/cart/cart';
import { isPlaced, usePendingCheckout } from '../../lib/cart/checkout';
import { isSameLine } from '../../lib/cart/lines';
import { useCart } from '../../lib/cart/stored-cart';
import { useAction } from '../../lib/use-action';
import { Button } from '../../ui/Button';
import { ErrorNotice, Notice } from '../../ui/Notice';

/** A new checkout replaces an unpaid one, whose gifts the guest may think are still included. */
export function EarlierOrderNotice(): ReactNode {
  const { t } = useTranslation('cart');
  const { registryId, lines } = useCart();
  const { checkout } = usePendingCheckout();
  const { run, busy, error } = useAction();
  if (!checkout || isPlaced(checkout)) return null;
  if (checkout.registryId !== registryId) return <Notice tone="warning">{t('earlier.separate')}</Notice>;
  if (checkout.cart.lines.every((earlier) => lines.some((line) => isSameLine(line, earlier))))
    return <Notice>{t('earlier.replaced')}</Notice>;

  const include = (
    <Button variant="secondary" busy={busy} onClick={() => run(() => putBackInCart(checkout.cart))}>
      {t('earlier.include')}
    </Button>
  );
  return (
    <>
      <Notice tone="warning" action={include}>
        {t('earlier.missing')}
      </Notice>
      <ErrorNotice error={error} />
    </>
  );
}
