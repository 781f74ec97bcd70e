import type { Checkout } from '#shared/contracts/checkout';
import type { Context } from '#server/platform/platform';
import type { PaymentStatus } from '#server/store/store';
import { authorizeRegistry } from '../registries/access';
import { describeHold } from './holds';
import { type OrderRow, ordersOfCheckout } from './orders/queries';
import { cartOf, type CheckoutRow, requireCheckout } from './queries';

function outcomeOf(checkout: CheckoutRow, order: OrderRow | undefined): Checkout['outcome'] {
  const isAllRefunded =
    Boolean(order?.refunded_cents) && Number(order?.refunded_cents) >= Number(order?.total_cents);
  if (isAllRefunded) return 'refunded';
  if (checkout.state !== 'expired') return checkout.state === 'creating' ? 'open' : checkout.state;
  return order ? 'cancelled' : (checkout.ended_as ?? 'lapsed');
}

/** A double submit can make two orders of one cart. The one that counts most is shown. */
function mainOrder(orders: OrderRow[]): OrderRow | undefined {
  const statuses: PaymentStatus[] = ['paid', 'awaitingPayment', 'undone'];
  return statuses.flatMap((status) => orders.filter(({ standing }) => standing === status))[0];
}

export async function describeCheckout(
  ctx: Context,
  id: string,
  userId: string | null,
  visitorId: string | undefined,
): Promise<Checkout> {
  const checkout = await requireCheckout(ctx.db, id);
  const registry = checkout.registry_id
    ? await authorizeRegistry(ctx.db, checkout.registry_id, userId, 'viewer')
    : null;
  const order = mainOrder(await ordersOfCheckout(ctx.db, id));
  const card = visitorId === checkout.visitor_id ? (order ?? checkout) : null;
  return {
    id,
    status: checkout.state === 'creating' ? 'open' : checkout.state,
    outcome: outcomeOf(checkout, order),
    registryId: checkout.registry_id,
    registryName: registry?.name ?? null,
    totalCents: checkout.total_cents,
    cart: cartOf(checkout),
    wasPutBack: checkout.was_put_back === 1,
    hasSurplus: checkout.has_surplus === 1,
    order: order
      ? { id: order.id, totalCents: order.total_cents, refundedCents: order.refunded_cents ?? 0 }
      : null,
    giverName: card?.giver_name ?? null,
    wishes: card?.wishes ?? null,
    ...(await describeHold(ctx, checkout)),
  };
}
