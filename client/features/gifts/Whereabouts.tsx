import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Gift } from '#shared/contracts/gifts';
import { type Place, places } from '#shared/vocabulary';
import { Badge } from '#client/ui/Badge';
import { Cluster, Muted } from '#client/ui/Layout';
import { Tracking } from './Tracking';

const tones: Partial<Record<Place, 'accent' | 'success'>> = {
  held: 'accent',
  dispatched: 'success',
  direct: 'success',
};

/** Where a paid product's units are. */
export function Whereabouts({ gift }: { gift: Gift }): ReactNode {
  const { t } = useTranslation('receiving');
  const { units, shipments = [] } = gift;
  if (gift.takes !== 'units' || gift.status !== 'paid') return null;
  if (!units) return <Muted>{t('place.unknown')}</Muted>;
  return (
    <>
      <Cluster gap={2}>
        {places
          .filter((place) => units[place] > 0)
          .map((place) => (
            <Badge key={place} tone={tones[place]}>
              {t(`place.${place}`) + (gift.quantity > 1 ? ` · ${units[place]}` : '')}
            </Badge>
          ))}
      </Cluster>
      {units.elsewhere > 0 && <Muted>{t('place.elsewhereNote')}</Muted>}
      {gift.awaitsStaff && <Muted>{t('place.awaitsStaff')}</Muted>}
      {gift.exchangeWaits && <Muted>{t('exchange.waits')}</Muted>}
      {shipments.map((parcel, index) => (
        <Tracking key={index} parcel={parcel} />
      ))}
    </>
  );
}
