import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { paths } from '#shared/paths';
import { Button, ButtonLink } from '../../ui/Button';
import { CartSubtotal, LinePrice } from '../../ui/CartFigures';
import { Dialog } from '../../ui/Dialog';
import { Stack } from '../../ui/Layout';
import { ProductRow } from '../../ui/ProductRow';
import type { Added } from './use-giving';

export function AddedDialog({ item, cart, onClose }: Added & { onClose: () => void }): ReactNode {
  const { t } = useTranslation(['registry', 'common']);
  const line = cart.lines.find(({ itemId }) => itemId === item.id);
  return (
    <Dialog title={t('added.title')} onClose={onClose}>
      <ProductRow product={item}>{line && <LinePrice line={line} />}</ProductRow>
      <CartSubtotal cart={cart} />
      <Stack gap={2}>
        <ButtonLink size="large" to={paths.cart}>
          {t('common:cart.view')}
        </ButtonLink>
        <Button size="large" variant="secondary" onClick={onClose}>
          {t('added.keepLooking')}
        </Button>
      </Stack>
    </Dialog>
  );
}
