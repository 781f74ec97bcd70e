import { Gift } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Item } from '#shared/contracts/items';
import { Button } from '#client/ui/Button';
import { Section } from '#client/ui/Section';
import { EmptyState } from '#client/ui/States';
import { ListedGift } from '#client/entities/gift/listed/ListedGift';
import { UnavailableGifts } from '#client/entities/gift/listed/UnavailableGifts';
import { RowList } from '#client/entities/product/ProductRow';

interface Props {
  registryId: string;
  items: Item[];
  onBrowse: () => void;
  onOrder: () => void;
}

export function ListedGifts({ registryId, items, onBrowse, onOrder }: Props): ReactNode {
  const { t } = useTranslation(['catalog', 'list']);
  if (items.length === 0) {
    return (
      <EmptyState icon={Gift} title={t('list.emptyTitle')} text={t('list.emptyText')}>
        <Button onClick={onBrowse}>{t('list.browse')}</Button>
      </EmptyState>
    );
  }
  const reorder = (
    <Button variant="secondary" onClick={onOrder}>
      {t('list:order.change')}
    </Button>
  );
  return (
    <>
      <UnavailableGifts registryId={registryId} items={items} />
      <Section title={t('tabs.list')} aside={items.length > 1 && reorder}>
        <RowList>
          {items.map((item) => (
            <ListedGift key={item.id} registryId={registryId} item={item} />
          ))}
        </RowList>
      </Section>
    </>
  );
}
