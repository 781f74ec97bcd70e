import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Registry } from '#shared/contracts/registries';
import { Button } from '#client/ui/Button';
import { ClosingDialog } from './ClosingDialog';

/** Keep it rendered when the list is closed: its dialog outlasts the button. */
export function CloseButton({ registry }: { registry: Registry }): ReactNode {
  const { t } = useTranslation('receiving');
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      {registry.status === 'open' && (
        <Button variant="secondary" aria-haspopup="dialog" onClick={() => setAsking(true)}>
          {t('closing.action')}
        </Button>
      )}
      {isAsking && <ClosingDialog registry={registry} onClose={() => setAsking(false)} />}
    </>
  );
}
