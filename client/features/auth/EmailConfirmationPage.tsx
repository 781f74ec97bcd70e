import { MailCheck, MailX } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { paths } from '#shared/paths';
import { useEmailConfirmation } from '../../lib/api/account';
import { isProblem, isTransient } from '../../lib/api/api-error';
import { useAccount } from '../../lib/session';
import { usePageTitle } from '../../lib/use-page-title';
import { ButtonLink } from '../../ui/Button';
import { UnconfirmedNotice } from '../../ui/EmailConfirmation';
import { Page } from '../../ui/Layout';
import { EmptyState, ErrorState, LoadingBar } from '../../ui/States';
import { useMailedCode } from './use-mailed-code';

export function EmailConfirmationPage(): ReactNode {
  const { t } = useTranslation(['auth', 'common']);
  usePageTitle(t('confirm.title'));
  const account = useAccount();
  const mailed = useMailedCode();
  const { isLoading, error, mutate } = useEmailConfirmation(mailed);
  const onward = (
    <ButtonLink to={paths.myRegistries}>
      {t(account ? 'common:nav.myRegistries' : 'common:nav.logIn')}
    </ButtonLink>
  );

  if (isLoading) return <LoadingBar />;
  if (isTransient(error)) {
    return (
      <Page>
        <ErrorState heading="h1" error={error} onRetry={() => mutate()} />
      </Page>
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
