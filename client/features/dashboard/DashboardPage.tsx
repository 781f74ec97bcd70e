import type { ReactNode } from 'react';
import type { Registry } from '#shared/contracts/registries';
import { Pending } from '#client/ui/Pending';
import { useItems } from '#client/entities/registry/api';
import styles from './DashboardPage.module.css';
import { HeldGifts } from './HeldGifts';
import { ListSection } from './ListSection';
import { NextSteps } from './NextSteps';
import { Overview } from './Overview';
import { QuantityTracker } from './QuantityTracker';
import { RecentGifts } from './RecentGifts';
import { Reminders } from './Reminders';

export function DashboardPage({ registry }: { registry: Registry }): ReactNode {
  const read = useItems(registry.id);
  const items = read.data?.items;
  return (
    <>
      <Overview registry={registry} />
      <Reminders registry={registry} />
      <Pending read={read} height="16rem" count={2} />
      {items?.length === 0 && <NextSteps registry={registry} />}
      {items && items.length > 0 && (
        <>
          <div className={styles.pair}>
            <QuantityTracker registryId={registry.id} />
            <RecentGifts registryId={registry.id} />
          </div>
          <HeldGifts registryId={registry.id} />
          <ListSection registryId={registry.id} items={items} />
        </>
      )}
    </>
  );
}
