import { z } from 'zod';
import { dateInAthens } from '#shared/calendar';
import type { DeliveryRequest } from '#shared/contracts/receiving';
import type { Arrangement, StaffDelivery } from '#shared/contracts/staff-desk';
import type { Language } from '#shared/languages';
import type { AppContext } from '#server/app-context';
import { decodeCursor, encodeCursor } from '#server/platform/cursor';
import type { Db } from '#server/platform/db/schema';
import type { Platform } from '#server/platform/platform';
import { invalidField, ProblemError } from '#server/platform/problem';
import { revisionOf } from '#server/platform/revision';
import { filteredBranchId } from '../../branches/service';
import {
  deliveryQueue,
  type DeliveryRow,
  linesOfDeliveries,
  openStatuses,
} from '../../custody/delivery-queries';
import { describeDeliveries } from '../../receiving/deliveries/description';
import {
  correctTracking,
  dispatchDelivery,
  prepareDelivery,
  requireDelivery,
} from '../../receiving/deliveries/dispatch';
import { mailDelivery } from '../../receiving/deliveries/mails';
import { cancelDelivery, changeDelivery, requestDelivery } from '../../receiving/deliveries/requests';
import type { Tracking } from '../../receiving/deliveries/tracking';
import { contactsOf } from '../../registries/contacts/service';
import { type ItemNamer, itemNames } from '../../registries/items/description';
import { allItemsOf } from '../../registries/items/queries';
import { type RegistryTx, withRegistryLock } from '../../registries/lock-queries';
import { type Act, actOnList, type Actor, recordAction, requireOthersList } from '../audit/service';
import { summariesOf } from '../summaries';
import { storedAddressesOf } from './record';

type Line = Awaited<ReturnType<typeof linesOfDeliveries>>[number];

/** Changes whenever the parcel's content or its label would. */
function parcelRevision(
  { id, method, address, recipient, phone, branch_id }: DeliveryRow,
  lines: Line[],
): string {
  const content = lines
    .filter((line) => line.delivery_id === id)
    .map((line) => `${line.order_id} ${line.line_id} ${line.quantity}`);
  return revisionOf([method, address, recipient, phone, content.sort(), ...(branch_id ? [branch_id] : [])]);
}

export async function describeForStaff(
  ctx: AppContext,
  actor: Actor,
  rows: DeliveryRow[],
  language: Language,
): Promise<StaffDelivery[]> {
  const summaryOf = await summariesOf(
    ctx,
    actor,
    rows.map((row) => row.registry_id),
  );
  const lines = await linesOfDeliveries(
    ctx.db,
    rows.map(({ id }) => id),
  );
  const today = dateInAthens(ctx.clock.now());
  return (await describeDeliveries(ctx, rows, language)).map((delivery, index) => {
    const row = rows[index] as DeliveryRow;
    return {
      ...delivery,
      list: summaryOf(delivery.registryId),
      dueOn: row.due_on,
      isOverdue: openStatuses.includes(row.status) && row.due_on < today,
      revision: parcelRevision(row, lines),
    };
  });
}

/** Each status is read from the index by itself, so a page costs the same however long the queue is. */
export async function queuePage(
  db: Db,
  { cursor, limit = 50, branchId }: { cursor?: string; limit?: number; branchId?: string },
): Promise<{ rows: DeliveryRow[]; nextCursor: string | null }> {
  const after = cursor ? decodeCursor(cursor, z.tuple([z.string(), z.string()])) : undefined;
  const rows = (
    await Promise.all(
      openStatuses.map((status) => deliveryQueue(db, status, limit + 1, after, filteredBranchId(branchId))),
    )
  ).flat();
  rows.sort((a, b) => (a.due_on + a.id < b.due_on + b.id ? -1 : 1));
  const last = rows.length > limit ? rows[limit - 1] : undefined;
  return { rows: rows.slice(0, limit), nextCursor: last ? encodeCursor([last.due_on, last.id]) : null };
}

async function actOnDelivery<T>(
  platform: Platform,
  id: string,
  act: Act,
  work: (tx: RegistryTx) => Promise<T>,
): Promise<T> {
  return actOnList(
    platform,
    (await requireDelivery(platform.db, id)).registry_id,
    { ...act, detail: id },
    work,
  );
}

export function prepareAsStaff(platform: Platform, actor: Actor, id: string): Promise<DeliveryRow> {
  return actOnDelivery(platform, id, { actor, action: 'deliveryPrepared' }, (tx) => prepareDelivery(tx, id));
}

export function dispatchAsStaff(
  platform: Platform,
  actor: Actor,
  id: string,
  { revision, ...tracking }: Tracking & { revision?: string },
): Promise<DeliveryRow> {
  return actOnDelivery(platform, id, { actor, action: 'deliveryDispatched' }, async (tx) => {
    const current = parcelRevision(await requireDelivery(tx.db, id), await linesOfDeliveries(tx.db, [id]));
    if ((revision ?? current) !== current) throw new ProblemError('delivery_changed');
    return dispatchDelivery(tx, id, tracking);
  });
}

async function toRequest(
  { db, registry }: RegistryTx,
  { to, ...request }: Arrangement,
): Promise<DeliveryRequest> {
  const address = to && (await storedAddressesOf(db, registry))[to];
  if (address === null) throw invalidField('to', 'invalid');
  return { ...request, address };
}

async function namerOf(ctx: AppContext, registryId: string): Promise<ItemNamer> {
  return itemNames(ctx, await allItemsOf(ctx.db, registryId));
}

export async function requestAsStaff(
  ctx: AppContext,
  actor: Actor,
  registryId: string,
  arrangement: Arrangement,
): Promise<DeliveryRow[]> {
  const { id } = await requireOthersList(ctx.db, actor, registryId);
  const nameOf = await namerOf(ctx, id);
  return actOnList(ctx, id, { actor, action: 'deliveryRequested' }, async (tx) => {
    const deliveries = await requestDelivery(tx, await toRequest(tx, arrangement));
    for (const delivery of deliveries) await mailDelivery(tx, delivery, 'arrangedByStaff', nameOf);
    return deliveries;
  });
}

export async function changeAsStaff(
  ctx: AppContext,
  actor: Actor,
  id: string,
  arrangement: Arrangement,
): Promise<DeliveryRow> {
  const { registry_id, recipient, phone } = await requireDelivery(ctx.db, id);
  const nameOf = await namerOf(ctx, registry_id);
  return actOnDelivery(ctx, id, { actor, action: 'deliveryChanged' }, async (tx) => {
    const request = {
      ...(await toRequest(tx, arrangement)),
      recipient,
      phone: arrangement.to ? undefined : phone,
    };
    const delivery = await changeDelivery(tx, id, request, 'staff');
    await mailDelivery(tx, delivery, 'arrangedByStaff', nameOf);
    return delivery;
  });
}

export async function cancelAsStaff(ctx: AppContext, actor: Actor, id: string): Promise<void> {
  const nameOf = await namerOf(ctx, (await requireDelivery(ctx.db, id)).registry_id);
  await actOnDelivery(ctx, id, { actor, action: 'deliveryCancelled' }, async (tx) => {
    await cancelDelivery(tx, id, 'staff');
    await mailDelivery(tx, await requireDelivery(tx.db, id), 'cancelledByStaff', nameOf);
  });
}

export async function trackAsStaff(
  ctx: AppContext,
  actor: Actor,
  id: string,
  tracking: Tracking,
): Promise<DeliveryRow> {
  const registry = await requireOthersList(ctx.db, actor, (await requireDelivery(ctx.db, id)).registry_id);
  const nameOf = await namerOf(ctx, registry.id);
  return withRegistryLock(ctx, registry.id, async (tx) => {
    // Once the last contact is erased, nothing would erase these numbers.
    if ((await contactsOf(tx.db, registry.id)).length === 0) throw new ProblemError('registry_not_found');
    const delivery = await correctTracking(tx, id, tracking);
    if (!delivery) return requireDelivery(tx.db, id);
    // A mail about the dispatch that is still to come will have the new numbers.
    if (delivery.recorded_at && delivery.tracking_number) await mailDelivery(tx, delivery, 'tracked', nameOf);
    await recordAction(tx, { actor, action: 'deliveryTracked', detail: id }, registry.id);
    return delivery;
  });
}
