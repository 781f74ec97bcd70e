import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { ListSummary } from '#shared/contracts/staff-desk';
import { limits } from '#shared/limits';
import { useForm, useValues } from '#client/lib/form/use-form';
import { DialogButton } from '#client/ui/DialogButton';
import { TextField } from '#client/ui/Field';
import { FormDialog } from '#client/ui/FormDialog';
import { toast } from '#client/ui/toast';
import { send } from '../api';
import { validateText } from '../parts/validation';

const stepOf = (list: ListSummary): 'restore' | 'suspend' => (list.isSuspended ? 'restore' : 'suspend');

function ReasonDialog({ list, onClose }: { list: ListSummary; onClose: () => void }): ReactNode {
  const { t } = useTranslation('staff');
  const step = stepOf(list);
  const [values, onChange] = useValues({ reason: '' });
  const form = useForm({
    values,
    onChange,
    errors: { reason: validateText(values.reason, limits.staffText) },
    onSubmit: async () => {
      await send(`POST /staff/registries/{id}/${step}`, { params: { id: list.id }, body: values });
      toast(t(`abuse.${step}.done`));
      onClose();
    },
  });
  const action = t(`abuse.${step}.action`);
  return (
    <FormDialog focusesField title={action} action={action} form={form} onClose={onClose}>
      <p>{t(`abuse.${step}.text`)}</p>
      <TextField {...form.bind('reason')} label={t('field.reason')} autoComplete="off" />
    </FormDialog>
  );
}

export function SuspensionButton({ list }: { list: ListSummary }): ReactNode {
  const { t } = useTranslation('staff');
  return (
    <DialogButton
      label={t(`abuse.${stepOf(list)}.action`)}
      variant={list.isSuspended ? 'secondary' : 'caution'}
      dialog={(close) => <ReasonDialog list={list} onClose={close} />}
    />
  );
}
