import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { ThankYouNote } from '#shared/contracts/thanks';
import { useAction } from '#client/lib/use-action';
import { Badge } from '#client/ui/Badge';
import { Button } from '#client/ui/Button';
import { Cluster, Muted } from '#client/ui/Layout';
import { ErrorNotice } from '#client/ui/Notice';
import { markThanked } from './api';
import styles from './Thanks.module.css';

const tones = {
  waiting: 'plain',
  queued: 'plain',
  failed: 'accent',
  unsubscribed: 'accent',
  mailed: 'success',
  marked: 'success',
} as const;

export const isThanked = ({ status }: ThankYouNote): boolean => status === 'mailed' || status === 'marked';

export function NoteRow({
  registryId,
  note,
  onWrite,
  onRegroup,
}: {
  registryId: string;
  note: ThankYouNote;
  onWrite: () => void;
  onRegroup?: () => void;
}): ReactNode {
  const { t } = useTranslation('gifts');
  const { run, busy, error } = useAction();
  const { giftIds, giverEmail, gifts, language, status } = note;
  const name = note.giverName ?? t('anonymous');
  const label = t(isThanked(note) ? 'thanks.unmark' : 'thanks.write');
  return (
    <li className={styles.row}>
      <div>
        <h3>{name}</h3>
        <p lang={language}>{gifts}</p>
        {note.guest && note.guest.name !== name && (
          <Muted>{t('thanks.guest', { name: note.guest.name })}</Muted>
        )}
        <Muted>{giverEmail}</Muted>
        <ErrorNotice error={error} />
      </div>
      <Cluster gap={2}>
        {status !== 'waiting' && <Badge tone={tones[status]}>{t(`thanks.status.${status}`)}</Badge>}
        {status !== 'queued' && (
          <Button
            variant={isThanked(note) ? 'quiet' : 'secondary'}
            busy={busy}
            aria-label={`${label}: ${name}`}
            onClick={isThanked(note) ? () => run(() => markThanked(registryId, giftIds, false)) : onWrite}
          >
            {label}
          </Button>
        )}
        {onRegroup && (
          <Button
            variant="quiet"
            aria-haspopup="dialog"
            aria-label={`${t('thanks.group.title')}: ${name}`}
            onClick={onRegroup}
          >
            {t('thanks.group.title')}
          </Button>
        )}
      </Cluster>
    </li>
  );
}
