import { type ReactNode, useEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Guest } from '#shared/contracts/guests';
import type { MessageKind } from '#shared/vocabulary';
import { useAction } from '#client/lib/use-action';
import { useHasSettled } from '#client/lib/use-has-settled';
import { Button } from '#client/ui/Button';
import { Dialog, DialogActions } from '#client/ui/Dialog';
import { Muted } from '#client/ui/Layout';
import { ErrorState, Skeleton } from '#client/ui/States';
import { readGuestsByPhone } from '../api';
import { PhoneMessage } from './PhoneMessage';

interface PhoneRoundProps {
  registryId: string;
  kind: MessageKind;
  warnings: ReactNode;
  onClose: () => void;
}

const focus = (heading: HTMLElement | null): void => heading?.focus();

/** Goes through the guests whom mail cannot reach. They are read once, so that marking one moves nobody. */
export function PhoneRound({ registryId, kind, warnings, onClose }: PhoneRoundProps): ReactNode {
  const { t } = useTranslation(['guests', 'common']);
  const [guests, setGuests] = useState<Guest[]>();
  const [progress, setProgress] = useState({ index: 0, skipped: 0 });
  const { run, error } = useAction();
  const load = (): void => run(() => readGuestsByPhone(registryId, kind).then(setGuests));
  const loadOnce = useRef(load);
  useEffect(() => loadOnce.current(), []);
  const { index, skipped } = progress;
  const guest = guests?.[index];
  const hasSettled = useHasSettled(index);

  return (
    <Dialog title={t(`round.${kind}`)} onClose={onClose}>
      {!guests && (error ? <ErrorState error={error} onRetry={load} /> : <Skeleton height="20rem" />)}
      {guest && index === 0 && warnings}
      {guest && (
        <>
          <div>
            <Muted>
              {[
                t('round.place', { place: index + 1, all: guests.length }),
                guest.phone ?? guest.linkReply?.contact,
              ]
                .filter(Boolean)
                .join(' · ')}
            </Muted>
            <h3 key={guest.id} ref={focus} tabIndex={-1}>
              {guest.name}
            </h3>
          </div>
          <PhoneMessage
            key={guest.id}
            registryId={registryId}
            guest={guest}
            kind={kind}
            disabled={!hasSettled}
            onDone={() => setProgress({ index: index + 1, skipped })}
          >
            <Button
              variant="secondary"
              disabled={!hasSettled}
              onClick={() => setProgress({ index: index + 1, skipped: skipped + 1 })}
            >
              {t('round.skip')}
            </Button>
          </PhoneMessage>
        </>
      )}
      {guests && !guest && (
        <>
          <p ref={focus} tabIndex={-1}>
            {t('round.done', { marked: index - skipped, skipped })}
          </p>
          <DialogActions>
            <Button disabled={!hasSettled} onClick={onClose}>
              {t('common:action.ok')}
            </Button>
          </DialogActions>
        </>
      )}
    </Dialog>
  );
}
