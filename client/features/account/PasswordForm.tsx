import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import { paths } from '#shared/paths';
import { useForm, useValues } from '#client/lib/form/use-form';
import { Card, Muted } from '#client/ui/Layout';
import { Notice } from '#client/ui/Notice';
import { SimpleForm } from '#client/ui/SimpleForm';
import { toast } from '#client/ui/toast';
import { NewPasswordFields, PasswordField } from '#client/entities/account/PasswordField';
import { useAccount } from '#client/entities/account/session';
import {
  validateNewPassword,
  validatePassword,
  validateRepeatedPassword,
} from '#client/entities/account/validation';
import { changePassword } from './api';

export function PasswordForm(): ReactNode {
  const { t } = useTranslation(['account', 'auth']);
  const navigate = useNavigate();
  const pendingEmail = useAccount()?.pendingEmail;
  const [values, onChange] = useValues({ currentPassword: '', newPassword: '', repeatPassword: '' });
  const { currentPassword, newPassword, repeatPassword } = values;
  const form = useForm({
    values,
    onChange,
    errors: {
      currentPassword: validatePassword(currentPassword),
      newPassword: validateNewPassword(newPassword),
      repeatPassword: validateRepeatedPassword(repeatPassword, newPassword),
    },
    errorContexts: { repeatPassword: 'repeatPassword' },
    onSubmit: async () => {
      await changePassword({ currentPassword, newPassword });
      void navigate(paths.settings);
      if (pendingEmail) toast(t('password.cancelledEmail', { email: pendingEmail }), 'info');
      else toast(t('auth:passwordChanged'));
    },
  });

  return (
    <Card>
      <SimpleForm form={form} action={t('auth:changePassword')}>
        <PasswordField
          {...form.bind('currentPassword')}
          label={t('password.current')}
          autoComplete="current-password"
        />
        <NewPasswordFields
          label={t('auth:newPassword')}
          password={form.bind('newPassword')}
          repeat={form.bind('repeatPassword')}
        />
        <Muted>{t('password.note')}</Muted>
        {pendingEmail && (
          <Notice tone="warning">{t('password.cancelsEmail', { email: pendingEmail })}</Notice>
        )}
      </SimpleForm>
    </Card>
  );
}
