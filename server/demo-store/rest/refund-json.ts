import { scale, sum, toEuros } from '../shop/money';
import type { Order, Refund, RefundItem } from '../shop/records';
import { v3Date, type Json } from './format';

/** What the units cost, counted on from those that went back earlier so that the shares add up to the line. */
function priceOfUnits(order: Order, item: RefundItem): number {
  const line = order.lines.find(({ id }) => id === item.lineId);
  if (!line) return 0;
  const items = order.refunds.flatMap((refund) => refund.items).filter(({ lineId }) => lineId === line.id);
  const before = sum(items.slice(0, items.indexOf(item)), ({ quantity }) => quantity);
  const share = (units: number): number => scale(line.payableCents, units, line.quantity);
  return share(before + item.quantity) - share(before);
}

/** Units go back without an amount. A smaller one shows as an adjustment or, after an override, only in the total. */
function itemJson(order: Order, refund: Refund, item: RefundItem): Json {
  const { lineId, quantity, amountCents } = item;
  if (lineId === null)
    return { item_type: 'ORDER', item_id: order.id, requested_amount: toEuros(amountCents) };
  const product = { item_type: 'PRODUCT', item_id: lineId, quantity };
  if (quantity === 0) return { ...product, requested_amount: toEuros(amountCents) };
  const difference = amountCents - priceOfUnits(order, item);
  const isAdjusted = difference < 0 && refund.method !== 'override';
  return {
    ...product,
    requested_amount: null,
    adjustments: isAdjusted ? [{ amount: toEuros(difference), description: 'Kept by the shop' }] : [],
  };
}

export function refundJson(order: Order, refund: Refund): Json {
  const amount = toEuros(sum(refund.items, (item) => item.amountCents));
  const isTax = refund.method === 'tax';
  return {
    id: refund.id,
    order_id: order.id,
    created: v3Date(refund.createdAt),
    reason: '',
    total_amount: amount,
    total_tax: isTax ? amount : 0,
    uses_merchant_override_values: refund.method === 'override',
    payments: [
      {
        id: refund.id,
        provider_id: 'demo',
        amount,
        offline: false,
        is_declined: false,
        declined_message: '',
      },
    ],
    items: isTax ? [] : refund.items.map((item) => itemJson(order, refund, item)),
  };
}
