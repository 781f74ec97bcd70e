import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Navigate, useLocation } from 'react-router-dom';
import { paths } from '#shared/paths';
import { emailFault, passwordFault } from '../../lib/account-faults';
import { returnAddress, withReturnAddress } from '../../lib/return-address';
import { signIn, useAccount } from '../../lib/session';
import { useForm, useValues } from '../../lib/use-form';
import { usePageTitle } from '../../lib/use-page-title';
import { Button, ButtonLink } from '../../ui/Button';
import { EmailField } from '../../ui/EmailField';
import { Card, Muted, Page, PageHeading, Stack } from '../../ui/Layout';
import { ErrorNotice } from '../../ui/Notice';
import { PasswordField } from '../../ui/PasswordField';
import { useKnownEmail } from './use-known-email';

export function LoginPage(): ReactNode {
  const { t } = useTranslation('auth');
  usePageTitle(t('login.title'));
  const account = useAccount();
  const target = returnAddress(useLocation().search);
  const [values, onChange] = useValues({ email: useKnownEmail(), password: '' });
  const form = useForm({
    values,
    onChange,
    faults: { email: emailFault(values.email), password: passwordFault(values.password) },
    onSubmit: () => signIn(values),
  });

  if (account) return <Navigate replace to={target} />;
  const isOnWayToWizard = target.startsWith(paths.createRegistry());
  return (
    <Page width="narrow">
      <PageHeading title={t('login.title')} lead={t(isOnWayToWizard ? 'login.leadToWizard' : 'login.lead')} />
      <Card>
        <form noValidate onSubmit={form.submit}>
          <Stack>
            <ErrorNotice error={form.error} title={t('login.failed')} />
            <EmailField {...form.bind('email')} label={t('email')} autoComplete="username" />
            <PasswordField {...form.bind('password')} label={t('password')} autoComplete="current-password" />
            <Button type="submit" size="large" busy={form.busy}>
              {t('login.submit')}
            </Button>
            <ButtonLink variant="quiet" to={paths.forgotPassword} state={{ email: values.email }}>
              {t('forgot.title')}
            </ButtonLink>
          </Stack>
        </form>
      </Card>
      <Stack gap={2}>
        <Muted>{t('login.noAccount')}</Muted>
        <ButtonLink variant="secondary" size="large" to={withReturnAddress(paths.register, target)}>
          {t('register.title')}
        </ButtonLink>
      </Stack>
    </Page>
  );
}
