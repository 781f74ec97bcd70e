import { Search } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Item } from '#shared/contracts/items';
import { paths } from '#shared/paths';
import { ButtonLink } from '#client/ui/Button';
import { TextField } from '#client/ui/Field';
import { Cluster } from '#client/ui/Layout';
import { Section } from '#client/ui/Section';
import { ListedGift } from '#client/entities/gift/listed/ListedGift';
import { searchItems } from '#client/entities/gift/search-items';
import { RowList } from '#client/entities/product/ProductRow';

export function ListSection({ registryId, items }: { registryId: string; items: Item[] }): ReactNode {
  const { t } = useTranslation(['dashboard', 'list']);
  const [search, setSearch] = useState('');
  const found = searchItems(items, search);
  const count = found.length;
  return (
    <Section title={t('list.title')} aside={<p role="status">{t('list.count', { count })}</p>}>
      <Cluster gap={2}>
        <ButtonLink variant="secondary" to={`${paths.addProducts(registryId)}?view=ideas`}>
          {t('list:checklist.title')}
        </ButtonLink>
        {items.length > 1 && (
          <ButtonLink variant="secondary" to={`${paths.addProducts(registryId)}?view=order`}>
            {t('list:order.change')}
          </ButtonLink>
        )}
      </Cluster>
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
