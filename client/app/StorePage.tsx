import type { ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { barePath } from '#shared/content-paths';
import type { ContentPage } from '#shared/contracts/content';
import { isProblem } from '#client/lib/api/api-error';
import { lazyPart } from '#client/lib/routing/lazy-part';
import { usePageTitle } from '#client/lib/routing/use-page-title';
import { SearchListing } from '#client/ui/SearchListing';
import { PendingPage } from '#client/ui/States';
import { useStorePage } from '#client/features/content/api';
import { ArticlePage } from '#client/features/content/ArticlePage';
import { BlogPage } from '#client/features/content/BlogPage';
import NotFoundPage from '#client/features/not-found/NotFoundPage';

const views = {
  page: ArticlePage,
  post: ArticlePage,
  blog: BlogPage,
  category: lazyPart(() => import('#client/features/catalog/CategoryPage'), ['catalog']),
  product: lazyPart(() => import('#client/features/catalog/ProductPage'), ['catalog']),
};

function Found({ page }: { page: ContentPage }): ReactNode {
  usePageTitle(page.title);
  const View = views[page.kind];
  return (
    <>
      <SearchListing path={page.path} description={page.description} />
      <View page={page} />
    </>
  );
}

function PageAt({ path }: { path: string }): ReactNode {
  const { data, error, mutate } = useStorePage(path);
  // The only input that can be invalid is a path too long to be a page's.
  if (isProblem(error, 'not_found', 'invalid_input')) return <NotFoundPage />;
  if (data) return <Found page={data} />;
  return <PendingPage error={error} onRetry={() => mutate()} />;
}

function decoded(pathname: string): string {
  try {
    return decodeURIComponent(pathname);
  } catch {
    return pathname;
  }
}

/** Whatever the store has at an address that is not one of the site's own. */
export default function StorePage(): ReactNode {
  const path = barePath(decoded(useLocation().pathname));
  return <PageAt key={path} path={path} />;
}
