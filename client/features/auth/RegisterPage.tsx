import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Navigate, useLocation } from 'react-router-dom';
import { limits } from '#shared/limits';
import { paths } from '#shared/paths';
import { checkEmail, checkLength, checkPersonName, tidyEmail, tidyLine } from '#shared/rules/text';
import { returnAddress, withReturnAddress } from '../../lib/return-address';
import { register, useAccount } from '../../lib/session';
import { type Faults, useForm, useValues } from '../../lib/use-form';
import { usePageTitle } from '../../lib/use-page-title';
import { Button, ButtonLink } from '../../ui/Button';
import { Dialog, DialogActions } from '../../ui/Dialog';
import { TextField } from '../../ui/Field';
import { Card, Cluster, Columns, Muted, Page, PageHeading, Stack } from '../../ui/Layout';
import { ErrorNotice } from '../../ui/Notice';
import { PasswordField } from '../../ui/PasswordField';

const blank = { firstName: '', lastName: '', email: '', phone: '', password: '', repeatPassword: '' };

function faultsOf(values: typeof blank): Faults<typeof blank> {
  return {
    firstName: checkPersonName(tidyLine(values.firstName), limits.accountName),
    lastName: checkPersonName(tidyLine(values.lastName), limits.accountName),
    email: checkEmail(tidyEmail(values.email)),
    password: checkLength(values.password.normalize('NFC'), limits.password),
    repeatPassword: values.repeatPassword === values.password ? null : { code: 'invalid' },
  };
}

export function RegisterPage(): ReactNode {
  const { t } = useTranslation('auth');
  usePageTitle(t('register.title'));
  const account = useAccount();
  const target = returnAddress(useLocation().search);
  const [isWelcoming, setWelcoming] = useState(false);
  const [values, onChange] = useValues(blank);
  const { firstName, lastName, email, phone, password } = values;
  const form = useForm({
    values,
    onChange,
    faults: faultsOf(values),
    wording: { firstName: 'name', lastName: 'name', repeatPassword: 'repeatPassword' },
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
            <TextField
              {...form.bind('email')}
              label={t('email')}
              inputMode="email"
              autoComplete="email"
              autoCapitalize="none"
              spellCheck={false}
            />
            <TextField {...form.bind('phone')} label={t('phone')} optional type="tel" autoComplete="tel" />
            <PasswordField
              {...form.bind('password')}
              label={t('password')}
              hint={t('passwordHint', limits.password)}
              autoComplete="new-password"
            />
            <PasswordField
              {...form.bind('repeatPassword')}
              label={t('repeatPassword')}
              autoComplete="new-password"
            />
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
          <DialogActions>
            <Button onClick={() => setWelcoming(false)}>{t('register.continue')}</Button>
          </DialogActions>
        </Dialog>
      )}
    </Page>
  );
}
