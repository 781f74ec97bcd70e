import { ChevronDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Category } from '#shared/contracts/catalog';
import { Button } from '#client/ui/Button';
import { ErrorNotice } from '#client/ui/Notice';
import { Skeleton } from '#client/ui/States';
import { useCategories } from './api';
import styles from './Catalogue.module.css';

interface Props {
  chosen: string | undefined;
  onChoose: (category: Category | undefined) => void;
}

function holds(category: Category, id: string | undefined): boolean {
  return String(category.id) === id || category.children.some((child) => holds(child, id));
}

function Branch({ category, chosen, onChoose }: Props & { category: Category }): ReactNode {
  const hasChildren = category.children.length > 0;
  const isOpen = hasChildren && holds(category, chosen);
  return (
    <li>
      <button
        type="button"
        aria-current={String(category.id) === chosen}
        aria-expanded={hasChildren ? isOpen : undefined}
        onClick={() => onChoose(category)}
      >
        {category.name}
        {hasChildren && <ChevronDown />}
      </button>
      {isOpen && (
        <ul className={styles.tree}>
          {category.children.map((child) => (
            <Branch key={child.id} category={child} chosen={chosen} onChoose={onChoose} />
          ))}
        </ul>
      )}
    </li>
  );
}

export function CategoryTree({ chosen, onChoose }: Props): ReactNode {
  const { t } = useTranslation(['catalog', 'common']);
  const { data, error, mutate } = useCategories();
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
            <button type="button" aria-current={!chosen} onClick={() => onChoose(undefined)}>
              {t('filters.allCategories')}
            </button>
          </li>
          {data.items.map((category) => (
            <Branch key={category.id} category={category} chosen={chosen} onChoose={onChoose} />
          ))}
        </ul>
      )}
    </div>
  );
}
