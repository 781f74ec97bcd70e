import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { BranchName } from '#shared/contracts/branches';
import type { Binding } from '#client/lib/form/use-form';
import { SelectField } from '#client/ui/Field';

interface Props extends Binding<string> {
  branches: BranchName[];
  /** What the empty value stands for. */
  blank: string;
}

export function BranchSelect({ branches, blank, ...binding }: Props): ReactNode {
  const { t } = useTranslation('staff');
  return (
    <SelectField {...binding} label={t('branches.one')}>
      <option value="">{blank}</option>
      {branches.map(({ id, name }) => (
        <option key={id} value={id}>
          {name}
        </option>
      ))}
    </SelectField>
  );
}
