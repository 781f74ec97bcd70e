import { ArrowLeft, Heart, SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Navigate, useLocation, useParams } from 'react-router-dom';
import type { PlacedOrder } from '#shared/contracts/way-back';
import { paths } from '#shared/paths';
import { isProblem } from '#client/lib/api/api-error';
import { useApi } from '#client/lib/api/use-api';
import { usePageTitle } from '#client/lib/routing/use-page-title';
import { useIsHydrated } from '#client/lib/served/served-page';
import { ButtonLink } from '#client/ui/Button';
import { Card, Cluster, Muted, Page, Stack } from '#client/ui/Layout';
import { EmptyState, PendingPage } from '#client/ui/States';
import { EventArt } from '#client/entities/registry/art/EventArt';
import { HoldNote, OrderFacts, OrderLines, OrderNotes } from '../OrderSummary';
import { CardOffer } from './CardOffer';
import { GreetingCard } from './GreetingCard';
import styles from './ThankYou.module.css';

const polling = { refreshInterval: (placed?: PlacedOrder) => (placed?.order ? 0 : 2000) };

function WayOn({ placed }: { placed: PlacedOrder | undefined }): ReactNode {
  const { t } = useTranslation('cart');
  if (placed?.returnTo)
    return (
      <ButtonLink variant="primary" to={placed.returnTo.url}>
        <ArrowLeft />
        {t('thankYou.backTo', { name: placed.returnTo.name })}
      </ButtonLink>
    );
  // The guest came by a link that this browser has not seen, and that the store must not learn.
  if (placed?.registryName && !placed.registryId) return <Muted>{t('thankYou.useYourLink')}</Muted>;
  return (
    <ButtonLink
      variant={placed?.greetingCard ? 'quiet' : 'primary'}
      to={placed?.registryId ? paths.registry(placed.registryId) : paths.home}
    >
      <ArrowLeft />
      {t(placed?.registryId ? 'backToList' : 'thankYou.home')}
    </ButtonLink>
  );
}

function Thanks({ placed }: { placed: PlacedOrder }): ReactNode {
  const { t } = useTranslation('cart');
  const { status, look, greetingCard: card } = placed;
  return (
    <div className={styles.band} data-event={look?.registryType} data-theme={look?.theme}>
      <Page className={styles.thanks}>
        <Stack gap={2} className={styles.opening} aria-live="polite">
          {look && !card && <EventArt type={look.registryType} className={styles.art} />}
          <h1>{t(`order.${status}.title`)}</h1>
          <OrderNotes checkout={placed} />
        </Stack>
        {card && <GreetingCard card={card} />}
        <Stack gap={4}>
          {card && <CardOffer card={card} heading="h2" />}
          <Card>
            <Stack gap={2}>
              <h2>{t('summary')}</h2>
              {placed.lines.length > 0 && <OrderLines checkout={placed} />}
              <HoldNote checkout={placed} />
              <OrderFacts checkout={placed} />
              {placed.hasGreetingCard && !card && <p>{t('greeting.elsewhere')}</p>}
              {status === 'awaitingPayment' && look && <p>{t('greeting.oncePaid')}</p>}
            </Stack>
          </Card>
          <Cluster className={styles.wayOn}>
            <WayOn placed={placed} />
          </Cluster>
        </Stack>
      </Page>
    </div>
  );
}

/** Where the store's confirmation page leads. Its address says all, so it works in any browser. */
export default function ThankYouPage(): ReactNode {
  const { t } = useTranslation('cart');
  usePageTitle(t('summary'));
  const params = { storeCartId: useParams().token ?? '' };
  const { data, error, mutate } = useApi('GET /store-carts/{storeCartId}/order', { params }, polling);
  const { pathname } = useLocation();
  const isHydrated = useIsHydrated();
  const isUnknown = isProblem(error, 'checkout_not_found', 'invalid_input');

  if (!data && !isUnknown) return <PendingPage error={error} onRetry={() => mutate()} />;
  if (isHydrated && data?.isOwnOrder && data.registryId && data.order)
    return <Navigate replace to={`${paths.gifts(data.registryId)}?order=${data.order.id}`} />;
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
          {data && !isHydrated && (
            <ButtonLink variant="secondary" to={pathname}>
              {t('thankYou.waiting.again')}
            </ButtonLink>
          )}
          <WayOn placed={data} />
        </EmptyState>
      </Page>
    );
  }
  return <Thanks placed={data} />;
}
