import { z } from 'zod';
import type { Gift } from '#shared/contracts/gifts';
import type { Language } from '#shared/languages';
import { limits } from '#shared/limits';
import { sum } from '#shared/money';
import type { AppContext } from '#server/app-context';
import { timestamp } from '#server/platform/clock';
import { decodeCursor, encodeCursor } from '#server/platform/cursor';
import { ProblemError } from '#server/platform/problem';
import type { KnownOffer } from '../catalog/offers';
import { entriesOfRegistry, type Entry } from '../gift-money/queries';
import { followsOrder } from '../ledger/entry-types';
import { describeItem } from '../registries/items/description';
import { refOf } from '../registries/items/options';
import { allItemsOf } from '../registries/items/queries';
import { withRegistryLock } from '../registries/queries';
import { type GivenLine, givenLinesOf, setThanked } from './queries';

export interface GiftLine extends Gift {
  lineId: number;
}

type Outcome = Pick<Gift, 'status' | 'quantity' | 'amountCents' | 'refundedCents'>;

const giftId = (orderId: number | null, lineId: number | null): string => `${orderId}-${lineId}`;

/** Null for a line that was never paid and is not awaited. */
function outcomeOf(line: GivenLine, isProduct: boolean, entries: Entry[]): Outcome | null {
  if (line.standing === 'awaitingPayment') {
    return {
      status: 'awaitingPayment',
      quantity: isProduct ? line.quantity : 1,
      amountCents: line.total_cents,
      refundedCents: 0,
    };
  }
  if (entries.length === 0) return null;
  const units = sum(entries, (entry) => entry.units);
  const amountCents = sum(entries, (entry) => entry.amount_cents + entry.units_value_cents);
  return {
    status: (isProduct ? units : amountCents) > 0 ? 'paid' : 'refunded',
    quantity: isProduct ? units : 1,
    amountCents,
    refundedCents: Math.max(0, line.total_cents - amountCents),
  };
}

export async function allGifts(
  { db, catalog }: AppContext,
  registryId: string,
  language: Language,
): Promise<GiftLine[]> {
  const lines = await givenLinesOf(db, registryId);
  const items = await allItemsOf(db, registryId);
  const offers = await catalog.offers.lastKnown(language, items.map(refOf));
  const described = new Map(
    items.map((item, index) => [item.id, describeItem(item, offers[index] as KnownOffer, language)]),
  );
  const entriesByGift = new Map<string, Entry[]>();
  for (const entry of await entriesOfRegistry(db, registryId)) {
    const id = giftId(entry.order_id, entry.order_line_id);
    if (followsOrder(entry)) entriesByGift.set(id, [...(entriesByGift.get(id) ?? []), entry]);
  }

  return lines.flatMap((line): GiftLine[] => {
    const id = giftId(line.order_id, line.line_id);
    const item = described.get(line.item_id);
    const outcome = item && outcomeOf(line, item.kind === 'product', entriesByGift.get(id) ?? []);
    if (!outcome) return [];
    return [
      {
        ...item,
        ...outcome,
        id,
        itemId: line.item_id,
        orderId: line.order_id,
        lineId: line.line_id,
        givenAt: line.placed_at,
        giverName: line.giver_name,
        giverEmail: line.giver_email,
        wishes: line.wishes,
        thanked: line.thanked_at !== null,
      },
    ];
  });
}

export function pageOfGifts(
  gifts: GiftLine[],
  { cursor, limit = limits.pageSize.max }: { cursor?: string; limit?: number },
): { items: Gift[]; nextCursor: string | null; total: number; unthanked: number } {
  const [orderId, lineId] = cursor ? decodeCursor(cursor, z.tuple([z.int(), z.int()])) : [Infinity, Infinity];
  const rest = gifts.filter(
    (gift) => gift.orderId < orderId || (gift.orderId === orderId && gift.lineId < lineId),
  );
  const last = rest.length > limit ? rest[limit - 1] : undefined;
  return {
    items: rest.slice(0, limit),
    nextCursor: last ? encodeCursor([last.orderId, last.lineId]) : null,
    total: gifts.length,
    unthanked: gifts.filter((gift) => gift.status === 'paid' && !gift.thanked).length,
  };
}

export async function markThanked(
  ctx: AppContext,
  { registryId, id, thanked }: { registryId: string; id: string; thanked: boolean },
  language: Language,
): Promise<Gift> {
  const gift = (await allGifts(ctx, registryId, language)).find((candidate) => candidate.id === id);
  if (!gift) throw new ProblemError('gift_not_found');
  await withRegistryLock(ctx, registryId, async (tx) => {
    await setThanked(tx, gift.orderId, gift.lineId, thanked ? timestamp(tx.clock) : null);
  });
  return { ...gift, thanked };
}
