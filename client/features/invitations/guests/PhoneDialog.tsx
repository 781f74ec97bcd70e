import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Guest } from '#shared/contracts/guests';
import { useHistoryEntry } from '#client/lib/routing/use-history-entry';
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
  const close = useHistoryEntry(onClose);
  const { run, busy, error } = useAction();
  const unmark = (): Promise<void> => recordHandover(registryId, guest.id, { handedOver: false }).then(close);
  return (
    <Dialog title={guest.name} onClose={close}>
      {warnings}
      <PhoneMessage registryId={registryId} guest={guest} kind="invitation" onDone={close}>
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
