import type { Refund, Shipment, Store, StoreOrder } from '#server/store/store';

export interface OrderReport {
  order: StoreOrder;
  /** Null when they were not asked for. */
  refunds: Refund[] | null;
  shipments: Shipment[];
  /** Units exchanged for credit, by line. */
  exchanges: Record<number, number>;
  /** What a person says went back, in all. */
  refundedByHandCents?: number;
}

/** The rest of what the store knows of an order. An exchange always leaves a staff note, so most orders need no call. */
export async function reportOf(
  store: Store,
  order: StoreOrder,
  refunds: Refund[] | null,
): Promise<OrderReport> {
  return {
    order,
    refunds,
    shipments: order.lines.some((line) => line.quantityShipped > 0) ? await store.shipments(order.id) : [],
    exchanges: order.staffNotes ? await store.exchanges(order.id) : {},
  };
}
