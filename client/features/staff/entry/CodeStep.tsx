import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { request } from '#client/lib/api/request';
import { useApi } from '#client/lib/api/use-api';
import { useForm, useValues } from '#client/lib/form/use-form';
import { Button } from '#client/ui/Button';
import { TextField } from '#client/ui/Field';
import { Muted } from '#client/ui/Layout';
import { ErrorNotice, Notice } from '#client/ui/Notice';
import { Pending } from '#client/ui/Pending';
import { toast } from '#client/ui/toast';
import { recheckAccess } from '../api';
import { Heading } from '../parts/Heading';
import { useFirstField } from '#client/ui/use-first-field';
import { validateText } from '../parts/validation';

interface CodeStepProps {
  isEnrolling: boolean;
  hasRunOut: boolean;
  onPassed: (recoveryCodes: string[]) => Promise<void>;
}

const fewRecoveryCodes = 2;

function Secret(): ReactNode {
  const { t } = useTranslation('staff');
  const read = useApi('POST /me/second-factor', {}, { anyLanguage: true, revalidateOnFocus: false });
  if (!read.data) return <Pending read={read} height="16rem" />;
  return (
    <>
      <img className="desk-qr" src={read.data.qrCode} alt={t('entry.qrCode')} />
      <Muted>
        {t('entry.byHand')}{' '}
        <code className="desk-secret">{read.data.secret.replace(/(.{4})(?!$)/g, '$1 ')}</code>
      </Muted>
    </>
  );
}

export function CodeStep({ isEnrolling, hasRunOut, onPassed }: CodeStepProps): ReactNode {
  const { t } = useTranslation('staff');
  const element = useFirstField();
  const [values, onChange] = useValues({ code: '' });
  const form = useForm({
    values,
    onChange,
    errors: { code: validateText(values.code, { min: 1, max: 40 }) },
    onError: recheckAccess,
    onSubmit: async () => {
      const { recoveryCodes, recoveryCodesLeft: left } = await request('POST /me/staff-session', {
        body: values,
      });
      if (left <= fewRecoveryCodes) toast(t('entry.fewCodes', { left }), 'info');
      await onPassed(recoveryCodes);
    },
  });
  return (
    <form ref={element} className="desk-panel desk-entry" noValidate onSubmit={form.submit}>
      <Heading
        title={t(isEnrolling ? 'entry.enrol' : 'entry.code')}
        lead={t(isEnrolling ? 'entry.enrolText' : 'entry.codeText')}
      />
      {isEnrolling ? <Secret /> : hasRunOut && <Notice>{t('entry.runOut')}</Notice>}
      <TextField
        {...form.bind('code')}
        label={t('entry.codeLabel')}
        hint={isEnrolling ? undefined : t('entry.codeHint')}
        autoComplete="one-time-code"
        autoCapitalize="none"
        spellCheck={false}
      />
      <ErrorNotice error={form.error} />
      <Button type="submit" busy={form.busy}>
        {t('entry.continue')}
      </Button>
    </form>
  );
}
