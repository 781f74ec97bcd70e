import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { StaffMember } from '#shared/contracts/staff-access';
import { useForm, useValues } from '#client/lib/form/use-form';
import { FormDialog } from '#client/ui/FormDialog';
import { send } from '../api';
import { useOpenBranches } from './api';
import { BranchSelect } from './BranchSelect';

export function AssignDialog({ member, onClose }: { member: StaffMember; onClose: () => void }): ReactNode {
  const { t } = useTranslation(['staff', 'common']);
  const branches = useOpenBranches();
  const [values, onChange] = useValues({ branchId: member.branchId ?? '' });
  const form = useForm({
    values,
    onChange,
    errors: {},
    onSubmit: async () => {
      await send('PUT /staff/members/{userId}/branch', {
        params: { userId: member.id },
        body: { branchId: values.branchId || null },
      });
      onClose();
    },
  });
  return (
    <FormDialog
      focusesField
      title={member.name}
      action={t('common:action.save')}
      form={form}
      onClose={onClose}
    >
      <p>{t('branches.assignText')}</p>
      <BranchSelect {...form.bind('branchId')} branches={branches} blank={t('branches.without')} />
    </FormDialog>
  );
}
