import { Eye, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Registry } from '#shared/contracts/registries';
import { paths } from '#shared/paths';
import { Button, ButtonLink } from '#client/ui/Button';
import { Cluster, Container, Muted, Spread } from '#client/ui/Layout';
import { CopyLinkButton } from '#client/entities/registry/CopyLinkButton';
import { RegistryFigures } from '#client/entities/registry/RegistryFigures';
import styles from './OwnerBar.module.css';

interface OwnerBarProps {
  registry: Registry;
  asGuest: boolean;
  onViewChange: (asGuest: boolean) => void;
}

export default function OwnerBar({ registry, asGuest, onViewChange }: OwnerBarProps): ReactNode {
  const { t } = useTranslation('owner');
  const isPrivate = registry.privacy === 'private';
  if (asGuest) {
    return (
      <section className={styles.preview} aria-label={t('bar.title')}>
        <p>
          <Eye />
          {t(isPrivate ? 'guestView.private' : 'guestView.note')}
        </p>
        <Button variant="quiet" onClick={() => onViewChange(false)}>
          {t('guestView.close')}
        </Button>
      </section>
    );
  }
  return (
    <section className={styles.bar} aria-label={t('bar.title')}>
      <Container>
        <Spread gap={[3, 5]}>
          <div>
            <strong>{t('bar.title')}</strong>
            <Muted>{t(isPrivate ? 'bar.private' : 'bar.note')}</Muted>
          </div>
          <RegistryFigures registryId={registry.id} />
          <Cluster gap={2} className={styles.actions}>
            <ButtonLink to={paths.ownerPage('dashboard', registry.id)}>{t('manage')}</ButtonLink>
            <ButtonLink variant="secondary" to={paths.addProducts(registry.id)}>
              <Plus />
              {t('addGifts')}
            </ButtonLink>
            <CopyLinkButton registry={registry} />
            <Button variant="quiet" onClick={() => onViewChange(true)}>
              {t('guestView.open')}
            </Button>
          </Cluster>
        </Spread>
      </Container>
    </section>
  );
}
