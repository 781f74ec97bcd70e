import type { ProductDetails } from '#shared/contracts/catalog';
import type { Language } from '#shared/languages';
import { limits } from '#shared/limits';
import type { AppContext } from '#server/app-context';
import { mapLimited } from '#server/platform/batches';
import { digest } from '#server/platform/ids';
import { invalidField, ProblemError } from '#server/platform/problem';
import type { KnownOffer } from '../../catalog/offers';
import { describeSelection, resolveSelection, type Selection, selectionKey } from '../../catalog/selection';
import type { Freshness } from '../../registries/items/pricing';
import { type MergeLine, mergeLines, previousPriceOf } from './merge';
import { missingLine, type QuotedLine, type SentLine } from './quote';

export interface QuotedProduct extends QuotedLine {
  selection: Selection;
}

interface ProductLine extends MergeLine {
  productId: number;
  /** Null when the store no longer sells it this way. */
  product: ProductDetails | null;
  selection: Selection;
}

/** A line already in the cart may have gone stale, and must not make the whole cart unreadable. */
async function resolveLine(
  { catalog }: AppContext,
  sent: SentLine,
  language: Language,
  strict: boolean,
  unsold: Set<number>,
): Promise<ProductLine> {
  const { productId, quantity = 1, seenPriceCents, field } = sent;
  if (!productId) throw invalidField(`${field}.productId`, 'required');
  if (catalog.carriesMoney(productId)) throw invalidField(`${field}.productId`, 'wrong_kind');
  const product = unsold.has(productId) ? null : await catalog.product(language, productId);
  const toLine = (found: ProductDetails | null, selection: Selection): ProductLine => {
    const key = digest(selectionKey(productId, selection)).slice(0, 16);
    return {
      key,
      quantity,
      seenPriceCents,
      amountCents: 0,
      counts: true,
      field,
      productId,
      product: found,
      selection,
    };
  };
  try {
    if (!product) throw new ProblemError('product_not_found', { productId });
    return toLine(product, resolveSelection(product, sent, `${field}.`));
  } catch (error) {
    if (strict || !(error instanceof ProblemError)) throw error;
    return toLine(null, { variantId: sent.variantId ?? null, options: [] });
  }
}

/** A product's details cost a call each, so in a long cart those that the store lacks are first sifted out, 50 to a call. */
async function unsoldProductIds(
  { catalog }: AppContext,
  lines: SentLine[],
  language: Language,
): Promise<Set<number>> {
  const ids = [...new Set(lines.flatMap(({ productId }) => productId ?? []))];
  if (ids.length <= 8) return new Set();
  const offers = await catalog.offers.recent(
    language,
    ids.map((productId) => ({ productId, variantId: null })),
  );
  return new Set(ids.filter((_id, index) => !offers[index]?.listed));
}

export async function quoteProducts(
  ctx: AppContext,
  lines: SentLine[],
  language: Language,
  freshness: Freshness,
): Promise<QuotedProduct[]> {
  const isStrict = (sent: SentLine): boolean => freshness === 'fresh' || sent.field.startsWith('add.');
  const unsold = await unsoldProductIds(ctx, lines, language);
  const merged = mergeLines(
    await mapLimited(lines, 4, (sent) => resolveLine(ctx, sent, language, isStrict(sent), unsold)),
  );
  const sold = merged.filter((line) => line.product);
  const refs = sold.map(({ productId, selection }) => ({ productId, variantId: selection.variantId }));
  const offers = await ctx.catalog.offers[freshness](language, refs);

  return merged.map((productLine): QuotedProduct => {
    const { key, productId, product, selection, quantity, field } = productLine;
    const named = missingLine(key, {
      productId,
      ...selection,
      quantity: Math.min(quantity, limits.quantity.max),
      problem: 'product_unavailable',
    });
    if (!product) return { field, selection, stale: false, line: named };

    const offer = offers[sold.indexOf(productLine)] as KnownOffer;
    // Without a last known price, an outage must not read as a product that is sold out.
    if (offer.stale && !offer.name) throw new ProblemError('store_unavailable');
    const shortage = quantity > limits.quantity.max ? 'not_enough_left' : null;
    return {
      field,
      selection,
      stale: offer.stale,
      line: {
        ...named,
        ...offer,
        selectedOptions: describeSelection(product, selection),
        totalCents: offer.priceCents * quantity,
        previousPriceCents: previousPriceOf(productLine, offer.priceCents),
        remaining: limits.quantity.max,
        problem: offer.listed && offer.inStock ? shortage : 'product_unavailable',
      },
    };
  });
}
