import type { ReactNode } from 'react';
import { Route, Routes } from 'react-router-dom';
import { SWRConfig, type SWRConfiguration } from 'swr';
import type { ServedPage } from '#shared/served-page';
import { isTransient } from '#client/lib/api/api-error';
import { ServedPageContext } from '#client/lib/served/served-page';
import { ErrorBoundary } from './ErrorBoundary';
import { pages } from './pages';
import { RequireAccount } from './RequireAccount';
import { Shell } from './shell/Shell';

const swrDefaults: SWRConfiguration = { shouldRetryOnError: isTransient };

export function App({ served }: { served: ServedPage | null }): ReactNode {
  return (
    <SWRConfig value={swrDefaults}>
      <ServedPageContext value={served}>
        <ErrorBoundary>
          <Routes>
            <Route element={<Shell />}>
              {pages.map(({ pattern, Page, needsAccount }) => (
                <Route
                  key={pattern}
                  path={pattern}
                  element={
                    needsAccount ? (
                      <RequireAccount>
                        <Page />
                      </RequireAccount>
                    ) : (
                      <Page />
                    )
                  }
                />
              ))}
            </Route>
          </Routes>
        </ErrorBoundary>
      </ServedPageContext>
    </SWRConfig>
  );
}
