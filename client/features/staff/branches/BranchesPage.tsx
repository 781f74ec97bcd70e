import { Store } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { StaffBranch } from '#shared/contracts/branches';
import { useApi } from '#client/lib/api/use-api';
import { Badge } from '#client/ui/Badge';
import { ConfirmedButton } from '#client/ui/ConfirmedButton';
import { DialogButton } from '#client/ui/DialogButton';
import { Cluster } from '#client/ui/Layout';
import { Pending } from '#client/ui/Pending';
import { EmptyState } from '#client/ui/States';
import { send } from '../api';
import { Heading } from '../parts/Heading';
import { Table } from '../parts/Table';
import { BranchDialog } from './BranchDialog';

function BranchActions({ branch }: { branch: StaffBranch }): ReactNode {
  const { t } = useTranslation('staff');
  return (
    <Cluster gap={2}>
      <DialogButton
        variant="quiet"
        label={t('branches.change')}
        dialog={(close) => <BranchDialog branch={branch} onClose={close} />}
      />
      {!branch.hasHistory && (
        <ConfirmedButton
          variant="quiet"
          question={{
            title: branch.name,
            message: t('branches.deleteText'),
            action: t('branches.delete'),
            destructive: true,
          }}
          onConfirmed={() => send('DELETE /staff/branches/{branchId}', { params: { branchId: branch.id } })}
        />
      )}
    </Cluster>
  );
}

export function BranchesPage(): ReactNode {
  const { t } = useTranslation('staff');
  const read = useApi('GET /staff/branches', {});
  const branches = read.data?.items;
  return (
    <>
      <Heading title={t('branches.title')} lead={t('branches.lead')}>
        <DialogButton
          variant="primary"
          label={t('branches.add')}
          dialog={(close) => <BranchDialog onClose={close} />}
        />
      </Heading>
      <Pending read={read} height="2.5rem" count={3} />
      {branches?.length === 0 && (
        <EmptyState icon={Store} title={t('branches.none')} text={t('branches.noneText')} />
      )}
      {branches && branches.length > 0 && (
        <div className="desk-panel">
          <Table
            label={t('branches.title')}
            rows={branches}
            keyOf={({ id }) => id}
            columns={[
              {
                title: t('branches.name'),
                cell: ({ name, isClosed }) => (
                  <>
                    {name} {isClosed && <Badge>{t('branches.closed')}</Badge>}
                  </>
                ),
              },
              { title: t('branches.address'), cell: ({ address }) => address },
              { title: t('branches.hours'), cell: ({ hours }) => <span className="desk-text">{hours}</span> },
              {
                title: t('team.actions'),
                isUntitled: true,
                cell: (branch) => <BranchActions branch={branch} />,
              },
            ]}
          />
        </div>
      )}
    </>
  );
}
