import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Guest } from '#shared/contracts/guests';
import { useAction } from '#client/lib/use-action';
import { Button } from '#client/ui/Button';
import { Dialog } from '#client/ui/Dialog';
import { ErrorNotice } from '#client/ui/Notice';
import { recordHandover } from '../api';
import { PhoneMessage } from './PhoneMessage';

interface Props {
  registryId: string;
  guest: Guest;
  warnings: ReactNode;
  onClose: () => void;
}

export function PhoneDialog({ registryId, guest, warnings, onClose }: Props): ReactNode {
  const { t } = useTranslation('guests');
  const { run, busy, error } = useAction();
  const unmark = (): Promise<void> =>
    recordHandover(registryId, guest.id, { handedOver: false }).then(onClose);
  return (
    <Dialog title={guest.name} onClose={onClose}>
      {warnings}
      <PhoneMessage registryId={registryId} guest={guest} kind="invitation" onDone={onClose}>
        {guest.invitationStatus === 'handedOver' && (
          <Button variant="secondary" busy={busy} onClick={() => run(unmark)}>
            {t('phone.unmark')}
          </Button>
        )}
      </PhoneMessage>
      <ErrorNotice error={error} />
    </Dialog>
  );
}
