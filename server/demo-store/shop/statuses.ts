/** Indexed by status id. */
export const STATUS_NAMES = [
  'Incomplete',
  'Pending',
  'Shipped',
  'Partially Shipped',
  'Refunded',
  'Cancelled',
  'Declined',
  'Awaiting Payment',
  'Awaiting Pickup',
  'Awaiting Shipment',
  'Completed',
  'Awaiting Fulfillment',
  'Manual Verification Required',
  'Disputed',
  'Partially Refunded',
];

export const STATUS = {
  incomplete: 0,
  pending: 1,
  shipped: 2,
  partiallyShipped: 3,
  refunded: 4,
  declined: 6,
  awaitingPayment: 7,
  completed: 10,
  awaitingFulfillment: 11,
  partiallyRefunded: 14,
};

export function isPaid(statusId: number): boolean {
  return [2, 3, 8, 9, 10, 11, 14].includes(statusId);
}
