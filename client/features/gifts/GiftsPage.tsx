import type { ReactNode } from 'react';
import type { Registry } from '#shared/contracts/registries';
import { Pending } from '#client/ui/Pending';
import { useReceiving } from '#client/entities/receiving/api';
import { CompletionSection } from './completion/CompletionSection';
import { OrderConfirmation, OwnOrders } from './completion/OwnOrders';
import { DeliveriesSection } from './deliveries/DeliveriesSection';
import { HeldSection } from './deliveries/HeldSection';
import { DirectSection } from './direct/DirectSection';
import { GiftList } from './GiftList';
import styles from './GiftsPage.module.css';
import { MoneySection } from './MoneySection';
import { WhatNext } from './WhatNext';

export default function GiftsPage({ registry }: { registry: Registry }): ReactNode {
  const read = useReceiving(registry.id);
  const receiving = read.data;
  if (!receiving) return <Pending read={read} height="9rem" count={3} />;
  const { held, requested } = receiving.units;
  const parts = { registry, receiving };

  return (
    <>
      <OrderConfirmation registryId={registry.id} />
      <DirectSection registryId={registry.id} />
      <WhatNext {...parts} />
      <div className={styles.pair}>
        {(registry.delivery === 'address'
          ? held > 0
          : registry.delivery === 'hold' || held + requested > 0) && <HeldSection {...parts} />}
        <MoneySection registry={registry} payout={receiving.payout} />
      </div>
      <DeliveriesSection {...parts} />
      <OwnOrders registryId={registry.id} />
      <CompletionSection registry={registry} payout={receiving.payout} />
      <GiftList {...parts} />
    </>
  );
}
