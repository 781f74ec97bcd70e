import type { Gift } from '#shared/contracts/gifts';
import { timestamp } from '#server/platform/clock';
import type { Context } from '#server/platform/platform';
import { dispatchesOfOrders, type LineKey, placesOfOrders } from '../custody/queries';
import { creditForMore, giftIdOf, noUnits, paidLineOf } from '../custody/rules';
import type { Entry } from '../gift-money/queries';
import { debtOf } from '../gift-money/rules';
import { parcelsOf } from '../receiving/deliveries/tracking';
import { talliesOf, withheldOrderIds } from '../registries/items/tally-queries';

type Whereabouts = Pick<
  Gift,
  'units' | 'awaitsStaff' | 'exchangeWaits' | 'exchangeCreditsCents' | 'exchangeRepaysCents' | 'shipments'
>;

/** Reads where the products of these orders are, and answers with a function that tells it for one line. */
export async function readWhereabouts(
  { db, config, clock }: Context,
  registryId: string,
  orderIds: number[],
): Promise<(line: LineKey, entries: Entry[]) => Whereabouts> {
  const placed = new Map((await placesOfOrders(db, orderIds)).map((place) => [giftIdOf(place), place]));
  const dispatches = await dispatchesOfOrders(db, orderIds);
  const withheld = await withheldOrderIds(db, registryId);
  const debt = debtOf(await talliesOf(db, registryId, timestamp(clock)));
  return (line, entries) => {
    const place = placed.get(giftIdOf(line));
    if (!place) return { units: noUnits, awaitsStaff: false, exchangeCreditsCents: [], shipments: [] };
    const isWithheld = withheld.includes(line.order_id);
    const canExchange = config.exchanges && !place.awaits_staff && !isWithheld;
    const paid = paidLineOf(place, entries);
    // A parcel to a guest's own address is none of the owner's business.
    const parcels =
      place.dispatched > 0 ? dispatches.filter((each) => giftIdOf(each) === giftIdOf(line)) : [];
    const { held, requested, dispatched, exchanged, direct, elsewhere } = place;
    const worths = Array.from({ length: canExchange ? held : 0 }, (_, index) =>
      creditForMore(paid, place, index + 1),
    );
    return {
      units: place.unknown > 0 ? null : { held, requested, dispatched, exchanged, direct, elsewhere },
      awaitsStaff: place.awaits_staff === 1 && held > 0,
      exchangeWaits: config.exchanges && isWithheld && held > 0,
      exchangeCreditsCents: worths.map((cents) => Math.max(0, cents - debt)),
      exchangeRepaysCents: worths.map((cents) => Math.min(cents, debt)),
      shipments: parcels.map((parcel) => ({
        quantity: parcel.quantity,
        wasPickedUp: parcel.method === 'pickup',
        carrier: parcel.carrier,
        trackingNumber: parcel.tracking_number,
        trackingUrl: parcel.tracking_url,
        parcels: parcelsOf(parcel),
        dispatchedAt: parcel.dispatched_at,
      })),
    };
  };
}
