import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { hoursReplacementWaits as hours, limits } from '#shared/limits';
import { checkLength, tidyLine } from '#shared/rules/text';
import { useForm, useValues } from '#client/lib/form/use-form';
import { TextField } from '#client/ui/Field';
import { FormDialog } from '#client/ui/FormDialog';
import { Muted } from '#client/ui/Layout';
import { proposeAccount } from './api';

interface Props {
  registryId: string;
  title: string;
  onClose: () => void;
}

export function AccountDialog({ registryId, title, onClose }: Props): ReactNode {
  const { t } = useTranslation('bank');
  const [values, onChange] = useValues({ iban: '', holder: '' });
  const form = useForm({
    values,
    onChange,
    errors: {
      iban: values.iban.trim() ? null : { code: 'required' },
      holder: checkLength(tidyLine(values.holder), limits.accountHolder),
    },
    onSubmit: () => proposeAccount(registryId, values).then(onClose),
  });
  return (
    <FormDialog title={title} form={form} action={t('sendCode')} onClose={onClose}>
      <TextField
        {...form.bind('iban')}
        label="IBAN"
        autoComplete="off"
        autoCapitalize="characters"
        spellCheck={false}
      />
      <TextField {...form.bind('holder')} label={t('holder')} hint={t('holderHint')} autoComplete="off" />
      <Muted>{t('rules', { hours })}</Muted>
    </FormDialog>
  );
}
