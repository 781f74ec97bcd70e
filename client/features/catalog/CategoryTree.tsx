import { ChevronDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Category } from '#shared/contracts/catalog';
import { useCategories } from '../../lib/api/catalog';
import { Button } from '../../ui/Button';
import { ErrorNotice } from '../../ui/Notice';
import { Skeleton } from '../../ui/States';
import styles from './Catalogue.module.css';
import { useFilters } from './use-filters';

function holds(category: Category, id: string | undefined): boolean {
  return String(category.id) === id || category.children.some((child) => holds(child, id));
}

function Branch({ category }: { category: Category }): ReactNode {
  const { query, change } = useFilters();
  const hasChildren = category.children.length > 0;
  const isOpen = hasChildren && holds(category, query.category);
  return (
    <li>
      <button
        type="button"
        aria-current={String(category.id) === query.category}
        aria-expanded={hasChildren ? isOpen : undefined}
        onClick={() => change({ category: category.id })}
      >
        {category.name}
        {hasChildren && <ChevronDown />}
      </button>
      {isOpen && (
        <ul className={styles.tree}>
          {category.children.map((child) => (
            <Branch key={child.id} category={child} />
          ))}
        </ul>
      )}
    </li>
  );
}

export function CategoryTree(): ReactNode {
  const { t } = useTranslation(['catalog', 'common']);
  const { data, error, mutate } = useCategories();
  const { query, change } = useFilters();
  const retry = (
    <Button variant="secondary" onClick={() => void mutate()}>
      {t('common:action.retry')}
    </Button>
  );
  return (
    <div>
      <h2>{t('filters.categories')}</h2>
      {!data && (error ? <ErrorNotice error={error} action={retry} /> : <Skeleton height="2rem" count={8} />)}
      {data && (
        <ul className={styles.tree}>
          <li>
            <button
              type="button"
              aria-current={!query.category}
              onClick={() => change({ category: undefined })}
            >
              {t('filters.allCategories')}
            </button>
          </li>
          {data.items.map((category) => (
            <Branch key={category.id} category={category} />
          ))}
        </ul>
      )}
    </div>
  );
}
