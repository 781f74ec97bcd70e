import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { DeliveryView, Receiving } from '#shared/contracts/receiving';
import type { Registry } from '#shared/contracts/registries';
import { ErrorNotice } from '#client/ui/Notice';
import { Section } from '#client/ui/Section';
import { RowList } from '#client/entities/product/ProductRow';
import { useDeliveries } from './api';
import { DeliveryDialog } from './DeliveryDialog';
import { DeliveryRow } from './DeliveryRow';

/** Older parcels are still named beside their gifts. */
const shownDispatches = 3;

export function DeliveriesSection(props: { registry: Registry; receiving: Receiving }): ReactNode {
  const { t } = useTranslation('receiving');
  const open = useDeliveries(props.registry.id, { status: 'open' });
  const sent = useDeliveries(props.registry.id, { status: 'dispatched', limit: shownDispatches });
  const [changing, setChanging] = useState<DeliveryView>();
  if (!open.data || !sent.data)
    return <ErrorNotice title={`${t('delivery.title')}:`} error={open.error ?? sent.error} />;
  // One that has just left may be in both answers until the next refresh.
  const shown = [
    ...new Map([...open.data.items, ...sent.data.items].map((each) => [each.id, each])).values(),
  ];
  return (
    <>
      {shown.length > 0 && (
        <Section title={t('delivery.title')}>
          <RowList>
            {shown.map((delivery) => (
              <DeliveryRow
                key={delivery.id}
                delivery={delivery}
                pickupAddress={props.receiving.pickupAddress}
                onChange={() => setChanging(delivery)}
              />
            ))}
          </RowList>
        </Section>
      )}
      {changing && <DeliveryDialog {...props} delivery={changing} onClose={() => setChanging(undefined)} />}
    </>
  );
}
