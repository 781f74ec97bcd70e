import { type ReactNode, StrictMode, useLayoutEffect } from 'react';
import { BrowserRouter, useLocation } from 'react-router-dom';
import { SWRConfig, type SWRConfiguration } from 'swr';
import type { ServedPage } from '#shared/served-page';
import { isTransient } from '#client/lib/api/api-error';
import { syncLayers } from '#client/lib/routing/back';
import { ServedPageContext } from '#client/lib/served/served-page';
import { ErrorBoundary } from './ErrorBoundary';

export const withoutTexts =
  'The page did not load. Please reload it. · Η σελίδα δεν φορτώθηκε. Ανανεώστε την.';

const swrDefaults: SWRConfiguration = { shouldRetryOnError: isTransient };

/** Without transitions a tap is answered at once, by the loading bar if need be. */
export function InBrowser({ children }: { children: ReactNode }): ReactNode {
  return (
    <StrictMode>
      <BrowserRouter useTransitions={false}>{children}</BrowserRouter>
    </StrictMode>
  );
}

export function Providers({
  served,
  children,
}: {
  served: ServedPage | null;
  children: ReactNode;
}): ReactNode {
  const location = useLocation();
  useLayoutEffect(() => syncLayers(), [location]);
  return (
    <SWRConfig value={swrDefaults}>
      <ServedPageContext value={served}>
        <ErrorBoundary>{children}</ErrorBoundary>
      </ServedPageContext>
    </SWRConfig>
  );
}
