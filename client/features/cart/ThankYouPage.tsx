import { ArrowLeft, Heart, SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Navigate, useParams } from 'react-router-dom';
import type { PlacedOrder } from '#shared/contracts/way-back';
import { paths } from '#shared/paths';
import { isProblem } from '#client/lib/api/api-error';
import { useApi } from '#client/lib/api/use-api';
import { usePageTitle } from '#client/lib/routing/use-page-title';
import { ButtonLink } from '#client/ui/Button';
import { cx } from '#client/ui/cx';
import { Cluster, Muted, Page, PageHeading } from '#client/ui/Layout';
import { EmptyState, PendingPage } from '#client/ui/States';
import { OrderSummary } from './OrderSummary';
import styles from './PendingOrder.module.css';

const polling = { refreshInterval: (placed?: PlacedOrder) => (placed?.order ? 0 : 2000) };

function WayOn({ placed }: { placed: PlacedOrder | undefined }): ReactNode {
  const { t } = useTranslation('cart');
  // The guest came by a link that this browser has not seen, and that the store must not learn.
  if (placed?.registryName && !placed.registryId) return <Muted>{t('thankYou.useYourLink')}</Muted>;
  return (
    <ButtonLink to={placed?.registryId ? paths.registry(placed.registryId) : paths.home}>
      <ArrowLeft />
      {t(placed?.registryId ? 'backToList' : 'thankYou.home')}
    </ButtonLink>
  );
}

/** Where the store's confirmation page leads. Its address says all, so it works in any browser. */
export default function ThankYouPage(): ReactNode {
  const { t } = useTranslation('cart');
  usePageTitle(t('summary'));
  const params = { storeCartId: useParams().token ?? '' };
  const { data, error, mutate } = useApi('GET /store-carts/{storeCartId}/order', { params }, polling);
  const isUnknown = isProblem(error, 'checkout_not_found', 'invalid_input');

  if (!data && !isUnknown) return <PendingPage error={error} onRetry={() => mutate()} />;
  if (data?.isOwnOrder && data.registryId) return <Navigate replace to={paths.gifts(data.registryId)} />;
  if (!data?.order) {
    const state = data ? 'waiting' : 'unknown';
    return (
      <Page role="status">
        <EmptyState
          icon={data ? Heart : SearchX}
          heading="h1"
          title={t(`thankYou.${state}.title`)}
          text={t(`thankYou.${state}.text`)}
        >
          <WayOn placed={data} />
        </EmptyState>
      </Page>
    );
  }
  return (
    <Page width="medium">
      <PageHeading title={t('summary')} />
      <div className={cx(styles.order, data.status === 'paid' && styles.paid)}>
        <OrderSummary checkout={data} />
      </div>
      <Cluster>
        <WayOn placed={data} />
      </Cluster>
    </Page>
  );
}
