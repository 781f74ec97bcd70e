import { type ReactNode, useLayoutEffect } from 'react';
import { useTranslation } from 'react-i18next';
import type { PricedCart, PricedLine } from '#shared/contracts/cart';
import { paths } from '#shared/paths';
import { Button, ButtonLink } from '#client/ui/Button';
import { Dialog } from '#client/ui/Dialog';
import { Stack } from '#client/ui/Layout';
import { recoverFocus } from '#client/ui/pass-focus-on';
import { ProductRow } from '#client/entities/product/ProductRow';
import { CartSubtotal, LinePrice } from './CartFigures';

export interface Added {
  cart: PricedCart;
  line: PricedLine | undefined;
}

export default function AddedDialog({ cart, line, onClose }: Added & { onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const itemId = line?.itemId;
  // Adding the last unit replaces the button that had the focus.
  useLayoutEffect(
    () => () => recoverFocus(() => document.getElementById(`gift-${itemId}`)?.querySelector('a')),
    [itemId],
  );

  return (
    <Dialog title={t('added.title')} onClose={onClose}>
      {line && (
        <ProductRow product={line}>
          <LinePrice line={line} />
        </ProductRow>
      )}
      <CartSubtotal cart={cart} />
      <Stack gap={2}>
        <ButtonLink size="large" to={paths.cart}>
          {t('cart.view')}
        </ButtonLink>
        <Button size="large" variant="secondary" onClick={onClose}>
          {t('added.keepLooking')}
        </Button>
      </Stack>
    </Dialog>
  );
}
