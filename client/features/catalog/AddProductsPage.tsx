import { Eye } from 'lucide-react';
import { type ComponentProps, type ReactNode, useEffect, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { NavigationType, useNavigationType } from 'react-router-dom';
import type { Registry } from '#shared/contracts/registries';
import { paths } from '#shared/paths';
import { usePageTitle } from '#client/lib/routing/use-page-title';
import { ButtonLink } from '#client/ui/Button';
import { Cluster, Container, Stack } from '#client/ui/Layout';
import { recoverFocus } from '#client/ui/pass-focus-on';
import { Pending } from '#client/ui/Pending';
import { useItems } from '#client/entities/registry/api';
import { EventArt } from '#client/entities/registry/art/EventArt';
import { CopyLinkButton } from '#client/entities/registry/CopyLinkButton';
import { OwnedRegistry } from '#client/entities/registry/OwnedRegistry';
import styles from './AddProductsPage.module.css';
import { ClosedNotice } from './ClosedNotice';
import { ListViews } from './ListViews';
import { useFilters, type View } from './use-filters';

function AddProducts({ registry }: { registry: Registry }): ReactNode {
  const { t } = useTranslation(['catalog', 'owner']);
  usePageTitle(`${t('owner:addGifts')} · ${registry.name}`);
  const read = useItems(registry.id);
  const { data } = read;
  const { view, change } = useFilters();
  const shown = useRef(view);
  const isBack = useNavigationType() === NavigationType.Pop;
  useEffect(() => {
    if (shown.current === view) return;
    shown.current = view;
    if (isBack) return;
    window.scrollTo(0, 0);
    recoverFocus();
  }, [view, isBack]);
  const tab = (target: View | undefined, isShown = view === target): ComponentProps<'button'> => ({
    'aria-pressed': isShown,
    onClick: () => change({ view: target, replace: undefined }),
  });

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
            <ButtonLink variant="secondary" to={paths.ownerPage('dashboard', registry.id)}>
              {t('owner:manage')}
            </ButtonLink>
            <CopyLinkButton registry={registry} />
          </Cluster>
        </Container>
      </div>
      <div className={styles.tabs}>
        <Container>
          <button type="button" {...tab(undefined)}>
            {t('tabs.catalogue')}
          </button>
          <button type="button" {...tab('ideas')}>
            {t('tabs.ideas')}
          </button>
          <button type="button" {...tab('list', view === 'list' || view === 'order')}>
            {t('tabs.list')} {data && <span>{data.items.length}</span>}
          </button>
        </Container>
      </div>
      <Container className={styles.content}>
        <Stack gap={5}>
          {registry.status === 'closed' && <ClosedNotice registryId={registry.id} />}
          {data && <ListViews key={registry.id} registry={registry} items={data.items} />}
          <Pending read={read} height="6rem" count={3} />
        </Stack>
      </Container>
    </>
  );
}

export default function AddProductsPage(): ReactNode {
  return <OwnedRegistry>{(registry) => <AddProducts registry={registry} />}</OwnedRegistry>;
}
