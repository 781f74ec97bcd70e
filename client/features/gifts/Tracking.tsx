import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { DeliveryView } from '#shared/contracts/receiving';
import { useFormats } from '#client/lib/i18n/format';
import { Muted } from '#client/ui/Layout';

interface Parcel extends Pick<DeliveryView, 'carrier' | 'parcels'> {
  wasPickedUp: boolean;
  dispatchedAt: string;
}

export function Tracking({ parcel }: { parcel: Parcel }): ReactNode {
  const { t } = useTranslation('receiving');
  const { dayOf } = useFormats();
  const { carrier, parcels, wasPickedUp, dispatchedAt } = parcel;
  const when = t(wasPickedUp ? 'tracking.pickedUp' : 'tracking.sent', { date: dayOf(dispatchedAt) });
  return (
    <Muted>
      {[when, carrier].filter(Boolean).join(' · ')}
      {parcels.map(({ trackingNumber, trackingUrl }) => (
        <span key={trackingNumber}>
          {parcels.length > 1 ? <br /> : ' · '}
          {trackingNumber}{' '}
          {trackingUrl && (
            <a href={trackingUrl} target="_blank" rel="noreferrer">
              {t('tracking.follow')}
            </a>
          )}
        </span>
      ))}
    </Muted>
  );
}
