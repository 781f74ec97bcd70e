import { z } from 'zod';
import { sum } from '#shared/money';
import type { ListedRefund, Refund } from '../store';
import { allV3Rows } from './paging';
import { decimalCents, instant } from './reply-parts';
import type { RestClient } from './rest-client';

const refund = z.object({
  id: z.number(),
  created: instant.optional(),
  total_amount: decimalCents,
  payments: z.array(z.object({ is_declined: z.boolean().default(false) })).default([]),
  items: z
    .array(
      z.object({
        item_type: z.string(),
        item_id: z.number(),
        quantity: z.number().nullish(),
        requested_amount: decimalCents.nullish(),
        adjustments: z
          .array(z.object({ amount: z.number().transform((euros) => Math.round(-euros * 100)) }))
          .nullish(),
      }),
    )
    .default([]),
});
type RefundReply = z.output<typeof refund>;

function wentThrough({ payments }: RefundReply): boolean {
  return payments.length === 0 || payments.some((payment) => !payment.is_declined);
}

function toRefund({ items, total_amount: totalCents }: RefundReply): Refund {
  if (items.length === 0) return { totalCents, lines: [], orderLevelCents: 0, taxOnlyCents: totalCents };
  const requested = (some: typeof items): number => sum(some, (item) => item.requested_amount ?? 0);
  const orderItems = items.filter((item) => item.item_type === 'ORDER');
  const others = items.filter((item) => item.item_type !== 'PRODUCT');
  const namesNothingElse = orderItems.length === items.length;
  return {
    totalCents,
    lines: items
      .filter((item) => item.item_type === 'PRODUCT')
      .map((item) => ({
        lineId: item.item_id,
        quantity: item.quantity ?? 0,
        amountCents: item.requested_amount || null,
        keptCents: sum(item.adjustments ?? [], ({ amount }) => amount),
      })),
    // Shipping and fees may be listed without their tax, so beside them the lines' part is not known.
    linesCents:
      others.length === orderItems.length ? Math.max(0, totalCents - requested(orderItems)) : undefined,
    orderLevelCents: namesNothingElse ? totalCents : Math.min(totalCents, requested(orderItems)),
  };
}

export async function readRefunds(rest: RestClient, orderId: number): Promise<Refund[]> {
  const refunds = await allV3Rows(rest, `/v3/orders/${orderId}/payment_actions/refunds`, refund);
  return refunds
    .filter(wentThrough)
    .sort((a, b) => a.id - b.id)
    .map((each) => ({ ...toRefund(each), createdAt: each.created }));
}

const listedRefund = z
  .object({ id: z.number(), order_id: z.number(), created: instant.catch('') })
  .transform(({ id, order_id, created }): ListedRefund => ({ id, orderId: order_id, createdAt: created }));

export function readRefundsSince(rest: RestClient, since: string): Promise<ListedRefund[]> {
  const filter = { 'created:min': `${since.slice(0, 19)}+00:00` };
  return allV3Rows(rest, '/v3/orders/payment_actions/refunds', listedRefund, filter);
}
