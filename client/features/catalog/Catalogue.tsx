import { Search, SlidersHorizontal } from 'lucide-react';
import { type ReactNode, useEffect, useId, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import type { Category } from '#shared/contracts/catalog';
import { limits } from '#shared/limits';
import { paths } from '#shared/paths';
import { productSorts } from '#shared/vocabulary';
import { Button, IconButton } from '#client/ui/Button';
import { cx } from '#client/ui/cx';
import { SelectField, TextField } from '#client/ui/Field';
import { Stack } from '#client/ui/Layout';
import { track } from '#client/entities/tracking/events';
import styles from './Catalogue.module.css';
import { CategoryTree } from './CategoryTree';
import type { Destination } from './destination';
import { PriceFilter } from './PriceFilter';
import { ProductGrid } from './ProductGrid';
import { useFilters } from './use-filters';
import { useResultsInView } from './use-results-in-view';

function SearchForm({ isInCategory }: { isInCategory: boolean }): ReactNode {
  const { t } = useTranslation('catalog');
  const { query, change } = useFilters();
  const applied = query.search ?? '';
  const [typed, setTyped] = useState({ text: applied, over: applied });
  if (typed.over !== applied) setTyped({ text: applied, over: applied });

  return (
    <form
      role="search"
      aria-label={t('tabs.catalogue')}
      className={styles.search}
      onSubmit={(event) => {
        event.preventDefault();
        change({ search: typed.text.trim() });
      }}
    >
      <TextField
        name="search"
        type="search"
        label={t(isInCategory ? 'search.inCategory' : 'search.label')}
        placeholder={t('search.placeholder')}
        maxLength={limits.productSearch.max}
        value={typed.text}
        onChange={(text) => {
          setTyped({ text, over: applied });
          if (text === '') change({ search: undefined });
        }}
        adornment={<IconButton type="submit" icon={Search} label={t('search.submit')} />}
      />
    </form>
  );
}

interface Props {
  destination: Destination;
  /** On a category's own page, where choosing another leads to that one's. */
  categoryId?: number;
}

export function Catalogue({ destination, categoryId }: Props): ReactNode {
  const { t } = useTranslation('catalog');
  const { query, isFiltered, carried, change, clear } = useFilters();
  const [showsFilters, setShowsFilters] = useState(false);
  const filtersId = useId();
  const navigate = useNavigate();
  const category = categoryId?.toString() ?? query.category;
  const choose = (next: Category | undefined): void => {
    if (categoryId === undefined) change({ category: next?.id });
    else void navigate({ pathname: next?.path ?? paths.shop, search: carried });
  };
  const results = useResultsInView(JSON.stringify(query));

  useEffect(() => {
    if (query.search) track('search', { search_type: 'product', search_term: query.search });
  }, [query.search]);

  return (
    <div className={styles.layout}>
      <div className={styles.toolbar}>
        <SearchForm isInCategory={category !== undefined} />
        <SelectField
          name="sort"
          label={t('sort.label')}
          value={query.sort ?? ''}
          onChange={(sort) => change({ sort })}
        >
          {productSorts.map((sort) => (
            <option key={sort} value={sort}>
              {t(`sort.${sort}`)}
            </option>
          ))}
        </SelectField>
        <Button
          variant="secondary"
          className={styles.filtersToggle}
          aria-expanded={showsFilters}
          aria-controls={filtersId}
          onClick={() => setShowsFilters(!showsFilters)}
        >
          <SlidersHorizontal />
          {t('filters.toggle')}
        </Button>
      </div>
      <div id={filtersId} className={cx(styles.filters, showsFilters && styles.shown)}>
        <CategoryTree chosen={category} onChoose={choose} />
        <PriceFilter />
      </div>
      <Stack ref={results} className={styles.results}>
        <h2 className="visually-hidden">{t('tabs.catalogue')}</h2>
        {isFiltered && (
          <Button variant="quiet" className={styles.clear} onClick={() => clear()}>
            {t('filters.clear')}
          </Button>
        )}
        <ProductGrid
          destination={destination}
          query={{ ...query, category }}
          onLeaveCategory={() => choose(undefined)}
        />
      </Stack>
    </div>
  );
}
