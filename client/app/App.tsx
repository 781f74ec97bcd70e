import type { ReactNode } from 'react';
import { BrowserRouter, Route, Routes } from 'react-router-dom';
import { SWRConfig, type SWRConfiguration } from 'swr';
import { isTransient } from '#client/lib/api/api-error';
import { ErrorBoundary } from './ErrorBoundary';
import { pages } from './pages';
import { RequireAccount } from './RequireAccount';
import { Shell } from './shell/Shell';

const swrDefaults: SWRConfiguration = { shouldRetryOnError: isTransient };

export function App(): ReactNode {
  return (
    <SWRConfig value={swrDefaults}>
      {/* Without transitions a tap is answered at once, by the loading bar if need be. */}
      <BrowserRouter useTransitions={false}>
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
      </BrowserRouter>
    </SWRConfig>
  );
}
