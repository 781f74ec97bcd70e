import { UserRoundMinus } from 'lucide-react';
import { Fragment, type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Navigate, useLocation, useParams } from 'react-router-dom';
import type { Registry } from '#shared/contracts/registries';
import { paths } from '#shared/paths';
import { isProblem } from '#client/lib/api/api-error';
import { useApi } from '#client/lib/api/use-api';
import { useLastKnown } from '#client/lib/use-last-known';
import { ButtonLink } from '#client/ui/Button';
import { Page } from '#client/ui/Layout';
import { EmptyState, LoadingBar, PendingPage } from '#client/ui/States';
import { useSession } from '#client/entities/account/session';
import { useRegistry } from './api';

function NotYours({ registryId }: { registryId: string }): ReactNode {
  const { t } = useTranslation('owner');
  const { data, isValidating } = useApi('GET /me/removals', {});
  if (!data?.items.some((removal) => removal.registryId === registryId))
    return isValidating ? <LoadingBar /> : <Navigate replace to={paths.notFound} />;
  return (
    <Page>
      <EmptyState icon={UserRoundMinus} heading="h1" title={t('removed.title')} text={t('removed.text')}>
        <ButtonLink to={paths.myRegistries}>{t('removed.action')}</ButtonLink>
      </EmptyState>
    </Page>
  );
}

/** An owner whose session has ended looks like a stranger, so a refusal counts only when it is repeated in a live session. */
function useIsShutOut(isRefused: boolean, askAgain: () => Promise<unknown>): boolean {
  const session = useSession();
  const accountId = session.data?.account?.id;
  const [isRepeated, setRepeated] = useState(false);
  const check = useEffectEvent(async () => {
    if (!(await session.mutate())?.account) return false;
    await askAgain();
    return true;
  });
  useEffect(() => {
    if (!isRefused || !accountId) return;
    let isCurrent = true;
    void check().then((isLive) => isCurrent && setRepeated(isLive));
    return () => {
      isCurrent = false;
      setRepeated(false);
    };
  }, [isRefused, accountId]);
  return isRefused && isRepeated;
}

/** The registry that the address names, for its owners. One who was removed is told so, and anyone else goes to the 404 page. */
export function OwnedRegistry({ children }: { children: (registry: Registry) => ReactNode }): ReactNode {
  const { registryId = '' } = useParams();
  const { pathname, search } = useLocation();
  const { data, error, mutate } = useRegistry(registryId);
  const isRefused =
    data?.isOwner === false || isProblem(error, 'registry_not_found', 'registry_private', 'invalid_input');
  const lastOwned = useLastKnown(isRefused ? null : data);
  const registry = isRefused ? (lastOwned?.id === registryId ? lastOwned : undefined) : data;

  if (useIsShutOut(isRefused, mutate)) return <NotYours registryId={registryId} />;
  // Changes are cached under the id, so a slug in the address would show old values.
  if (registry && registry.id !== registryId)
    return (
      <Navigate replace to={pathname.replace(/^\/registry\/[^/]+/i, paths.registry(registry.id)) + search} />
    );
  if (registry) return <Fragment key={registry.id}>{children(registry)}</Fragment>;
  return isRefused ? <LoadingBar /> : <PendingPage error={error} onRetry={() => mutate()} />;
}
