import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Account } from '#shared/contracts/accounts';
import { tidyEmail } from '#shared/rules/text';
import { useForm, useValues } from '#client/lib/form/use-form';
import { useAction } from '#client/lib/use-action';
import { Badge } from '#client/ui/Badge';
import { Button } from '#client/ui/Button';
import { DialogButton } from '#client/ui/DialogButton';
import { FormDialog } from '#client/ui/FormDialog';
import { EmailField } from '#client/ui/EmailField';
import { Cluster } from '#client/ui/Layout';
import { ErrorNotice } from '#client/ui/Notice';
import { Section } from '#client/ui/Section';
import { toast } from '#client/ui/toast';
import { CodeForm } from '#client/entities/account/CodeForm';
import { UnconfirmedNotice } from '#client/entities/account/EmailConfirmation';
import { PasswordField } from '#client/entities/account/PasswordField';
import { resendConfirmation } from '#client/entities/account/session';
import { validateEmail, validatePassword } from '#client/entities/account/validation';
import { confirmNewEmail, updateAccount } from './api';

function ChangeDialog({ account, onClose }: { account: Account; onClose: () => void }): ReactNode {
  const { t } = useTranslation(['account', 'auth']);
  const [values, onChange] = useValues({ email: '', currentPassword: '' });
  // The facade takes the present address to mean that nothing changes, and checks no password for that.
  const isPresent = tidyEmail(values.email) === account.email;
  const form = useForm({
    values,
    onChange,
    errors: { email: validateEmail(values.email), currentPassword: validatePassword(values.currentPassword) },
    onSubmit: () => (isPresent ? undefined : updateAccount(values).then(onClose)),
  });
  return (
    <FormDialog title={t('email.change')} onClose={onClose} form={form} action={t('email.send')}>
      <EmailField
        {...form.bind('email')}
        {...(isPresent && { error: t('email.same') })}
        label={t('email.new')}
        hint={t('email.newHint')}
      />
      <PasswordField
        {...form.bind('currentPassword')}
        label={t('auth:password')}
        autoComplete="current-password"
      />
    </FormDialog>
  );
}

function PendingChange({ account, email }: { account: Account; email: string }): ReactNode {
  const { t } = useTranslation('account');
  const { run, busy, error } = useAction();
  const confirm = async (code: string): Promise<void> => {
    await confirmNewEmail({ email, code });
    toast(t('email.changed'));
  };
  return (
    <>
      <p>{t('email.pending', { email })}</p>
      <CodeForm
        key={email}
        email={email}
        action={t('email.confirm')}
        onConfirm={confirm}
        onResend={resendConfirmation}
      >
        <Button
          variant="quiet"
          busy={busy}
          onClick={() => run(() => updateAccount({ email: account.email }))}
        >
          {t('email.cancel')}
        </Button>
      </CodeForm>
      <ErrorNotice error={error} />
    </>
  );
}

export function EmailSection({ account }: { account: Account }): ReactNode {
  const { t } = useTranslation(['account', 'auth']);
  const { emailConfirmed } = account;
  const badge = (
    <Badge tone={emailConfirmed ? 'success' : 'accent'}>
      {t(emailConfirmed ? 'email.confirmed' : 'email.unconfirmed')}
    </Badge>
  );
  return (
    <Section title={t('auth:email')} note={t('email.note')} aside={badge}>
      <strong>{account.email}</strong>
      {account.pendingEmail ? (
        <PendingChange account={account} email={account.pendingEmail} />
      ) : (
        <UnconfirmedNotice />
      )}
      <Cluster>
        <DialogButton
          label={t('email.change')}
          dialog={(close) => <ChangeDialog account={account} onClose={close} />}
        />
      </Cluster>
    </Section>
  );
}
