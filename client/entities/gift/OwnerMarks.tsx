import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Item } from '#shared/contracts/items';
import { Badge } from '#client/ui/Badge';
import styles from './OwnerMarks.module.css';

export function MostWanted({ item }: { item: Item }): ReactNode {
  const { t } = useTranslation();
  if (!item.mostWanted || item.isDone || item.collected) return null;
  return (
    <Badge>
      <i className={styles.star} />
      {t('gift.mostWanted')}
    </Badge>
  );
}

export function OwnerNote({ item }: { item: Item }): ReactNode {
  return item.note && <p className={styles.note}>{item.note}</p>;
}
