import { useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Item, ItemChanges } from '#shared/contracts/items';
import { saveChanges } from '#client/lib/api/revisions';
import { useAction } from '#client/lib/use-action';
import { showAlert } from '#client/ui/confirm';
import { toast } from '#client/ui/toast';
import { editableItem } from './api';

interface Quantity {
  quantity: number;
  error: unknown;
  change: (quantity: number) => void;
}

const quantityOf = ({ quantity }: Item): ItemChanges => ({ quantity });

/** Follows the taps at once and saves them in order, so that a slow line loses none. */
export function useQuantity(registryId: string, item: Item): Quantity {
  const { t } = useTranslation('list');
  const [wanted, setWanted] = useState<number | null>(null);
  const unsent = useRef<number[]>([]);
  const { run, error } = useAction();

  const save = async (): Promise<void> => {
    let seen = item;
    try {
      while (unsent.current.length > 0) {
        const changes = { quantity: unsent.current.splice(0).at(-1) };
        const { latest, conflicts } = await saveChanges(
          editableItem(registryId, item),
          quantityOf,
          seen,
          changes,
        );
        if (conflicts.length > 0)
          return showAlert({ title: item.name, message: t('quantityClash', { quantity: latest.quantity }) });
        seen = latest;
      }
      toast(t('updated'));
    } finally {
      setWanted(null);
    }
  };

  return {
    quantity: wanted ?? item.quantity,
    error,
    change: (quantity) => {
      setWanted(quantity);
      unsent.current.push(quantity);
      run(save);
    },
  };
}
