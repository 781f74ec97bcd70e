import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { limits, maxFeaturedProducts } from '#shared/limits';
import { useApi } from '#client/lib/api/use-api';
import { useDebouncedValue } from '#client/lib/use-debounced-value';
import { Button } from '#client/ui/Button';
import { FieldErrorMessage, TextField } from '#client/ui/Field';
import { Muted } from '#client/ui/Layout';
import { ErrorNotice } from '#client/ui/Notice';
import { useProduct } from '#client/entities/product/api';
import { ProductRow, RowList } from '#client/entities/product/ProductRow';
import type { OfForm } from './fields';
import { entriesOf } from './values';

interface RowProps {
  product: { name: string; primaryImage: string | null };
  action: string;
  onClick: () => void;
}

function Row({ product, action, onClick }: RowProps): ReactNode {
  const button = (
    <Button variant="quiet" aria-label={`${action}: ${product.name}`} onClick={onClick}>
      {action}
    </Button>
  );
  return (
    <li>
      <ProductRow product={{ ...product, selectedOptions: [] }} controls={button} />
    </li>
  );
}

function Chosen({ id, onRemove }: { id: string; onRemove: () => void }): ReactNode {
  const { t } = useTranslation('shop');
  const product = useProduct(Number(id)).data ?? { name: t('featured.unread', { id }), primaryImage: null };
  return <Row product={product} action={t('remove')} onClick={onRemove} />;
}

export function FeaturedField({ form }: OfForm): ReactNode {
  const { t } = useTranslation('shop');
  const { value, onChange, error } = form.bind('featuredProductIds');
  const ids = entriesOf(value);
  const [typed, setTyped] = useState('');
  const search = useDebouncedValue(typed.trim());
  const read = useApi('GET /products', search && typed ? { query: { search, limit: 5 } } : null);
  const found = read.data?.items.filter(({ id }) => !ids.includes(String(id)));
  const add = (id: number): void => {
    onChange([...ids, id].join());
    setTyped('');
  };
  return (
    <fieldset className="desk-group desk-products">
      <legend>{t('name.featuredProductIds')}</legend>
      <RowList>
        {ids.map((id) => (
          <Chosen key={id} id={id} onRemove={() => onChange(ids.filter((each) => each !== id).join())} />
        ))}
      </RowList>
      <FieldErrorMessage id="featured" error={error} />
      {ids.length < maxFeaturedProducts && (
        <TextField
          name="search"
          type="search"
          autoComplete="off"
          maxLength={limits.productSearch.max}
          label={t('featured.search', { most: maxFeaturedProducts })}
          value={typed}
          onChange={setTyped}
          // Enter would save the whole form.
          onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
        />
      )}
      <ErrorNotice error={read.error} />
      {found?.length === 0 && <Muted>{t('featured.none')}</Muted>}
      <RowList>
        {found?.map((product) => (
          <Row
            key={product.id}
            product={product}
            action={t('featured.add')}
            onClick={() => add(product.id)}
          />
        ))}
      </RowList>
    </fieldset>
  );
}
