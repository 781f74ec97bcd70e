import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Guest } from '#shared/contracts/guests';
import type { MessageKind, PhoneChannel } from '#shared/vocabulary';
import { useAction } from '#client/lib/use-action';
import { Button } from '#client/ui/Button';
import { DialogActions } from '#client/ui/Dialog';
import { Muted, Stack } from '#client/ui/Layout';
import { ErrorNotice } from '#client/ui/Notice';
import { Pending } from '#client/ui/Pending';
import { PhoneWays } from '#client/entities/message/PhoneWays';
import { recordHandover, useGuestMessage } from '../api';
import styles from './Guests.module.css';

interface PhoneMessageProps {
  registryId: string;
  guest: Guest;
  kind: MessageKind;
  disabled?: boolean;
  onDone: () => void;
  /** Beside the button that marks it as handed over. */
  children?: ReactNode;
}

export function PhoneMessage({
  registryId,
  guest,
  kind,
  disabled,
  onDone,
  children,
}: PhoneMessageProps): ReactNode {
  const { t } = useTranslation('guests');
  const read = useGuestMessage(registryId, guest.id, kind);
  const marking = useAction();
  const [openingError, setOpeningError] = useState<unknown>(null);
  const noteOpening = (openedIn: PhoneChannel): void =>
    void recordHandover(registryId, guest.id, { kind, openedIn }).catch(setOpeningError);
  const mark = async (): Promise<void> => {
    await recordHandover(registryId, guest.id, { kind, handedOver: true });
    onDone();
  };
  // A cached message may hold a link or a time that has changed since.
  const text = read.isValidating || read.error ? undefined : read.data?.text;
  return (
    <Stack gap={3}>
      {text ? (
        <>
          <p lang={guest.language} className={styles.message}>
            {text}
          </p>
          <PhoneWays text={text} phone={guest.phone} onOpened={noteOpening} />
        </>
      ) : (
        <Pending read={read} height="16rem" />
      )}
      <Muted>{t('phone.hint')}</Muted>
      <ErrorNotice error={marking.error ?? openingError} />
      <DialogActions>
        {children}
        <Button disabled={disabled} busy={marking.busy} onClick={() => marking.run(mark)}>
          {t('phone.handedOver')}
        </Button>
      </DialogActions>
    </Stack>
  );
}
