import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '#client/ui/Button';
import { Notice } from '#client/ui/Notice';
import styles from './PendingOrder.module.css';
import type { Turn } from './use-waiting-line';

const showWhole = (notice: HTMLElement | null): void => notice?.scrollIntoView({ block: 'nearest' });

export function TurnNotice({ turn }: { turn: Turn | null }): ReactNode {
  const { t } = useTranslation('cart');
  if (!turn) return null;
  const leave = (
    <Button variant="secondary" onClick={() => turn.end(false)}>
      {t('queue.leave')}
    </Button>
  );
  return (
    <div role="status" className={styles.turn} ref={showWhole}>
      <Notice title={t('queue.title', { place: turn.place })} action={leave}>
        {/* A screen reader would otherwise speak every second. */}
        <span aria-live="off">{t('queue.wait', { count: turn.seconds })}</span>
      </Notice>
    </div>
  );
}
