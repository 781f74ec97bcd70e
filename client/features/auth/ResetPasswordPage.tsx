import { type ReactNode, useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { Navigate, useNavigate } from 'react-router-dom';
import { paths } from '#shared/paths';
import { isTransient } from '#client/lib/api/api-error';
import { useForm, useValues } from '#client/lib/form/use-form';
import { useErrorText } from '#client/lib/i18n/error-texts';
import { usePageTitle } from '#client/lib/routing/use-page-title';
import { Button } from '#client/ui/Button';
import { showAlert } from '#client/ui/confirm';
import { EmailField } from '#client/ui/EmailField';
import { Card, Page, PageHeading, Stack } from '#client/ui/Layout';
import { LoadingBar, PendingPage } from '#client/ui/States';
import { NewPasswordFields } from '#client/entities/account/PasswordField';
import { validateNewPassword, validateRepeatedPassword } from '#client/entities/account/validation';
import { takeLoginPath } from './after-reset';
import { completePasswordReset, type MailedCode, useResetCheck } from './api';
import { useDoor } from './use-door';
import { useMailedCode } from './use-mailed-code';

function InvalidLink(): ReactNode {
  const { t } = useTranslation('auth');
  useEffect(() => showAlert({ title: t('error'), message: t('reset.badLink') }), [t]);
  return <Navigate replace to={paths.home} />;
}

function ResetForm({ email, code }: MailedCode): ReactNode {
  const { t } = useTranslation('auth');
  const errorText = useErrorText();
  const navigate = useNavigate();
  const [values, onChange] = useValues({ password: '', repeatPassword: '' });
  const { password, repeatPassword } = values;
  const form = useForm({
    values,
    onChange,
    errors: {
      password: validateNewPassword(password),
      repeatPassword: validateRepeatedPassword(repeatPassword, password),
    },
    errorContexts: { repeatPassword: 'repeatPassword' },
    onSubmit: async () => {
      await completePasswordReset({ email, code, password });
      void navigate(takeLoginPath(email), { replace: true, state: { email } });
      showAlert({ title: t('passwordChanged'), message: t('reset.doneText') });
    },
    onError: (error) => showAlert({ title: t('error'), message: errorText(error) }),
  });

  return (
    <Page width="narrow">
      <PageHeading title={t('reset.title')} />
      <Card>
        <form noValidate onSubmit={form.submit}>
          <Stack>
            <EmailField
              name="email"
              label={t('email')}
              value={email}
              readOnly
              autoComplete="username"
              onChange={() => undefined}
            />
            <NewPasswordFields
              label={t('newPassword')}
              password={form.bind('password')}
              repeat={form.bind('repeatPassword')}
            />
            <Button type="submit" size="large" busy={form.busy}>
              {t('changePassword')}
            </Button>
          </Stack>
        </form>
      </Card>
    </Page>
  );
}

export default function ResetPasswordPage(): ReactNode {
  const { t } = useTranslation('auth');
  usePageTitle(t('reset.title'));
  useDoor();
  const mailed = useMailedCode();
  const { isLoading, error, mutate } = useResetCheck(mailed);

  if (isLoading) return <LoadingBar />;
  if (isTransient(error)) return <PendingPage error={error} onRetry={() => mutate()} />;
  return mailed && !error ? <ResetForm {...mailed} /> : <InvalidLink />;
}
