import { MailCheck, MailX } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Navigate, useLocation } from 'react-router-dom';
import { paths } from '#shared/paths';
import { isProblem, isTransient } from '#client/lib/api/api-error';
import type { LinkState } from '#client/lib/routing/link-state';
import { withReturnAddress } from '#client/lib/routing/return-address';
import { usePageTitle } from '#client/lib/routing/use-page-title';
import { ButtonLink } from '#client/ui/Button';
import { Page } from '#client/ui/Layout';
import { EmptyState, LoadingBar, PendingPage } from '#client/ui/States';
import { UnconfirmedNotice } from '#client/entities/account/EmailConfirmation';
import { useSession } from '#client/entities/account/session';
import { useEmailConfirmation } from './api';
import { useDoor } from './use-door';
import { useMailedCode } from './use-mailed-code';

export default function EmailConfirmationPage(): ReactNode {
  const { t } = useTranslation(['auth', 'common']);
  usePageTitle(t('confirm.title'));
  useDoor();
  const { pathname, search } = useLocation();
  const session = useSession();
  const account = session.data?.account;
  const mailed = useMailedCode();
  const { isLoading, error, mutate } = useEmailConfirmation(account ? mailed : null);
  const onward = <ButtonLink to={paths.myRegistries}>{t('common:nav.myRegistries')}</ButtonLink>;

  if (account === null) {
    const state: LinkState = { email: mailed?.email };
    return <Navigate replace state={state} to={withReturnAddress(paths.login, pathname + search)} />;
  }
  if (isLoading || !(account ?? session.error)) return <LoadingBar />;
  if (!account || isTransient(error)) {
    return (
      <PendingPage error={error ?? session.error} onRetry={() => (account ? mutate() : session.mutate())} />
    );
  }
  if (!mailed || error) {
    const text = t(isProblem(error, 'email_taken') ? 'confirm.taken' : 'confirm.failedText');
    return (
      <Page width="narrow">
        <EmptyState icon={MailX} heading="h1" title={t('linkFailed')} text={text}>
          {onward}
        </EmptyState>
        <UnconfirmedNotice />
      </Page>
    );
  }
  return (
    <Page>
      <EmptyState
        icon={MailCheck}
        heading="h1"
        title={t('confirm.done')}
        text={t('confirm.doneText', { email: mailed.email })}
      >
        {onward}
      </EmptyState>
    </Page>
  );
}
