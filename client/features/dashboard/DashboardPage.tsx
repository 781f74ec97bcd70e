import type { ReactNode } from 'react';
import type { Registry } from '#shared/contracts/registries';
import { useApi } from '#client/lib/api/use-api';
import { Pending } from '#client/ui/Pending';
import { UnavailableGifts } from '#client/entities/gift/listed/UnavailableGifts';
import { useGifts } from '#client/entities/gift/use-gifts';
import { useItems } from '#client/entities/registry/api';
import styles from './DashboardPage.module.css';
import { GivenTotal } from './GivenTotal';
import { HeldGifts } from './HeldGifts';
import { ListSection } from './ListSection';
import { NextSteps } from './NextSteps';
import { Overview } from './Overview';
import { QuantityTracker } from './QuantityTracker';
import { RecentGifts, shownGifts } from './RecentGifts';
import { StateNotice } from './StateNotice';

const refreshInterval = 15_000;

export default function DashboardPage({ registry }: { registry: Registry }): ReactNode {
  const read = useItems(registry.id);
  const items = read.data?.items;
  const hasItems = Boolean(items?.length);
  const hasGifts = Boolean(useGifts(registry.id, { limit: shownGifts }).data?.total);
  const home = useApi(
    'GET /registries/{id}/home',
    { params: { id: registry.id } },
    { anyLanguage: true, refreshInterval },
  );
  const hasTotal = Boolean(home.data?.given.totalCents);
  const isOpen = registry.status === 'open';
  return (
    <>
      <Overview registry={registry} />
      <StateNotice registry={registry} />
      {items && isOpen && <UnavailableGifts registryId={registry.id} items={items} />}
      <Pending read={home} height="16rem" />
      {home.data && (hasTotal || home.data.steps.length > 0) && (
        <div className={styles.pair}>
          {hasTotal && <GivenTotal home={home.data} />}
          <NextSteps registryId={registry.id} steps={home.data.steps} />
        </div>
      )}
      <Pending read={read} height="16rem" />
      {items && (hasItems || hasGifts) && (
        <div className={styles.pair}>
          <RecentGifts registryId={registry.id} />
          {isOpen && hasItems && <QuantityTracker registryId={registry.id} />}
        </div>
      )}
      <HeldGifts registryId={registry.id} />
      {items && hasItems && <ListSection registryId={registry.id} items={items} />}
    </>
  );
}
