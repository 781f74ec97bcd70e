import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'react-router-dom';
import { barePath, shopPaths } from '#shared/content-paths';
import { usePageTitle } from '#client/lib/routing/use-page-title';
import { Page, PageHeading } from '#client/ui/Layout';
import { SearchListing } from '#client/ui/SearchListing';
import { Catalogue } from './Catalogue';
import { Shopping } from './Shopping';
import { useFilters } from './use-filters';

function useHeading(path: string): { title: string; lead?: string } {
  const { t } = useTranslation('catalog');
  const { search } = useFilters().query;
  if (path === shopPaths.productSearch)
    return { title: search ? t('search.results', { search }) : t('search.label') };
  const page = path === shopPaths.registryProducts ? 'registryProducts' : 'shop';
  return { title: t(`${page}.title`), lead: t(`${page}.lead`) };
}

/** The whole catalogue: as the shop, as ideas for a registry, or as the results of a search. */
export default function ShopPage(): ReactNode {
  const path = barePath(useLocation().pathname);
  const { title, lead } = useHeading(path);
  usePageTitle(title);
  return (
    <Page>
      {lead && <SearchListing path={path} description={lead} />}
      <PageHeading title={title} lead={lead} />
      <Shopping>{(destination) => <Catalogue destination={destination} />}</Shopping>
    </Page>
  );
}
