import type { ReactNode } from 'react';
import { Navigate, useLocation } from 'react-router-dom';
import { paths } from '#shared/paths';
import { withReturnAddress } from '#client/lib/routing/return-address';
import { PendingPage } from '#client/ui/States';
import { useSession } from '#client/entities/account/session';

export function RequireAccount({ children }: { children: ReactNode }): ReactNode {
  const { data, error, mutate } = useSession();
  const { pathname, search } = useLocation();
  if (data?.account) return children;
  if (data) return <Navigate replace to={withReturnAddress(paths.login, pathname + search)} />;
  return <PendingPage error={error} onRetry={() => mutate()} />;
}
