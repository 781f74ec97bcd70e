import type { AppContext } from '#server/app-context';
import { raiseFlag } from '#server/platform/alerts/flags';
import { timestamp } from '#server/platform/clock';
import { StoreRefusedError } from '#server/store/errors';
import { type DeliveryRow, findDelivery, updateDelivery } from '../../custody/delivery-queries';
import { reconcilePlaces } from '../../custody/places';
import { dispatchesOfDelivery, type DispatchRow, updateDispatches } from '../../custody/queries';
import { itemNames } from '../../registries/items/description';
import { allItemsOf } from '../../registries/items/queries';
import { withRegistryLock } from '../../registries/lock-queries';
import { queueSweep } from '../../registries/queue-sweep';
import { mailDelivery } from './mails';

const callsForAShipment = 6;

/** False while the order is not paid: a shipment would set its status to "shipped", which counts as paid. */
async function recordAtStore(
  ctx: AppContext,
  delivery: DeliveryRow,
  orderId: number,
  dispatches: DispatchRow[],
): Promise<boolean> {
  if ((await ctx.store.order(orderId))?.paymentStatus !== 'paid') return false;
  const lines = dispatches.map(({ line_id, quantity }) => ({ lineId: line_id, quantity }));
  try {
    await ctx.store.recordShipment(orderId, {
      deliveryId: delivery.id,
      lines,
      carrier: delivery.carrier,
    });
  } catch (error) {
    const isAboutOrder = error instanceof StoreRefusedError && error.status !== 401 && error.status !== 403;
    if (!isAboutOrder) throw error;
    const message = `The store refused the shipment of order ${orderId} in delivery ${delivery.id}, which has left. Record it at the store by hand. ${error.message}`;
    await raiseFlag(ctx, { kind: 'shipment-refused', subject: `${orderId}-${delivery.id}` }, message);
  }
  return true;
}

async function mailDispatch(ctx: AppContext, { id, registry_id: registryId }: DeliveryRow): Promise<void> {
  const nameOf = await itemNames(ctx, await allItemsOf(ctx.db, registryId));
  await withRegistryLock(ctx, registryId, async (tx) => {
    const recorded = await updateDelivery(tx, id, { recorded_at: timestamp(tx.clock) });
    await mailDelivery(tx, recorded, 'dispatched', nameOf);
    await queueSweep(tx, registryId);
  });
}

/** Mails the owners of a dispatched delivery, then makes one shipment for each order in it. It notes each, since a large one outlasts the quota. */
export async function recordShipments(ctx: AppContext, deliveryId: string): Promise<void> {
  const delivery = await findDelivery(ctx.db, deliveryId);
  if (!delivery) return;
  if (!delivery.recorded_at) await mailDispatch(ctx, delivery);
  const dispatches = await dispatchesOfDelivery(ctx.db, deliveryId);
  for (const orderId of new Set(
    dispatches.filter((each) => !each.is_recorded).map((each) => each.order_id),
  )) {
    const ofOrder = dispatches.filter((each) => each.order_id === orderId);
    const record = (): Promise<boolean> => recordAtStore(ctx, delivery, orderId, ofOrder);
    if (await ctx.store.quota.spend('background', callsForAShipment, record))
      await withRegistryLock(ctx, delivery.registry_id, async (tx) => {
        await updateDispatches(tx, deliveryId, { is_recorded: 1 }, orderId);
        // An order whose other units were exchanged can be closed now.
        await reconcilePlaces(tx, [orderId]);
      });
  }
}
