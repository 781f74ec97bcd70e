import { Check, ChevronsUpDown, Eye, Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import type { Registry } from '#shared/contracts/registries';
import { type OwnerPage, paths } from '#shared/paths';
import { ButtonLink, IconButton } from '#client/ui/Button';
import { Dialog } from '#client/ui/Dialog';
import { Cluster, Container, Muted, Spread } from '#client/ui/Layout';
import { useMyRegistries } from '#client/entities/registry/api';
import { RegistryIdentity } from '#client/entities/registry/RegistryIdentity';
import styles from './OwnerHeader.module.css';

interface Props {
  registry: Registry;
  page: OwnerPage;
}

function Switcher({ registry, page }: Props): ReactNode {
  const { t } = useTranslation('owner');
  const mine = useMyRegistries().data?.items ?? [];
  const [isOpen, setOpen] = useState(false);
  if (mine.length < 2) return null;
  return (
    <>
      <IconButton
        icon={ChevronsUpDown}
        label={t('switch')}
        title={t('switch')}
        className={styles.switch}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      />
      {isOpen && (
        <Dialog title={t('switch')} onClose={() => setOpen(false)}>
          <ul className={styles.choices}>
            {mine.map((other) => {
              const isCurrent = other.id === registry.id;
              return (
                <li key={other.id}>
                  <Link
                    to={paths.ownerPage(page, other.id)}
                    aria-current={isCurrent}
                    onClick={() => setOpen(false)}
                  >
                    <RegistryIdentity registry={isCurrent ? registry : other} />
                    {isCurrent && <Check />}
                  </Link>
                </li>
              );
            })}
          </ul>
        </Dialog>
      )}
    </>
  );
}

export function OwnerHeader({ registry, page }: Props): ReactNode {
  const { t } = useTranslation('owner');
  return (
    <div className={styles.band}>
      <Container>
        <Spread gap={[3, 5]}>
          <div className={styles.current}>
            <RegistryIdentity registry={registry}>
              <Muted>{t('listNumber', { number: registry.listNumber })}</Muted>
            </RegistryIdentity>
            <Switcher registry={registry} page={page} />
          </div>
          <Cluster gap={2} className={styles.actions}>
            <ButtonLink to={paths.addProducts(registry.id)}>
              <Plus />
              {t('addProduct')}
            </ButtonLink>
            <ButtonLink variant="secondary" to={paths.registry(registry.id)}>
              <Eye />
              {t('view')}
            </ButtonLink>
          </Cluster>
        </Spread>
      </Container>
    </div>
  );
}
