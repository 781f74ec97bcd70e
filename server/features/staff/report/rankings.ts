import type { MonthReport } from '#shared/contracts/staff-management';
import type { Language } from '#shared/languages';
import type { AppContext } from '#server/app-context';
import type { OfferRef } from '#server/store/store';
import type { ItemRow } from '../../registries/items/queries';
import { Totals } from './totals';

const rankLength = 10;

export type Ranked = OfferRef & { count: number };
export type Rankings<Product> = Record<'mostListed' | 'mostBought', Product[]>;
export type NamedRankings = Rankings<MonthReport['mostListed'][number]>;

export class Ranking {
  private readonly counts = new Totals<number>();
  private readonly variants = new Map<number, number | null>();

  add({ product_id, variant_id }: Pick<ItemRow, 'product_id' | 'variant_id'>, count: number): void {
    this.counts.add(product_id, count);
    this.variants.set(product_id, variant_id);
  }

  top(): Ranked[] {
    return [...this.counts]
      .filter(([, count]) => count > 0)
      .sort((a, b) => b[1] - a[1] || a[0] - b[0])
      .slice(0, rankLength)
      .map(([productId, count]) => ({ productId, variantId: this.variants.get(productId) ?? null, count }));
  }
}

export async function nameRankings(
  { catalog }: AppContext,
  { mostListed, mostBought }: Rankings<Ranked>,
  language: Language,
): Promise<NamedRankings> {
  const named = async (top: Ranked[]): Promise<NamedRankings['mostListed']> => {
    const offers = await catalog.offers.lastKnown(language, top);
    return top.map(({ productId, count }, index) => ({
      productId,
      count,
      name: offers[index]?.name ?? '',
      sku: offers[index]?.sku ?? '',
    }));
  };
  return { mostListed: await named(mostListed), mostBought: await named(mostBought) };
}
