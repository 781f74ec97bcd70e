import type { DeliveryRequest } from '#shared/contracts/receiving';
import type { AppContext } from '#server/app-context';
import { type DeliveryRow, findDelivery } from '../../custody/delivery-queries';
import { type ItemNamer, itemNames } from '../../registries/items/description';
import { allItemsOf } from '../../registries/items/queries';
import { withRegistryLock } from '../../registries/lock-queries';
import { mailDelivery } from './mails';
import { changeDelivery, requestDelivery } from './requests';

// An owner who chooses a branch is mailed its address and hours, to have at hand on the day.

async function namerFor(
  ctx: AppContext,
  registryId: string,
  { branchId }: DeliveryRequest,
): Promise<ItemNamer> {
  return itemNames(ctx, branchId ? await allItemsOf(ctx.db, registryId) : []);
}

export async function requestAsOwner(
  ctx: AppContext,
  registryId: string,
  request: DeliveryRequest,
): Promise<DeliveryRow[]> {
  const nameOf = await namerFor(ctx, registryId, request);
  return withRegistryLock(ctx, registryId, async (tx) => {
    const deliveries = await requestDelivery(tx, request);
    for (const delivery of deliveries)
      if (delivery.branch_id) await mailDelivery(tx, delivery, 'branchChosen', nameOf);
    return deliveries;
  });
}

export async function changeAsOwner(
  ctx: AppContext,
  registryId: string,
  id: string,
  request: DeliveryRequest,
): Promise<DeliveryRow> {
  const nameOf = await namerFor(ctx, registryId, request);
  return withRegistryLock(ctx, registryId, async (tx) => {
    const before = await findDelivery(tx.db, id);
    const delivery = await changeDelivery(tx, id, request, 'owner');
    if (delivery.branch_id && delivery.branch_id !== before?.branch_id)
      await mailDelivery(tx, delivery, 'branchChosen', nameOf);
    return delivery;
  });
}
