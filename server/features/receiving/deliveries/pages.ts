import { z } from 'zod';
import type { DeliveryView } from '#shared/contracts/receiving';
import type { Language } from '#shared/languages';
import type { DeliveryStatus } from '#shared/vocabulary';
import type { AppContext } from '#server/app-context';
import { decodeCursor, encodeCursor } from '#server/platform/cursor';
import { deliveriesOf, openStatuses } from '../../custody/delivery-queries';
import { describeDeliveries } from './description';

interface DeliveryQuery {
  cursor?: string;
  limit: number;
  status?: DeliveryStatus | 'open';
}

export async function pageOfDeliveries(
  ctx: AppContext,
  registryId: string,
  { cursor, limit, status }: DeliveryQuery,
  language: Language,
): Promise<{ items: DeliveryView[]; nextCursor: string | null }> {
  const rows = await deliveriesOf(ctx.db, registryId, {
    after: cursor ? decodeCursor(cursor, z.tuple([z.iso.datetime(), z.string().regex(/^\w+$/)])) : undefined,
    statuses: status === 'open' ? openStatuses : status && [status],
    limit: limit + 1,
  });
  const last = rows.length > limit ? rows[limit - 1] : undefined;
  return {
    items: await describeDeliveries(ctx, rows.slice(0, limit), language),
    nextCursor: last ? encodeCursor([last.requested_at, last.id]) : null,
  };
}
