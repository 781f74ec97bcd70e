import type { Checkout } from '#shared/contracts/checkout';
import { day, later } from '#server/platform/clock';
import type { PaymentStatus } from '#server/store/store';
import type { CheckoutRow } from '../queries';
import type { OrderRow } from './queries';

const awaitPaymentMs = 7 * day;

type Progress = Pick<CheckoutRow, 'state' | 'hold_until'>;

/** Where a checkout stands, given every order that its cart has yielded (a double submit can make two). */
export function checkoutStateOf(checkout: CheckoutRow, orders: OrderRow[], now: string): Progress {
  const ended = checkout.hold_until < now ? checkout.hold_until : now;
  if (orders.some((order) => order.payment_status === 'paid')) return { state: 'paid', hold_until: ended };
  const awaited = orders.find((order) => order.payment_status === 'awaitingPayment');
  if (awaited)
    return {
      state: 'awaitingPayment',
      hold_until: checkout.released_at ?? later(awaited.placed_at, awaitPaymentMs),
    };
  // After a declined card the guest is still at the checkout, trying another.
  const stillTrying =
    checkout.state === 'open' && orders.every((order) => order.payment_status === 'unfinished');
  return stillTrying
    ? { state: 'open', hold_until: checkout.hold_until }
    : { state: 'expired', hold_until: ended };
}

export function statusOf(checkout: CheckoutRow, order: OrderRow | undefined): Checkout['status'] {
  const isAllRefunded =
    Boolean(order?.refunded_cents) && Number(order?.refunded_cents) >= Number(order?.total_cents);
  if (isAllRefunded) return 'refunded';
  if (checkout.state !== 'expired') return checkout.state === 'creating' ? 'open' : checkout.state;
  return order ? 'cancelled' : (checkout.ended_as ?? 'lapsed');
}

/** A double submit can make two orders of one cart. The one that counts most is shown. */
export function mainOrder(orders: OrderRow[]): OrderRow | undefined {
  const statuses: PaymentStatus[] = ['paid', 'awaitingPayment', 'undone'];
  return statuses.flatMap((status) => orders.filter(({ payment_status }) => payment_status === status))[0];
}
