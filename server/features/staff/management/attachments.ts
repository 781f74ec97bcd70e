import type { Attachment } from '#shared/contracts/staff-management';
import type { AppContext } from '#server/app-context';
import { ProblemError } from '#server/platform/problem';
import type { Refund, StoreOrder } from '#server/store/store';
import { attachOrder, planAttachment } from '../../checkout/orders/attach';
import { actOnList, type Actor, openList } from '../audit/service';

interface OrderOnList {
  actor: Actor;
  registryId: string;
  orderId: number;
}

async function readOrder({ store }: AppContext, orderId: number): Promise<[StoreOrder, Refund[]]> {
  const order = await store.order(orderId);
  if (!order) throw new ProblemError('order_not_found');
  return [order, await store.refunds(orderId)];
}

export async function previewAttachment(
  ctx: AppContext,
  { actor, registryId, orderId }: OrderOnList,
): Promise<Attachment> {
  const { id } = await openList(ctx, registryId, { actor, action: 'orderPreviewed', detail: orderId });
  return planAttachment(ctx, id, ...(await readOrder(ctx, orderId)));
}

export async function attachAsStaff(
  ctx: AppContext,
  { actor, registryId, orderId }: OrderOnList,
): Promise<Attachment> {
  const order = await readOrder(ctx, orderId);
  return actOnList(ctx, registryId, { actor, action: 'orderAttached', detail: orderId }, (tx) =>
    attachOrder(tx, ...order),
  );
}
