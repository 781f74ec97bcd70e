import { useTranslation } from 'react-i18next';
import { confirm } from '#client/ui/confirm';
import { readOverview } from '../api';

/** Answers whether to go on with a save that keeps only these parts. It asks if guests have said yes to another. */
export function useRemovalQuestion(registryId: string): (keptIds: unknown[]) => Promise<boolean> {
  const { t } = useTranslation(['designer', 'common']);
  return async (keptIds) => {
    const { parts } = (await readOverview(registryId)).totals;
    const losses = parts
      .filter(({ id, adults, children }) => !keptIds.includes(id) && adults + children > 0)
      .map(({ name, adults, children }) => t('event.removal.yes', { name, count: adults + children }));
    const message = [...losses, t('event.removal.text')].join(' ');
    return (
      losses.length === 0 ||
      confirm({
        title: t('common:areYouSure'),
        message,
        action: t('event.removal.action'),
        destructive: true,
      })
    );
  };
}
