import { type ReactNode, useEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { codeMinutes } from '#shared/limits';
import { isSixDigits, tidyCode } from '#shared/rules/text';
import { useDemoSubject } from '#client/lib/api/demo-mail';
import { useForm, useValues } from '#client/lib/form/use-form';
import { useAction } from '#client/lib/use-action';
import { Button } from '#client/ui/Button';
import { TextField } from '#client/ui/Field';
import { Cluster, Stack } from '#client/ui/Layout';
import { ErrorNotice, Notice } from '#client/ui/Notice';

interface CodeFormProps {
  email: string;
  action: string;
  /** For a form that replaces the one whose button had the focus. */
  takesFocus?: boolean;
  onConfirm: (code: string) => Promise<void>;
  onResend: () => Promise<void>;
  /** The way out, beside the button for a new code. */
  children: ReactNode;
}

/** Takes the six digits that were mailed to an address. */
export function CodeForm({
  email,
  action,
  takesFocus,
  onConfirm,
  onResend,
  children,
}: CodeFormProps): ReactNode {
  const { t } = useTranslation('auth');
  const demoSubject = useDemoSubject(email);
  const element = useRef<HTMLFormElement>(null);
  useEffect(() => {
    if (takesFocus) element.current?.querySelector('input')?.focus();
  }, [takesFocus]);
  const resending = useAction();
  const [last, setLast] = useState<'tried' | 'asked' | 'resent'>('tried');
  const [values, onChange] = useValues({ code: '' });
  const code = tidyCode(values.code);
  const form = useForm({
    values,
    onChange,
    errors: { code: isSixDigits(code) ? null : { code: 'six_digits' } },
    onSubmit: () => {
      setLast('tried');
      return onConfirm(code);
    },
  });
  const resend = async (): Promise<void> => {
    setLast('asked');
    await onResend();
    setLast('resent');
  };
  return (
    <form ref={element} noValidate onSubmit={form.submit}>
      <Stack>
        {demoSubject && <Notice title={t('code.demo')}>{demoSubject}</Notice>}
        <TextField
          {...form.bind('code')}
          onBlur={undefined}
          label={t('code.label')}
          hint={t('code.hint', { minutes: codeMinutes })}
          inputMode="numeric"
          autoComplete="one-time-code"
        />
        <ErrorNotice error={last === 'tried' ? form.error : resending.error} />
        <Button type="submit" busy={form.busy}>
          {action}
        </Button>
        <div>
          <Cluster gap={1}>
            <Button variant="quiet" busy={resending.busy} onClick={() => resending.run(resend)}>
              {t('code.resend')}
            </Button>
            {children}
          </Cluster>
          <p role="status">{last === 'resent' && t('code.resent')}</p>
        </div>
      </Stack>
    </form>
  );
}
