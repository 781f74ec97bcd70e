import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import { useForm, useValues } from '#client/lib/form/use-form';
import { EmailField } from '#client/ui/EmailField';
import { FormDialog } from '#client/ui/FormDialog';
import { PasswordField } from '#client/entities/account/PasswordField';
import { validatePassword } from '#client/entities/account/validation';
import { resumeSession } from './api';

/** Closing it leaves the page as it is, so that what was typed can still be copied. */
export default function SignInAgain({ email, loginPath }: { email: string; loginPath: string }): ReactNode {
  const { t } = useTranslation('auth');
  const navigate = useNavigate();
  const [isClosed, setClosed] = useState(false);
  const [values, onChange] = useValues({ password: '' });
  const form = useForm({
    values,
    onChange,
    errors: { password: validatePassword(values.password) },
    onSubmit: () => resumeSession({ email, ...values }),
  });
  if (isClosed) return null;
  return (
    <FormDialog
      title={t('again.title')}
      form={form}
      action={t('login.submit')}
      failure={{ title: t('login.failed') }}
      other={{ label: t('again.leave'), onClick: () => void navigate(loginPath) }}
      onClose={() => setClosed(true)}
    >
      <p>{t('again.text')}</p>
      <EmailField
        name="email"
        label={t('email')}
        value={email}
        readOnly
        autoComplete="username"
        onChange={() => undefined}
      />
      <PasswordField {...form.bind('password')} label={t('password')} autoComplete="current-password" />
    </FormDialog>
  );
}
