import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Checkout } from '#shared/contracts/checkout';
import { useAction } from '#client/lib/use-action';
import { Button } from '#client/ui/Button';
import { ErrorNotice, Notice } from '#client/ui/Notice';
import { isOpen, isPlaced } from '#client/entities/cart/checkouts';
import { useCart } from '#client/entities/cart/stored-cart';
import { putBack } from './checkout';

/** A new checkout replaces an unpaid one, whose gifts the guest may think are still included. */
export function EarlierOrderNotice({ checkouts }: { checkouts: Checkout[] }): ReactNode {
  const { t } = useTranslation('cart');
  const { registryId } = useCart();
  const checkout = checkouts.find(isOpen);
  const { run, busy, error } = useAction();
  if (!checkout) return checkouts.some(isPlaced) && <Notice>{t('earlier.placed')}</Notice>;
  if (checkout.registryId !== registryId) return <Notice tone="warning">{t('earlier.separate')}</Notice>;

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
