import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Dialog } from '#client/ui/Dialog';

export default function MissingGiftDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { t } = useTranslation('errors');
  return (
    <Dialog hasAddress title={t('problem.product_unavailable')} onClose={onClose}>
      <p>{t('problem.item_not_found')}</p>
    </Dialog>
  );
}
