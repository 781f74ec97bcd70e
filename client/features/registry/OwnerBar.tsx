import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Registry } from '#shared/contracts/registries';
import { paths } from '#shared/paths';
import { ButtonLink } from '../../ui/Button';
import { CopyLinkButton } from '../../ui/CopyLinkButton';
import { Cluster, Container, Muted } from '../../ui/Layout';
import { RegistryFigures } from '../../ui/RegistryFigures';
import styles from './OwnerBar.module.css';

export function OwnerBar({ registry }: { registry: Registry }): ReactNode {
  const { t } = useTranslation('owner');
  return (
    <section className={styles.bar} aria-label={t('bar.title')}>
      <Container className={styles.row}>
        <div>
          <strong>{t('bar.title')}</strong>
          <Muted>{t(registry.privacy === 'private' ? 'bar.private' : 'bar.note')}</Muted>
        </div>
        <RegistryFigures registryId={registry.id} />
        <Cluster gap={2} className={styles.actions}>
          <ButtonLink to={paths.addProducts(registry.id)}>
            <Plus />
            {t('addGifts')}
          </ButtonLink>
          <ButtonLink variant="secondary" to={paths.eventSettings(registry.id)}>
            {t('manage')}
          </ButtonLink>
          <CopyLinkButton registry={registry} />
        </Cluster>
      </Container>
    </section>
  );
}
