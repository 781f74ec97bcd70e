import { ShoppingBag } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { paths } from '#shared/paths';
import { usePricedCart } from '../../lib/cart/cart';
import { useCart } from '../../lib/cart/stored-cart';
import { ButtonLink } from '../../ui/Button';
import { CartSubtotal, LinePrice } from '../../ui/CartFigures';
import { Muted } from '../../ui/Layout';
import { ErrorNotice } from '../../ui/Notice';
import { ProductRow, RowList } from '../../ui/ProductRow';
import { EmptyState, Skeleton } from '../../ui/States';

export function MiniCart(): ReactNode {
  const { t } = useTranslation(['cart', 'common']);
  const { lines } = useCart();
  const { data: cart, error } = usePricedCart();

  if (lines.length === 0)
    return <EmptyState icon={ShoppingBag} title={t('empty.title')} text={t('empty.text')} />;
  return (
    <>
      {!cart && (error ? <ErrorNotice error={error} /> : <Skeleton height="5.5rem" count={lines.length} />)}
      {cart && (
        <>
          {cart.registryName && <Muted>{t('forRegistry', { name: cart.registryName })}</Muted>}
          <RowList>
            {cart.lines.map((line) => (
              <li key={line.id}>
                <ProductRow product={{ ...line, name: line.name || t('formerGift') }}>
                  {line.problem ? <Muted>{t('needsAttention')}</Muted> : <LinePrice line={line} />}
                </ProductRow>
              </li>
            ))}
          </RowList>
          <CartSubtotal cart={cart} />
        </>
      )}
      <ButtonLink size="large" to={paths.cart}>
        {t('common:cart.view')}
      </ButtonLink>
    </>
  );
}
