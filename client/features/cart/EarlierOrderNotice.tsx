import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useAction } from '#client/lib/use-action';
import { Button } from '#client/ui/Button';
import { ErrorNotice, Notice } from '#client/ui/Notice';
import { isSameLine } from '#client/entities/cart/lines';
import { useCart } from '#client/entities/cart/stored-cart';
import { isPlaced, putBack, usePendingCheckout } from './checkout';

/** A new checkout replaces an unpaid one, whose gifts the guest may think are still included. */
export function EarlierOrderNotice(): ReactNode {
  const { t } = useTranslation('cart');
  const { registryId, lines } = useCart();
  const { checkout } = usePendingCheckout();
  const { run, busy, error } = useAction();
  if (checkout && isPlaced(checkout)) return <Notice>{t('earlier.placed')}</Notice>;
  if (checkout?.status !== 'open') return null;
  if (checkout.registryId !== registryId) return <Notice tone="warning">{t('earlier.separate')}</Notice>;
  if (checkout.cart.lines.every((earlier) => lines.some((line) => isSameLine(line, earlier))))
    return <Notice>{t('earlier.replaced')}</Notice>;

  const include = (
    <Button variant="secondary" busy={busy} onClick={() => run(() => putBack(checkout))}>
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
