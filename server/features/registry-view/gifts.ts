import { z } from 'zod';
import type { Gift, GiftChanges } from '#shared/contracts/gifts';
import type { Language } from '#shared/languages';
import { limits } from '#shared/limits';
import type { Place } from '#shared/vocabulary';
import type { AppContext } from '#server/app-context';
import { batchesOf, mapLimited } from '#server/platform/batches';
import { timestamp } from '#server/platform/clock';
import { decodeCursor, encodeCursor } from '#server/platform/cursor';
import { ProblemError } from '#server/platform/problem';
import { giftIdOf, parseGiftId } from '../custody/rules';
import { describeDirectGifts } from '../direct-gifts/description';
import { type DirectGiftRow, directGiftsOf, directTotalsOf, updateDirectGift } from '../direct-gifts/queries';
import { correctGift } from '../direct-gifts/records';
import { type RegistryTx, withRegistryLock } from '../registries/lock-queries';
import { describeOrderedGifts, type GiftReader } from './ordered-gifts';
import { countGifts, type GivenLine, givenLinesOf } from './queries';
import { setThanked } from './thanks/queries';

// Who gave what: the lines of the shop's orders, and the gifts that came without the shop, as one list.

type Source = { line: GivenLine; direct?: undefined } | { direct: DirectGiftRow; line?: undefined };

/** An order's line is named by two numbers and a dash. */
const isOrdered = (giftId: string): boolean => giftId.includes('-');

/** Each kind keeps its own order, so that a cursor is a place in each. */
function newestFirst(lines: GivenLine[], directs: DirectGiftRow[], most = Infinity): Source[] {
  const merged: Source[] = [];
  const [olderLines, olderDirects] = [lines.toReversed(), directs.toReversed()];
  while (merged.length < most && olderLines.length + olderDirects.length > 0) {
    const isDirectNewer = (olderDirects.at(-1)?.given_at ?? '') >= (olderLines.at(-1)?.placed_at ?? '');
    merged.push(
      isDirectNewer
        ? { direct: olderDirects.pop() as DirectGiftRow }
        : { line: olderLines.pop() as GivenLine },
    );
  }
  return merged;
}

async function describeGifts(
  ctx: AppContext,
  registryId: string,
  sources: Source[],
  reader: GiftReader,
): Promise<Gift[]> {
  const lines = sources.flatMap(({ line }) => line ?? []);
  const described = [
    ...(lines.length > 0 ? await describeOrderedGifts(ctx, registryId, lines, reader) : []),
    ...(await describeDirectGifts(
      ctx,
      sources.flatMap(({ direct }) => direct ?? []),
      reader.language,
    )),
  ];
  const byId = new Map(described.map((gift) => [gift.id, gift]));
  return sources.flatMap(({ line, direct }) => byId.get(line ? giftIdOf(line) : direct.id) ?? []);
}

export async function allGifts(ctx: AppContext, registryId: string, language: Language): Promise<Gift[]> {
  const sources = newestFirst(
    await givenLinesOf(ctx.db, registryId, {}),
    await directGiftsOf(ctx.db, registryId),
  );
  const batches = batchesOf(sources, limits.pageSize.max);
  return (
    await mapLimited(batches, 1, (batch) =>
      describeGifts(ctx, registryId, batch, { language, seesPlaces: true }),
    )
  ).flat();
}

interface GiftQuery {
  cursor?: string;
  limit?: number;
  place?: Place;
  /** What came without the shop is none of its staff's business. */
  only?: 'toConfirm' | 'ordered';
}

const position = z.object({
  line: z.object({ order_id: z.int32(), line_id: z.int32() }).optional(),
  direct: z.int32().optional(),
});

export async function pageOfGifts(
  ctx: AppContext,
  registryId: string,
  { cursor, limit = limits.pageSize.max, only, ...query }: GiftQuery,
  reader: GiftReader,
): Promise<{ items: Gift[]; nextCursor: string | null; total: number; unthanked: number }> {
  const { db } = ctx;
  const from = cursor ? decodeCursor(cursor, position) : {};
  const place = reader.seesPlaces ? query.place : undefined;
  const where = only === 'toConfirm' ? ({ state: 'expected' } as const) : {};
  const lines =
    only === 'toConfirm'
      ? []
      : await givenLinesOf(db, registryId, { before: from.line, place, limit: limit + 1 });
  const directs =
    only === 'ordered' || place
      ? []
      : await directGiftsOf(db, registryId, { before: from.direct, where, limit: limit + 1 });
  const page = newestFirst(lines, directs, limit);
  const line = page.findLast((source) => source.line)?.line ?? from.line;
  const next = {
    line: line && { order_id: line.order_id, line_id: line.line_id },
    direct: page.findLast((source) => source.direct)?.direct?.number ?? from.direct,
  };
  const ordered = await countGifts(db, registryId);
  const direct = only === 'ordered' ? { gifts: 0, unthanked: 0 } : await directTotalsOf(db, registryId);
  return {
    items: await describeGifts(ctx, registryId, page, reader),
    nextCursor: lines.length + directs.length > limit ? encodeCursor(next) : null,
    total: ordered.total + direct.gifts,
    unthanked: ordered.unthanked + direct.unthanked,
  };
}

/** One gift, as its owner sees it. */
export async function viewGift(
  ctx: AppContext,
  registryId: string,
  id: string,
  language: Language,
): Promise<Gift> {
  const sources = isOrdered(id)
    ? newestFirst(await givenLinesOf(ctx.db, registryId, { line: parseGiftId(id) }), [])
    : newestFirst([], await directGiftsOf(ctx.db, registryId, { where: { id } }));
  const [gift] = await describeGifts(ctx, registryId, sources, { language, seesPlaces: true });
  if (!gift) throw new ProblemError('gift_not_found');
  return gift;
}

export function markThanked(tx: RegistryTx, id: string, thanked: boolean): Promise<void> {
  const at = thanked ? timestamp(tx.clock) : null;
  return isOrdered(id) ? setThanked(tx, parseGiftId(id), at) : updateDirectGift(tx, id, { thanked_at: at });
}

export async function changeGift(
  ctx: AppContext,
  { registryId, id }: { registryId: string; id: string },
  { thanked, ...corrections }: GiftChanges,
  language: Language,
): Promise<Gift> {
  await viewGift(ctx, registryId, id, language);
  await withRegistryLock(ctx, registryId, async (tx) => {
    if (Object.values<unknown>(corrections).some((value) => value !== undefined))
      await correctGift(tx, id, corrections);
    if (thanked !== undefined) await markThanked(tx, id, thanked);
  });
  return viewGift(ctx, registryId, id, language);
}
