import type { ReactNode } from 'react';
import { Route, Routes } from 'react-router-dom';
import type { ServedPage } from '#shared/served-page';
import { lazyPart } from '#client/lib/routing/lazy-part';
import { pages } from './pages';
import { Providers } from './Providers';
import { Shell } from './shell/Shell';

const RequireAccount = lazyPart(() => import('./RequireAccount'));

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
    <Providers served={served}>
      <Routes>
        <Route element={<Shell />}>{pages.map(routeOf)}</Route>
      </Routes>
    </Providers>
  );
}
