import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { StaffBranch } from '#shared/contracts/branches';
import { limits } from '#shared/limits';
import { useForm, useValues } from '#client/lib/form/use-form';
import { Checkbox } from '#client/ui/Choices';
import { TextArea, TextField } from '#client/ui/Field';
import { FormDialog } from '#client/ui/FormDialog';
import { toast } from '#client/ui/toast';
import { send } from '../api';
import { validateText } from '../parts/validation';

export function BranchDialog({ branch, onClose }: { branch?: StaffBranch; onClose: () => void }): ReactNode {
  const { t } = useTranslation(['staff', 'common']);
  const [values, onChange] = useValues({
    name: branch?.name ?? '',
    address: branch?.address ?? '',
    hours: branch?.hours ?? '',
    englishHours: branch?.englishHours ?? '',
    isClosed: branch?.isClosed ?? false,
  });
  const form = useForm({
    values,
    onChange,
    errors: {
      name: validateText(values.name, limits.branchName),
      address: validateText(values.address, limits.branchAddress),
      hours: validateText(values.hours, limits.branchHours),
      englishHours: validateText(values.englishHours, { ...limits.branchHours, min: 0 }),
    },
    onSubmit: async (attempt) => {
      const { name } = await (branch
        ? send('PUT /staff/branches/{branchId}', { params: { branchId: branch.id }, body: values })
        : send('POST /staff/branches', { body: values }, attempt));
      toast(t('branches.saved', { name }));
      onClose();
    },
  });
  return (
    <FormDialog
      focusesField
      title={branch?.name ?? t('branches.add')}
      action={t('common:action.save')}
      form={form}
      onClose={onClose}
    >
      <TextField {...form.bind('name')} label={t('branches.name')} autoComplete="off" />
      <TextField {...form.bind('address')} label={t('branches.address')} autoComplete="off" />
      <TextArea {...form.bind('hours')} label={t('branches.hours')} rows={2} />
      <TextArea {...form.bind('englishHours')} label={t('branches.englishHours')} optional rows={2} />
      {branch && (
        <Checkbox {...form.bind('isClosed')} label={t('branches.close')} hint={t('branches.closeHint')} />
      )}
    </FormDialog>
  );
}
