import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import type { ContentPage } from '#shared/contracts/content';
import { Page, Stack } from '#client/ui/Layout';
import { StoreHtml } from '#client/ui/StoreHtml';
import { Catalogue } from './Catalogue';
import { Shopping } from './Shopping';
import styles from './StorePages.module.css';
import { useFilters } from './use-filters';

export default function CategoryPage({ page }: { page: ContentPage }): ReactNode {
  const { t } = useTranslation('catalog');
  const { carried } = useFilters();
  return (
    <Page>
      <Stack gap={2}>
        <h1>{page.title}</h1>
        {page.html && <StoreHtml html={page.html} className={styles.lead} />}
      </Stack>
      {page.children.length > 0 && (
        <nav aria-label={t('subcategories')}>
          <ul className={styles.subcategories}>
            {page.children.map(({ name, path }) => (
              <li key={path}>
                <Link to={{ pathname: path, search: carried }}>{name}</Link>
              </li>
            ))}
          </ul>
        </nav>
      )}
      <Shopping>
        {(destination) => <Catalogue destination={destination} categoryId={page.categoryId ?? undefined} />}
      </Shopping>
    </Page>
  );
}
