import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Product } from '#shared/contracts/catalog';
import { isProblem } from '#client/lib/api/api-error';
import { ButtonLink } from '#client/ui/Button';
import { Dialog, type DialogProps } from '#client/ui/Dialog';
import { Pending } from '#client/ui/Pending';
import { useProduct } from '#client/entities/product/api';
import { ProductView } from '#client/entities/product/ProductView';
import type { Destination } from './destination';
import { ProductForm } from './ProductForm';

interface Props extends Pick<DialogProps, 'onClose' | 'hasAddress'> {
  destination: Destination;
  productId: number;
  /** What the grid knows of it, shown while the rest loads. */
  preview: Product | undefined;
}

export function ProductDialog({ destination, productId, preview, ...dialog }: Props): ReactNode {
  const { t } = useTranslation(['common', 'catalog', 'errors']);
  const read = useProduct(productId);
  if (isProblem(read.error, 'product_not_found')) {
    return (
      <Dialog title={t('errors:problem.product_unavailable')} {...dialog}>
        <p>{t('errors:problem.product_not_found')}</p>
      </Dialog>
    );
  }
  return (
    <Dialog shape="wide" title={(read.data ?? preview)?.name ?? t('state.loading')} {...dialog}>
      {read.data ? (
        <ProductForm destination={destination} product={read.data} onTaken={dialog.onClose}>
          {!destination.registry && (
            <ButtonLink variant="quiet" to={read.data.url}>
              {t('catalog:shop.productPage')}
            </ButtonLink>
          )}
        </ProductForm>
      ) : (
        <ProductView picture={preview?.primaryImage ?? null} description={undefined}>
          <Pending read={read} height="4rem" count={4} />
        </ProductView>
      )}
    </Dialog>
  );
}
