import { Fragment, type ReactNode, useEffect, useState } from 'react';
import { Navigate, useLocation, useParams } from 'react-router-dom';
import type { Registry } from '#shared/contracts/registries';
import { paths } from '#shared/paths';
import { isProblem } from '#client/lib/api/api-error';
import { LoadingBar, PendingPage } from '#client/ui/States';
import { useSession } from '#client/entities/account/session';
import { useRegistry } from './api';

/** An owner whose session has ended looks like a stranger, so ask again: they belong on the login page. */
function RedirectNonOwner(): ReactNode {
  const { data, mutate } = useSession();
  const [isChecked, setChecked] = useState(false);
  useEffect(() => void mutate().finally(() => setChecked(true)), [mutate]);
  return isChecked && data?.account ? <Navigate replace to={paths.notFound} /> : <LoadingBar />;
}

/** The registry that the address names, for its owners; anyone else goes to the 404 page. */
export function OwnedRegistry({ children }: { children: (registry: Registry) => ReactNode }): ReactNode {
  const { registryId = '' } = useParams();
  const { pathname, search } = useLocation();
  const { data: registry, error, mutate } = useRegistry(registryId);

  if (
    registry?.isOwner === false ||
    isProblem(error, 'registry_not_found', 'registry_private', 'invalid_input')
  )
    return <RedirectNonOwner />;
  // Changes are cached under the id, so a slug in the address would show old values.
  if (registry && registry.id !== registryId)
    return (
      <Navigate replace to={pathname.replace(/^\/registry\/[^/]+/i, paths.registry(registry.id)) + search} />
    );
  if (registry) return <Fragment key={registry.id}>{children(registry)}</Fragment>;
  return <PendingPage error={error} onRetry={() => mutate()} />;
}
