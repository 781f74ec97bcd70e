import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import { paths } from '#shared/paths';
import { emailFault } from '../../lib/account-faults';
import { requestPasswordReset } from '../../lib/api/account';
import { useErrorText } from '../../lib/i18n/error-texts';
import { useForm, useValues } from '../../lib/use-form';
import { usePageTitle } from '../../lib/use-page-title';
import { Button, ButtonLink } from '../../ui/Button';
import { showAlert } from '../../ui/confirm';
import { DemoMailboxLink } from '../../ui/EmailConfirmation';
import { EmailField } from '../../ui/EmailField';
import { Card, Page, PageHeading, Stack } from '../../ui/Layout';
import { useKnownEmail } from './use-known-email';

export function ForgotPasswordPage(): ReactNode {
  const { t } = useTranslation('auth');
  usePageTitle(t('forgot.title'));
  const errorText = useErrorText();
  const navigate = useNavigate();
  const [values, onChange] = useValues({ email: useKnownEmail() });

  const send = async (): Promise<void> => {
    await requestPasswordReset(values.email);
    void navigate(paths.login, { state: values });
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
    faults: { email: emailFault(values.email) },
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
      <ButtonLink variant="quiet" to={paths.login}>
        {t('forgot.back')}
      </ButtonLink>
    </Page>
  );
}
