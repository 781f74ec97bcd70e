import type { Refund, Shipment, Store, StoreOrder } from '#server/store/store';

export interface OrderReport {
  order: StoreOrder;
  refunds: Refund[];
  shipments: Shipment[];
  /** Units exchanged for credit, by line. */
  exchanges: Record<number, number>;
  /** What a person says went back, in all. */
  refundedByHandCents?: number;
}

/** The rest of what the store knows of an order. An exchange always leaves a staff note, so most orders need neither extra call. */
export async function reportOf(store: Store, order: StoreOrder): Promise<OrderReport> {
  return {
    order,
    refunds: await store.refunds(order.id),
    shipments: order.lines.some((line) => line.quantityShipped > 0) ? await store.shipments(order.id) : [],
    exchanges: order.staffNotes ? await store.exchanges(order.id) : {},
  };
}
