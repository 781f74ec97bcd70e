import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import { isProblem } from '#client/lib/api/api-error';
import { request } from '#client/lib/api/request';
import { useForm, useValues } from '#client/lib/form/use-form';
import { Button, ButtonLink } from '#client/ui/Button';
import { EmailField } from '#client/ui/EmailField';
import { TextField } from '#client/ui/Field';
import { Columns } from '#client/ui/Layout';
import { ErrorNotice } from '#client/ui/Notice';
import { NewPasswordFields } from '#client/entities/account/PasswordField';
import { revalidateSession } from '#client/entities/account/session';
import {
  validateAccountName,
  validateEmail,
  validateNewPassword,
  validateRepeatedPassword,
} from '#client/entities/account/validation';
import { Heading } from '../parts/Heading';
import { deskPaths } from '../paths';

export function FirstManagerStep({ token }: { token: string }): ReactNode {
  const { t } = useTranslation(['shop', 'auth']);
  const navigate = useNavigate();
  const [values, onChange] = useValues({ firstName: '', lastName: '', email: '', password: '', repeat: '' });
  const { repeat, ...account } = values;
  const form = useForm({
    values,
    onChange,
    errors: {
      firstName: validateAccountName(values.firstName),
      lastName: validateAccountName(values.lastName),
      email: validateEmail(values.email),
      password: validateNewPassword(values.password),
      repeat: validateRepeatedPassword(repeat, values.password),
    },
    errorContexts: { repeat: 'repeatPassword' },
    onSubmit: async () => {
      await request('POST /setup', { body: { ...account, token } });
      await revalidateSession();
      await navigate(deskPaths.goLive, { replace: true });
    },
  });
  return (
    <form className="desk-panel desk-entry" noValidate onSubmit={form.submit}>
      <Heading title={t('first.title')} lead={t('first.lead')} />
      <Columns>
        <TextField {...form.bind('firstName')} label={t('auth:firstName')} autoComplete="given-name" />
        <TextField {...form.bind('lastName')} label={t('auth:lastName')} autoComplete="family-name" />
      </Columns>
      <EmailField {...form.bind('email')} label={t('auth:email')} autoComplete="username" />
      <NewPasswordFields
        label={t('auth:password')}
        password={form.bind('password')}
        repeat={form.bind('repeat')}
      />
      <ErrorNotice error={form.error} />
      <Button type="submit" busy={form.busy}>
        {t('first.action')}
      </Button>
      {isProblem(form.error, 'setup_link_gone') && (
        <ButtonLink variant="quiet" to={deskPaths.goLive}>
          {t('auth:login.submit')}
        </ButtonLink>
      )}
    </form>
  );
}
