import { Gift, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Registry } from '#shared/contracts/registries';
import { paths } from '#shared/paths';
import { useMyRegistries } from '../../lib/api/registries';
import { usePageTitle } from '../../lib/use-page-title';
import { EventArt } from '../../ui/art/EventArt';
import { Badge } from '../../ui/Badge';
import { ButtonLink } from '../../ui/Button';
import { CopyLinkButton } from '../../ui/CopyLinkButton';
import { EventDate } from '../../ui/EventDate';
import { Cluster, Muted, Page, PageHeading, Stack } from '../../ui/Layout';
import { RegistryFigures } from '../../ui/RegistryFigures';
import { EmptyState, ErrorState, Skeleton } from '../../ui/States';
import styles from './MyRegistriesPage.module.css';

function RegistryCard({ registry }: { registry: Registry }): ReactNode {
  const { t } = useTranslation(['owner', 'common']);
  return (
    <article className={styles.card} data-event={registry.type}>
      <div className={styles.picture}>
        <EventArt type={registry.type} />
      </div>
      <Stack className={styles.body}>
        <Stack gap={1}>
          <Cluster>
            <h2>{registry.name}</h2>
            <Badge>{t(`common:privacy.${registry.privacy}`)}</Badge>
            {registry.status === 'closed' && <Badge tone="accent">{t('closed')}</Badge>}
          </Cluster>
          <Muted>
            {t(`common:eventType.${registry.type}`)} · <EventDate date={registry.eventDate} />
          </Muted>
        </Stack>
        <RegistryFigures registryId={registry.id} />
        <Cluster gap={2} className={styles.actions}>
          <ButtonLink to={paths.addProducts(registry.id)}>
            <Plus />
            {t('addGifts')}
          </ButtonLink>
          <ButtonLink variant="secondary" to={paths.registry(registry.id)}>
            {t('view')}
          </ButtonLink>
          <CopyLinkButton registry={registry} />
        </Cluster>
      </Stack>
    </article>
  );
}

export function MyRegistriesPage(): ReactNode {
  const { t } = useTranslation(['owner', 'common']);
  usePageTitle(t('common:nav.myRegistries'));
  const { data, error, mutate } = useMyRegistries();
  return (
    <Page className={styles.page}>
      <PageHeading title={t('common:nav.myRegistries')}>
        {data && data.items.length > 0 && (
          <ButtonLink variant="secondary" to={paths.createRegistry()}>
            {t('createAnother')}
          </ButtonLink>
        )}
      </PageHeading>
      {!data && (error ? <ErrorState error={error} onRetry={() => mutate()} /> : <Skeleton height="15rem" />)}
      {data?.items.length === 0 && (
        <EmptyState icon={Gift} title={t('empty.title')} text={t('empty.text')}>
          <ButtonLink size="large" to={paths.createRegistry()}>
            {t('common:nav.createRegistry')}
          </ButtonLink>
        </EmptyState>
      )}
      {data?.items.map((registry) => (
        <RegistryCard key={registry.id} registry={registry} />
      ))}
    </Page>
  );
}
