import { sum } from '#shared/money';
import type { Tx } from '#server/platform/transaction';
import { giftIdOf } from '../../custody/rules';
import type { Difference } from '../../gift-money/ledger';
import { followsOrder } from '../../ledger/entry-types';
import { recordCheckoutEvent, recordListEvent } from '../../partners/feed/record';
import type { RegistryTx } from '../../registries/lock-queries';
import type { CheckoutRow } from '../queries';
import { mainOrder, statusOf } from './checkout-state';
import type { OrderLineRow, OrderRow } from './queries';

// What partners are told of a change to a checkout or its orders.

interface Standing {
  checkout: CheckoutRow;
  orders: OrderRow[];
}

const refundsOf = ({ orders }: Standing): number => sum(orders, (order) => order.refunded_cents ?? 0);

export async function recordCheckoutEvents(tx: Tx, before: Standing, after: Standing): Promise<void> {
  const { checkout } = after;
  const [was, is] = [before.checkout.state, checkout.state];
  // Nobody has been given the id of one that never opened.
  if (was === 'creating' || !(checkout.partner_id ?? checkout.key_id)) return;
  const isRefunded = refundsOf(after) > refundsOf(before) || (was === 'paid' && is === 'expired');
  const happened = {
    'checkout.awaiting_payment': is === 'awaitingPayment' && was !== is,
    'checkout.paid': is === 'paid' && was !== is,
    'checkout.refunded': isRefunded,
    'checkout.lapsed': is === 'expired' && was !== is && !isRefunded,
  };
  const order = mainOrder(after.orders);
  for (const type of Object.keys(happened) as (keyof typeof happened)[])
    if (happened[type])
      await recordCheckoutEvent(tx, checkout, type, {
        checkoutId: checkout.id,
        reference: checkout.reference,
        registryId: checkout.registry_id,
        status: statusOf(checkout, order),
        orderId: order?.id ?? null,
        totalCents: order?.total_cents ?? checkout.total_cents,
        refundedCents: order?.refunded_cents ?? 0,
      });
}

const centsOf = ({ amount_cents = 0, units_value_cents = 0 }: Difference): number =>
  amount_cents + units_value_cents;

interface OrderChange {
  order: OrderRow;
  known: OrderRow | undefined;
  lines: OrderLineRow[];
  entries: Difference[];
  newEntries: Difference[];
}

/** One for each new entry in the ledger, with how its gift stands after it. */
export async function recordGiftEvents(tx: RegistryTx, change: OrderChange): Promise<void> {
  const { order, known } = change;
  const isAwaited = (row?: OrderRow): boolean => row?.payment_status === 'awaitingPayment';
  for (const line of change.lines) {
    const giftId = giftIdOf(line);
    const ofLine = (entry: Difference): boolean =>
      entry.order_line_id === line.line_id && followsOrder(entry);
    const [counted, added] = [change.entries.filter(ofLine), change.newEntries.filter(ofLine)];
    if (added.length === 0 && isAwaited(order) !== isAwaited(known))
      await recordListEvent(tx, 'gift.changed', { giftId });
    for (const entry of added) {
      const stoodPaid = sum(counted, centsOf) > 0;
      counted.push(entry);
      const amountCents = sum(counted, centsOf);
      const isProduct = counted.some(({ units }) => units);
      const facts = {
        giftId,
        itemId: line.item_id,
        orderId: order.id,
        giverName: order.giver_name,
        quantity: isProduct ? sum(counted, ({ units = 0 }) => units) : 1,
        amountCents,
        refundedCents: Math.max(0, line.total_cents - amountCents),
      };
      const isCredit = (entry.units || centsOf(entry)) > 0;
      if (isCredit && stoodPaid) await recordListEvent(tx, 'gift.changed', { giftId });
      else await recordListEvent(tx, isCredit ? 'gift.paid' : 'gift.refunded', facts);
    }
  }
}
