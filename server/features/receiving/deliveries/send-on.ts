import { isDeepStrictEqual } from 'node:util';
import { maxDeliveryLines } from '#shared/limits';
import type { Context, Platform } from '#server/platform/platform';
import {
  type DeliveryRow,
  linesOfDeliveries,
  saveDeliveryLine,
  unstartedDeliveriesOf,
  updateDelivery,
} from '../../custody/delivery-queries';
import { reconcilePlaces } from '../../custody/places';
import { type PlaceRow, placesToSendOn, updatePlace } from '../../custody/queries';
import { giftIdOf } from '../../custody/rules';
import { addressesOf } from '../../registries/contacts/service';
import { type RegistryTx, withRegistryLock } from '../../registries/lock-queries';
import { readAddress } from '../../registries/rules';
import { createDeliveries, usualAddressOf } from './requests';

async function sendOn(tx: RegistryTx, place: PlaceRow): Promise<void> {
  const { gifts, equipment } = await addressesOf(tx.db, tx.registry);
  const address = place.is_bulky ? equipment : gifts;
  if (!address) return;
  for (const delivery of await unstartedDeliveriesOf(tx.db, tx.registry.id)) {
    if (!isDeepStrictEqual(readAddress(delivery.address), address)) continue;
    const lines = await linesOfDeliveries(tx.db, [delivery.id]);
    if (lines.length >= maxDeliveryLines) continue;
    const { quantity = 0, refunded_quantity = 0 } =
      lines.find((line) => giftIdOf(line) === giftIdOf(place)) ?? {};
    await saveDeliveryLine(tx, {
      delivery_id: delivery.id,
      order_id: place.order_id,
      line_id: place.line_id,
      quantity: quantity + place.held,
      refunded_quantity,
    });
    return reconcilePlaces(tx, [place.order_id]);
  }
  await createDeliveries(tx, { method: 'address', address }, [{ ...place, units: place.held }], true);
}

const automaticDeliveriesOf = async ({ db }: Context, registryId: string): Promise<DeliveryRow[]> =>
  (await unstartedDeliveriesOf(db, registryId)).filter(
    ({ is_automatic, method }) => is_automatic && method === 'address',
  );

/** The owner never chose the address of a delivery that we requested, so it follows their list's. */
export async function readdressDeliveries(platform: Platform, registryId: string): Promise<void> {
  if ((await automaticDeliveriesOf(platform, registryId)).length === 0) return;
  await withRegistryLock(platform, registryId, async (tx) => {
    for (const { id, address } of await automaticDeliveriesOf(tx, registryId)) {
      const usual = await usualAddressOf(tx, id);
      if (usual && !isDeepStrictEqual(usual, readAddress(address)))
        await updateDelivery(tx, id, { address: JSON.stringify(usual), phone: usual.phone });
    }
  });
}

/** On a list that takes each gift as it comes, a new one joins a delivery that staff have not started on, or starts one. */
export async function sendOnNewGifts(platform: Platform, registryId: string): Promise<void> {
  if ((await placesToSendOn(platform.db, registryId)).length === 0) return;
  await withRegistryLock(platform, registryId, async (tx) => {
    for (const place of await placesToSendOn(tx.db, registryId)) {
      await updatePlace(tx, place, { sends_on: 0 });
      if (place.held > 0) await sendOn(tx, place);
    }
  });
}
