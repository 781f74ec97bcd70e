import { Refusal } from '../errors';
import { scale, sum } from './money';
import { changeOrder, orderTotal, type OrderChange } from './orders';
import type { Order, OrderLine, Refund, RefundItem } from './records';
import type { Shop } from './shop';
import { isPaid, STATUS } from './statuses';

interface WantedLineRefund {
  orderProductId?: number;
  productId?: number;
  quantity?: number;
  amountCents?: number;
}

interface WantedRefund {
  lines?: WantedLineRefund[];
  override?: boolean;
  taxCents?: number;
  amountCents?: number;
}

type Amounts = Omit<RefundItem, 'lineId'>;

function itemsOf(order: Order): RefundItem[] {
  return order.refunds.flatMap((refund) => refund.items);
}

function addUp(items: RefundItem[], line?: OrderLine): Amounts {
  const counted = line ? items.filter((item) => item.lineId === line.id) : items;
  return {
    quantity: sum(counted, (item) => item.quantity),
    amountCents: sum(counted, (item) => item.amountCents),
  };
}

/** What has gone back so far, on one line or on the whole order. */
export function refunded(order: Order, line?: OrderLine): Amounts {
  return addUp(itemsOf(order), line);
}

function centsLeft(order: Order, earlier: RefundItem[]): number {
  return orderTotal(order) - addUp(earlier).amountCents;
}

function leftOnLine(line: OrderLine, earlier: RefundItem[]): Amounts {
  const gone = addUp(earlier, line);
  return { quantity: line.quantity - gone.quantity, amountCents: line.payableCents - gone.amountCents };
}

function hasAnythingLeft(line: OrderLine, earlier: RefundItem[]): boolean {
  const left = leftOnLine(line, earlier);
  return left.quantity > 0 || left.amountCents > 0;
}

function requireAtMost(wanted: number, left: number, unit: string): void {
  if (wanted > left) throw new Refusal(422, `Cannot refund ${wanted} ${unit}: ${left} left.`);
}

function lineItem(order: Order, wanted: WantedLineRefund, earlier: RefundItem[]): RefundItem {
  const line = order.lines.find(
    (each) =>
      (each.id === wanted.orderProductId || each.productId === wanted.productId) &&
      hasAnythingLeft(each, earlier),
  );
  if (!line) throw new Refusal(422, `Order ${order.id} has no such line with anything left to refund.`);
  const left = leftOnLine(line, earlier);
  const mostCents = Math.min(left.amountCents, centsLeft(order, earlier));
  const isPartOfThePrice = wanted.amountCents !== undefined && wanted.amountCents < left.amountCents;
  const quantity = wanted.quantity ?? (isPartOfThePrice ? 0 : left.quantity);
  requireAtMost(quantity, left.quantity, 'units');
  const shareCents =
    quantity === left.quantity ? left.amountCents : scale(left.amountCents, quantity, left.quantity);
  const amountCents = wanted.amountCents ?? Math.min(shareCents, mostCents);
  requireAtMost(amountCents, mostCents, 'cents');
  return { lineId: line.id, quantity, amountCents };
}

function refundItems(order: Order, wanted: WantedRefund): RefundItem[] {
  const earlier = itemsOf(order);
  const everyLine = order.lines
    .filter((line) => hasAnythingLeft(line, earlier))
    .map((line) => ({ orderProductId: line.id }));
  const items: RefundItem[] = [];
  for (const line of wanted.lines ?? (wanted.amountCents === undefined ? everyLine : [])) {
    items.push(lineItem(order, line, [...earlier, ...items]));
  }
  if (wanted.amountCents !== undefined) {
    requireAtMost(wanted.amountCents, centsLeft(order, [...earlier, ...items]), 'cents');
    items.push({ lineId: null, quantity: 0, amountCents: wanted.amountCents });
  }
  return items;
}

/** With neither lines nor an amount, refunds all that is left. */
export function refundOrder(shop: Shop, order: Order, wanted: WantedRefund): OrderChange {
  if (!isPaid(order.statusId) || centsLeft(order, itemsOf(order)) === 0) {
    throw new Refusal(409, `Order ${order.id} (status ${order.statusId}) holds no payment to refund.`);
  }
  const items = refundItems(order, { ...wanted, amountCents: wanted.taxCents ?? wanted.amountCents });
  const method = wanted.taxCents ? 'tax' : wanted.override ? 'override' : undefined;
  const refund: Refund = { id: shop.storage.nextId('refund'), createdAt: shop.time(), items, method };
  const isComplete = centsLeft(order, [...itemsOf(order), ...items]) === 0;
  const change = changeOrder(shop, order, {
    refunds: [...order.refunds, refund],
    statusId: isComplete ? STATUS.refunded : STATUS.partiallyRefunded,
  });
  const data = { type: 'order', id: order.id, refund: { refund_id: refund.id } };
  return { ...change, events: [{ scope: 'store/order/refund/created', data }, ...change.events] };
}
