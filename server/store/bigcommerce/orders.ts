import DataLoader from 'dataloader';
import { later, second } from '#server/platform/clock';
import { StoreQuotaError } from '../errors';
import type { ListedOrder, OrderChange, Store } from '../store';
import {
  addressById,
  hasAllLines,
  orderDetails,
  type OrderHead,
  orderHead,
  orderLine,
  type OrderRow,
  type PlacedRow,
  toChange,
  toOrder,
} from './order-replies';
import { allV2Rows } from './paging';
import { v2List } from './reply-parts';
import type { RestClient } from './rest-client';
import { readReply } from './retry';
import type { StoreProducts } from './settings';

const pageSize = 50;
const withLines = { include: 'consignments.line_items', consignment_structure: 'object' };

/** Jobs that were claimed together ask for their orders within about this time. */
const gatherMs = 10;

function readHead(rest: RestClient, orderId: number): Promise<OrderHead | null> {
  return rest.requestUnlessMissing(
    { method: 'GET', path: `/v2/orders/${orderId}`, query: withLines },
    orderHead,
  );
}

function listHeads(rest: RestClient, filter: Record<string, string | number>): Promise<OrderHead[]> {
  const query = { ...filter, ...withLines, limit: pageSize };
  return rest.request({ method: 'GET', path: '/v2/orders', query }, v2List(orderHead));
}

export function readOrderRows(rest: RestClient, orderId: number): Promise<OrderRow[]> {
  return allV2Rows(rest, `/v2/orders/${orderId}/products`, orderLine);
}

async function readPlacedRows(rest: RestClient, orderId: number): Promise<PlacedRow[]> {
  const rows = await readOrderRows(rest, orderId);
  const addresses = new Map(
    rows.some(({ addressId }) => addressId)
      ? await allV2Rows(rest, `/v2/orders/${orderId}/shipping_addresses`, addressById)
      : [],
  );
  return rows.map((row) => ({ ...row, shipTo: addresses.get(row.addressId ?? 0) ?? null }));
}

/** One page for each run of ids that fits in one. An order that stands alone, or is not listed, is left out. */
async function listTogether(rest: RestClient, orderIds: readonly number[]): Promise<(OrderHead | null)[]> {
  const heads: OrderHead[] = [];
  for (let ids = [...new Set(orderIds)].sort((a, b) => a - b); ids.length > 0;) {
    const [first = 0] = ids;
    const run = ids.filter((id) => id < first + pageSize);
    ids = ids.slice(run.length);
    try {
      if (run.length > 1) heads.push(...(await listHeads(rest, { min_id: first, max_id: Math.max(...run) })));
    } catch (error) {
      // One order that the store cannot give must not hold up its neighbours.
      if (error instanceof StoreQuotaError) throw error;
    }
  }
  return orderIds.map((orderId) => heads.find(({ id }) => id === orderId) ?? null);
}

export function createOrderReader(rest: RestClient, products: StoreProducts): Store['order'] {
  const listed = new DataLoader((orderIds: readonly number[]) => listTogether(rest, orderIds), {
    cache: false,
    batchScheduleFn: (read) => setTimeout(read, gatherMs),
  });
  return async (orderId) => {
    const head = (await listed.load(orderId)) ?? (await readHead(rest, orderId));
    if (!head) return null;
    const details = readReply(`Order ${orderId}`, orderDetails, head);
    const rows = hasAllLines(head) ? head.consignments : await readPlacedRows(rest, orderId);
    return toOrder(products, head, details, rows);
  };
}

export async function readOrderSummary(rest: RestClient, orderId: number): Promise<OrderChange | null> {
  const head = await readHead(rest, orderId);
  return head && toChange(head);
}

function toListed(products: StoreProducts, head: OrderHead): ListedOrder {
  const details = hasAllLines(head) && orderDetails.safeParse(head).data;
  return { ...toChange(head), whole: details ? toOrder(products, head, details, head.consignments) : null };
}

export async function readOrdersOfCart(
  rest: RestClient,
  products: StoreProducts,
  cartId: string,
): Promise<ListedOrder[]> {
  return (await listHeads(rest, { cart_id: cartId })).map((head) => toListed(products, head));
}

export async function readOrderIdsOfReference(rest: RestClient, reference: string): Promise<number[]> {
  const heads = await listHeads(rest, { external_order_id: reference });
  return heads.filter((each) => each.external_order_id === reference).map(({ id }) => id);
}

/**
 * An order that changes meanwhile moves to the end and shifts every later page, so each request starts from
 * the last time seen. Page numbers serve only to get through many orders of the same second.
 */
export async function readOrdersChangedSince(
  rest: RestClient,
  products: StoreProducts,
  since: string,
  enough = Infinity,
): Promise<ListedOrder[]> {
  const changes = new Map<number, ListedOrder>();
  for (let from = since, page = 1; ;) {
    const filter = { min_date_modified: `${from.slice(0, 19)}+00:00`, sort: 'date_modified:asc', page };
    const heads = await listHeads(rest, filter);
    for (const head of heads) {
      changes.delete(head.id);
      changes.set(head.id, toListed(products, head));
    }
    const last = heads[pageSize - 1];
    if (!last) return [...changes.values()];
    const nextFrom = later(last.date_modified, -second);
    if (changes.size >= enough && nextFrom > from) return [...changes.values()];
    [from, page] = nextFrom > from ? [nextFrom, 1] : [from, page + 1];
  }
}
