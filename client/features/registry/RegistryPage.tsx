import { Gift } from 'lucide-react';
import { type ReactNode, Suspense, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Navigate, useParams, useSearchParams } from 'react-router-dom';
import { paths } from '#shared/paths';
import { isProblem } from '#client/lib/api/api-error';
import { lazyPart } from '#client/lib/routing/lazy-part';
import { usePageTitle } from '#client/lib/routing/use-page-title';
import { Button } from '#client/ui/Button';
import { Page, Stack } from '#client/ui/Layout';
import { Notice } from '#client/ui/Notice';
import { EmptyState, ErrorState, LoadingBar, Skeleton, PendingPage } from '#client/ui/States';
import { toast } from '#client/ui/toast';
import { useItems, useRegistry } from '#client/entities/registry/api';
import { track } from '#client/entities/tracking/events';
import { ByPhone } from './ByPhone';
import { Gifts } from './Gifts';
import styles from './Gifts.module.css';
import { Invitation } from './Invitation';
import { ListProgramme } from './ListProgramme';
import { useTakesMoney } from './use-takes-money';

const OwnerBar = lazyPart(() => import('./OwnerBar'), ['owner']);
const ReportDialog = lazyPart(() => import('./ReportDialog'), ['report']);

function SendHome(): ReactNode {
  const { t } = useTranslation('errors');
  useEffect(() => toast(t('problem.registry_private'), 'info'), [t]);
  return <Navigate replace to={paths.home} />;
}

function RegistryView({ idOrSlug }: { idOrSlug: string }): ReactNode {
  const { t } = useTranslation('registry');
  const { data: registry, error, mutate } = useRegistry(idOrSlug);
  const itemsRead = useItems(idOrSlug);
  const [query] = useSearchParams();
  const [asGuest, setAsGuest] = useState(query.get('view') === 'guest');
  const [isReporting, setReporting] = useState(false);
  const items = itemsRead.data?.items.filter((item) => !asGuest || !item.hide);
  const retry = (): unknown => Promise.all([mutate(), itemsRead.mutate()]);
  const takesMoney = useTakesMoney(registry);
  usePageTitle(registry?.name);

  const viewedType = registry?.type;
  useEffect(() => {
    if (viewedType) track('view_registry', { event_type: viewedType });
  }, [viewedType]);

  if (isProblem(error, 'registry_private')) return <SendHome />;
  if (isProblem(error, 'registry_not_found', 'not_found', 'invalid_input'))
    return <Navigate replace to={paths.notFound} />;
  if (!registry && !error) return <LoadingBar />;
  if (!registry) return <PendingPage error={error} onRetry={retry} />;

  return (
    <div className={styles.list} data-event={registry.type} data-theme={registry.theme}>
      <Suspense>
        {registry.isOwner && <OwnerBar registry={registry} asGuest={asGuest} onViewChange={setAsGuest} />}
      </Suspense>
      <Invitation registry={registry} idOrSlug={idOrSlug} items={items} />
      <Page className={styles.page}>
        {registry.status === 'closed' && <Notice title={t('closed.title')}>{t('closed.text')}</Notice>}
        {items?.some((item) => item.stale) && <Notice tone="warning">{t('stale')}</Notice>}
        {!items && itemsRead.error && <ErrorState error={itemsRead.error} onRetry={retry} />}
        {!items && !itemsRead.error && <Skeleton className={styles.grid} height="22rem" count={4} />}
        {items?.length === 0 && (
          <EmptyState
            icon={Gift}
            title={t('empty.title')}
            text={t(
              registry.isOwner && !asGuest ? 'empty.owner' : takesMoney ? 'empty.money' : 'empty.guest',
            )}
          />
        )}
        {items && items.length > 0 && <Gifts registry={registry} idOrSlug={idOrSlug} items={items} />}
        <ByPhone registry={registry} />
        {(registry.showsProgramme || registry.showsGoodToKnow) && (
          <Stack id="programme" className={styles.programme}>
            <h2>{t(registry.showsProgramme ? 'programme' : 'goodToKnow')}</h2>
            <ListProgramme id={idOrSlug} />
          </Stack>
        )}
        {items && !registry.isOwner && (
          <Button variant="quiet" className={styles.report} onClick={() => setReporting(true)}>
            {t('report')}
          </Button>
        )}
        <Suspense>
          {isReporting && <ReportDialog id={idOrSlug} onClose={() => setReporting(false)} />}
        </Suspense>
      </Page>
    </div>
  );
}

export default function RegistryPage(): ReactNode {
  const { registryId = '' } = useParams();
  return <RegistryView key={registryId} idOrSlug={registryId} />;
}
