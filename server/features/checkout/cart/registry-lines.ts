import type { PricedLine } from '#shared/contracts/cart';
import type { Language } from '#shared/languages';
import { limits } from '#shared/limits';
import { scaleRounded } from '#shared/money';
import type { AppContext } from '#server/app-context';
import { timestamp } from '#server/platform/clock';
import type { Context } from '#server/platform/platform';
import { invalidField } from '#server/platform/problem';
import { describeItem } from '../../registries/items/description';
import { isOpenEnded, isSold, kindOf, takesAmount, takesUnits } from '../../registries/items/kinds';
import { itemsOnOffer } from '../../registries/items/plain-money';
import { type Freshness, type PricedItem, priceItems } from '../../registries/items/pricing';
import { type ItemProgress, progressOf } from '../../registries/items/progress';
import type { ItemRow } from '../../registries/items/queries';
import { talliesOf, type Visitor } from '../../registries/items/tally-queries';
import type { RegistryRow } from '../../registries/queries';
import { type MergeLine, mergeLines, previousPriceOf } from './merge';
import { missingLine, type QuotedLine, type SentLine } from './quote';

export interface QuotedGift extends QuotedLine {
  /** Absent when the item is not on the list. */
  gift?: PricedItem & { progress: ItemProgress };
}

/** The store's half of a quote, which is fetched before any transaction starts. */
export interface PricedLines {
  registryId: string;
  language: Language;
  lines: SentLine[];
  priced: PricedItem[];
  unlistedIds?: string[];
}

export async function fetchPrices(
  ctx: AppContext,
  registry: RegistryRow,
  lines: SentLine[],
  language: Language,
  freshness: Freshness,
  unlistedIds?: string[],
): Promise<PricedLines> {
  const named = new Set(lines.map((line) => line.itemId));
  const items = (await itemsOnOffer(ctx.db, registry.id, unlistedIds)).filter((item) => named.has(item.id));
  return {
    registryId: registry.id,
    language,
    lines,
    unlistedIds,
    priced: await priceItems(ctx, registry, items, language, freshness),
  };
}

function toMergeLine(
  { itemId, quantity = 1, amountCents, seenPriceCents, field }: SentLine,
  item: ItemRow | undefined,
): MergeLine {
  if (!itemId) throw invalidField(`${field}.itemId`, 'required');
  if (item && !isSold(item)) throw invalidField(`${field}.itemId`, 'wrong_kind');
  const isMoney = item !== undefined && takesAmount(item);
  if (isMoney && amountCents === undefined) throw invalidField(`${field}.amountCents`, 'required');
  const counts = !item || takesUnits(item) || kindOf(item).isGroupGift;
  return {
    key: itemId,
    quantity,
    amountCents: item && !isMoney ? 0 : (amountCents ?? 0),
    counts,
    seenPriceCents,
    field,
  };
}

type LineAmounts = Pick<
  PricedLine,
  | 'quantity'
  | 'amountCents'
  | 'priceCents'
  | 'totalCents'
  | 'remaining'
  | 'minCents'
  | 'remainingCents'
  | 'problem'
  | 'previousPriceCents'
>;

function productAmounts(
  line: MergeLine,
  { offer }: PricedItem,
  { priceCents, available }: ItemProgress,
): LineAmounts {
  const { quantity } = line;
  const shortage = quantity > available ? 'not_enough_left' : null;
  return {
    quantity: Math.min(quantity, limits.quantity.max),
    priceCents,
    totalCents: priceCents * quantity,
    previousPriceCents: previousPriceOf(line, priceCents),
    remaining: available,
    problem: offer.listed && offer.inStock ? shortage : 'product_unavailable',
  };
}

function moneyProblem(
  amountCents: number,
  { item, offer }: PricedItem,
  progress: ItemProgress,
): PricedLine['problem'] {
  if (!offer.listed) return 'product_unavailable';
  if (amountCents > progress.maxCents) return isOpenEnded(item) ? 'amount_too_big' : 'not_enough_left';
  return amountCents < progress.minCents ? 'amount_too_small' : null;
}

function moneyAmounts(
  { quantity, amountCents }: MergeLine,
  priced: PricedItem,
  progress: ItemProgress,
): LineAmounts {
  return {
    quantity: Math.min(quantity, limits.quantity.max),
    amountCents,
    priceCents: scaleRounded(amountCents, 1, quantity),
    totalCents: amountCents,
    minCents: progress.minCents,
    remainingCents: progress.maxCents,
    problem: moneyProblem(amountCents, priced, progress),
  };
}

/** A hold is named only when its end would make room for the line. */
function shortageOf(
  { quantity, amountCents }: MergeLine,
  item: ItemRow,
  progress: ItemProgress,
): PricedLine['shortage'] {
  if (progress.collected) return 'closed';
  const fitsWithoutHolds = takesUnits(item)
    ? quantity <= progress.available + progress.held
    : amountCents <= progress.maxCents + progress.heldCents;
  if (fitsWithoutHolds) return 'held';
  if (item.received_elsewhere > 0) return 'receivedElsewhere';
  return progress.purchased > 0 || progress.fundedCents > 0 ? 'given' : undefined;
}

/** Our half: merges the lines and sets them against what is left. Checkout passes its transaction. */
export async function quoteGifts(
  ctx: Context,
  { registryId, language, lines, priced, unlistedIds }: PricedLines,
  visitor: Visitor,
): Promise<QuotedGift[]> {
  const items = new Map((await itemsOnOffer(ctx.db, registryId, unlistedIds)).map((item) => [item.id, item]));
  const tallies = await talliesOf(ctx.db, registryId, timestamp(ctx.clock), visitor);
  // What was chosen as a share must not be sold whole, nor the reverse.
  for (const { itemId, amountCents } of lines) {
    const item = items.get(itemId ?? '');
    if (item?.has_changed_kind && takesAmount(item) !== Boolean(amountCents)) items.delete(item.id);
  }

  return mergeLines(lines.map((line) => toMergeLine(line, items.get(line.itemId ?? '')))).map(
    (merged): QuotedGift => {
      const { key: itemId, field } = merged;
      const item = items.get(itemId);
      const price = priced.find((candidate) => candidate.item.id === itemId);
      if (!item || !price)
        return {
          field,
          stale: false,
          line: missingLine(itemId, {
            itemId,
            quantity: Math.min(merged.quantity, limits.quantity.max),
            amountCents: merged.amountCents || undefined,
            problem: 'item_not_found',
          }),
        };

      const progress = progressOf(item, price.livePriceCents, tallies.get(itemId));
      const gift = { ...price, item, progress };
      const amounts = (takesAmount(item) ? moneyAmounts : productAmounts)(merged, gift, progress);
      const shortage = amounts.problem === 'not_enough_left' ? shortageOf(merged, item, progress) : undefined;
      const line = { id: itemId, itemId, ...describeItem(item, gift.offer, language), ...amounts, shortage };
      return { field, gift, line, stale: gift.offer.stale };
    },
  );
}
