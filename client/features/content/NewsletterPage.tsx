import { MailCheck, MailOpen, MailX } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'react-router-dom';
import { paths } from '#shared/paths';
import { isTransient } from '#client/lib/api/api-error';
import { oneOf } from '#client/lib/one-of';
import { usePageTitle } from '#client/lib/routing/use-page-title';
import { Button, ButtonLink } from '#client/ui/Button';
import { Page } from '#client/ui/Layout';
import { EmptyState, ErrorState, LoadingBar } from '#client/ui/States';
import { useSubscriptionConfirmation } from './api';

const icons = { sent: MailOpen, invalid: MailX, expired: MailX, done: MailCheck };

/** Where the mailed link leads, and where a plain post to /subscribe.php ends. */
export default function NewsletterPage(): ReactNode {
  const { t } = useTranslation(['content', 'common']);
  usePageTitle(t('newsletter.title'));
  const [query] = useSearchParams();
  const [email, code] = [query.get('email'), query.get('code')];
  const mailed = email && code ? { email, code } : null;
  const { isLoading, error, mutate } = useSubscriptionConfirmation(mailed);
  const ofForm = oneOf(['sent', 'invalid'] as const, query.get('form'));
  const outcome = mailed && !error ? 'done' : (ofForm ?? 'expired');

  if (isLoading) return <LoadingBar />;
  return (
    <Page>
      {isTransient(error) ? (
        <ErrorState heading="h1" error={error} onRetry={() => mutate()} />
      ) : (
        <EmptyState
          icon={icons[outcome]}
          heading="h1"
          title={t(`newsletter.${outcome}.title`)}
          text={t(`newsletter.${outcome}.text`)}
        >
          {outcome === 'invalid' || outcome === 'expired' ? (
            <Button onClick={() => document.getElementById('newsletter')?.focus()}>
              {t('newsletter.again')}
            </Button>
          ) : (
            <ButtonLink to={paths.home}>{t('common:action.goHome')}</ButtonLink>
          )}
        </EmptyState>
      )}
    </Page>
  );
}
