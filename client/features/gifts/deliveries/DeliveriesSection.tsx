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
  const { data, error } = useDeliveries(props.registry.id);
  const [changing, setChanging] = useState<DeliveryView>();
  if (!data) return <ErrorNotice title={`${t('delivery.title')}:`} error={error} />;
  const shown = [
    ...data.items.filter(({ status }) => status === 'requested' || status === 'preparing'),
    ...data.items.filter(({ status }) => status === 'dispatched').slice(0, shownDispatches),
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
