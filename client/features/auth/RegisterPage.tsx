import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Navigate, useLocation, useNavigate } from 'react-router-dom';
import { paths } from '#shared/paths';
import { tidyEmail } from '#shared/rules/text';
import { type FieldErrors, useForm, useValues } from '#client/lib/form/use-form';
import { type LinkState, readLinkState } from '#client/lib/routing/link-state';
import { returnAddress, withReturnAddress } from '#client/lib/routing/return-address';
import { usePageTitle } from '#client/lib/routing/use-page-title';
import { Button, ButtonLink } from '#client/ui/Button';
import { Checkbox } from '#client/ui/Choices';
import { Dialog, DialogActions } from '#client/ui/Dialog';
import { EmailField } from '#client/ui/EmailField';
import { TextField } from '#client/ui/Field';
import { Card, Cluster, Columns, Muted, Page, PageHeading } from '#client/ui/Layout';
import { SimpleForm } from '#client/ui/SimpleForm';
import { CodeForm } from '#client/entities/account/CodeForm';
import { NewPasswordFields } from '#client/entities/account/PasswordField';
import { useAccount } from '#client/entities/account/session';
import { TermsLinks } from '#client/entities/account/TermsLinks';
import {
  validateAccountName,
  validateEmail,
  validateNewPassword,
  validateRepeatedPassword,
} from '#client/entities/account/validation';
import { confirmSignUp, resendSignUpCode, startSignUp } from './api';
import { useDoor } from './use-door';
import { useKnownEmail } from './use-known-email';

const blank = {
  firstName: '',
  lastName: '',
  email: '',
  phone: '',
  password: '',
  repeatPassword: '',
  marketing: false,
};

function validate(values: typeof blank): FieldErrors<typeof blank> {
  return {
    firstName: validateAccountName(values.firstName),
    lastName: validateAccountName(values.lastName),
    email: validateEmail(values.email),
    password: validateNewPassword(values.password),
    repeatPassword: validateRepeatedPassword(values.repeatPassword, values.password),
  };
}

export default function RegisterPage(): ReactNode {
  const { t } = useTranslation('auth');
  usePageTitle(t('register.title'));
  useDoor();
  const account = useAccount();
  const navigate = useNavigate();
  const location = useLocation();
  const target = returnAddress(location.search);
  const [signUp, setSignUp] = useState(readLinkState(location.state).signUp);
  const [isWelcoming, setWelcoming] = useState(false);
  const [values, onChange] = useValues({ ...blank, email: useKnownEmail(), ...signUp });
  const { firstName, lastName, email, phone, password } = values;
  // A phone may reload the page while its owner reads the mail.
  const awaitCode = (waiting: LinkState['signUp']): void => {
    setSignUp(waiting);
    window.scrollTo(0, 0);
    void navigate(
      { search: location.search },
      { replace: true, state: { signUp: waiting } satisfies LinkState },
    );
  };
  const form = useForm({
    values,
    onChange,
    errors: validate(values),
    errorContexts: { firstName: 'name', lastName: 'name', repeatPassword: 'repeatPassword' },
    onSubmit: async () => {
      const typed = { firstName, lastName, email: tidyEmail(email), phone };
      awaitCode({
        ...typed,
        signUpId: await startSignUp({ ...typed, password, marketing: values.marketing }),
      });
    },
  });

  if (account && !isWelcoming) return <Navigate replace to={target} />;
  return (
    <Page width="narrow">
      <PageHeading
        title={t(signUp ? 'register.codeTitle' : 'register.title')}
        lead={signUp ? t('register.codeLead', { email: signUp.email }) : t('register.lead')}
      />
      <Card>
        {signUp ? (
          <CodeForm
            email={signUp.email}
            action={t('register.confirm')}
            takesFocus
            onConfirm={(code) => confirmSignUp({ signUpId: signUp.signUpId, code }, () => setWelcoming(true))}
            onResend={() => resendSignUpCode(signUp.signUpId)}
          >
            <Button variant="quiet" onClick={() => awaitCode(undefined)}>
              {t('register.edit')}
            </Button>
          </CodeForm>
        ) : (
          <SimpleForm form={form} size="large" action={t('register.submit')}>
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
            <Checkbox {...form.bind('marketing')} label={t('marketing.label')} hint={t('marketing.hint')} />
            <div>
              <Muted>{t('register.terms')}</Muted>
              <TermsLinks {...t('termsLinks', { returnObjects: true })} />
            </div>
          </SimpleForm>
        )}
      </Card>
      <Cluster gap={1}>
        <Muted>{t('register.haveAccount')}</Muted>
        <ButtonLink
          variant="quiet"
          state={{ email } satisfies LinkState}
          to={withReturnAddress(paths.login, target)}
        >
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
