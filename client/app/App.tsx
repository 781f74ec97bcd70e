import { type ReactNode, Suspense } from 'react';
import { Outlet, Route, Routes } from 'react-router-dom';
import { SWRConfig, type SWRConfiguration } from 'swr';
import type { ServedPage } from '#shared/served-page';
import { isTransient } from '#client/lib/api/api-error';
import { ServedPageContext } from '#client/lib/served/served-page';
import { LoadingBar } from '#client/ui/States';
import { ErrorBoundary } from './ErrorBoundary';
import { pages } from './pages';
import { RequireAccount } from './RequireAccount';
import { Shell } from './shell/Shell';

const swrDefaults: SWRConfiguration = { shouldRetryOnError: isTransient };

function routeOf({ pattern, Page, needsAccount }: (typeof pages)[number]): ReactNode {
  const element = needsAccount ? (
    <RequireAccount>
      <Page />
    </RequireAccount>
  ) : (
    <Page />
  );
  return <Route key={pattern} path={pattern} element={element} />;
}

export function App({ served }: { served: ServedPage | null }): ReactNode {
  return (
    <SWRConfig value={swrDefaults}>
      <ServedPageContext value={served}>
        <ErrorBoundary>
          <Routes>
            <Route element={<Shell />}>{pages.filter((page) => !page.hasOwnFrame).map(routeOf)}</Route>
            <Route
              element={
                <Suspense fallback={<LoadingBar />}>
                  <Outlet />
                </Suspense>
              }
            >
              {pages.filter((page) => page.hasOwnFrame).map(routeOf)}
            </Route>
          </Routes>
        </ErrorBoundary>
      </ServedPageContext>
    </SWRConfig>
  );
}
