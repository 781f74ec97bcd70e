import { ShoppingBag } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { paths } from '#shared/paths';
import { ButtonLink } from '#client/ui/Button';
import { Muted } from '#client/ui/Layout';
import { ErrorNotice } from '#client/ui/Notice';
import { EmptyState, Skeleton } from '#client/ui/States';
import { CartSubtotal, LinePrice } from '#client/entities/cart/CartFigures';
import { isWaiting, useCheckouts } from '#client/entities/cart/checkouts';
import { useCart } from '#client/entities/cart/stored-cart';
import { ProductRow, RowList } from '#client/entities/product/ProductRow';
import { OrderSummary } from './OrderSummary';
import styles from './PendingOrder.module.css';
import { usePricedCart } from './priced-cart';

export default function MiniCart(): ReactNode {
  const { t } = useTranslation(['cart', 'common']);
  const { lines } = useCart();
  const { data: cart, error } = usePricedCart();
  const { data, isLoading } = useCheckouts();
  const isEmpty = lines.length === 0;
  const waiting = data?.items.filter(isWaiting) ?? [];

  if (isEmpty && isLoading) return <Skeleton height="5.5rem" />;
  if (isEmpty && waiting.length === 0)
    return <EmptyState icon={ShoppingBag} title={t('empty.title')} text={t('empty.text')} />;
  return (
    <>
      {waiting.map((checkout) => (
        <div key={checkout.id} className={styles.order}>
          <OrderSummary checkout={checkout} />
        </div>
      ))}
      {!isEmpty &&
        !cart &&
        (error ? <ErrorNotice error={error} /> : <Skeleton height="5.5rem" count={lines.length} />)}
      {!isEmpty && cart && (
        <>
          {cart.registryName && <Muted>{t('forRegistry', { name: cart.registryName })}</Muted>}
          <RowList>
            {cart.lines.map((line) => (
              <li key={line.id}>
                <ProductRow
                  product={{
                    ...line,
                    name: line.name || t(line.problem === 'item_not_found' ? 'formerGift' : 'unnamed'),
                  }}
                >
                  {line.problem ? <Muted>{t('needsAttention')}</Muted> : <LinePrice line={line} />}
                </ProductRow>
              </li>
            ))}
          </RowList>
          <CartSubtotal cart={cart} />
        </>
      )}
      <ButtonLink size="large" to={paths.cart}>
        {t(isEmpty ? 'order.view' : 'common:cart.view')}
      </ButtonLink>
    </>
  );
}
