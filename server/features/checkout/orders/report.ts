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

const isShipped = ({ lines }: StoreOrder): boolean => lines.some((line) => line.quantityShipped > 0);

/** Whether the store may have shipments or exchanges of it. An exchange always leaves a staff note. */
export const hasRecords = (order: StoreOrder): boolean => isShipped(order) || order.staffNotes !== '';

/** The rest of what the store knows of an order. Most orders need no call. */
export async function reportOf(
  store: Store,
  order: StoreOrder,
  refunds: Refund[] | null,
): Promise<OrderReport> {
  return {
    order,
    refunds,
    shipments: isShipped(order) ? await store.shipments(order.id) : [],
    exchanges: order.staffNotes ? await store.exchanges(order.id) : {},
  };
}
