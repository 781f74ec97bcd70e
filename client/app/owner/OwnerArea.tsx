import { type ReactNode, Suspense, useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { matchPath, useLocation } from 'react-router-dom';
import type { Registry } from '#shared/contracts/registries';
import { ownerPagePatterns, paths } from '#shared/paths';
import { useSite } from '#client/lib/api/site';
import { usePageTitle } from '#client/lib/routing/use-page-title';
import { PageHeading } from '#client/ui/Layout';
import { SideNav } from '#client/ui/SideNav';
import { Skeleton } from '#client/ui/States';
import { UnconfirmedNotice } from '#client/entities/account/EmailConfirmation';
import { OwnedRegistry } from '#client/entities/registry/OwnedRegistry';
import { OwnerHeader } from './OwnerHeader';
import { PageTabs } from './PageTabs';
import { type OwnerSection, places, sections } from './sections';

function Frame({ registry, section }: { registry: Registry; section: OwnerSection }): ReactNode {
  const { t } = useTranslation('owner');
  const site = useSite();
  const title = t(`sections.${section.page}`);
  usePageTitle(`${title} · ${registry.name}`);
  const pagesOf = (place: OwnerSection['place']): { to: string; label: string }[] =>
    sections
      .filter((each) => each.place === place)
      .filter((each) => each === section || !each.isShown || (site && each.isShown(site)))
      .map(({ page, tab }) => ({
        to: paths.ownerPage(page, registry.id),
        label: t(tab ? `tabs.${tab}` : `sections.${page}`),
      }));
  const links = places.map(({ place, icon }) => ({
    to: pagesOf(place)[0]?.to ?? '',
    label: t(`places.${place}`),
    icon,
    isCurrent: place === section.place,
  }));
  const Action = places.find(({ place }) => place === section.place)?.Action;

  return (
    <div data-event={registry.type}>
      <OwnerHeader registry={registry} page={section.page} />
      <SideNav label={t('manage')} links={links}>
        <PageTabs label={t(`places.${section.place}`)} links={pagesOf(section.place)} />
        <PageHeading title={title}>
          <Suspense>{Action && <Action registry={registry} />}</Suspense>
        </PageHeading>
        <UnconfirmedNotice />
        <Suspense fallback={<Skeleton height="12rem" count={2} />}>
          <section.Content registry={registry} />
        </Suspense>
      </SideNav>
    </div>
  );
}

export default function OwnerArea(): ReactNode {
  const { pathname } = useLocation();
  const section = sections.find(({ page }) => matchPath(ownerPagePatterns[page], pathname));
  // Its code travels while the registry is being read; a failure shows when it is rendered.
  useEffect(() => void section?.Content.preload().catch(() => undefined), [section]);
  return (
    section && <OwnedRegistry>{(registry) => <Frame registry={registry} section={section} />}</OwnedRegistry>
  );
}
