import { isDeepStrictEqual } from 'node:util';
import type { AddressDifference } from '#shared/contracts/receiving';
import type { Db } from '#server/platform/db/schema';
import { deliveriesOf, type DeliveryRow, openStatuses, updateDelivery } from '../../custody/delivery-queries';
import type { RegistryTx } from '../../registries/lock-queries';
import { getRegistry } from '../../registries/queries';
import { readAddress } from '../../registries/rules';
import { requireChangeable, usualAddressOf } from './requests';

/** It leaves out what Doro requested and staff have not started on, since that follows the list by itself. */
export async function addressDifferences(db: Db, registryId: string): Promise<AddressDifference[]> {
  const registry = await getRegistry(db, registryId);
  const differences: AddressDifference[] = [];
  for (const delivery of await deliveriesOf(db, registryId, { statuses: openStatuses })) {
    const address = readAddress(delivery.address);
    const isStarted = delivery.status === 'preparing';
    if (!address || (delivery.is_automatic && !isStarted)) continue;
    const listAddress = await usualAddressOf({ db, registry }, delivery.id);
    if (listAddress && !isDeepStrictEqual(address, listAddress))
      differences.push({ deliveryId: delivery.id, address, listAddress, isStarted });
  }
  return differences;
}

/** A phone number that the owner gave for this delivery alone stays. */
export async function sendToListAddress(tx: RegistryTx, id: string): Promise<DeliveryRow> {
  const delivery = await requireChangeable(tx, id, 'owner');
  const old = readAddress(delivery.address);
  const usual = await usualAddressOf(tx, id);
  if (!old || !usual) return delivery;
  const phone = delivery.phone === old.phone ? usual.phone : delivery.phone;
  return updateDelivery(tx, id, { address: JSON.stringify(usual), phone });
}
