import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '#client/ui/Button';
import { Heading } from '../parts/Heading';
import { PrintButton } from '../parts/PrintButton';

export function RecoveryCodes({ codes, onKept }: { codes: string[]; onKept: () => void }): ReactNode {
  const { t } = useTranslation('staff');
  const list = (
    <ul className="desk-codes desk-secret">
      {codes.map((code) => (
        <li key={code}>{code}</li>
      ))}
    </ul>
  );
  return (
    <div className="desk-panel desk-entry">
      <Heading title={t('entry.recovery')} lead={t('entry.recoveryText')} />
      {list}
      <PrintButton label={t('entry.print')} title={t('entry.recovery')}>
        {list}
      </PrintButton>
      <Button onClick={onKept}>{t('entry.kept')}</Button>
    </div>
  );
}
