import { Gift } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Item } from '#shared/contracts/items';
import { Button } from '#client/ui/Button';
import { Card } from '#client/ui/Layout';
import { EmptyState } from '#client/ui/States';
import { ListedGift } from '#client/entities/gift/listed/ListedGift';
import { RowList } from '#client/entities/product/ProductRow';

export function ListedGifts({
  registryId,
  items,
  onBrowse,
}: {
  registryId: string;
  items: Item[];
  onBrowse: () => void;
}): ReactNode {
  const { t } = useTranslation('catalog');
  if (items.length === 0) {
    return (
      <EmptyState icon={Gift} title={t('list.emptyTitle')} text={t('list.emptyText')}>
        <Button onClick={onBrowse}>{t('list.browse')}</Button>
      </EmptyState>
    );
  }
  return (
    <Card>
      <h2 className="visually-hidden">{t('tabs.list')}</h2>
      <RowList>
        {items.map((item) => (
          <ListedGift key={item.id} registryId={registryId} item={item} />
        ))}
      </RowList>
    </Card>
  );
}
