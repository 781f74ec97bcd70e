import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { DeliveryView } from '#shared/contracts/receiving';
import { Badge } from '#client/ui/Badge';
import { addressText } from '../parts/address-text';
import type { Column } from '../parts/Table';

export function unitsOf(
  { lines }: DeliveryView,
  figure: 'quantity' | 'refundedQuantity' = 'quantity',
): number {
  return lines.reduce((total, line) => total + line[figure], 0);
}

export function DeliveryStatus({ delivery: { status, method } }: { delivery: DeliveryView }): ReactNode {
  const { t } = useTranslation('staff');
  return (
    <Badge tone={status === 'dispatched' ? 'success' : status === 'preparing' ? 'accent' : 'plain'}>
      {t(`delivery.status.${status === 'dispatched' && method === 'pickup' ? 'handedOver' : status}`)}
    </Badge>
  );
}

export function RefundedUnits({ count }: { count: number }): ReactNode {
  const { t } = useTranslation('staff');
  return count > 0 && <span className="desk-small desk-warning">{t('delivery.refunded', { count })}</span>;
}

export function Parcels({ delivery }: { delivery: DeliveryView }): ReactNode {
  return delivery.parcels.map(({ trackingNumber, trackingUrl }) => (
    <div key={trackingNumber} className="desk-parcel">
      {trackingUrl ? (
        <a href={trackingUrl} target="_blank" rel="noreferrer">
          {trackingNumber}
        </a>
      ) : (
        trackingNumber
      )}
    </div>
  ));
}

export function useWhereTo(): (delivery: DeliveryView) => string {
  const { t } = useTranslation('staff');
  return ({ address, branch }) =>
    address
      ? addressText(address)
      : branch
        ? t('branches.pickup', { name: branch.name })
        : t('delivery.pickup');
}

export function useDeliveryColumns(): Column<DeliveryView>[] {
  const { t } = useTranslation('staff');
  const whereTo = useWhereTo();
  return [
    { title: t('delivery.to'), cell: whereTo },
    {
      title: t('field.units'),
      cell: (delivery) => (
        <>
          {unitsOf(delivery)} <RefundedUnits count={unitsOf(delivery, 'refundedQuantity')} />
        </>
      ),
    },
    { title: t('field.state'), cell: (delivery) => <DeliveryStatus delivery={delivery} /> },
  ];
}
