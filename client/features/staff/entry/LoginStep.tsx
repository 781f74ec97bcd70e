import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { paths } from '#shared/paths';
import { request } from '#client/lib/api/request';
import { useForm, useValues } from '#client/lib/form/use-form';
import { Button, ButtonLink } from '#client/ui/Button';
import { EmailField } from '#client/ui/EmailField';
import { ErrorNotice } from '#client/ui/Notice';
import { PasswordField } from '#client/entities/account/PasswordField';
import { setAccount } from '#client/entities/account/session';
import { validateEmail, validatePassword } from '#client/entities/account/validation';
import { Heading } from '../parts/Heading';
import { useFirstField } from '#client/ui/use-first-field';

export function LoginStep(): ReactNode {
  const { t } = useTranslation(['staff', 'auth']);
  const element = useFirstField();
  const [values, onChange] = useValues({ email: '', password: '' });
  const form = useForm({
    values,
    onChange,
    errors: { email: validateEmail(values.email), password: validatePassword(values.password) },
    onSubmit: async () => setAccount(await request('POST /sessions', { body: values })),
  });
  return (
    <form ref={element} className="desk-panel desk-entry" noValidate onSubmit={form.submit}>
      <Heading title={t('entry.login')} />
      <EmailField {...form.bind('email')} label={t('auth:email')} autoComplete="username" />
      <PasswordField {...form.bind('password')} label={t('auth:password')} autoComplete="current-password" />
      <ErrorNotice error={form.error} />
      <Button type="submit" busy={form.busy}>
        {t('auth:login.submit')}
      </Button>
      <ButtonLink variant="quiet" reloadDocument to={paths.forgotPassword}>
        {t('auth:forgot.title')}
      </ButtonLink>
    </form>
  );
}
