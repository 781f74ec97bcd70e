import { ShoppingBag } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { paths } from '#shared/paths';
import { ButtonLink } from '#client/ui/Button';
import { Muted } from '#client/ui/Layout';
import { ErrorNotice } from '#client/ui/Notice';
import { EmptyState, Skeleton } from '#client/ui/States';
import { usePricedCart } from '#client/entities/cart/cart';
import { CartSubtotal, LinePrice } from '#client/entities/cart/CartFigures';
import { useCart } from '#client/entities/cart/stored-cart';
import { ProductRow, RowList } from '#client/entities/product/ProductRow';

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
