import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { limits } from '#shared/limits';
import { useForm, useValues } from '#client/lib/form/use-form';
import { TextField } from '#client/ui/Field';
import { FormDialog } from '#client/ui/FormDialog';
import { validateText } from './validation';

interface ReasonDialogProps {
  /** Also the dialog's title. */
  action: string;
  text: string;
  onSubmit: (reason: string) => Promise<unknown>;
  onClose: () => void;
}

export function ReasonDialog({ action, text, onSubmit, onClose }: ReasonDialogProps): ReactNode {
  const { t } = useTranslation('staff');
  const [values, onChange] = useValues({ reason: '' });
  const form = useForm({
    values,
    onChange,
    errors: { reason: validateText(values.reason, limits.staffText) },
    onSubmit: () => onSubmit(values.reason).then(onClose),
  });
  return (
    <FormDialog focusesField title={action} action={action} form={form} onClose={onClose}>
      <p>{text}</p>
      <TextField {...form.bind('reason')} label={t('field.reason')} autoComplete="off" />
    </FormDialog>
  );
}
