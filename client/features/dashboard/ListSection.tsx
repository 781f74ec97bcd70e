import { Search } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Item } from '#shared/contracts/items';
import { searchItems } from '../../lib/search-items';
import { TextField } from '../../ui/Field';
import { ListedGift } from '../../ui/listed-gifts/ListedGift';
import { RowList } from '../../ui/ProductRow';
import { Section } from '../../ui/Section';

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
