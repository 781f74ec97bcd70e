import type { Gift } from '#shared/contracts/gifts';
import type { Language } from '#shared/languages';
import { sum } from '#shared/money';
import type { AppContext } from '#server/app-context';
import { giftIdOf } from '../custody/rules';
import { entriesOfOrders, type Entry } from '../gift-money/queries';
import { followsOrder } from '../ledger/entry-types';
import { describeKnownItems } from '../registries/items/description';
import { itemsWithIds } from '../registries/items/queries';
import type { GivenLine } from './queries';
import { readWhereabouts } from './whereabouts';

type Outcome = Pick<Gift, 'status' | 'quantity' | 'amountCents' | 'refundedCents'>;

function outcomeOf(line: GivenLine, isProduct: boolean, entries: Entry[]): Outcome {
  if (line.payment_status === 'awaitingPayment') {
    return {
      status: 'awaitingPayment',
      quantity: isProduct ? line.quantity : 1,
      amountCents: line.total_cents,
      refundedCents: 0,
    };
  }
  const units = sum(entries, (entry) => entry.units);
  const amountCents = sum(entries, (entry) => entry.amount_cents + entry.units_value_cents);
  return {
    status: (isProduct ? units : amountCents) > 0 ? 'paid' : 'refunded',
    quantity: isProduct ? units : 1,
    amountCents,
    refundedCents: Math.max(0, line.total_cents - amountCents),
  };
}

export interface GiftReader {
  language: Language;
  /** Owners and staff do, and a partner's key does not. */
  seesPlaces: boolean;
}

export async function describeOrderedGifts(
  ctx: AppContext,
  registryId: string,
  lines: GivenLine[],
  { language, seesPlaces }: GiftReader,
): Promise<Gift[]> {
  const orderIds = [...new Set(lines.map((line) => line.order_id))];
  const described = await describeKnownItems(
    ctx.catalog,
    await itemsWithIds(
      ctx.db,
      lines.map((line) => line.item_id),
    ),
    language,
  );
  const entries = (await entriesOfOrders(ctx.db, orderIds)).filter(followsOrder);
  const whereaboutsOf = seesPlaces ? await readWhereabouts(ctx, registryId, orderIds) : undefined;
  return lines.flatMap((line) => {
    const item = described.get(line.item_id);
    if (!item) return [];
    const ofLine = entries.filter(
      (entry) => entry.order_id === line.order_id && entry.order_line_id === line.line_id,
    );
    const isProduct = item.takes === 'units';
    return {
      ...item,
      ...outcomeOf(line, isProduct, ofLine),
      ...(isProduct && whereaboutsOf?.(line, ofLine)),
      id: giftIdOf(line),
      itemId: line.item_id,
      orderId: line.order_id,
      givenAt: line.placed_at,
      giverName: line.giver_name,
      giverEmail: line.giver_email,
      wishes: line.wishes,
      thanked: line.thanked_at !== null,
    };
  });
}
