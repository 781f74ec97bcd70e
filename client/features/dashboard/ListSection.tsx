import { Search } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Item } from '#shared/contracts/items';
import { TextField } from '#client/ui/Field';
import { Section } from '#client/ui/Section';
import { ListedGift } from '#client/entities/gift/listed/ListedGift';
import { searchItems } from '#client/entities/gift/search-items';
import { RowList } from '#client/entities/product/ProductRow';

export function ListSection({ registryId, items }: { registryId: string; items: Item[] }): ReactNode {
  const { t } = useTranslation('dashboard');
  const [search, setSearch] = useState('');
  const found = searchItems(items, search);
  const count = found.length;
  return (
    <Section title={t('list.title')} aside={<p role="status">{t('list.count', { count })}</p>}>
      <TextField
        name="search"
        type="search"
        label={t('list.search')}
        value={search}
        onChange={setSearch}
        adornment={<Search />}
      />
      {count === 0 && <p>{t('list.nothing')}</p>}
      <RowList>
        {found.map((item) => (
          <ListedGift key={item.id} registryId={registryId} item={item} />
        ))}
      </RowList>
    </Section>
  );
}
