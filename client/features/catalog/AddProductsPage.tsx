import { Eye } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Navigate, useParams } from 'react-router-dom';
import type { Registry } from '#shared/contracts/registries';
import { paths } from '#shared/paths';
import { isProblem } from '../../lib/api/api-error';
import { useItems, useRegistry } from '../../lib/api/registries';
import { usePageTitle } from '../../lib/use-page-title';
import { EventArt } from '../../ui/art/EventArt';
import { ButtonLink } from '../../ui/Button';
import { CopyLinkButton } from '../../ui/CopyLinkButton';
import { Cluster, Container, Page } from '../../ui/Layout';
import { ErrorState, LoadingBar, Skeleton } from '../../ui/States';
import styles from './AddProductsPage.module.css';
import { Catalogue } from './Catalogue';
import { ListedGifts } from './ListedGifts';
import { useFilters } from './use-filters';

function AddProducts({ registry }: { registry: Registry }): ReactNode {
  const { t } = useTranslation(['catalog', 'owner']);
  usePageTitle(`${t('owner:addGifts')} · ${registry.name}`);
  const { data, error, mutate } = useItems(registry.id);
  const { showsList, change } = useFilters();
  const show = (view: 'list' | undefined): void => {
    change({ view });
    window.scrollTo(0, 0);
  };

  return (
    <>
      <div className={styles.banner} data-event={registry.type}>
        <Container className={styles.bannerRow}>
          <div className={styles.identity}>
            <EventArt type={registry.type} />
            <div>
              <p>{registry.name}</p>
              <h1>{t('owner:addGifts')}</h1>
            </div>
          </div>
          <Cluster gap={2} className={styles.bannerActions}>
            <ButtonLink variant="secondary" to={paths.registry(registry.id)}>
              <Eye />
              {t('owner:view')}
            </ButtonLink>
            <CopyLinkButton registry={registry} />
          </Cluster>
        </Container>
      </div>
      <div className={styles.tabs}>
        <Container>
          <button type="button" aria-pressed={!showsList} onClick={() => show(undefined)}>
            {t('tabs.catalogue')}
          </button>
          <button type="button" aria-pressed={showsList} onClick={() => show('list')}>
            {t('tabs.list')} {data && <span>{data.items.length}</span>}
          </button>
        </Container>
      </div>
      <Container className={styles.content}>
        {!showsList && <Catalogue registry={registry} items={data?.items ?? []} />}
        {showsList && data && (
          <ListedGifts registryId={registry.id} items={data.items} onBrowse={() => show(undefined)} />
        )}
        {showsList &&
          !data &&
          (error ? (
            <ErrorState error={error} onRetry={() => mutate()} />
          ) : (
            <Skeleton height="6rem" count={3} />
          ))}
      </Container>
    </>
  );
}

export function AddProductsPage(): ReactNode {
  const { registryId = '' } = useParams();
  const { data: registry, error, mutate } = useRegistry(registryId);

  if (
    registry?.isOwner === false ||
    isProblem(error, 'registry_not_found', 'registry_private', 'invalid_input')
  ) {
    return <Navigate replace to={paths.notFound} />;
  }
  if (registry) return <AddProducts key={registry.id} registry={registry} />;
  if (!error) return <LoadingBar />;
  return (
    <Page>
      <ErrorState heading="h1" error={error} onRetry={() => mutate()} />
    </Page>
  );
}
