import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Navigate, useLocation } from 'react-router-dom';
import { paths } from '#shared/paths';
import { type FieldErrors, useForm, useValues } from '#client/lib/form/use-form';
import { returnAddress, withReturnAddress } from '#client/lib/routing/return-address';
import { usePageTitle } from '#client/lib/routing/use-page-title';
import { Button, ButtonLink } from '#client/ui/Button';
import { Dialog, DialogActions } from '#client/ui/Dialog';
import { EmailField } from '#client/ui/EmailField';
import { TextField } from '#client/ui/Field';
import { Card, Cluster, Columns, Muted, Page, PageHeading, Stack } from '#client/ui/Layout';
import { ErrorNotice } from '#client/ui/Notice';
import { NewPasswordFields } from '#client/entities/account/PasswordField';
import { useAccount } from '#client/entities/account/session';
import { TermsLinks } from '#client/entities/account/TermsLinks';
import {
  validateAccountName,
  validateEmail,
  validateNewPassword,
  validateRepeatedPassword,
} from '#client/entities/account/validation';
import { register } from './api';
import { useKnownEmail } from './use-known-email';

const blank = { firstName: '', lastName: '', email: '', phone: '', password: '', repeatPassword: '' };

function validate(values: typeof blank): FieldErrors<typeof blank> {
  return {
    firstName: validateAccountName(values.firstName),
    lastName: validateAccountName(values.lastName),
    email: validateEmail(values.email),
    password: validateNewPassword(values.password),
    repeatPassword: validateRepeatedPassword(values.repeatPassword, values.password),
  };
}

export function RegisterPage(): ReactNode {
  const { t } = useTranslation('auth');
  usePageTitle(t('register.title'));
  const account = useAccount();
  const target = returnAddress(useLocation().search);
  const [isWelcoming, setWelcoming] = useState(false);
  const [values, onChange] = useValues({ ...blank, email: useKnownEmail() });
  const { firstName, lastName, email, phone, password } = values;
  const form = useForm({
    values,
    onChange,
    errors: validate(values),
    errorContexts: { firstName: 'name', lastName: 'name', repeatPassword: 'repeatPassword' },
    onSubmit: () => register({ firstName, lastName, email, phone, password }, () => setWelcoming(true)),
  });

  if (account && !isWelcoming) return <Navigate replace to={target} />;
  return (
    <Page width="narrow">
      <PageHeading title={t('register.title')} lead={t('register.lead')} />
      <Card>
        <form noValidate onSubmit={form.submit}>
          <Stack>
            <Columns>
              <TextField {...form.bind('firstName')} label={t('firstName')} autoComplete="given-name" />
              <TextField {...form.bind('lastName')} label={t('lastName')} autoComplete="family-name" />
            </Columns>
            <EmailField {...form.bind('email')} label={t('email')} />
            <TextField {...form.bind('phone')} label={t('phone')} optional type="tel" autoComplete="tel" />
            <NewPasswordFields
              label={t('password')}
              password={form.bind('password')}
              repeat={form.bind('repeatPassword')}
            />
            <div>
              <Muted>{t('register.terms')}</Muted>
              <TermsLinks {...t('termsLinks', { returnObjects: true })} />
            </div>
            <ErrorNotice error={form.error} />
            <Button type="submit" size="large" busy={form.busy}>
              {t('register.submit')}
            </Button>
          </Stack>
        </form>
      </Card>
      <Cluster gap={1}>
        <Muted>{t('register.haveAccount')}</Muted>
        <ButtonLink variant="quiet" to={withReturnAddress(paths.login, target)}>
          {t('login.submit')}
        </ButtonLink>
      </Cluster>
      {isWelcoming && (
        <Dialog title={t('register.doneTitle')} onClose={() => setWelcoming(false)}>
          <p>{t('register.doneText')}</p>
          <p>{t('register.confirmText', { email: account?.email ?? email })}</p>
          <DialogActions>
            <Button onClick={() => setWelcoming(false)}>{t('register.continue')}</Button>
          </DialogActions>
        </Dialog>
      )}
    </Page>
  );
}
