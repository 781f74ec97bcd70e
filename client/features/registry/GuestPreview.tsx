import type { ReactNode } from 'react';
import type { Registry } from '#shared/contracts/registries';
import { cx } from '#client/ui/cx';
import { useItems } from '#client/entities/registry/api';
import styles from './Gifts.module.css';
import { GiftTile } from './GiftTile';
import { Invitation } from './Invitation';
import { useGiving } from './use-giving';

const giftsShown = 1;

/** The top of a guest's page on a phone, from the page's own components. Nothing in it can be pressed. */
export function GuestPreview({ registry }: { registry: Registry }): ReactNode {
  const items = useItems(registry.id).data?.items.filter((item) => !item.hide) ?? [];
  const giving = useGiving(registry.id);
  return (
    <div
      inert
      className={cx(styles.list, styles.phone)}
      data-event={registry.type}
      data-theme={registry.theme}
    >
      <Invitation registry={registry} idOrSlug={registry.id} items={items} heading="p" />
      <ul className={styles.grid}>
        {items.slice(0, giftsShown).map((item) => (
          <GiftTile key={item.id} item={item} idOrSlug={registry.id} giving={giving} />
        ))}
      </ul>
    </div>
  );
}
