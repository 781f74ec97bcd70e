import type { ReactNode } from 'react';
import { useErrorText } from '#client/lib/i18n/error-texts';
import { Notice } from '#client/ui/Notice';
import type { Scans } from './use-scans';

export function ScanFailures({ failures }: Pick<Scans, 'failures'>): ReactNode {
  const errorText = useErrorText();
  if (failures.length === 0) return null;
  return (
    <Notice tone="error">
      <span className="desk-text">
        {failures.map(({ code, error }) => `${code}: ${errorText(error)}`).join('\n')}
      </span>
    </Notice>
  );
}
