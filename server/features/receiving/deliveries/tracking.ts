import type { DeliveryView } from '#shared/contracts/receiving';
import type { DeliveryRow } from '../../custody/delivery-queries';

export interface Tracking {
  carrier?: string | null;
  trackingNumber?: string | null;
  trackingNumbers?: string[];
}

type TrackingColumns = Pick<
  DeliveryRow,
  'carrier' | 'tracking_number' | 'tracking_url' | 'more_tracking_numbers'
>;

/** AfterShip follows all of these carriers' parcels, and knows each by a code. */
const codes: [name: RegExp, code: string][] = [
  [/\bacs\b/i, 'acscourier'],
  [/\belta\b|ελτ[αά]/i, 'elta-courier'],
  [/speedex/i, 'speedexcourier'],
  [/geniki|γενικ[ηή]/i, 'taxydromiki'],
  [/\bdhl\b/i, 'dhl'],
  [/\bups\b/i, 'ups'],
  [/fedex/i, 'fedex'],
];

function trackingUrlOf(carrier: string | null, trackingNumber: string | null): string | null {
  const code = codes.find(([name]) => name.test(carrier ?? ''))?.[1];
  if (!code || !trackingNumber) return null;
  return `https://www.aftership.com/track/${code}/${encodeURIComponent(trackingNumber)}`;
}

export function trackingColumns({
  carrier = null,
  trackingNumber,
  trackingNumbers = [],
}: Tracking): TrackingColumns {
  const [first = null, ...more] = new Set(
    trackingNumber ? [trackingNumber, ...trackingNumbers] : trackingNumbers,
  );
  return {
    carrier,
    tracking_number: first,
    tracking_url: trackingUrlOf(carrier, first),
    more_tracking_numbers: more.length > 0 ? JSON.stringify(more) : null,
  };
}

/** The first one's link is stored, since the store gives it for a shipment from its own panel. */
export function parcelsOf(sent: TrackingColumns): DeliveryView['parcels'] {
  if (!sent.tracking_number) return [];
  const more = JSON.parse(sent.more_tracking_numbers ?? '[]') as string[];
  return [
    { trackingNumber: sent.tracking_number, trackingUrl: sent.tracking_url },
    ...more.map((number) => ({ trackingNumber: number, trackingUrl: trackingUrlOf(sent.carrier, number) })),
  ];
}
