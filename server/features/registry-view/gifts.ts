import { z } from 'zod';
import type { Gift } from '#shared/contracts/gifts';
import type { Language } from '#shared/languages';
import { limits } from '#shared/limits';
import { sum } from '#shared/money';
import type { Place } from '#shared/vocabulary';
import type { AppContext } from '#server/app-context';
import { batchesOf, mapLimited } from '#server/platform/batches';
import { timestamp } from '#server/platform/clock';
import { decodeCursor, encodeCursor } from '#server/platform/cursor';
import { ProblemError } from '#server/platform/problem';
import { giftIdOf, parseGiftId } from '../custody/rules';
import { entriesOfOrders, type Entry } from '../gift-money/queries';
import { followsOrder } from '../ledger/entry-types';
import { describeKnownItems } from '../registries/items/description';
import { itemsWithIds } from '../registries/items/queries';
import { withRegistryLock } from '../registries/lock-queries';
import { countGifts, type GivenLine, givenLinesOf } from './queries';
import { setThanked } from './thanks/queries';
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

async function describeGifts(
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

export async function allGifts(ctx: AppContext, registryId: string, language: Language): Promise<Gift[]> {
  const batches = batchesOf(await givenLinesOf(ctx.db, registryId, {}), limits.pageSize.max);
  return (
    await mapLimited(batches, 1, (lines) =>
      describeGifts(ctx, registryId, lines, { language, seesPlaces: true }),
    )
  ).flat();
}

interface GiftQuery {
  cursor?: string;
  limit?: number;
  place?: Place;
}

export async function pageOfGifts(
  ctx: AppContext,
  registryId: string,
  { cursor, limit = limits.pageSize.max, place }: GiftQuery,
  reader: GiftReader,
): Promise<{ items: Gift[]; nextCursor: string | null; total: number; unthanked: number }> {
  const position = cursor ? decodeCursor(cursor, z.tuple([z.int32(), z.int32()])) : undefined;
  const lines = await givenLinesOf(ctx.db, registryId, {
    before: position && { order_id: position[0], line_id: position[1] },
    place: reader.seesPlaces ? place : undefined,
    limit: limit + 1,
  });
  const last = lines.length > limit ? lines[limit - 1] : undefined;
  return {
    items: await describeGifts(ctx, registryId, lines.slice(0, limit), reader),
    nextCursor: last ? encodeCursor([last.order_id, last.line_id]) : null,
    ...(await countGifts(ctx.db, registryId)),
  };
}

/** One gift, as its owner sees it. */
export async function viewGift(
  ctx: AppContext,
  registryId: string,
  giftId: string,
  language: Language,
): Promise<Gift> {
  const lines = await givenLinesOf(ctx.db, registryId, { line: parseGiftId(giftId) });
  const [gift] = await describeGifts(ctx, registryId, lines, { language, seesPlaces: true });
  if (!gift) throw new ProblemError('gift_not_found');
  return gift;
}

export async function markThanked(
  ctx: AppContext,
  { registryId, id, thanked }: { registryId: string; id: string; thanked: boolean },
  language: Language,
): Promise<Gift> {
  const gift = await viewGift(ctx, registryId, id, language);
  const { order_id, line_id } = parseGiftId(id);
  await withRegistryLock(ctx, registryId, (tx) =>
    setThanked(tx, order_id, line_id, thanked ? timestamp(tx.clock) : null),
  );
  return { ...gift, thanked };
}
