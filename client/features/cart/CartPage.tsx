import { ArrowLeft, ShoppingBag } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { paths } from '#shared/paths';
import { isTransient } from '#client/lib/api/api-error';
import type { ApiResponse } from '#client/lib/api/use-api';
import { usePageTitle } from '#client/lib/routing/use-page-title';
import { Button, ButtonLink } from '#client/ui/Button';
import { Card, Page, PageHeading, Stack } from '#client/ui/Layout';
import { ErrorNotice, Notice } from '#client/ui/Notice';
import { EmptyState, ErrorState, Skeleton } from '#client/ui/States';
import { useCart } from '#client/entities/cart/stored-cart';
import { RowList } from '#client/entities/product/ProductRow';
import { CartLineRow } from './CartLineRow';
import styles from './CartPage.module.css';
import { CheckoutForm } from './CheckoutForm';
import { emptyCart } from './edit-cart';
import { PendingOrder } from './PendingOrder';
import { usePricedCart } from './priced-cart';
import { useFollowedCheckouts } from './use-followed-checkouts';
import { type HandOver, useHandOver } from './use-hand-over';

function FilledCart({
  handOver,
  priced,
}: {
  handOver: HandOver;
  priced: ApiResponse<'POST /cart'>;
}): ReactNode {
  const { t } = useTranslation(['cart', 'common']);
  const { data: cart, error, mutate } = priced;
  const startOver = (
    <Button variant="secondary" onClick={emptyCart}>
      {t('emptyIt')}
    </Button>
  );
  const retry = (
    <Button variant="secondary" onClick={() => void mutate()}>
      {t('common:action.retry')}
    </Button>
  );

  if (error && !isTransient(error)) return <ErrorNotice error={error} action={startOver} />;
  if (!cart?.lines.length)
    return error ? (
      <ErrorState error={error} onRetry={() => mutate()} />
    ) : (
      <Skeleton height="8rem" count={2} />
    );
  return (
    <div className={styles.layout}>
      <Stack>
        <ErrorNotice error={error} action={retry} />
        {cart.registryClosed && (
          <Notice tone="warning" action={startOver}>
            {t('registryClosed')}
          </Notice>
        )}
        {cart.stale && <Notice tone="warning">{t('stale')}</Notice>}
        <Card>
          <Stack gap={5}>
            <h2 className={styles.cardTitle}>
              {cart.registryName ? t('forRegistry', { name: cart.registryName }) : t('personal')}
            </h2>
            <RowList>
              {cart.lines.map((line) => (
                <CartLineRow key={line.id} line={line} isStale={cart.stale} />
              ))}
            </RowList>
          </Stack>
        </Card>
      </Stack>
      <CheckoutForm cart={cart} handOver={handOver} />
    </div>
  );
}

export default function CartPage(): ReactNode {
  const { t } = useTranslation(['cart', 'common']);
  usePageTitle(t('title'));
  const stored = useCart();
  const priced = usePricedCart();
  const checkouts = useFollowedCheckouts();
  const handOver = useHandOver();
  const isEmpty = stored.lines.length === 0;
  const hasNothing = isEmpty && checkouts?.length === 0;
  const registryId = stored.registryId ?? (isEmpty ? checkouts?.[0]?.registryId : null);

  if (isEmpty && handOver.isLeaving) {
    return (
      <Page role="status">
        <EmptyState icon={ShoppingBag} heading="h1" title={t('leaving.title')} text={t('leaving.text')} />
      </Page>
    );
  }
  return (
    <Page className={styles.page}>
      <PageHeading title={t('title')}>
        {(registryId ?? !isEmpty) && (
          <ButtonLink variant="quiet" to={registryId ? paths.registry(registryId) : paths.shop}>
            <ArrowLeft />
            {t(registryId ? 'backToList' : 'backToShop')}
          </ButtonLink>
        )}
      </PageHeading>
      {checkouts?.map((checkout) => (
        <PendingOrder key={checkout.id} checkout={checkout} />
      ))}
      {!isEmpty && <FilledCart handOver={handOver} priced={priced} />}
      {isEmpty && !checkouts && <Skeleton height="8rem" />}
      {hasNothing && (
        <EmptyState icon={ShoppingBag} title={t('empty.title')} text={t('empty.text')}>
          {!registryId && <ButtonLink to={paths.findRegistry}>{t('common:nav.findRegistry')}</ButtonLink>}
        </EmptyState>
      )}
    </Page>
  );
}
