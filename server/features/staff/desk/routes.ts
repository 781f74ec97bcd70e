import { type StaffDelivery, staffDeskOperations as operations } from '#shared/contracts/staff-desk';
import type { Language } from '#shared/languages';
import { deliveriesPerDeskPage } from '#shared/limits';
import type { AppContext } from '#server/app-context';
import { type Route, route } from '#server/http/route';
import type { DeliveryRow } from '../../custody/delivery-queries';
import { requireDelivery } from '../../receiving/deliveries/dispatch';
import { pageOfDeliveries } from '../../receiving/deliveries/pages';
import { pageOfGifts } from '../../registry-view/gifts';
import { openList } from '../audit/service';
import { staffListRoutes } from '../lists/routes';
import { correctSale, undoSale } from '../till/corrections';
import { sellAtTill } from '../till/sale';
import {
  cancelAsStaff,
  changeAsStaff,
  describeForStaff,
  dispatchAsStaff,
  prepareAsStaff,
  queuePage,
  requestAsStaff,
  trackAsStaff,
} from './deliveries';
import { addNote, listRecord } from './record';

export function staffDeskRoutes(ctx: AppContext): Route[] {
  const { db } = ctx;
  const describe = async (
    { userId, language }: { userId: string; language: Language },
    row: DeliveryRow,
  ): Promise<StaffDelivery> => (await describeForStaff(ctx, userId, [row], language))[0] as StaffDelivery;
  return [
    ...staffListRoutes(ctx),
    route(operations.getListRecord, ({ userId, params, language }) =>
      listRecord(ctx, userId, params.id, language),
    ),
    route(operations.listGiftsAsStaff, async ({ userId, params, query, language }) => {
      const { id } = await openList(ctx, params.id, { actor: userId, action: 'giftsOpened' });
      return pageOfGifts(ctx, id, { ...query, only: 'ordered' }, { language, seesPlaces: true });
    }),
    route(operations.listDeliveriesAsStaff, async ({ userId, params, query, language }) => {
      const { id } = await openList(ctx, params.id, { actor: userId, action: 'recordOpened' });
      return pageOfDeliveries(ctx, id, { ...query, limit: query.limit ?? deliveriesPerDeskPage }, language);
    }),
    route(operations.addStaffNote, ({ userId, params, body }) => addNote(ctx, userId, params.id, body.text)),
    route(operations.sellAtTill, ({ userId, params, body, language }) =>
      sellAtTill(ctx, { ...body, clerkId: userId, registryId: params.id, language }),
    ),
    route(operations.correctSale, ({ userId, params, body }) =>
      correctSale(ctx, { actor: userId, registryId: params.id, saleId: params.saleId }, body),
    ),
    route(operations.undoSale, ({ userId, params }) =>
      undoSale(ctx, { actor: userId, registryId: params.id, saleId: params.saleId }),
    ),

    route(operations.listDeliveryQueue, async ({ userId, query, language }) => {
      const { rows, nextCursor } = await queuePage(db, query);
      return { items: await describeForStaff(ctx, userId, rows, language), nextCursor };
    }),
    route(operations.getDeliveryAsStaff, async (call) => {
      const delivery = await requireDelivery(db, call.params.deliveryId);
      await openList(ctx, delivery.registry_id, {
        actor: call.userId,
        action: 'deliveryOpened',
        detail: delivery.id,
      });
      return describe(call, delivery);
    }),
    route(operations.requestDeliveryAsStaff, async (call) => {
      const [first, ...others] = await requestAsStaff(ctx, call.userId, call.params.id, call.body);
      return {
        ...(await describe(call, first as DeliveryRow)),
        otherDeliveryIds: others.map(({ id }) => id),
      };
    }),
    route(operations.changeDeliveryAsStaff, async (call) =>
      describe(call, await changeAsStaff(ctx, call.userId, call.params.deliveryId, call.body)),
    ),
    route(operations.cancelDeliveryAsStaff, ({ userId, params }) =>
      cancelAsStaff(ctx, userId, params.deliveryId),
    ),
    route(operations.prepareDelivery, async (call) =>
      describe(call, await prepareAsStaff(ctx, call.userId, call.params.deliveryId)),
    ),
    route(operations.dispatchDelivery, async (call) =>
      describe(call, await dispatchAsStaff(ctx, call.userId, call.params.deliveryId, call.body)),
    ),
    route(operations.trackDelivery, async (call) =>
      describe(call, await trackAsStaff(ctx, call.userId, call.params.deliveryId, call.body)),
    ),
  ];
}
