import { type ReactNode, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { paths } from '#shared/paths';
import { usePageTitle } from '#client/lib/routing/use-page-title';
import { Card, Page, PageHeading } from '#client/ui/Layout';
import { SearchListing } from '#client/ui/SearchListing';
import { track } from '#client/entities/tracking/events';
import styles from './FindRegistry.module.css';
import { Results } from './Results';
import { SearchForm } from './SearchForm';
import { type SearchValues, useSearch } from './use-search';

export default function FindRegistryPage(): ReactNode {
  const { t } = useTranslation(['search', 'common']);
  const { values, query, show } = useSearch();
  const results = useRef<HTMLDivElement>(null);
  usePageTitle(t('common:nav.findRegistry'));

  const search = (typed: SearchValues): void => {
    show(typed);
    track('search', { search_type: 'registry' });
    // On a phone the form and its keyboard would hide the results.
    requestAnimationFrame(() => results.current?.focus());
  };

  return (
    <Page className={styles.page}>
      <SearchListing path={paths.findRegistry} description={t('lead')} />
      <PageHeading title={t('common:nav.findRegistry')} lead={t('lead')} />
      <Card>
        <SearchForm shown={values} onSearch={search} />
      </Card>
      {query && (
        <div id="results" ref={results} tabIndex={-1} className={styles.outcome}>
          <Results
            query={query}
            onWiden={() => search({ ...values, type: '', city: '', month: '', year: '' })}
          />
        </div>
      )}
    </Page>
  );
}
