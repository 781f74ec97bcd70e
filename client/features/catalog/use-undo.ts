import { useTranslation } from 'react-i18next';
import { useErrorText } from '#client/lib/i18n/error-texts';
import { showAlert } from '#client/ui/confirm';
import { toast } from '#client/ui/toast';
import { hasAnyReceived, removeItems } from './api';

/** Says that gifts were added, and offers to take them off the list again. */
export function useUndo(registryId: string): (text: string, itemIds: string[]) => void {
  const { t } = useTranslation('list');
  const errorText = useErrorText();
  return (text, itemIds) => {
    const undo = async (): Promise<void> => {
      const wasGiven = await hasAnyReceived(registryId, itemIds);
      await removeItems(registryId, itemIds);
      const done = t('undo.done', { count: itemIds.length });
      toast(wasGiven ? `${done} ${t('undo.keepsGifts')}` : done, wasGiven ? 'info' : 'success');
    };
    const run = (): void =>
      void undo().catch((error: unknown) =>
        showAlert({ title: t('undo.failed'), message: errorText(error) }),
      );
    toast(text, 'success', { label: t('undo.action'), run });
  };
}
