import type { Brand } from '#shared/contracts/catalog';
import type { FoundProducts } from '#server/store/store';

/** Where a run starts: a place in the brand order, and the store's cursor there. */
export interface RunStart {
  brand: number;
  after: string | null;
}

/** A stretch of the final order that one reply from the store covers. */
export interface Run {
  products: FoundProducts['products'];
  next: RunStart | null;
}

type Find = (brandIds: number[] | undefined, after: string | null) => Promise<FoundProducts>;

const widestBrandWindow = 200;

export async function plainRun(find: Find, start: RunStart): Promise<Run> {
  const { products, next } = await find(undefined, start.after);
  return { products, next: next === null ? null : { ...start, after: next } };
}

/**
 * The store cannot sort by brand. So narrow a window of brands until its products fit one reply, which can be
 * sorted here, or until it is one brand, which can be paged. Products with no brand come last.
 */
export async function brandRun(find: Find, brands: Brand[], start: RunStart): Promise<Run> {
  if (start.brand >= brands.length) {
    const run = await plainRun(find, start);
    return { ...run, products: run.products.filter((product) => product.brandId === null) };
  }
  let width = start.after === null ? Math.min(widestBrandWindow, brands.length - start.brand) : 1;
  for (;;) {
    const ids = brands.slice(start.brand, start.brand + width).map((brand) => brand.id);
    const { products, total, next } = await find(ids, start.after);
    if (next === null) {
      const sorted = ids.flatMap((id) => products.filter((product) => product.brandId === id));
      return { products: sorted, next: { brand: start.brand + width, after: null } };
    }
    if (width === 1) return { products, next: { brand: start.brand, after: next } };
    const shareThatFits = Math.min(0.5, total ? products.length / total : 1);
    width = Math.max(1, Math.floor(width * shareThatFits));
  }
}
