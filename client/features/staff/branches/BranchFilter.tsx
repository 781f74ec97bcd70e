import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Binding } from '#client/lib/form/use-form';
import { useBranches } from './api';
import { BranchSelect } from './BranchSelect';

/** `none` names what belongs to no branch. A shop without branches sees nothing. */
export function BranchFilter({ none, ...binding }: Binding<string> & { none: string }): ReactNode {
  const { t } = useTranslation('staff');
  const branches = useBranches();
  if (!branches?.length) return null;
  return (
    <div className="desk-filters">
      <BranchSelect
        {...binding}
        blank={t('branches.all')}
        branches={[...branches, { id: 'none', name: none }]}
      />
    </div>
  );
}
