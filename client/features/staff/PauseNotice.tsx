import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useApi } from '#client/lib/api/use-api';
import { Notice } from '#client/ui/Notice';

/** A clerk takes the money before entering a sale, and so must know beforehand. */
export function PauseNotice(): ReactNode {
  const { t } = useTranslation('staff');
  const { data } = useApi('GET /me/staff-session', {}, { refreshInterval: 30_000 });
  if (!data?.isSellingPaused) return null;
  return (
    <Notice tone="warning" title={t('frame.paused.title')}>
      {t('frame.paused.text')}
    </Notice>
  );
}
