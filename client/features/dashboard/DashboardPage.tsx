import type { ReactNode } from 'react';
import type { Registry } from '#shared/contracts/registries';
import { Pending } from '#client/ui/Pending';
import { UnavailableGifts } from '#client/entities/gift/listed/UnavailableGifts';
import { useGifts } from '#client/entities/gift/use-gifts';
import { useItems } from '#client/entities/registry/api';
import styles from './DashboardPage.module.css';
import { HeldGifts } from './HeldGifts';
import { ListSection } from './ListSection';
import { NextSteps } from './NextSteps';
import { Overview } from './Overview';
import { QuantityTracker } from './QuantityTracker';
import { RecentGifts, shownGifts } from './RecentGifts';
import { Reminders } from './Reminders';

export default function DashboardPage({ registry }: { registry: Registry }): ReactNode {
  const read = useItems(registry.id);
  const items = read.data?.items;
  const hasItems = Boolean(items?.length);
  const hasGifts = Boolean(useGifts(registry.id, { limit: shownGifts }).data?.total);
  const isOpen = registry.status === 'open';
  return (
    <>
      <Overview registry={registry} />
      <Reminders registry={registry} />
      {items && isOpen && <UnavailableGifts registryId={registry.id} items={items} />}
      <Pending read={read} height="16rem" count={2} />
      {items && (hasItems || hasGifts) && (
        <div className={styles.pair}>
          {isOpen && hasItems && <QuantityTracker registryId={registry.id} />}
          <RecentGifts registryId={registry.id} />
        </div>
      )}
      {isOpen && items?.length === 0 && <NextSteps registry={registry} />}
      <HeldGifts registryId={registry.id} />
      {items && hasItems && <ListSection registryId={registry.id} items={items} />}
    </>
  );
}
