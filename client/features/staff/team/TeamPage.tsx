import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { StaffMember } from '#shared/contracts/staff-access';
import { type StaffRole, staffRoles } from '#shared/vocabulary';
import { useApi } from '#client/lib/api/use-api';
import { useForm, useValues } from '#client/lib/form/use-form';
import { ButtonLink } from '#client/ui/Button';
import { RadioGroup } from '#client/ui/Choices';
import { ConfirmedButton } from '#client/ui/ConfirmedButton';
import { EmailField } from '#client/ui/EmailField';
import { Cluster } from '#client/ui/Layout';
import { Pending } from '#client/ui/Pending';
import { toast } from '#client/ui/toast';
import { useAccount } from '#client/entities/account/session';
import { validateEmail } from '#client/entities/account/validation';
import { send } from '../api';
import { DialogButton } from '#client/ui/DialogButton';
import { FormDialog } from '#client/ui/FormDialog';
import { useOpenBranches } from '../branches/api';
import { AssignDialog } from '../branches/AssignDialog';
import { Heading } from '../parts/Heading';
import { type Column, Table } from '../parts/Table';
import { deskPaths } from '../paths';

function RoleDialog({ member, onClose }: { member?: StaffMember; onClose: () => void }): ReactNode {
  const { t } = useTranslation(['staff', 'auth', 'common']);
  const [values, onChange] = useValues<{ email: string; role: StaffRole }>({
    email: member?.email ?? '',
    role: member?.role ?? 'desk',
  });
  const form = useForm({
    values,
    onChange,
    errors: { email: validateEmail(values.email) },
    onSubmit: async () => {
      const { name, role } = await send('POST /staff/members', { body: values });
      toast(t('team.given', { name, role: t(`team.role.${role}`) }));
      onClose();
    },
  });
  return (
    <FormDialog
      focusesField
      title={member?.name ?? t('team.add')}
      action={t('common:action.save')}
      form={form}
      onClose={onClose}
    >
      {!member && (
        <EmailField
          {...form.bind('email')}
          label={t('auth:email')}
          hint={t('team.addHint')}
          autoComplete="off"
        />
      )}
      <RadioGroup
        {...form.bind('role')}
        legend={t('team.roleLabel')}
        choices={staffRoles.map((value) => ({
          value,
          label: t(`team.role.${value}`),
          hint: t(`team.roleHint.${value}`),
        }))}
      />
    </FormDialog>
  );
}

function MemberActions({ member }: { member: StaffMember }): ReactNode {
  const { t } = useTranslation('staff');
  const params = { userId: member.id };
  return (
    <Cluster gap={2}>
      <DialogButton
        variant="quiet"
        label={t('team.change')}
        dialog={(close) => <RoleDialog member={member} onClose={close} />}
      />
      {member.hasSecondFactor && (
        <ConfirmedButton
          variant="quiet"
          question={{ title: member.name, message: t('team.resetText'), action: t('team.reset') }}
          onConfirmed={() => send('DELETE /staff/members/{userId}/second-factor', { params })}
        />
      )}
      <ConfirmedButton
        variant="quiet"
        question={{
          title: member.name,
          message: t('team.removeText'),
          action: t('team.remove'),
          destructive: true,
        }}
        onConfirmed={() => send('DELETE /staff/members/{userId}', { params })}
      />
    </Cluster>
  );
}

export function TeamPage(): ReactNode {
  const { t } = useTranslation(['staff', 'auth']);
  const ownId = useAccount()?.id;
  const read = useApi('GET /staff/members', {});
  const branches = useOpenBranches();
  const branchColumn: Column<StaffMember> = {
    title: t('branches.one'),
    cell: (member) => (
      <DialogButton
        variant="quiet"
        label={branches.find(({ id }) => id === member.branchId)?.name ?? t('branches.assign')}
        dialog={(close) => <AssignDialog member={member} onClose={close} />}
      />
    ),
  };
  return (
    <>
      <Heading title={t('team.title')}>
        <ButtonLink variant="secondary" to={deskPaths.section('branches')}>
          {t('branches.title')}
        </ButtonLink>
        <DialogButton
          variant="primary"
          label={t('team.add')}
          dialog={(close) => <RoleDialog onClose={close} />}
        />
      </Heading>
      <Pending read={read} height="2.5rem" count={3} />
      {read.data && (
        <div className="desk-panel">
          <Table
            label={t('team.title')}
            rows={read.data.items}
            keyOf={({ id }) => id}
            columns={[
              { title: t('field.name'), cell: ({ name }) => name },
              { title: t('auth:email'), cell: ({ email }) => email },
              { title: t('team.roleLabel'), cell: ({ role }) => t(`team.role.${role}`) },
              ...(branches.length > 0 ? [branchColumn] : []),
              {
                title: t('team.app'),
                cell: ({ hasSecondFactor }) => t(hasSecondFactor ? 'team.hasApp' : 'team.hasNoApp'),
              },
              {
                title: t('team.actions'),
                isUntitled: true,
                cell: (member) => member.id !== ownId && <MemberActions member={member} />,
              },
            ]}
          />
        </div>
      )}
    </>
  );
}
