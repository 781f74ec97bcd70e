import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Navigate, useLocation } from 'react-router-dom';
import { pagePatterns, paths } from '#shared/paths';
import { useForm, useValues } from '#client/lib/form/use-form';
import { returnAddress, withReturnAddress } from '#client/lib/routing/return-address';
import { usePageTitle } from '#client/lib/routing/use-page-title';
import { Button, ButtonLink } from '#client/ui/Button';
import { EmailField } from '#client/ui/EmailField';
import { Card, Muted, Page, PageHeading, Stack } from '#client/ui/Layout';
import { ErrorNotice } from '#client/ui/Notice';
import { PasswordField } from '#client/entities/account/PasswordField';
import { useAccount } from '#client/entities/account/session';
import { validateEmail, validatePassword } from '#client/entities/account/validation';
import { signIn } from './api';
import { useDoor } from './use-door';
import { useKnownEmail } from './use-known-email';

export default function LoginPage(): ReactNode {
  const { t } = useTranslation('auth');
  usePageTitle(t('login.title'));
  useDoor();
  const account = useAccount();
  const target = returnAddress(useLocation().search);
  const [values, onChange] = useValues({ email: useKnownEmail(), password: '' });
  const form = useForm({
    values,
    onChange,
    errors: { email: validateEmail(values.email), password: validatePassword(values.password) },
    onSubmit: () => signIn(values),
  });

  if (account) return <Navigate replace to={target} />;
  const isOnWayToList = [paths.createRegistry(), `${pagePatterns.addFromStore}?`, pagePatterns.connect].some(
    (start) => target.startsWith(start),
  );
  return (
    <Page width="narrow">
      <PageHeading title={t('login.title')} lead={t(isOnWayToList ? 'login.leadToWizard' : 'login.lead')} />
      <Card>
        <form noValidate onSubmit={form.submit}>
          <Stack>
            <ErrorNotice error={form.error} title={t('login.failed')} />
            <EmailField {...form.bind('email')} label={t('email')} autoComplete="username" />
            <PasswordField {...form.bind('password')} label={t('password')} autoComplete="current-password" />
            <Button type="submit" size="large" busy={form.busy}>
              {t('login.submit')}
            </Button>
            <ButtonLink
              variant="quiet"
              to={withReturnAddress(paths.forgotPassword, target)}
              state={{ email: values.email }}
            >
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
