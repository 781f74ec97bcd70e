import { Printer, SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useParams, useSearchParams } from 'react-router-dom';
import { isProblem } from '#client/lib/api/api-error';
import { useApi } from '#client/lib/api/use-api';
import { usePageTitle } from '#client/lib/routing/use-page-title';
import { Button } from '#client/ui/Button';
import { Page } from '#client/ui/Layout';
import { EmptyState, PendingPage } from '#client/ui/States';
import { CardOffer } from './CardOffer';
import { GreetingCard } from './GreetingCard';
import styles from './ThankYou.module.css';

/** The giver's mail and the link that they send on both lead here, so neither shows a price if it is forwarded. */
export default function GreetingCardPage(): ReactNode {
  const { t } = useTranslation('cart');
  usePageTitle(t('greeting.title'));
  const params = { token: useParams().token ?? '' };
  const isGiver = useSearchParams()[0].get('view') === 'giver';
  const { data: card, error, mutate } = useApi('GET /greeting-cards/{token}', { params });

  if (isProblem(error, 'not_found', 'invalid_input'))
    return (
      <Page>
        <EmptyState
          icon={SearchX}
          heading="h1"
          title={t('greeting.gone.title')}
          text={t('greeting.gone.text')}
        />
      </Page>
    );
  if (!card) return <PendingPage error={error} onRetry={() => mutate()} />;
  return (
    <div className={styles.band} data-event={card.registryType} data-theme={card.theme}>
      {isGiver ? (
        <Page className={styles.thanks}>
          <div className={styles.offer}>
            <CardOffer card={card} heading="h1" />
          </div>
          <GreetingCard card={card} />
        </Page>
      ) : (
        <Page className={styles.received}>
          <GreetingCard card={card} heading="h1" />
          <Button variant="secondary" onClick={() => window.print()}>
            <Printer />
            {t('greeting.print')}
          </Button>
        </Page>
      )}
    </div>
  );
}
