import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation, useNavigate } from 'react-router-dom';
import { paths } from '#shared/paths';
import { useForm, useValues } from '#client/lib/form/use-form';
import { useErrorText } from '#client/lib/i18n/error-texts';
import { returnAddress, withReturnAddress } from '#client/lib/routing/return-address';
import { usePageTitle } from '#client/lib/routing/use-page-title';
import { Button, ButtonLink } from '#client/ui/Button';
import { showAlert } from '#client/ui/confirm';
import { EmailField } from '#client/ui/EmailField';
import { Card, Page, PageHeading, Stack } from '#client/ui/Layout';
import { DemoMailboxLink } from '#client/entities/account/EmailConfirmation';
import { validateEmail } from '#client/entities/account/validation';
import { rememberDestination } from './after-reset';
import { requestPasswordReset } from './api';
import { useDoor } from './use-door';
import { useKnownEmail } from './use-known-email';

export default function ForgotPasswordPage(): ReactNode {
  const { t } = useTranslation('auth');
  usePageTitle(t('forgot.title'));
  useDoor();
  const errorText = useErrorText();
  const navigate = useNavigate();
  const target = returnAddress(useLocation().search);
  const login = withReturnAddress(paths.login, target);
  const [values, onChange] = useValues({ email: useKnownEmail() });

  const send = async (): Promise<void> => {
    await requestPasswordReset(values.email);
    rememberDestination(values.email, target);
    void navigate(login, { state: values });
    showAlert({
      title: t('forgot.sentTitle'),
      message: (
        <Stack gap={2}>
          <p>{t('forgot.sentText', values)}</p>
          <DemoMailboxLink />
        </Stack>
      ),
    });
  };
  const form = useForm({
    values,
    onChange,
    errors: { email: validateEmail(values.email) },
    onSubmit: send,
    onError: (error) => showAlert({ title: t('error'), message: errorText(error) }),
  });

  return (
    <Page width="narrow">
      <PageHeading title={t('forgot.title')} lead={t('forgot.lead')} />
      <Card>
        <form noValidate onSubmit={form.submit}>
          <Stack>
            <EmailField {...form.bind('email')} label={t('email')} />
            <Button type="submit" size="large" busy={form.busy}>
              {t('forgot.submit')}
            </Button>
          </Stack>
        </form>
      </Card>
      <ButtonLink variant="quiet" to={login}>
        {t('forgot.back')}
      </ButtonLink>
    </Page>
  );
}
