import { Gift } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Registry } from '#shared/contracts/registries';
import { paths } from '#shared/paths';
import { usePageTitle } from '#client/lib/routing/use-page-title';
import { Badge } from '#client/ui/Badge';
import { ButtonLink } from '#client/ui/Button';
import { Cluster, Page, PageHeading, Stack } from '#client/ui/Layout';
import { Notice } from '#client/ui/Notice';
import { Pending } from '#client/ui/Pending';
import { EmptyState } from '#client/ui/States';
import { UnconfirmedNotice } from '#client/entities/account/EmailConfirmation';
import { useMyRegistries } from '#client/entities/registry/api';
import { EventArt } from '#client/entities/registry/art/EventArt';
import { CopyLinkButton } from '#client/entities/registry/CopyLinkButton';
import { RegistryFigures } from '#client/entities/registry/RegistryFigures';
import { Occasion, RegistryThumbnail } from '#client/entities/registry/RegistryIdentity';
import styles from './MyRegistriesPage.module.css';

/** Nothing of a suspended list can be opened, its photo included. */
function SuspendedCard({ registry }: { registry: Registry }): ReactNode {
  const { t } = useTranslation(['owner', 'errors']);
  return (
    <article className={styles.card} data-event={registry.type}>
      <div className={styles.picture}>
        <EventArt type={registry.type} />
      </div>
      <Stack className={styles.body}>
        <Stack gap={1}>
          <Cluster>
            <h2>{registry.name}</h2>
            <Badge tone="accent">{t('suspended')}</Badge>
          </Cluster>
          <Occasion registry={registry} />
        </Stack>
        <Notice tone="warning">{t('errors:problem.registry_suspended')}</Notice>
      </Stack>
    </article>
  );
}

function RegistryCard({ registry }: { registry: Registry }): ReactNode {
  const { t } = useTranslation(['owner', 'common']);
  return (
    <article className={styles.card} data-event={registry.type}>
      <div className={styles.picture}>
        {registry.thumbnail ? <RegistryThumbnail registry={registry} /> : <EventArt type={registry.type} />}
      </div>
      <Stack className={styles.body}>
        <Stack gap={1}>
          <Cluster>
            <h2>{registry.name}</h2>
            <Badge>{t(`common:privacy.${registry.privacy}`)}</Badge>
            {registry.status === 'closed' && <Badge tone="accent">{t('closed')}</Badge>}
          </Cluster>
          <Occasion registry={registry} />
        </Stack>
        <RegistryFigures registryId={registry.id} />
        <Cluster gap={2} className={styles.actions}>
          <ButtonLink to={paths.ownerPage('dashboard', registry.id)}>{t('manage')}</ButtonLink>
          <ButtonLink variant="secondary" to={paths.addProducts(registry.id)}>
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

export default function MyRegistriesPage(): ReactNode {
  const { t } = useTranslation(['owner', 'common']);
  usePageTitle(t('common:nav.myRegistries'));
  const read = useMyRegistries();
  const { data } = read;
  return (
    <Page className={styles.page}>
      <PageHeading title={t('common:nav.myRegistries')}>
        {data && data.items.length > 0 && (
          <ButtonLink variant="secondary" to={paths.createRegistry()}>
            {t('createAnother')}
          </ButtonLink>
        )}
      </PageHeading>
      <UnconfirmedNotice />
      <Pending read={read} height="15rem" />
      {data?.items.length === 0 && (
        <EmptyState icon={Gift} title={t('empty.title')} text={t('empty.text')}>
          <ButtonLink size="large" to={paths.createRegistry()}>
            {t('common:nav.createRegistry')}
          </ButtonLink>
        </EmptyState>
      )}
      {data?.items.map((registry) =>
        registry.suspended ? (
          <SuspendedCard key={registry.id} registry={registry} />
        ) : (
          <RegistryCard key={registry.id} registry={registry} />
        ),
      )}
    </Page>
  );
}
