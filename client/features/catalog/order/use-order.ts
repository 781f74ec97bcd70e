import { useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Item } from '#shared/contracts/items';
import { useActionWithAlert } from '#client/ui/confirm';
import { orderItems } from '../api';

interface Order {
  ordered: Item[];
  move: (from: number, to: number) => void;
}

/** Follows the moves at once and saves them in turn. After a failure it shows the saved order again. */
export function useOrder(registryId: string, items: Item[]): Order {
  const { t } = useTranslation('list');
  const [wanted, setWanted] = useState<string[] | null>(null);
  const unsent = useRef<string[][]>([]);
  // The row that was moved may be screens away from any place for a notice.
  const { run } = useActionWithAlert(t('order.failed'));
  const ordered = wanted ? [...items].sort((a, b) => wanted.indexOf(a.id) - wanted.indexOf(b.id)) : items;

  const save = async (): Promise<void> => {
    try {
      for (let ids = unsent.current.splice(0).at(-1); ids; ids = unsent.current.splice(0).at(-1))
        await orderItems(registryId, ids);
    } finally {
      unsent.current = [];
      setWanted(null);
    }
  };

  const move = (from: number, to: number): void => {
    const ids = ordered.map(({ id }) => id);
    ids.splice(to, 0, ...ids.splice(from, 1));
    setWanted(ids);
    unsent.current.push(ids);
    run(save);
  };
  return { ordered, move };
}
